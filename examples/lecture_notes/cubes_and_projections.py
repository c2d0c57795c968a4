"""A ball's radius and Dvoretzky's theorem, as a set of slides prints them, and corrected."""

from theorems.catalogue import isoperimetry
from theorems.claims import Claim, P, e, exp, integer, let, limit, log, pi, real, some_constant, sqrt
from theorems.quantities.balls import ball_volume
from theorems.quantities.shadows import ellipsoid_shadow

d = integer("d", at_least=2)
r = let("r", (0.5 / ball_volume(d)) ** (1 / d))

half_volume_radius = Claim(
    "half-volume-radius-asymptotic",
    limit(r / sqrt(d), d) == 1,
    note="r is the radius of the ball of volume 1/2.",
)
half_volume_radius_corrected = Claim(
    "half-volume-radius-asymptotic-corrected", limit(r / sqrt(d), d) == 1 / sqrt(2 * pi * e)
)

C, c = some_constant("C", small=True), some_constant("c", small=True)
k, eps, R = integer("k", at_least=2, below=d), real("eps", above=0, at_most=1), real("R", at_least=1)

any_position = Claim(
    "dvoretzky-any-position",
    P(ellipsoid_shadow("ratio", d, k, R) <= 1 + eps) >= 1 - exp(-c * k),
    given=[k <= C * eps**2 * log(d)],
    note="The slides allow any convex body. Here it is an ellipsoid with semi-axes R, 1, …, 1, and the ratio "
    "is of the largest to the smallest width of its projection.",
)

any_position_corrected = Claim(
    "dvoretzky-any-position-corrected",
    isoperimetry.dvoretzky.relation,
    given=isoperimetry.dvoretzky.given,
    note="The body must first be put in Löwner's position, where the least ellipsoid around it is a ball. "
    "That makes an ellipsoid a ball, so the bodies here are the cube and the cross-polytope.",
)
