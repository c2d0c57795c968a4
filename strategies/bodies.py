"""Subsets of R^d whose volume, surface area and neighbourhoods are known exactly."""

from dataclasses import dataclass

from flint import fmpq, fmpq_poly
from hypothesis import strategies as st

from .printing import Printed, listed
from .sizes import dimensions, sizes

MAX_DIMENSION = 200


@dataclass(frozen=True, repr=False)
class RoundedBox(Printed):
    """The points within `radius` of a box: a ball if every side is 0, and a capsule if all but one are."""

    sides: tuple[int, ...]
    radius: int

    @property
    def dimension(self) -> int:
        return len(self.sides)

    def faces(self) -> list[fmpq]:
        """For each j, the j-dimensional volume of the box's faces that meet at one corner."""
        polynomial = fmpq_poly([1])
        for side in set(self.sides):
            polynomial *= fmpq_poly([1, side]) ** self.sides.count(side)
        return list(polynomial.coeffs())

    def __str__(self) -> str:
        if not any(self.sides):
            return f"the ball of radius {self.radius} in R^{self.dimension}"
        box = f"the box with sides {listed(self.sides)}"
        return f"the points within {self.radius} of {box}" if self.radius else box


@dataclass(frozen=True, repr=False)
class Shell(Printed):
    """A ball with a concentric ball taken out."""

    dimension: int
    inner: int
    outer: int

    def __str__(self) -> str:
        return f"{self.inner} ≤ ‖x‖ ≤ {self.outer} in R^{self.dimension}"


@dataclass(frozen=True, repr=False)
class TwoBalls(Printed):
    """The union of two equal balls, which may overlap, with centres `apart`."""

    dimension: int
    radius: int
    apart: int

    def __str__(self) -> str:
        return f"two balls of radius {self.radius} in R^{self.dimension}, with centres {self.apart} apart"


Body = RoundedBox | Shell | TwoBalls


def _built(kind: str, dimension: int, first: int, second: int, split: int) -> Body:
    some = 1 + split % dimension
    match kind:
        case "ball":
            return RoundedBox((0,) * dimension, first)
        case "box":
            return RoundedBox((first,) * some + (second,) * (dimension - some), 0)
        case "rounded box":
            return RoundedBox((second,) * some + (0,) * (dimension - some), first)
        case "shell":
            return Shell(dimension, first, first + second)
    return TwoBalls(dimension, first, second)


def bodies(dimension: int | None = None) -> st.SearchStrategy[Body]:
    """Balls, boxes, rounded boxes and, not convex, shells and pairs of balls."""
    kinds = st.sampled_from(["ball", "box", "rounded box", "shell", "two balls"])
    lengths = dimensions(1, 1000)
    choices = kinds, sizes("dimension", dimension, 40, MAX_DIMENSION), lengths, lengths, st.integers(0, 199)
    return st.tuples(*choices).map(lambda each: _built(*each))
