"""Hoeffding's inequality, as two sets of lecture notes print it, and corrected."""

from theorems.claims import (
    Claim,
    E,
    P,
    bernoulli,
    exp,
    independent,
    integer,
    let,
    mean,
    rademacher,
    real,
    total,
)

n, t = integer("n", at_least=1), real("t", above=0)

# For a fixed f with values 0 and 1, a sample X, a second sample X' and random signs s.
p = real("p", at_least=0, at_most=1)
first, second, s = bernoulli("f(X)", p, n), bernoulli("f(X')", p, n), rademacher("s", n)
symmetrised = P(mean(s * (first - second)) >= t)

symmetrised_hoeffding = Claim(
    "symmetrised-hoeffding",
    symmetrised <= exp(-2 * n * t**2),
    note="The notes use the constant for terms in [0, 1].",
)
symmetrised_hoeffding_corrected = Claim(
    "symmetrised-hoeffding-corrected",
    symmetrised <= exp(-n * t**2 / 2),
    note="The terms lie in [-1, 1].",
)

a = real("a", length=n)
b = real("b", length=n, above=a)
x, c = independent("x", n, within=(a, b)), real("c", above=0)
sigma_squared = let("sigma²", total((b - a) ** 2))
deviation = P(abs(total(x) - E(total(x))) >= c)

sum_deviation = Claim(
    "sum-deviation-bound",
    deviation <= exp(-2 * c**2 / sigma_squared),
    note="The notes give no hypotheses and do not define σ. This is the kindest reading: independent "
    "bounded terms, with σ² the sum of their squared ranges.",
)
sum_deviation_corrected = Claim(
    "sum-deviation-bound-corrected",
    deviation <= 2 * exp(-2 * c**2 / sigma_squared),
    note="Two tails need the factor 2.",
)
