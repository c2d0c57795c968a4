"""The event {f(Z) >= threshold}, where f is known only by calling it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import ArrayLike, NDArray

from theorems.errors import InputError
from theorems.evidence.arguments import real_number, whole_number
from theorems.evidence.confidence import Floats

Function = Callable[[Floats], ArrayLike]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

MAX_DIMENSION = 1_000_000
# Counts of floats: in one array that is kept, and in one call of f, which then fits the processor's cache.
_KEPT, _PER_CALL = 2**22, 2**17


class BlackBox:
    """Calls f in bounded batches, checks what it returns, and counts the points."""

    def __init__(self, f: Function, dimension: int, threshold: float) -> None:
        self.threshold = real_number("threshold", threshold)
        self.dimension = whole_number("dimension", dimension, 1, MAX_DIMENSION)
        self.evaluations = 0
        self._refuses_nan = False
        self._f = f

    def __call__(self, points: Floats) -> Floats:
        return self.over(len(points), lambda rows: points[rows].copy())

    def over(self, count: int, build: Callable[[slice], Floats]) -> Floats:
        """f at `count` points, which `build` makes a slice at a time. f may overwrite them."""
        values = np.empty(count)
        for rows in self.batches(count):
            values[rows] = self._checked(build(rows))
        return values

    def hits(self, points: Floats) -> Flags:
        return self(points) >= self.threshold

    def combined(self, first: Floats, second: Floats, a: Floats, b: Floats) -> Floats:
        """f(a[i, j]·first[i] + b[i, j]·second[i]), in the shape of `a`."""
        owner = np.arange(a.size) // a.shape[1]
        a_flat, b_flat = a.reshape(-1, 1), b.reshape(-1, 1)
        values = self.over(a.size, lambda r: a_flat[r] * first[owner[r]] + b_flat[r] * second[owner[r]])
        return values.reshape(a.shape)

    def replaced(self, bases: Floats, owner: Indices, columns: Indices, entries: Floats) -> Floats:
        """f at each bases[owner[i]], with coordinate columns[i] set to entries[i]."""

        def build(rows: slice) -> Floats:
            points = bases[owner[rows]]
            points[np.arange(len(points)), columns[rows]] = entries[rows]
            return points

        return self.over(len(columns), build)

    @contextmanager
    def refusing_nan(self) -> Iterator[None]:
        """Elsewhere NaN is just a miss: search visits absurd points, where an overflow is no fault of f."""
        self._refuses_nan = True
        try:
            yield
        finally:
            self._refuses_nan = False

    def batches(self, count: int) -> Iterator[slice]:
        step = max(1, _PER_CALL // self.dimension)
        return (slice(start, min(start + step, count)) for start in range(0, count, step))

    def rows(self, wanted: int) -> int:
        """How many of `wanted` points may be kept in one array."""
        return max(1, min(wanted, _KEPT // self.dimension))

    def _checked(self, points: Floats) -> Floats:
        self.evaluations += len(points)
        values = np.asarray(self._f(points))
        if values.shape != (len(points),) or values.dtype.kind not in "biuf":
            raise InputError(
                f"f must map shape {points.shape} to real numbers of shape ({len(points)},), "
                f"but returned {values.dtype} of shape {values.shape}"
            )
        if self._refuses_nan and np.isnan(values).any():
            raise InputError("f returned NaN at a point that the input can take")
        return np.asarray(np.fmax(values, -math.inf, dtype=float))


def unit(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A row of zeros stays as it is."""
    return np.asarray(vectors / np.maximum(lengths(vectors), 1e-300)[..., None])


def lengths(vectors: Floats) -> Floats:
    return np.asarray(np.sqrt(dots(vectors, vectors)))


def dots(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.einsum("...i,...i->...", first, second))


def across(vectors: Floats, directions: Floats) -> Floats:
    """The part of each vector that is orthogonal to its unit direction."""
    return np.asarray(vectors - dots(vectors, directions)[..., None] * directions)


def log_sum(logs: Floats, axis: int = -1) -> Floats:
    top = np.maximum(logs.max(axis=axis, keepdims=True), -1e300)
    return np.asarray(np.log(np.exp(logs - top).sum(axis=axis)) + top.squeeze(axis))
