"""The distance from a point of the unit sphere to a set, with its exact law for a uniform point.

The ε-neighbourhood of A is the event `geodesic_distance(U, A) <= eps`, and A itself the one at 0.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from flint import arb, fmpq

from theorems import laws
from theorems.claims import function
from theorems.laws import Law, Number
from theorems.laws.base import Floats
from theorems.laws.numbers import (
    HALF,
    ONE,
    ZERO,
    ball,
    hull,
    lower,
    maximum,
    minimum,
    number,
    to_float,
    upper,
)
from theorems.strategies import SphereSet


def _geodesic(x: Floats, region: SphereSet) -> Floats:
    return _from_angles(region.angles(x), region)


def _from_angles(angles: Floats, region: SphereSet) -> Floats:
    bands = np.array([list(map(to_float, band)) for band in region.bands]) * region.right_angles * math.pi / 2
    outside = np.maximum(bands[:, :1] - angles, angles - bands[:, 1:])
    return np.asarray(np.maximum(outside, 0).min(axis=0))


def _chord(angles: Floats) -> Floats:
    return np.asarray(2 * np.sin(angles / 2))


def _beta_parameters(region: SphereSet) -> tuple[fmpq, fmpq]:
    """sin²(πu/2) has this beta law, where u is a uniform point's angle as a share of the largest."""
    d, span = region.dimension, region.span
    return (fmpq(d - span, 2), fmpq(span, 2)) if span else (fmpq(d - 1, 2), fmpq(d - 1, 2))


@dataclass(frozen=True)
class SetDistance(Law):
    """The distance from a uniform point of the sphere to the set."""

    region: SphereSet
    chordal: bool

    @cached_property
    def _height(self) -> Law:
        return laws.Beta(*_beta_parameters(self.region))

    def _measure(self, low: Number, high: Number) -> Number:
        """Of the angles between two shares, as a difference of the smaller tails."""
        if low >= high:
            return ZERO
        a, b = _beta_parameters(self.region)

        def beyond(share: Number, upward: bool) -> Number:
            if share <= 0 or share >= 1:
                return ONE if (share <= 0) == upward else ZERO
            if share == HALF and a == b:
                return HALF
            height = (ball(maximum(ZERO, minimum(ONE, share))) / 2).sin_pi() ** 2
            return self._height.tail(height) if upward else self._height.head(height)

        if math.sin(math.pi / 4 * to_float(low + high)) ** 2 > to_float(a / (a + b)):
            return maximum(ZERO, beyond(low, True) - beyond(high, True))
        return maximum(ZERO, beyond(high, False) - beyond(low, False))

    def _share(self, t: Number) -> Number:
        if t == 0:
            return ZERO
        angle = 2 * ball(minimum(t / 2, ONE)).asin() if self.chordal else ball(t)
        return angle * 2 / (arb.pi() * self.region.right_angles)

    def _outside(self, share: Number) -> Number:
        bands = self.region.bands
        gaps = [(end + share, start - share) for (_, end), (start, _) in pairwise(bands)]
        gaps += [(ZERO, bands[0][0] - share), (bands[-1][1] + share, ONE)]
        return sum((self._measure(*gap) for gap in gaps), ZERO)

    def _inside(self, share: Number) -> Number:
        bands = self.region.bands
        # Each band may grow as far as the middle of the gap beside it, so that they never overlap.
        limits = [ZERO, *((end + start) / 2 for (_, end), (start, _) in pairwise(bands)), ONE]
        grown = zip(bands, pairwise(limits), strict=True)
        parts = (
            self._measure(maximum(a, low - share), minimum(b, high + share)) for (low, high), (a, b) in grown
        )
        return sum(parts, ZERO)

    def _chance(
        self, t: Number, measure: Callable[[Number], Number], before: Number, at_zero: bool
    ) -> Number:
        """The only atom is at 0. `before` is the chance at negative t, and at 0 too if `at_zero`."""
        if t < 0 or (at_zero and t == 0):
            return before
        if t > 0 or t == 0:
            return measure(self._share(t))
        reach = measure(self._share(upper(t)))
        return hull(before if at_zero or lower(t) < 0 else measure(ZERO), reach)

    def tail(self, t: Number, strict: bool = False) -> Number:
        return self._chance(t, self._outside, ONE, not strict)

    def head(self, t: Number, strict: bool = False) -> Number:
        return self._chance(t, self._inside, ZERO, strict)

    def support(self) -> tuple[Number, Number]:
        return ZERO, fmpq(2) if self.chordal else arb.pi().upper()

    @property
    def latent_size(self) -> int | None:
        return self._height.latent_size

    def from_gaussian(self, z: Floats) -> Floats:
        angles = np.arcsin(np.sqrt(self._height.from_gaussian(z))) * self.region.right_angles
        distances = _from_angles(angles, self.region)
        return _chord(distances) if self.chordal else distances

    def __str__(self) -> str:
        return f"the {'chordal' if self.chordal else 'geodesic'} distance to {self.region}"


def _law(chordal: bool) -> Callable[[laws.Sampler, SphereSet], Law | None]:
    def law(point: laws.Sampler, region: SphereSet) -> Law | None:
        uniform = isinstance(point, laws.Sphere) and point.shape == (region.dimension,)
        return SetDistance(region, chordal) if uniform else None

    return law


def _cap(dimension: int, angle: Number | int) -> SphereSet:
    """The points within this angle of e_1."""
    return SphereSet(dimension, ((ZERO, minimum(ONE, number(angle) / arb.pi())),))


def _equal_cap(region: SphereSet) -> SphereSet:
    """The cap about e_1 of the same measure, to about nine digits and rounded down."""
    from scipy.special import betaincinv

    if not region.span and len(region.bands) == 1 and region.bands[0][0] == 0:
        return region
    half = (region.dimension - 1) / 2
    height = betaincinv(half, half, to_float(SetDistance(region, False).head(ZERO)) * (1 - 1e-9))
    share = fmpq(math.floor(2e12 * math.asin(math.sqrt(height)) / math.pi), 10**12)
    return SphereSet(region.dimension, ((ZERO, share),))


geodesic_distance = function(_geodesic, "geodesic_distance", law=_law(False), within=(0, math.pi))
chordal_distance = function(
    lambda x, A: _chord(_geodesic(x, A)), "chordal_distance", law=_law(True), within=(0, 2)
)
cap = function(_cap, "cap", exact=True)
equal_cap = function(_equal_cap, "equal_cap", cost=1)
