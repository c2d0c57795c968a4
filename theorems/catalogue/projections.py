"""Random projections

A random linear map to k dimensions nearly keeps the distances among M points once k is about log M.
`distortion(R, X)` is the largest | ‖Rx - Ry‖²/‖x - y‖² - 1 | over the pairs of points of X.
"""

from theorems.claims import (
    Claim,
    P,
    constant,
    drawn,
    exp,
    integer,
    let,
    log,
    random_matrix,
    real,
    some_constant,
)
from theorems.quantities.point_sets import columns, rows
from theorems.quantities.projections import (
    distortion,
    inner_product_error,
    length_distortion,
    random_projection,
)
from theorems.strategies import point_sets

_DISTORTION = (
    "X is M distinct points, and the distortion is the largest relative change of a squared distance."
)

X = drawn("X", point_sets)
M = let("M", rows(X))
k = integer("k", at_least=1)
eps, delta = real("eps", above=0, below=1), real("delta", above=0, below=1)
R = random_matrix("R", k, columns(X), variance=1 / k)
a, b = constant("a", "1/4"), constant("b", "1/6")
decay = exp(-k * (a * eps**2 - b * eps**3))

johnson_lindenstrauss = Claim(
    "johnson-lindenstrauss",
    P(distortion(R, X) > eps) <= M * (M - 1) * decay,
    title="The Johnson–Lindenstrauss lemma, for a Gaussian matrix",
    note=_DISTORTION,
    extremal="For a: two points, ε → 0 and k ε² → ∞.",
)
no_union_bound = johnson_lindenstrauss.misstated(
    "johnson-lindenstrauss-without-union-bound",
    "The bound for one pair is claimed for all pairs at once.",
    P(distortion(R, X) > eps) <= 2 * decay,
)
no_cubic_term = johnson_lindenstrauss.misstated(
    "johnson-lindenstrauss-without-cubic-term", "The upper tail is heavier than a Gaussian one.", b=0
)

signs = random_matrix("R", k, columns(X), "rademacher", variance=1 / k)

rademacher_matrix = Claim(
    "johnson-lindenstrauss-rademacher",
    P(distortion(signs, X) > eps) <= M * (M - 1) * decay,
    title="The Johnson–Lindenstrauss lemma, for a matrix of signs (Achlioptas)",
    note=_DISTORTION,
    extremal="For a: two points whose difference is spread over many coordinates.",
)
signs_exponent = rademacher_matrix.misstated(
    "johnson-lindenstrauss-rademacher-without-the-quarter",
    "The 4 in the exponent's denominator is lost.",
    a=1,
)

d = integer("d", at_least=columns(X), above=k)
Q = random_projection("Q", k, d)

random_subspace = Claim(
    "johnson-lindenstrauss-subspace",
    P(distortion(Q, X) > eps) <= M * (M - 1) * decay,
    title="The Johnson–Lindenstrauss lemma, for a random subspace (Dasgupta–Gupta)",
    note=f"{_DISTORTION} The points are padded with zeros to R^d, which loses no generality.",
    extremal="For a: two points, and d much larger than k.",
)
subspace_exponent = random_subspace.misstated(
    "johnson-lindenstrauss-subspace-doubled", "A squared Gaussian has variance 2, not 1.", a="1/2"
)

target_dimension = Claim(
    "johnson-lindenstrauss-dimension",
    P(distortion(R, X) > eps) <= delta,
    given=[k >= constant("C", "6.52") * log(M**2 / delta) / eps**2],
    title="The target dimension in the Johnson–Lindenstrauss lemma",
    note=f"{_DISTORTION} The least C is 2/(1 - log 2) = 6.5178.",
    extremal="Two points, ε → 1 and δ → 0.",
)
small_distortion_constant = target_dimension.misstated(
    "johnson-lindenstrauss-dimension-four", "C = 4 is right only in the limit ε → 0.", C=4
)

C, c = some_constant("C", small=False), some_constant("c", small=True)

squared_distances = Claim(
    "jl-squared-distances",
    P(distortion(R, X) > eps) <= delta,
    given=[k >= C * log(M**2 / delta) / eps**2],
    title="Random projections keep squared distances, for some constant",
    note=f"{_DISTORTION} For matrices of signs, see johnson-lindenstrauss-rademacher.",
    extremal="C = 2/(1 - log 2), from two points, ε → 1 and δ → 0.",
)
constant_one = squared_distances.misstated(
    "jl-squared-distances-constant-one", "The O stands for a large enough multiple, and 1 is too small.", C=1
)

pair = drawn("x", point_sets, max_points=2)
G = random_matrix("R", k, columns(pair), variance=1 / k)

single_vector = Claim(
    "jl-single-vector-tail",
    P(distortion(G, pair) > eps) <= constant("C", 2) * exp(-constant("c", "0.1534") * eps**2 * k),
    title="A Gaussian matrix nearly keeps the length of one vector",
    note="The vector is the difference of the two points x. The best c is (1 - log 2)/2 = 0.153426.",
    extremal="ε → 1 and k → ∞.",
)
any_eps = real("eps", above=0)
any_tolerance = single_vector.misstated(
    "jl-single-vector-tail-any-tolerance",
    "Past ε = 1 a chi-square tail is only exponential.",
    P(distortion(G, pair) > any_eps) <= 2 * exp(-(any_eps**2) * k / 8),
)

distances = Claim(
    "jl-random-projection",
    P(length_distortion(Q, X) > any_eps) <= 2 * exp(-c * any_eps**2 * k),
    given=[k >= C * log(M) / any_eps**2],
    title="Projection on a random subspace keeps distances, for some constants",
    note="X is M distinct points, padded with zeros to R^d. Distances are not squared, so ε may be large.",
)
small_distortion_rate = distances.misstated(
    "jl-random-projection-small-distortion-rate", "c = 1 is right only in the limit ε → 0.", C=10, c=1
)

V = drawn("V", point_sets, min_points=1)
A = random_matrix("R", k, columns(V), variance=1 / k)

inner_products = Claim(
    "jl-preserves-inner-products",
    P(inner_product_error(A, V) > eps) <= 2 * let("M", rows(V)) ** 2 * decay,
    title="The Johnson–Lindenstrauss lemma for inner products",
    note="The error is the largest |<Rx, Ry> - <x, y>|/(‖x‖ ‖y‖) over M points V, x = y included. "
    "It is additive: an inner product near 0 keeps neither its size nor its sign.",
    extremal="For a: x = y, ε → 0 and k ε² → ∞.",
)
orthogonal_rate = inner_products.misstated(
    "jl-inner-products-orthogonal-rate", "a = 1/2 is the rate for orthogonal vectors alone.", a="1/2"
)
