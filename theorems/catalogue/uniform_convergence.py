"""Uniform convergence over a class of sets, and symmetrisation.

H is a family of subsets of finitely many points, X a sample from any law on them, and each supremum
runs over the indicators f of the members of H.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    drawn,
    integer,
    let,
    log,
    rademacher,
    real,
    some_constant,
    sqrt,
)
from theorems.quantities.copies import independent_copy
from theorems.quantities.shattering import vc_dimension
from theorems.quantities.uniform_deviations import (
    largest_deviation,
    largest_gap,
    largest_signed_average,
    largest_signed_gap,
    sample_of_points,
)
from theorems.strategies import set_families

H, n = drawn("H", set_families), integer("n", at_least=1)
X, s = sample_of_points("X", n, H.points), rademacher("s", n)
ghost, deviation = independent_copy("X'", X), largest_deviation(H, X)

one = constant("C", 1)
ghost_sample = Claim(
    "ghost-sample-symmetrisation",
    E(deviation) <= one * E(largest_gap(H, X, ghost)),
    title="Symmetrisation by a ghost sample",
    note="The largest deviation is sup |ν_n(f) − ν(f)|, and the largest gap is sup |ν_n(f) − ν'_n(f)|.",
    extremal="Equality at n = 1 for a single set.",
)
ghost_sample_slip = ghost_sample.misstated(
    "ghost-sample-symmetrisation-as-equality",
    "The ghost sample adds noise, so this is an inequality.",
    E(deviation) == E(largest_gap(H, X, ghost)),
)

random_signs = Claim(
    "random-sign-symmetrisation",
    E(largest_gap(H, X, ghost)) == E(largest_signed_gap(H, X, ghost, s)),
    title="Symmetrisation by random signs",
    note="Each f(X_i) − f(X'_i) is symmetric, so sup |(1/n) Σ s_i (f(X_i) − f(X'_i))| has the same law.",
)
other = sample_of_points("Y", n, H.points)
random_signs_slip = random_signs.misstated(
    "random-sign-symmetrisation-two-laws",
    "The ghost sample must have the same law as the sample.",
    E(largest_gap(H, X, other)) == E(largest_signed_gap(H, X, other, s)),
)

two = constant("C", 2)
rademacher_complexity = Claim(
    "symmetrisation-lemma",
    E(deviation) <= two * E(largest_signed_average(H, X, s)),
    title="The symmetrisation lemma",
    note="The right side is twice the Rademacher complexity, E sup |(1/n) Σ s_i f(X_i)|.",
    extremal="A single set of small measure.",
)
rademacher_complexity_slip = rademacher_complexity.misstated(
    "symmetrisation-lemma-without-factor",
    "The sample and its ghost each give one Rademacher complexity.",
    C=1,
)

d, C = let("d", vc_dimension(H)), some_constant("C")
expected = Claim(
    "vc-expected-deviation",
    E(deviation) <= C * sqrt(d * log(n) / n),
    given=[d >= 1, n >= 2],
    title="The expected uniform deviation of a VC class",
    note="By symmetrisation, Massart's lemma and Sauer–Shelah. Chaining removes the logarithm.",
)
expected_slip = expected.misstated(
    "vc-expected-deviation-fast-rate", "It drops the square root.", E(deviation) <= C * d * log(n) / n
)

delta = real("delta", above=0, below=1)
uniform = Claim(
    "vc-uniform-convergence",
    P(deviation <= C * sqrt((d + log(1 / delta)) / n)) >= 1 - delta,
    given=[d >= 1],
    title="Uniform convergence over a VC class",
    note="The theorem of Vapnik and Chervonenkis, in the form that chaining gives.",
)
uniform_slip = uniform.misstated(
    "vc-uniform-convergence-any-confidence",
    "The width must grow as δ shrinks.",
    P(deviation <= C * sqrt(d / n)) >= 1 - delta,
)
