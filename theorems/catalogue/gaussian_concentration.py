"""Gaussian concentration

A Lipschitz function of a Gaussian vector is as concentrated as a linear one, in any dimension.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    correlated_gaussian,
    distributed,
    drawn,
    exp,
    gaussian,
    let,
    median,
    normal_cdf,
    pi,
    real,
    sqrt,
)
from theorems.laws import Copies, Normal
from theorems.laws.numbers import ZERO, whole
from theorems.strategies import covariances, lipschitz_functions

f = drawn("f", lipschitz_functions)
L = let("L", f.lipschitz)
Z = gaussian("Z", f.dimension)
t = real("t", above=0)
C, c = constant("C", 2), constant("c", "1/2")

gaussian_lipschitz = Claim(
    "gaussian-lipschitz",
    P(abs(f(Z) - E(f(Z))) >= t) <= C * exp(-c * t**2 / L**2),
    title="Gaussian concentration about the mean (Tsirelson–Ibragimov–Sudakov)",
    note="f is L-Lipschitz in the Euclidean norm.",
    extremal="For c, a linear f as t → ∞. The factor C cannot be below 1, as t → 0.",
)
exponent_too_large = gaussian_lipschitz.misstated(
    "gaussian-lipschitz-without-the-half", "The 2 in the exponent's denominator is lost.", c=1
)
unsquared_constant = gaussian_lipschitz.misstated(
    "gaussian-lipschitz-unsquared-constant",
    "L must be squared, as t is.",
    P(abs(f(Z) - E(f(Z))) >= t) <= C * exp(-c * t**2 / L),
)

one_sided = Claim(
    "gaussian-lipschitz-one-sided",
    P(f(Z) - E(f(Z)) >= t) <= exp(-c * t**2 / L**2),
    title="Gaussian concentration above the mean",
    note="f is L-Lipschitz in the Euclidean norm. Replace f by -f for the lower tail.",
    extremal="A linear f as t → ∞.",
)
halved_about_the_mean = one_sided.misstated(
    "gaussian-lipschitz-one-sided-halved",
    "The factor 1/2 holds above a median, but more than half the mass can lie above the mean.",
    P(f(Z) - E(f(Z)) >= t) <= exp(-c * t**2 / L**2) / 2,
)

about_the_median = Claim(
    "gaussian-lipschitz-median",
    P(abs(f(Z) - median(f(Z))) >= t) <= constant("C", 1) * exp(-c * t**2 / L**2),
    title="Gaussian concentration about the median",
    note="f is L-Lipschitz in the Euclidean norm. About a median, no factor 2 is needed.",
    extremal="A linear f: as t → 0 for C, and as t → ∞ for c.",
)
one_sided_factor = about_the_median.misstated(
    "gaussian-lipschitz-median-halved", "The factor 1/2 is for one tail alone.", C="1/2"
)

above_the_median = Claim(
    "gaussian-lipschitz-median-one-sided",
    P(f(Z) - median(f(Z)) >= t) <= normal_cdf(-constant("a", 1) * t / L),
    title="Gaussian isoperimetry for functions (Borell, Sudakov–Tsirelson)",
    note="f is L-Lipschitz in the Euclidean norm.",
    extremal="Equality for every linear f.",
)
mean_for_median = above_the_median.misstated(
    "gaussian-isoperimetry-about-the-mean",
    "The exact Gaussian tail holds about a median only. No linear f shows the difference.",
    P(f(Z) - E(f(Z)) >= t) <= normal_cdf(-t / L),
)

mean_and_median = Claim(
    "gaussian-lipschitz-mean-and-median",
    abs(E(f(Z)) - median(f(Z))) <= constant("C", 1) * L / sqrt(2 * pi),
    title="The mean of a Lipschitz function of a Gaussian is near its median",
    note="f is L-Lipschitz in the Euclidean norm.",
    extremal="f(x) = max(x_1, 0).",
)
mean_too_near = mean_and_median.misstated(
    "gaussian-lipschitz-mean-and-median-halved", "A one-sided function has twice this gap.", C="1/2"
)

Sigma = drawn("Sigma", covariances, f.dimension)
X = correlated_gaussian("X", Sigma)

anisotropic = Claim(
    "anisotropic-gaussian-concentration",
    P(abs(f(X) - E(f(X))) >= t) <= C * exp(-c * t**2 / (L**2 * Sigma.operator_norm)),
    title="Gaussian concentration with a general covariance",
    note="f is L-Lipschitz in the Euclidean norm. The operator norm of Σ is its largest eigenvalue.",
    extremal="A linear f along a top eigenvector, as t → ∞.",
)
average_variance = anisotropic.misstated(
    "anisotropic-gaussian-concentration-average-variance",
    "The largest variance in any direction matters, not the average over the coordinates.",
    P(abs(f(X) - E(f(X))) >= t) <= C * exp(-c * t**2 * f.dimension / (L**2 * Sigma.trace)),
)

N, sigma = let("N", f.dimension), real("sigma", above=0)
Y = distributed(
    "Y", lambda n, variance: Copies(Normal(ZERO, variance), whole(n)), N, sigma**2, label="GaussianCopies"
)

perfect_correlation = Claim(
    "perfect-correlation-bound",
    P(abs(f(Y) - E(f(Y))) >= t) <= C * exp(-c * t**2 / (L**2 * sigma**2 * N)),
    title="Gaussian concentration under perfect correlation",
    note="The N coordinates are copies of one N(0, σ²) variable, so the largest eigenvalue is σ²N.",
    extremal="f(x) = x_1 + … + x_N, as t → ∞.",
)
dimension_free = perfect_correlation.misstated(
    "perfect-correlation-dimension-free",
    "Without independence the bound depends on the dimension.",
    P(abs(f(Y) - E(f(Y))) >= t) <= C * exp(-c * t**2 / (L**2 * sigma**2)),
)
