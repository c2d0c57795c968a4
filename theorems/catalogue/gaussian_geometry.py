"""The geometry of Gaussian vectors

Two laws are fully separated in the limit if some event has probability near 0 under one and near 1 under
the other. Each such claim names its event.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    drawn,
    exp,
    gaussian,
    integer,
    let,
    limit,
    log,
    mean,
    norm,
    real,
    some_constant,
    sqrt,
)
from theorems.quantities.clusters import misjudged_pairs
from theorems.quantities.eigenvalues import characteristic, equicorrelation, spectral_radius
from theorems.quantities.spectra import largest_singular_value
from theorems.strategies import square_matrices

d, eps, t = integer("d", at_least=1), real("eps", above=0), real("t", above=0)
X = gaussian("X", d)

norm_concentration = Claim(
    "gaussian-norm-concentration",
    P(abs(norm(X) / sqrt(d) - 1) >= eps) <= exp(-some_constant("c", small=True) * eps**2 * d),
    title="The norm of a Gaussian vector concentrates at √d",
    note="There is no factor in front.",
    extremal="c = 1/2, as ε → ∞.",
)
small_deviation_rate = norm_concentration.misstated(
    "gaussian-norm-concentration-small-deviation-rate", "c = 1 is right only in the limit ε → 0.", c=1
)

annulus = Claim(
    "gaussian-mass-in-annulus",
    limit(P(abs(norm(X) - sqrt(d)) <= eps * sqrt(d)), d) == 1,
    title="Nearly all of a Gaussian lies in a thin annulus",
    note="Thin is taken to mean beside the radius √d. For the rate, see gaussian-norm-concentration.",
)
fixed_width = annulus.misstated(
    "gaussian-mass-in-fixed-annulus",
    "The norm keeps a variance near 1/2, so an annulus of fixed width misses a fixed share.",
    limit(P(abs(norm(X) - sqrt(d)) <= 1), d) == 1,
)

mean_norm = Claim(
    "gaussian-mean-norm",
    E(norm(X)) >= d / sqrt(d + constant("a", 1)),
    title="The mean norm of a Gaussian vector is nearly √d",
    extremal="The best a is π/2 - 1 = 0.571, at d = 1.",
)
root_mean_square = mean_norm.misstated(
    "gaussian-mean-norm-is-root-d", "√d is the root mean square, which is larger.", a=0
)

sample_mean = Claim(
    "gaussian-sample-mean-tail",
    P(abs(mean(X)) >= t) <= constant("C", 2) * exp(-constant("c", "1/2") * d * t**2),
    title="The tail of an average of Gaussians",
    note="C = 1 is enough.",
    extremal="For c: d t² → ∞.",
)
sample_mean_exponent = sample_mean.misstated(
    "gaussian-sample-mean-tail-without-the-half", "The exponent is doubled.", c=1
)

A = drawn("A", square_matrices)

radius_and_norm = Claim(
    "spectral-radius-at-most-operator-norm",
    spectral_radius(A) <= constant("C", 1) * largest_singular_value(A),
    title="The spectral radius is at most the operator norm",
    extremal="Equality for normal matrices, and so for covariances.",
)
radius_is_norm = radius_and_norm.misstated(
    "spectral-radius-is-operator-norm",
    "Equality needs more, such as symmetry.",
    spectral_radius(A) == largest_singular_value(A),
)

v, rho, x = real("sigma²", above=0), real("rho", at_least=-1, at_most=1), real("x")
polynomial = characteristic(equicorrelation(d, v, rho), x)

equicorrelated = Claim(
    "equicorrelation-eigenvalues",
    polynomial == (x - v * (1 - rho)) ** (d - 1) * (x - v * (1 + (d - constant("a", 1)) * rho)),
    title="The eigenvalues of an equicorrelation matrix",
    note="They are σ²(1 - ρ), d - 1 times, and σ²(1 + (d - 1)ρ). The left side is the exact det(xI - Σ).",
)
own_correlation = equicorrelated.misstated(
    "equicorrelation-eigenvalues-off-by-one", "A row has d - 1 entries off the diagonal, not d.", a=0
)

shifted = gaussian("Y", d, mean=eps)

mean_shift = Claim(
    "mean-shift-separation",
    limit(P(mean(shifted) > eps / 2) - P(mean(X) > eps / 2), d) == 1,
    title="Any shift of every mean separates two Gaussians in high dimension",
    note="The difference is the total variation distance, since the event is the likelihood ratio test.",
)
nudged = gaussian("Y", d, mean=1 / sqrt(d))
fixed_distance = mean_shift.misstated(
    "mean-shift-separation-at-fixed-distance",
    "The distance between the means must grow.",
    limit(P(mean(nudged) > 0.5 / sqrt(d)) - P(mean(X) > 0.5 / sqrt(d)), d) == 1,
)

s = constant("s", "1.05")
wider = gaussian("Y", d, variance=s)
level = let("level", d * s * log(s) / (s - 1))

variance_shift = Claim(
    "variance-shift-separation",
    limit(P(norm(wider) ** 2 > level) - P(norm(X) ** 2 > level), d) == 1,
    title="A 5% larger variance separates two Gaussians in high dimension",
    note="The difference is the total variation distance. It is 0.41 at d = 1,000 and 0.92 at d = 10,000.",
)
at_one_thousand = variance_shift.misstated(
    "variance-shift-separation-by-dimension-1000",
    "The limit is approached slowly.",
    P(norm(wider) ** 2 > level) - P(norm(X) ** 2 > level) >= 0.5,
    given=[d >= 1000],
)

m, eta = integer("m", at_least=2), real("eta", above=0, below=1)
c = real("c", above=0)
wrong = misjudged_pairs("wrong", m, d, let("delta", sqrt((sqrt(2 * d) + c) ** 2 - 2 * d)))

pairwise_distances = Claim(
    "pairwise-distances-separate-gaussians",
    P(wrong > 0) <= eta,
    given=[c**2 >= constant("C", 32) * log(m**2 / eta)],
    title="Pairwise distances tell which of two Gaussians each point came from",
    note="m points come in turn from standard Gaussians δ apart, where √(δ² + 2d) = √(2d) + c. Each pair is "
    "judged by which of those two roots its distance is nearer. C = 32 follows from the tails of a "
    "non-central chi-square, and is not the least.",
)
fixed_gap = pairwise_distances.misstated(
    "pairwise-distances-fixed-gap", "The gap c must grow with m and 1/η.", given=[c >= 3]
)

delta = real("delta", above=0)

fourth_root = Claim(
    "separation-fourth-root-of-dimension",
    delta >= (constant("a", 8) * c**2 * d) ** 0.25,
    given=[sqrt(delta**2 + 2 * d) >= sqrt(2 * d) + c],
    title="Separating two Gaussians by distances takes centres d^(1/4) apart",
    note="The hypothesis is that typical distances across and within the Gaussians differ by c.",
    extremal="d/c² → ∞.",
)
square_root = fourth_root.misstated(
    "separation-square-root-of-dimension",
    "The two annuli need not be disjoint.",
    delta >= sqrt(c * d),
)
