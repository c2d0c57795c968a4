"""Isoperimetry in space and in the cube

`vol(A, ε)` is the volume of the points within ε of A.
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
    normal_cdf,
    pi,
    real,
    some_constant,
    sqrt,
    uniform,
)
from theorems.quantities.balls import ball_volume
from theorems.quantities.neighbourhoods import distance_in_cube, surface_area, volume
from theorems.quantities.shadows import polytope_shadow, polytopes
from theorems.strategies import bodies, cube_sets

A, eps = drawn("A", bodies), real("eps", above=0)
n = let("d", A.dimension)
r = let("r", (volume(A) / ball_volume(n)) ** (1 / n))

euclidean = Claim(
    "euclidean-isoperimetry",
    volume(A, eps) >= ball_volume(n, r + constant("a", 1) * eps),
    title="The isoperimetric inequality in R^d",
    note="Of all sets of one volume, the ball has the smallest neighbourhoods. Its radius is r.",
    extremal="Equality for balls.",
)
balls_grow_most = euclidean.misstated(
    "euclidean-isoperimetry-reversed",
    "Balls grow least, not most.",
    volume(A, eps) <= ball_volume(n, r + eps),
)

least_area = Claim(
    "ball-minimises-surface-area",
    surface_area(A) >= constant("C", 1) * n * ball_volume(n) * r ** (n - 1),
    title="Of all bodies of one volume, the ball has the least surface area",
    note="r is the radius of the ball with the volume of A.",
    extremal="Equality for balls.",
)
cube_is_least = least_area.misstated(
    "cube-minimises-surface-area",
    "The cube is least among boxes alone.",
    surface_area(A) >= 2 * n * volume(A) ** (1 - 1 / n),
)

d = integer("d", at_least=1)
grown = ball_volume(d, let("r", (0.5 / ball_volume(d)) ** (1 / d)) + eps)

ball_growth = Claim(
    "ball-growth-gaussian-bound",
    grown >= 1 - exp(-constant("c", 1) * pi * eps**2),
    title="A ball of volume 1/2 grows at least as fast as a Gaussian bound",
    note="The left side soon passes 1, so this does not prove concentration in the cube.",
)
growth_as_share = ball_growth.misstated(
    "ball-growth-stays-in-the-cube", "The grown ball's volume is not a share of the unit cube.", grown <= 1
)

X, S, delta = uniform("X", 0, 1, d), drawn("A", cube_sets, d), real("delta", above=0)
half = [let("volume", S.volume) >= 0.5]

cube_concentration = Claim(
    "cube-concentration",
    P(distance_in_cube(X, S) > delta * sqrt(d)) <= exp(-constant("c", 1) * pi * delta**2 * d),
    given=half,
    title="Nearly all of the cube is near any half of it",
    note="δ is a share of the diameter √d. The neighbourhood need not lie inside the cube.",
)
any_subset = cube_concentration.misstated(
    "cube-concentration-any-set", "A must have at least half the volume.", given=[]
)

cube_isoperimetry = Claim(
    "cube-isoperimetry",
    P(distance_in_cube(X, S) > eps) <= normal_cdf(-sqrt(constant("c", 2) * pi) * eps),
    given=half,
    title="The isoperimetric inequality in the cube",
    note="It follows from the Gaussian one, as the cube is a 1/√(2π)-Lipschitz image of Gaussian space.",
    extremal="Half a cube, x₁ ≤ 1/2, as ε → 0.",
)
diagonal_rate = cube_isoperimetry.misstated(
    "cube-isoperimetry-diagonal-rate",
    "A cut across the diagonal is not the worst: one parallel to a face has less area.",
    P(distance_in_cube(X, S) > eps) <= normal_cdf(-sqrt(12) * eps),
)

C, c = some_constant("C", small=True), some_constant("c", small=True)
k, eps = integer("k", at_least=2, below=d), real("eps", above=0, at_most=1)
ratio = polytope_shadow("ratio", d, k, drawn("K", polytopes))

dvoretzky = Claim(
    "dvoretzky",
    P(ratio <= 1 + eps) >= 1 - exp(-c * k),
    given=[k <= C * eps**2 * log(d)],
    title="Dvoretzky's theorem: a random projection to about log d dimensions is nearly round",
    note="K is symmetric and in Löwner's position: here, the cube or the cross-polytope. The ratio is of the "
    "largest to the smallest width of its projection on a uniform k-dimensional subspace.",
    extremal="The cross-polytope, for which log d cannot be improved.",
)
proportional = dvoretzky.misstated(
    "dvoretzky-proportional-dimension",
    "k may be proportional to d for the cube, but not for every body.",
    given=[k <= C * eps**2 * d],
    C="1/4",
    c="1/4",
)
