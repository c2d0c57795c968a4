"""Volumes of balls, cubes and caps

A share of a body's volume is the probability that a uniform point falls there.
"""

from theorems.claims import (
    Claim,
    E,
    P,
    constant,
    e,
    exp,
    gamma,
    in_ball,
    indicator,
    integer,
    let,
    limit,
    norm,
    on_sphere,
    pi,
    real,
    sqrt,
    total,
    uniform,
)
from theorems.quantities.balls import ball_volume, central_radius, sliced_volume

d = integer("d", at_least=1)

unit_ball = Claim(
    "ball-volume",
    sliced_volume(d) == pi ** (d / 2) / gamma(d / 2 + constant("a", 1)),
    title="The volume of the unit ball",
    note="The left side adds up slices, one dimension at a time.",
)
shifted_gamma = unit_ball.misstated("ball-volume-shifted-gamma", "Γ(d/2) belongs to the sphere's area.", a=0)

inscribed_ball = Claim(
    "inscribed-ball-volume-vanishes",
    limit(ball_volume(d, constant("r", "1/2")), d) == 0,
    title="The ball inscribed in the unit cube has vanishing volume",
    note="It touches every face. Any fixed radius gives the same limit.",
)
circumscribed_ball = inscribed_ball.misstated(
    "ball-volume-vanishes-at-any-radius",
    "The radius must not grow like √d: the ball through the cube's corners holds the cube.",
    limit(ball_volume(d, sqrt(d) / 2), d) == 0,
)

dimension_50 = Claim(
    "inscribed-ball-volume-dimension-50",
    abs(sliced_volume(50) / 2**50 * 10**28 - constant("v", "1.536743")) <= 5e-7,
    title="The ball inscribed in the unit cube of R^50 has volume 1.536743e-28",
    note="The volume is right to the last digit printed.",
)
last_digit = dimension_50.misstated(
    "inscribed-ball-volume-dimension-50-rounded-up", "The next digit is a 3.", v="1.536744"
)

X = uniform("X", 0, 1, d)

cube_outside_ball = Claim(
    "cube-volume-outside-ball",
    limit(P(norm(X) <= 1), d) == 0,
    title="Nearly all of the unit cube lies outside the unit ball",
)
cube_at_its_corners = cube_outside_ball.misstated(
    "cube-volume-at-its-corners",
    "The volume lies at distance √(d/3) from a corner, not at the diameter √d.",
    limit(P(norm(X) <= 0.75 * sqrt(d)), d) == 0,
)

t = real("t", above=0)

cube_equator = Claim(
    "cube-mass-near-equator",
    P(abs(total(X - 0.5)) / sqrt(d) >= t) <= constant("C", 2) * exp(-constant("c", 6) * t**2),
    title="Nearly all of the unit cube is near its equator (Borel)",
    note="The equator passes through the centre, at right angles to a diagonal of length √d. "
    "The distance to it stays of order 1.",
    extremal="For c: t → ∞ with d much larger than t².",
)
cube_equator_exponent = cube_equator.misstated(
    "cube-mass-near-equator-without-the-half", "The variance is 1/12, and the exponent is t²/(2/12).", c=12
)

Y = uniform("Y", -1, 1, d)

acceptance = Claim(
    "rejection-sampling-acceptance-rate",
    P(norm(Y) <= 1) == ball_volume(d) / constant("side", 2) ** d,
    title="The share of a cube that lies in its inscribed ball",
)
unit_side = acceptance.misstated("rejection-sampling-unit-side", "The cube has side 2.", side=1)

rejection = Claim(
    "rejection-sampling-fails-in-high-dimension",
    limit(P(norm(Y) <= 1), d) == 0,
    title="Sampling a ball by rejection from a cube fails in high dimension",
    note="A uniform point of the cube is accepted if it lies in the inscribed ball.",
)
planar_rate = rejection.misstated(
    "rejection-sampling-keeps-its-rate",
    "π/4 is the rate in the plane alone.",
    limit(P(norm(Y) <= 1), d) == pi / 4,
)

B, eps = in_ball("B", d), real("eps", above=0, below=1)

ball_surface = Claim(
    "ball-mass-near-surface",
    P(norm(B) <= 1 - eps) <= exp(-constant("c", 1) * eps * d),
    title="Nearly all of a ball is near its surface",
    extremal="ε → 0.",
)
ball_surface_exponent = ball_surface.misstated(
    "ball-mass-near-surface-doubled", "Volume scales as the d-th power of the radius, not its square's.", c=2
)

