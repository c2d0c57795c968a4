"""Packings and nets

Separated sets are built and counted. One to which no point can be added is a net, and a net of the
sphere sees most of any matrix.
"""

from theorems.claims import Claim, constant, drawn, integer, let, real, unit_vector
from theorems.quantities.point_sets import (
    distance_to_nearest,
    largest_absolute_form,
    largest_form,
    largest_image,
    largest_norm,
    separation,
)
from theorems.quantities.spectra import largest_singular_value
from theorems.strategies import matrices, packings, psd_matrices, sphere_nets, symmetric_matrices

d, eps = integer("d", at_least=1), real("eps", above=0)
X = drawn("X", packings, d, eps)
a = constant("a", 2)

epsilon_net = Claim(
    "epsilon-net",
    X.size <= (1 + a / eps) ** d,
    given=[largest_norm(X) <= 1, separation(X) >= eps],
    title="The volume bound on an ε-separated subset of the unit ball",
    note="A maximal such set is an ε-net, so this bounds the covering number too.",
    extremal="d = 1 and equally spaced points, with 2/ε whole.",
)
radius_for_diameter = epsilon_net.misstated(
    "epsilon-net-radius-for-diameter", "The disjoint balls have radius ε/2, not ε.", a=1
)
three_over_eps = epsilon_net.misstated(
    "epsilon-net-three-over-eps", "(3/ε)^d needs ε ≤ 1.", X.size <= (3 / eps) ** d
)

Y = drawn("Y", packings, d, 0.25)

quarter_packing = Claim(
    "quarter-net-size-in-ball",
    Y.size <= constant("C", 9) ** d,
    given=[largest_norm(Y) <= 1, separation(Y) >= 0.25],
    title="A 1/4-separated subset of the unit ball has at most 9^d points",
    extremal="d = 1, and the points -1, -3/4, …, 1.",
    note="This is epsilon-net at ε = 1/4.",
)
ends_forgotten = quarter_packing.misstated(
    "quarter-net-size-in-ball-eight", "The small balls stick out of the unit ball.", C=8
)

Q = drawn("N", sphere_nets, 0.25)

quarter_net = Claim(
    "quarter-net-size",
    Q.size <= constant("C", 9) ** let("d", Q.dimension),
    title="A 1/4-separated set of unit vectors has at most 9^d points",
    note="N is a maximal 1/4-separated set of unit vectors in R^d. Every separated set lies in one.",
)
one_over_eps = quarter_net.misstated("quarter-net-size-four", "(1/ε)^d is too few, even on the circle.", C=4)

N = drawn("N", sphere_nets)
radius = let("eps", N.radius)
v = unit_vector("v", N.dimension)
_MAXIMAL = "N is a maximal ε-separated set of unit vectors."

covers = Claim(
    "maximal-packing-covers",
    distance_to_nearest(v, N) <= constant("C", 1) * radius,
    title="A maximal ε-separated set is an ε-net",
    note=_MAXIMAL,
    extremal="A hole that is just too small for another point.",
)
covers_at_half = covers.misstated(
    "maximal-packing-covers-at-half", "The balls of radius ε/2 are disjoint, but do not cover.", C="1/2"
)

A = drawn("A", matrices, columns=N.dimension)

norm_from_net = Claim(
    "operator-norm-from-net",
    (1 - constant("a", 1) * radius) * largest_singular_value(A) <= largest_image(A, N),
    title="The operator norm from a net",
    note=f"{_MAXIMAL} The right side is the largest ‖Au‖ over u in N.",
    extremal="A of rank one, along a hole of the net. On the sphere, 1 - ε improves to 1 - ε²/2.",
)
net_is_exact = norm_from_net.misstated(
    "operator-norm-attained-on-net", "A net misses the top direction.", a=0
)

S = drawn("S", symmetric_matrices, N.dimension)

form_from_net = Claim(
    "symmetric-norm-from-net",
    (1 - constant("a", 2) * radius) * largest_singular_value(S) <= largest_absolute_form(S, N),
    title="The norm of a symmetric matrix from a net",
    note=f"{_MAXIMAL} The right side is the largest |uᵀSu| over u in N.",
)
no_absolute_value = form_from_net.misstated(
    "symmetric-norm-from-net-without-absolute-value",
    "The eigenvalue of largest size may be negative.",
    (1 - 2 * radius) * largest_singular_value(S) <= largest_form(S, N),
)

M = drawn("M", psd_matrices, Q.dimension)

half_the_norm = Claim(
    "net-captures-half-the-norm",
    largest_form(M, Q) >= constant("c", "1/2") * largest_singular_value(M),
    title="A 1/4-net sees half of a positive semidefinite form",
    note="N is a maximal 1/4-separated set of unit vectors. The left side is the largest uᵀMu over u in N.",
    extremal="The best c is (31/32)², for M of rank one along a hole of the net.",
)
all_the_norm = half_the_norm.misstated("net-captures-the-whole-norm", "A net misses the top direction.", c=1)
