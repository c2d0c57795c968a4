"""Functions of n real numbers that move by at most c_i when the i-th alone is changed.

Each is a statistic of the scores y_i = c_i u(x_i), where u maps the line into [0, 1]. The statistic is
1-Lipschitz in each score, so the differences are valid by construction.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np
from flint import fmpq
from hypothesis import strategies as st
from numpy.typing import ArrayLike

from theorems import laws
from theorems.errors import InputError
from theorems.laws import Law, NotExact, VectorLaw
from theorems.laws.base import Floats
from theorems.laws.numbers import INFINITY, ONE, ZERO, Number

from .printing import Printed
from .sizes import sizes


@dataclass(frozen=True)
class Statistic:
    """A function of the scores y and of s, the most that they can add up to. Its values lie in [0, s]."""

    formula: str
    compute: Callable[[Floats, int], Floats]
    #: Its law, from s and the law of the scores' sum or, if `of_largest`, of the largest score.
    law: Callable[[Law, int], Law] | None = None
    of_largest: bool = False


EXACT_STATISTICS = (
    Statistic("Σ y_i", lambda y, s: y.sum(axis=1), lambda total, s: total),
    Statistic(
        "|Σ y_i - Σ c_i/2|",
        lambda y, s: np.abs(y.sum(axis=1) - s / 2),
        lambda total, s: laws.absolute(laws.affine(total, ONE, fmpq(-s, 2))),
    ),
    Statistic(
        "max(Σ y_i, Σ c_i/2)",
        lambda y, s: np.maximum(y.sum(axis=1), s / 2),
        lambda total, s: laws.clipped(total, fmpq(s, 2), INFINITY),
    ),
    Statistic("max y_i", lambda y, s: y.max(axis=1), lambda largest, s: largest, of_largest=True),
)
SAMPLED_STATISTICS = (
    Statistic("the median of the y_i", lambda y, s: np.median(y, axis=1)),
    Statistic("Σ |y_(i+1) - y_i|/2", lambda y, s: np.abs(np.diff(y, axis=1)).sum(axis=1) / 2),
    Statistic("the distance from Σ y_i to an even number", lambda y, s: 1 - np.abs(y.sum(axis=1) % 2 - 1)),
    Statistic("Σ min(y_(2i-1), y_(2i))", lambda y, s: np.minimum(y[:, :-1:2], y[:, 1::2]).sum(axis=1)),
    Statistic("‖y‖", lambda y, s: np.linalg.norm(y, axis=1)),
)


@dataclass(frozen=True, eq=False, repr=False)
class BoundedDifferenceFunction(Printed):
    """Maps (size, dimension) to (size,). The first `heavy` differences are `weight`, and the rest are 1."""

    dimension: int
    statistic: Statistic = EXACT_STATISTICS[0]
    #: Whether u is the indicator of x > 0, and not x clipped to [0, 1].
    counts: bool = True
    heavy: int = 0
    weight: int = 1

    @property
    def runs(self) -> list[tuple[int, int]]:
        """The differences c_i, as (value, how many in a row)."""
        return [run for run in ((self.weight, self.heavy), (1, self.dimension - self.heavy)) if run[1]]

    @property
    def _most(self) -> int:
        return sum(size * count for size, count in self.runs)

    def __call__(self, x: ArrayLike) -> Floats:
        points = np.asarray(x, dtype=float)
        if points.ndim != 2 or points.shape[1] != self.dimension:
            raise InputError(f"{self} takes an array of shape (size, {self.dimension}), not {points.shape}")
        scores = (points > 0).astype(float) if self.counts else np.clip(points, 0, 1)
        scores[:, : self.heavy] *= self.weight
        return self.statistic.compute(scores, self._most)

    def law(self, vector: object) -> Law | None:
        """The exact law of f(X), if there is a rule for it."""
        if (
            self.statistic.law is None
            or not isinstance(vector, VectorLaw)
            or vector.shape != (self.dimension,)
        ):
            return None
        try:
            return self.statistic.law(self._pooled(vector), self._most)
        except NotExact:
            return None

    def _pooled(self, vector: VectorLaw) -> Law:
        """The law of the scores' sum, or of the largest."""
        of_largest, runs = self.statistic.of_largest, vector.independent_runs()
        if isinstance(vector, laws.Copies):
            return laws.affine(
                self._score(vector.law), fmpq(self.runs[0][0] if of_largest else self._most), ZERO
            )
        if runs is None:
            raise NotExact
        scores, left = [], self.heavy
        for law, count in runs:
            unit, heavy = self._score(law), min(left, count)
            scores += [(laws.affine(unit, fmpq(self.weight), ZERO), heavy), (unit, count - heavy)]
            left -= heavy
        repeat, join = (laws.max_of, laws.larger) if of_largest else (laws.sum_of, laws.added)
        return reduce(join, (repeat(*run) for run in sorted(scores, key=lambda run: run[1]) if run[1]))

    def _score(self, law: Law) -> Law:
        if not self.counts:
            return laws.clipped(law, ZERO, ONE)
        return laws.Finite([(ZERO, law.head(ZERO)), (ONE, law.tail(ZERO, strict=True))])

    def within(self, vector: object) -> tuple[int, int]:
        return 0, self._most

    def variance_at_most(self, vector: object) -> Number:
        if not isinstance(vector, VectorLaw) or vector.independent_runs() is None:
            return fmpq(self._most**2, 4)
        return fmpq(sum(size * size * count for size, count in self.runs), 4)

    def __str__(self) -> str:
        score = "1[x_i > 0]" if self.counts else "clip(x_i, 0, 1)"
        sizes = f"c_i = {self.weight} for i ≤ {self.heavy} and 1 after" if self.heavy else "c_i = 1"
        return f"x ↦ {self.statistic.formula} on R^{self.dimension}, with y_i = c_i {score} and {sizes}"


def bounded_difference_functions(
    dimension: int | None = None,
) -> st.SearchStrategy[BoundedDifferenceFunction]:
    """Sums, maxima, medians, distances and more, by default of up to 100 numbers. They shrink to a count."""

    def build(choices: tuple[int, int, bool, int, int]) -> BoundedDifferenceFunction:
        statistic, size, counts, heavy, weight = choices
        if statistic >= len(_STATISTICS):
            return BoundedDifferenceFunction(size)
        heavy = min(size - 1, (0, 0, 0, 0, 1, 2, size // 2)[heavy])
        return BoundedDifferenceFunction(size, _STATISTICS[statistic], counts, heavy, weight)

    return st.tuples(_STATISTIC, sizes("dimension", dimension, 100), *_CHOICES).map(build)


# Exact cases cost far less than sampled ones, so they come more often. The plain count, which is extremal
# for most bounds, takes the choices that are left.
_STATISTICS = EXACT_STATISTICS + SAMPLED_STATISTICS + EXACT_STATISTICS[1:]
_STATISTIC = st.integers(0, len(_STATISTICS) + 3)
_CHOICES = (st.sampled_from([True, True, False]), st.integers(0, 6), st.sampled_from([2, 3, 10]))
