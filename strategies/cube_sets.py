"""Subsets of the unit cube [0, 1]^d that depend on its first few coordinates."""

from dataclasses import dataclass

import numpy as np
from flint import fmpq
from hypothesis import strategies as st

from theorems import laws
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number

from .printing import Printed
from .sizes import sizes

LEVELS = 64


@dataclass(frozen=True, repr=False)
class CubeSet(Printed):
    """Where the mean, the largest x or the largest |2x - 1|, of `used` coordinates, is at most `level`."""

    kind: str
    used: int
    level: fmpq

    @property
    def volume(self) -> Number:
        if self.kind == "mean":
            return laws.sum_of(laws.Uniform(ZERO, ONE), self.used).head(self.used * self.level)
        return self.level**self.used

    def distance(self, x: Floats) -> Floats:
        """From each row to the nearest point of the set."""
        x, level = x[:, : self.used], float(self.level)
        if self.kind == "mean":
            # The nearest point lowers every coordinate by one amount, but none below 0.
            excess = np.cumsum(-np.sort(-x), axis=1) - self.used * level
            moves = np.minimum(x, (excess / np.arange(1, self.used + 1)).max(axis=1, initial=0)[:, None])
        else:
            moves = np.maximum(x - level if self.kind == "largest" else np.abs(x - 0.5) - level / 2, 0)
        return np.asarray(np.linalg.norm(moves, axis=1))

    def distance_law(self) -> laws.Law | None:
        """From a uniform point, if the set is a slab."""
        if self.used > 1:
            return None
        beyond = laws.Uniform(-self.level, 1 - self.level)
        return laws.clipped(
            laws.affine(beyond, HALF if self.kind == "central" else ONE, ZERO), ZERO, INFINITY
        )

    def __str__(self) -> str:
        measure = {
            "mean": "the mean of x_i",
            "largest": "the largest x_i",
            "central": "the largest |2x_i - 1|",
        }
        return f"{measure[self.kind]} over i ≤ {self.used} is at most {self.level}"


def cube_sets(dimension: int | None = None) -> st.SearchStrategy[CubeSet]:
    """Slabs, half-spaces, and boxes at a corner or the centre. They use at most 50 coordinates."""

    def build(choices: tuple[str, int, int]) -> CubeSet:
        kind, used, step = choices
        level = fmpq(step, LEVELS)
        # Levels are spread so that volumes are, however many coordinates are used.
        if kind == "mean":
            return CubeSet(kind, used, HALF + (level - HALF) / round(used**0.5))
        return CubeSet(kind, used, 1 - (1 - level) / used)

    steps = sorted(range(1, LEVELS), key=lambda step: abs(2 * step - LEVELS))
    used = sizes("dimension", dimension, 50).flatmap(lambda most: sizes("used", None, min(most, 50)))
    return st.tuples(st.sampled_from(["largest", "mean", "central"]), used, st.sampled_from(steps)).map(build)
