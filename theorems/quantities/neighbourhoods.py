"""The volume of a set and of its neighbourhoods: in R^d, and in the unit cube."""

from flint import fmpq

from theorems import laws
from theorems.claims import function
from theorems.laws.numbers import HALF, ONE, ZERO, Number, maximum, minimum, power
from theorems.quantities.balls import unit_ball_volume
from theorems.strategies import Body, CubeSet, RoundedBox, Shell


def _ball(dimension: int, radius: Number) -> Number:
    return unit_ball_volume(dimension) * power(radius, fmpq(dimension)) if dimension else ONE


def _sphere(dimension: int, radius: Number) -> Number:
    """The area of the ball's boundary."""
    return (
        dimension * unit_ball_volume(dimension) * (power(radius, fmpq(dimension - 1)) if dimension > 1 else 1)
    )


def _near_side(law: laws.VectorLaw, apart: int, radius: Number) -> Number:
    """The share of one of two equal balls, or of its boundary, that is nearer to its own centre."""
    return (
        ONE
        if apart > 2 * radius
        else law.coordinate(0).head(minimum(ONE, apart * HALF / radius), strict=True)
    )


def _volume(body: Body, reach: Number = ZERO) -> Number:
    d, reach = body.dimension, laws.number(reach)
    if isinstance(body, RoundedBox):
        # Steiner's formula: each face carries a piece of a ball in the directions across it.
        return sum((size * _ball(d - j, body.radius + reach) for j, size in enumerate(body.faces())), ZERO)
    if isinstance(body, Shell):
        return _ball(d, body.outer + reach) - _ball(d, maximum(ZERO, body.inner - reach))
    radius = body.radius + reach
    return 2 * _ball(d, radius) * _near_side(laws.Ball(d), body.apart, radius)


def _area(body: Body) -> Number:
    d = body.dimension
    if isinstance(body, RoundedBox):
        return sum(
            (size * _sphere(d - j, fmpq(body.radius)) for j, size in enumerate(body.faces()[:d])), ZERO
        )
    if isinstance(body, Shell):
        return _sphere(d, fmpq(body.outer)) + _sphere(d, fmpq(body.inner))
    return 2 * _sphere(d, fmpq(body.radius)) * _near_side(laws.Sphere(d), body.apart, fmpq(body.radius))


def _distance_law(point: laws.VectorLaw, subset: CubeSet) -> laws.Law | None:
    first = point.coordinate(0)
    return (
        subset.distance_law() if isinstance(first, laws.Uniform) and first.support() == (ZERO, ONE) else None
    )


#: Of a body: its volume. Of a body and a distance: the volume of the points within that distance of it.
volume = function(_volume, "vol", exact=True, cost=0.5)
surface_area = function(_area, "area", exact=True, cost=0.5)
#: From a point of the unit cube to one of `cube_sets`.
distance_in_cube = function(lambda x, subset: subset.distance(x), "dist", law=_distance_law, lipschitz=1)
