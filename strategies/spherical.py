"""Subsets of the unit sphere whose neighbourhoods have an exact measure: caps, bands, tubes and unions."""

import math
from dataclasses import dataclass

import numpy as np
from flint import fmpq
from hypothesis import strategies as st

from theorems.laws.base import Floats
from theorems.laws.numbers import ONE, ZERO, Number, exact_text

from .printing import Printed
from .sizes import checked_size, seeds


@dataclass(frozen=True, eq=False, repr=False)
class SphereSet(Printed):
    """The unit vectors of R^dimension whose angle to an axis lies in one of some closed bands.

    The axis is the pole e_1 if `span` is 0, and otherwise the span of the first `span` basis vectors.
    """

    dimension: int
    #: Disjoint and increasing, as shares of the largest possible angle.
    bands: tuple[tuple[Number, Number], ...]
    span: int = 0

    @property
    def right_angles(self) -> int:
        """The largest possible angle to the axis, in right angles."""
        return 1 if self.span else 2

    def angles(self, x: Floats) -> Floats:
        """Each row's angle to the axis, in radians."""
        along = np.linalg.norm(x[:, : self.span], axis=1) if self.span else x[:, 0]
        return np.asarray(np.arctan2(np.linalg.norm(x[:, self.span or 1 :], axis=1), along))

    def __str__(self) -> str:
        degrees = ([exact_text(end * 90 * self.right_angles) + "°" for end in band] for band in self.bands)
        axis = "e_1" if not self.span else "±e_1" if self.span == 1 else f"span(e_1, …, e_{self.span})"
        bands = " ∪ ".join(f"[{low}, {high}]" for low, high in degrees)
        return f"the unit vectors of R^{self.dimension} whose angle to {axis} is in {bands}"


def _sphere_set(dimension: int, kind: str, step: int, seed: int) -> SphereSet:
    rng = np.random.default_rng(seed)
    span = 0 if kind in ("cap", "zones") else 1 if kind == "band" else 1 + seed % (dimension - 1)
    widest = 90 if span else 180
    # Nearly all the measure lies within 1/sqrt(d) radians of a typical angle, so the cuts go there.
    spacing = fmpq(1, 2) ** math.ceil(math.log2(dimension) / 2) * 20
    typical = math.degrees(math.acos(math.sqrt(span / dimension))) if span > 1 else 90
    centre = fmpq(90) if span < 2 else spacing * round(typical / float(spacing))
    steps = {step, *rng.integers(-8, 9, 1 + seed % 4).tolist()} if kind in ("zones", "tubes") else {step}
    cuts = sorted({(centre + spacing * (-abs(each) - 1 if span == 1 else each)) / widest for each in steps})
    ends = [ZERO, *(cut for cut in cuts if 0 < cut < 1), ONE]
    if len(ends) == 2:
        ends.insert(1, fmpq(1, 2))
    first = 0 if kind == "cap" else 1 - seed % 2
    return SphereSet(dimension, tuple(zip(ends[first::2], ends[first + 1 :: 2], strict=False)), span)


_CHOICES = st.tuples(
    st.sampled_from(["cap", "cap", "band", "zones", "tube", "tubes"]),
    st.sampled_from([0, 0, 0, 0, 1, -1, 2, -2, 3, -3, 4, -4, 6, -6, 8, -8]),
    seeds,
)


def sphere_sets(dimension: int) -> st.SearchStrategy[SphereSet]:
    """Caps, bands, tubes about great spheres and unions of them. They shrink towards a hemisphere."""
    size = checked_size("dimension", dimension, at_least=2)
    return _CHOICES.map(lambda chosen: _sphere_set(size, *chosen))
