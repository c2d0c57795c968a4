"""What a family of sets shatters: its VC dimension and growth function, from the definitions."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat

from theorems.claims import function
from theorems.errors import ClaimError
from theorems.laws.base import Floats
from theorems.laws.numbers import Undefined
from theorems.strategies import SetFamily

MAX_EXHAUSTED_POINTS = 4


@cache
def _without(points: int) -> list[int]:
    """For each point, the table of the sets that lack it."""
    everything = (1 << (1 << points)) - 1
    return [everything // ((1 << (1 << i)) + 1) for i in range(points)]


def _traces(table: Any, points: int) -> Iterator[tuple[int, Any]]:
    """For every subset of the points: its size, and the table of the family's traces on it.

    A table has one bit for each set, and may be an array of tables.
    """
    pending, without = [(table, points, 0)], _without(points)
    while pending:
        table, size, start = pending.pop()
        yield size, table
        for i in range(start, points):
            pending.append(((table | table >> (1 << i)) & without[i], size - 1, i + 1))


@lru_cache(maxsize=512)
def _profile(family: SetFamily) -> tuple[list[int], int]:
    """The most traces on a subset of each size, and how many subsets are shattered."""
    most, shattered = [0] * (family.points + 1), 0
    for size, table in _traces(sum(1 << mask for mask in family.masks), family.points):
        count = table.bit_count()
        most[size] = max(most[size], count)
        shattered += count == 1 << size
    return most, shattered


def _vc_dimension(family: SetFamily) -> int:
    """The size of the largest shattered set; -1 for the empty family."""
    return sum(count == 1 << size for size, count in enumerate(_profile(family)[0])) - 1


def _growth(family: SetFamily, sample_size: int) -> int:
    """The most patterns that the family shows on a sample of this size. Points may repeat."""
    if not isinstance(sample_size, int) or sample_size < 0:
        raise Undefined("a sample's size must be a whole number")
    return _profile(family)[0][min(sample_size, family.points)]


@cache
def _all_families(points: int) -> tuple[Any, Any]:
    """The size and VC dimension of every nonempty family."""
    tables = np.arange(1, 1 << (1 << points))
    dimension = np.zeros_like(tables)
    for size, traces in _traces(tables, points):
        dimension = np.maximum(dimension, size * (np.bitwise_count(traces) == 1 << size))
    return np.bitwise_count(tables), dimension


def _largest_family(points: int, dimension: int) -> int:
    """The size of the largest family of this VC dimension, found by trying every family."""
    if points not in range(MAX_EXHAUSTED_POINTS + 1):
        raise ClaimError(f"every family can be tried on up to {MAX_EXHAUSTED_POINTS} points, not on {points}")
    sizes, dimensions = _all_families(points)
    return int(sizes[dimensions == dimension].max(initial=0))


def _affine_dimension(points: Floats) -> int:
    """The dimension of the smallest flat that holds the points."""
    lifted = [[fmpq(*x.as_integer_ratio()) for x in (*point, 1)] for point in points.tolist()]
    return int(fmpq_mat(lifted).rank()) - 1


vc_dimension = function(_vc_dimension, "VC", cost=0.5)
growth = function(_growth, "growth", cost=0.5)
shattered_sets = function(lambda family: _profile(family)[1], "shattered_sets", cost=0.5)
largest_family = function(_largest_family, "largest_family")
affine_dimension = function(_affine_dimension, "affine_dimension")
thresholds = function(SetFamily.thresholds)
intervals = function(SetFamily.intervals)
half_spaces = function(SetFamily.half_spaces, cost=4)
