"""Gaussian and chi-square tails, and the Gaussian Poincaré inequality."""

from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    chi_square,
    constant,
    drawn,
    exp,
    gaussian,
    integer,
    let,
    maximum,
    norm,
    pi,
    real,
    sqrt,
    total,
)
from theorems.quantities.gradients import gradient_norm
from theorems.strategies import smooth_functions

t, Z = real("t", above=0), gaussian("Z")
c, C = constant("c", "1/2"), constant("C", 1)

half, s = constant("C", "1/2"), real("t", at_least=0)
tail = Claim(
    "gaussian-tail",
    P(s <= Z) <= half * exp(-c * s**2),
    title="The Gaussian tail",
    note="Half of Chernoff's bound is enough.",
    extremal="C: t = 0. c: as t grows.",
)
tail_slip = tail.misstated(
    "gaussian-tail-density",
    "The density bounds the tail only for t above 0.3.",
    P(s <= Z) <= exp(-(s**2) / 2) / sqrt(2 * pi),
)

density = let("phi", exp(-(t**2) / 2) / sqrt(2 * pi))
mills = Claim(
    "mills-ratio",
    P(t <= Z) <= C * density / t,
    title="Mills' ratio, from above",
    note="φ is the Gaussian density at t.",
    extremal="The ratio of the two sides tends to 1 as t grows.",
)
mills_slip = mills.misstated(
    "mills-ratio-two-sided", "Two tails need the factor 2.", P(abs(Z) >= t) <= density / t
)

mills_lower = Claim(
    "mills-ratio-lower",
    P(t <= Z) >= C * t / (1 + t**2) * density,
    title="Mills' ratio, from below",
    note="Gordon's bound. It implies the other usual one, (1/t − 1/t³) φ.",
    extremal="The ratio of the two sides tends to 1 as t grows.",
)
mills_lower_slip = mills_lower.misstated(
    "mills-ratio-lower-half",
    "Half the upper bound is a lower bound only for large t.",
    P(t <= Z) >= density / (2 * t),
)

k, x = integer("k", at_least=1), real("x", above=0)
Q, a, b = chi_square("Q", k), constant("a", 2), constant("b", 2)
laurent_massart = Claim(
    "laurent-massart",
    P(Q - k >= a * sqrt(k * x) + b * x) <= exp(-x),
    title="The Laurent–Massart bound on the upper tail of a chi-square",
    note="Gaussian while x is below k, and exponential beyond.",
    extremal="a: x large and far below k. b: x far above k.",
)
laurent_massart_slips = [
    laurent_massart.misstated("laurent-massart-without-linear-term", "The upper tail is not Gaussian.", b=0),
    laurent_massart.misstated("laurent-massart-half-linear-term", "The linear term is 2x.", b=1),
]

laurent_massart_lower = Claim(
    "laurent-massart-lower",
    P(k - Q >= a * sqrt(k * x)) <= exp(-x),
    title="The Laurent–Massart bound on the lower tail of a chi-square",
    note="The lower tail needs no linear term.",
    extremal="x large and far below k.",
)
laurent_massart_lower_slip = laurent_massart_lower.misstated(
    "laurent-massart-lower-unit-variance", "A squared Gaussian has variance 2, not 1.", a=1.4143
)

w, G = real("w", length=k, above=0), gaussian("Z", k)
weighted = Claim(
    "laurent-massart-weighted",
    P(total(w * (G**2 - 1)) >= a * norm(w) * sqrt(x) + b * maximum(w) * x) <= exp(-x),
    title="The Laurent–Massart bound for a weighted sum of squares",
    note="By rotation, it covers every positive semidefinite quadratic form of a Gaussian vector.",
    extremal="a: many equal weights. b: one weight, as x grows.",
)
weighted_slip = weighted.misstated(
    "laurent-massart-weighted-unscaled",
    "The linear term carries the largest weight.",
    P(total(w * (G**2 - 1)) >= 2 * norm(w) * sqrt(x) + 2 * x) <= exp(-x),
)

eps, two, eighth = real("eps", above=0, below=1), constant("C", 2), constant("c", "1/8")
relative = Claim(
    "chi-square-relative-error",
    P(abs(Q / k - 1) >= eps) <= two * exp(-eighth * k * eps**2),
    title="The relative error of a chi-square",
    note="The usual step towards Johnson–Lindenstrauss. The best c is (1 − log 2)/2 = 0.153, at ε = 1.",
)
relative_slips = [
    relative.misstated(
        "chi-square-relative-error-any-deviation",
        "It holds only for ε up to 1: further out, the tail is exponential.",
        P(abs(Q / k - 1) >= t) <= 2 * exp(-k * t**2 / 8),
    ),
    relative.misstated("chi-square-relative-error-gaussian", "1/4 is only the limit as ε shrinks.", c="1/4"),
]

f = drawn("f", smooth_functions, k)
poincare = Claim(
    "gaussian-poincare",
    Var(f(G)) <= C * E(gradient_norm(f, G) ** 2),
    title="The Gaussian Poincaré inequality",
    note="The constant does not depend on the dimension.",
    extremal="Linear f.",
)
sigma = real("sigma", above=0)
scaled = gaussian("Z", k, variance=sigma**2)
poincare_slips = [
    poincare.misstated(
        "gaussian-poincare-any-variance",
        "For variance σ² the bound is σ² times as large.",
        Var(f(scaled)) <= E(gradient_norm(f, scaled) ** 2),
    ),
    poincare.misstated(
        "gaussian-poincare-square-outside",
        "The square belongs inside the expectation.",
        Var(f(G)) <= E(gradient_norm(f, G)) ** 2,
    ),
]
