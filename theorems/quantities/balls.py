"""Volumes of Euclidean balls, and the ball that fits between the balls at a cube's corners."""

from functools import cache
from itertools import product

from flint import arb, ctx, fmpq

from theorems.claims import Expr, function, gamma, pi
from theorems.claims.expressions import Operand, expression
from theorems.laws.numbers import Number, Undefined, sqrt

MAX_SLICED, MAX_CORNERS_LISTED = 5000, 16


def ball_volume(dimension: Operand, radius: Operand = 1) -> Expr:
    """The closed form, as a formula."""
    d = expression(dimension)
    unit = pi ** (d / 2) / gamma(d / 2 + 1)
    return unit if isinstance(radius, int) and radius == 1 else unit * expression(radius) ** d


@cache
def _sliced_volumes() -> list[arb]:
    with ctx.workprec(256):
        # The slice at height sin(a) is a ball of radius cos(a), so each dimension multiplies the volume
        # by the integral of cos^d, and integration by parts gives those.
        integrals, volumes = [arb.pi(), arb(2)], [arb(1), arb(2)]
        for d in range(2, MAX_SLICED + 1):
            integrals.append(integrals[-2] * (d - 1) / d)
            volumes.append(volumes[-1] * integrals[-1])
    return volumes


def unit_ball_volume(dimension: int) -> arb:
    """By adding up slices, with no use of the gamma function."""
    if dimension > MAX_SLICED:
        raise Undefined(f"a ball is sliced only up to R^{MAX_SLICED}")
    return _sliced_volumes()[dimension]


@cache
def _nearest_corner_squared(dimension: int) -> int:
    if dimension > MAX_CORNERS_LISTED:
        raise Undefined(f"a cube's corners are listed only up to R^{MAX_CORNERS_LISTED}")
    return min(sum(x * x for x in corner) for corner in product((-1, 1), repeat=dimension))


def _central_radius(dimension: int) -> Number:
    return sqrt(fmpq(_nearest_corner_squared(dimension))) - 1


sliced_volume = function(unit_ball_volume, "volume_by_slices", exact=True)
#: The distance from the origin to the nearest of the unit balls about the points of {-1, 1}^d.
central_radius = function(_central_radius, "central_radius", exact=True)
