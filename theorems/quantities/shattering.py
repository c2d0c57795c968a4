"""What a family of sets shatters: its VC dimension and growth function, from the definitions."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

import numpy as np
from flint import fmpz_mat

from theorems.claims import function
from theorems.laws.base import Floats
from theorems.laws.numbers import Undefined
from theorems.strategies import SetFamily, families
from theorems.strategies.sizes import checked_size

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
    sizes, dimensions = _all_families(
        checked_size("points", points, at_least=0, at_most=MAX_EXHAUSTED_POINTS)
    )
    return int(sizes[dimensions == dimension].max(initial=0))


def _affine_dimension(points: Floats) -> int:
    """The dimension of the smallest flat that holds the points."""
    return int(fmpz_mat(families.lifted(points)).rank()) - 1


vc_dimension = function(_vc_dimension, "VC", cost=2)
growth = function(_growth, "growth", cost=2)
shattered_sets = function(lambda family: _profile(family)[1], "shattered_sets", cost=2)
largest_family = function(_largest_family, "largest_family")
affine_dimension = function(_affine_dimension, "affine_dimension")
thresholds = function(families.thresholds)
intervals = function(families.intervals)
half_spaces = function(families.half_spaces, cost=25)
