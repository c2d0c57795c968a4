"""The maximum of finitely many variables."""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    dependent,
    drawn,
    exp,
    gaussian,
    independent,
    integer,
    let,
    log,
    maximum,
    pi,
    rademacher,
    real,
    sqrt,
)
from theorems.quantities.point_sets import columns, largest_norm, rows
from theorems.strategies import vector_classes

n, sigma, c = integer("n", at_least=1), real("sigma", above=0), constant("c", 2)
X = dependent("X", n, mean=0, sub_gaussian=sigma**2)

expected = Claim(
    "expected-maximum",
    E(maximum(X)) <= sigma * sqrt(c * log(n)),
    title="The expected maximum of sub-Gaussian variables",
    note="They need not be independent.",
    extremal="Independent Gaussians approach it, slowly, as n grows.",
)
expected_slips = [
    expected.misstated("expected-maximum-without-two", "It drops the 2 under the root.", c=1),
    expected.misstated(
        "expected-maximum-absolute",
        "Absolute values double the number of variables.",
        E(maximum(abs(X))) <= sigma * sqrt(2 * log(n)),
    ),
]

absolute = Claim(
    "expected-absolute-maximum",
    E(maximum(abs(X))) <= sigma * sqrt(c * log(2 * n)),
    title="The expected largest absolute value of sub-Gaussian variables",
    note="The bound on the maximum, applied to the 2n variables ±X_i.",
    extremal="Independent Gaussians approach it, slowly, as n grows.",
)
wide = dependent("X", n, mean=0, variance=sigma**2)
absolute_slip = absolute.misstated(
    "expected-absolute-maximum-variance",
    "With a variance alone, the maximum can grow like √n.",
    E(maximum(abs(wide))) <= sigma * sqrt(2 * log(2 * n)),
)

Z, C = gaussian("Z", n), constant("C", 1)
from_below = Claim(
    "gaussian-maximum-lower-bound",
    E(maximum(Z)) >= C * sqrt(log(n) / (pi * log(2))),
    title="The expected maximum of independent Gaussians, from below",
    note="So √(log n) is the right order.",
    extremal="Equality at n = 2.",
)
from_below_slip = from_below.misstated(
    "gaussian-maximum-asymptote-as-bound",
    "√(2 log n) is the asymptote, which is approached from below.",
    E(maximum(Z)) >= sqrt(2 * log(n)),
)

Y, t, half = independent("X", n, mean=0, sub_gaussian=sigma**2), real("t", at_least=0), constant("c", "1/2")
tail = Claim(
    "subgaussian-maximum-tail",
    P(maximum(Y) >= t) <= n * exp(-half * t**2 / sigma**2),
    title="The tail of the maximum of sub-Gaussian variables",
    note="A union bound, so independence is not needed.",
    extremal="Gaussians, as t grows.",
)
tail_slip = tail.misstated(
    "subgaussian-maximum-tail-without-union",
    "It forgets the factor n.",
    P(maximum(Y) >= t) <= exp(-(t**2) / (2 * sigma**2)),
)

delta = real("delta", above=0, below=1)
threshold = Claim(
    "subgaussian-maximum-threshold",
    P(maximum(Y) >= t) <= delta,
    given=[t >= sigma * sqrt(c * (log(n) + log(1 / delta)))],
    title="How large the maximum of sub-Gaussian variables can be",
    note="The tail bound, solved for the level.",
    extremal="Gaussians, as δ shrinks.",
)
threshold_slip = threshold.misstated(
    "subgaussian-maximum-threshold-without-union",
    "It forgets the term log n.",
    given=[t >= sigma * sqrt(2 * log(1 / delta))],
)

A = drawn("A", vector_classes)
s = rademacher("s", columns(A))
r, m = let("r", largest_norm(A)), let("m", rows(A))
massart = Claim(
    "massart-lemma",
    E(maximum(A @ s)) <= r * sqrt(c * log(m)),
    title="Massart's finite class lemma",
    note="The Rademacher complexity of the m rows of A, of which the longest has length r.",
    extremal="All 2^n sign vectors give equality at c = 1/log 2. The constant 2 needs a very large class.",
)
massart_slip = massart.misstated(
    "massart-lemma-absolute",
    "Absolute values double the size of the class.",
    E(maximum(abs(A @ s))) <= r * sqrt(2 * log(m)),
)
