"""VC dimension and the Sauer–Shelah lemma

A family that shatters no d + 1 points has polynomially many members. Both quantities are computed
from each family: `growth(F, m)` is the most patterns that F shows on m points.
"""

from hypothesis.strategies import SearchStrategy

from theorems.claims import Claim, choose, constant, drawn, e, integer, let, minimum, summation
from theorems.laws.base import Floats
from theorems.quantities.point_sets import columns, rows
from theorems.quantities.shattering import (
    affine_dimension,
    growth,
    half_spaces,
    intervals,
    largest_family,
    shattered_sets,
    thresholds,
    vc_dimension,
)
from theorems.strategies import dimensions, point_sets, set_families

F = drawn("F", set_families)
n, d = let("n", F.points), let("d", vc_dimension(F))
m = integer("m", at_least=1)
s = constant("s", 0)

sauer_shelah = Claim(
    "sauer-shelah",
    F.size <= summation(0, d, lambda k: choose(n, k)) - s,
    title="The Sauer–Shelah lemma",
    note="F is a nonempty family of subsets of n points, and d is its VC dimension.",
    extremal="All the sets of at most d points.",
)
without_the_empty_set = sauer_shelah.misstated(
    "sauer-shelah-sum-from-one", "The sum starts at k = 1 and misses the empty set.", s=1
)

pajor = Claim(
    "pajor",
    F.size <= shattered_sets(F) - s,
    title="Pajor's lemma",
    note="A family shatters at least as many sets as it has members. This implies the Sauer–Shelah lemma.",
    extremal="Every down-set.",
)
pajor_equality = pajor.misstated(
    "pajor-as-equality",
    "Only special families, such as down-sets, give equality.",
    F.size == shattered_sets(F),
)

growth_function = Claim(
    "growth-function-bound",
    growth(F, m) <= (constant("a", 1) * e * m / d) ** d,
    given=[d >= 1, m >= d],
    title="The growth function is at most (em/d)^d",
    note="d is the VC dimension of F.",
    extremal="See sauer-shelah-exponential: the base e is needed only for families too large to list.",
)
small_samples = growth_function.misstated(
    "growth-function-bound-small-samples", "The hypothesis m ≥ d is lost.", given=[d >= 1]
)

double_sample = Claim(
    "double-sample-pattern-count",
    growth(F, 2 * m) <= constant("C", 1) * growth(F, m) ** 2,
    title="Patterns on a double sample",
    note="A pattern on two samples is a pair of patterns. See also double-sample-polynomial.",
    extremal="A family that shatters 2m points.",
)
doubled = double_sample.misstated(
    "double-sample-patterns-add", "Patterns multiply; they do not add.", growth(F, 2 * m) <= 2 * growth(F, m)
)

double_sample_polynomial = Claim(
    "double-sample-polynomial",
    growth(F, m) ** 2 <= constant("C", 4) * m ** (2 * d),
    title="Patterns on a double sample are polynomially many",
    note="d is the VC dimension of F.",
    extremal="m = 1.",
)
factor_not_squared = double_sample_polynomial.misstated(
    "double-sample-polynomial-factor-two", "The factor 2 must be squared too.", C=2
)

n = integer("n", at_least=1, at_most=4)
d = integer("d", at_least=0, at_most=n)

exhaustive = Claim(
    "sauer-shelah-exhaustive",
    largest_family(n, d) == summation(0, d, lambda k: choose(n, k)) - s,
    title="The Sauer–Shelah bound is exact, on up to four points",
    note="The largest family of VC dimension d on n points is found among all 2^(2^n) families.",
)
last_term_only = exhaustive.misstated(
    "sauer-shelah-last-term-only", "The smaller sets count too.", largest_family(n, d) <= choose(n, d)
)

n, d = integer("n", at_least=1), integer("d", at_least=0)

polynomial = Claim(
    "sauer-shelah-polynomial",
    summation(0, d, lambda k: choose(n, k)) <= constant("C", 2) * n**d,
    title="The Sauer–Shelah sum is polynomial",
    note="The sum is at most n^d + 1.",
    extremal="n = 1 and d ≥ 1.",
)
without_the_factor = polynomial.misstated(
    "sauer-shelah-polynomial-without-factor", "n^d alone fails for d = 1, and for n = 1.", C=1
)

exponential = Claim(
    "sauer-shelah-exponential",
    summation(0, d, lambda k: choose(n, k)) <= (constant("a", 1) * e * n / d) ** d,
    given=[d >= 1, n >= d],
    title="The Sauer–Shelah sum is at most (en/d)^d",
    note="For d ≥ 3 this is smaller than n^d.",
    extremal="d → ∞ and n/d → ∞.",
)
base_two = exponential.misstated(
    "sauer-shelah-exponential-base-two",
    "The base 2 is right only for n = d.",
    summation(0, d, lambda k: choose(n, k)) <= (2 * n / d) ** d,
)

x = drawn("x", point_sets, 1, min_points=1, max_points=10)

threshold_dimension = Claim(
    "threshold-vc-dimension",
    vc_dimension(thresholds(x)) == constant("v", 1),
    title="Thresholds have VC dimension 1",
    note="The sets {x ≥ τ}, on any points x of the line.",
)
thresholds_shatter_two = threshold_dimension.misstated(
    "threshold-vc-dimension-two", "It is 2 only if both directions are allowed.", v=2
)

interval_dimension = Claim(
    "interval-vc-dimension",
    vc_dimension(intervals(x)) == minimum(constant("v", 2), rows(x)),
    title="Intervals have VC dimension 2",
    note="The sets [a, b], on any distinct points x of the line.",
)
intervals_shatter_three = interval_dimension.misstated(
    "interval-vc-dimension-three", "No interval holds the outer two of three points alone.", v=3
)


def small_point_sets() -> SearchStrategy[Floats]:
    """Enough points to hold a shattered set and more, but few enough to list every labelling."""
    return dimensions(1, 4).flatmap(lambda d: point_sets(d, min_points=d + 1, max_points=d + 4))


X = drawn("X", small_point_sets)
d = let("d", columns(X))

half_space_dimension = Claim(
    "halfspace-vc-dimension",
    vc_dimension(half_spaces(X)) == d + constant("s", 1),
    given=[affine_dimension(X) == d],
    title="Half-spaces of R^d have VC dimension d + 1",
    note="Affine half-spaces, on any points X that lie in no hyperplane.",
    extremal="A simplex is shattered; by Radon's theorem no d + 2 points are.",
)
through_the_origin = half_space_dimension.misstated(
    "halfspace-vc-dimension-d", "It is d only for half-spaces through the origin.", s=0
)