d = integer("d", at_least=2)
_CENTRAL = "Unit balls sit at the points of {-1, 1}^d, inside the cube [-2, 2]^d."

central_ball = Claim(
    "central-ball-radius",
    central_radius(d) == sqrt(d) - constant("a", 1),
    title="The radius of the central ball",
    note=f"{_CENTRAL} The central ball is the largest about the origin that overlaps none of them.",
)
to_the_centres = central_ball.misstated(
    "central-ball-radius-to-the-centres", "√d is the distance to the balls' centres.", a=0
)

r = let("r", sqrt(d) - 1)

exits_cube = Claim(
    "central-ball-exits-cube",
    r > 2,
    given=[d > constant("last", 9)],
    title="The central ball reaches outside the cube from d = 10",
    note=f"{_CENTRAL} The central ball has radius r, and the faces are at distance 2.",
    extremal="It touches the faces at d = 9.",
)
exits_at_nine = exits_cube.misstated("central-ball-exits-cube-at-nine", "At d = 9 it only touches.", last=8)

central_share = Claim(
    "central-ball-share-of-cube",
    limit(P(norm(uniform("X", -2, 2, d)) <= r), d) == 0,
    title="The central ball covers a vanishing share of the cube",
    note=f"{_CENTRAL} Only the part of the central ball that lies in the cube is counted.",
)
ratio = let("ratio", ball_volume(d, r) / 4**d)
ratio_vanishes = central_share.misstated(
    "central-ball-volume-ratio-vanishes",
    "The whole ball outgrows the cube, though the ratio falls until d = 264.",
    limit(ratio, d) == 0,
)

central_ratio = Claim(
    "central-ball-volume-ratio",
    limit(ratio ** (1 / d), d) == sqrt(2 * pi * e) / constant("side", 4),
    title="The central ball's volume outgrows the cube's, like 1.033^d",
    note=f"{_CENTRAL} The ratio is of the whole central ball's volume to the cube's.",
)
stays_smaller = central_ratio.misstated(
    "central-ball-smaller-than-cube", "It is smaller only up to d = 1,205.", ratio <= 1
)

turn = constant("turn", 264)

least_ratio = Claim(
    "central-ball-volume-ratio-turns",
    indicator(ball_volume(d + 1, sqrt(d + 1) - 1) / 4 ** (d + 1) < ratio) == indicator(d < turn),
    given=[d >= 7],
    title="The central ball's volume ratio falls until d = 264, and then rises",
    note="The ratio is of the central ball's volume to that of [-2, 2]^d.",
)
always_falls = least_ratio.misstated(
    "central-ball-volume-ratio-falls-to-1000", "Checks in small dimensions suggest a longer fall.", turn=1000
)

passes_one = Claim(
    "central-ball-volume-ratio-passes-one",
    indicator(ratio > 1) == indicator(d >= constant("first", 1206)),
    title="The central ball is larger than the cube from d = 1,206",
    note="The ratio is of the central ball's volume to that of [-2, 2]^d.",
)
passes_on_exit = passes_one.misstated(
    "central-ball-volume-ratio-passes-one-on-exit",
    "Reaching outside the cube is not outgrowing it.",
    first=10,
)

U, h = on_sphere("U", d), real("h", at_least=0, below=1)
W = uniform("W", h, 1)
rings = (1 - h) * E((1 - W**2) ** ((d - constant("a", 3)) / 2))

cap_area = Claim(
    "cap-area",
    P(U[0] >= h) == rings * gamma(d / 2) / (sqrt(pi) * gamma((d - 1) / 2)),
    given=[d >= 3],
    title="The area of a spherical cap, as a share of the sphere",
    note="The mean over W integrates the rings above height h. In R³ the share is (1 - h)/2 (Archimedes).",
)
no_slant = cap_area.misstated(
    "cap-area-without-the-slant", "A ring is wider than its height, by 1/√(1 - w²).", a=2
)

rho = real("rho", above=0, at_most=2)

cap_lower_bound = Claim(
    "cap-area-lower-bound",
    P(U[0] >= 1 - rho**2 / 2) >= (rho / constant("a", 2)) ** (d - 1) / 2,
    title="A lower bound on the area of a spherical cap",
    note="The cap holds the points within a Euclidean distance ρ of the pole.",
)
flat_cap = cap_lower_bound.misstated("cap-area-lower-bound-unit-diameter", "The diameter is 2.", a=1)
