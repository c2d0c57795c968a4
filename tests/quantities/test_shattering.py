from itertools import combinations
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.optimize import linprog

from theorems.quantities import shattering
from theorems.strategies import SetFamily, point_sets, set_families

half_spaces, intervals, thresholds = SetFamily.half_spaces, SetFamily.intervals, SetFamily.thresholds


def patterns(family, subset):
    return len({member & set(subset) for member in family})


@given(set_families(6))
def test_against_the_definitions(family):
    subsets = [subset for size in range(7) for subset in combinations(range(1, 7), size)]
    counts = {subset: patterns(family, subset) for subset in subsets}
    shattered = [subset for subset in subsets if counts[subset] == 2 ** len(subset)]
    assert shattering.vc_dimension.compute(family) == max(map(len, shattered))
    assert shattering.shattered_sets.compute(family) == len(shattered)
    for size in range(9):
        assert shattering.growth.compute(family, size) == max(counts[s] for s in subsets if len(s) <= size)


def test_the_empty_family_shatters_nothing():
    assert shattering.vc_dimension.compute(SetFamily(3, frozenset())) == -1


def test_the_largest_families_on_four_points():
    assert [shattering.largest_family.compute(4, d) for d in range(6)] == [1, 5, 11, 15, 16, 0]


def test_thresholds_and_intervals_keep_tied_points_together():
    assert set(thresholds([2, 1, 2])) == {frozenset(), frozenset({1, 3}), frozenset({1, 2, 3})}
    assert set(intervals([2, 1, 2])) == {*thresholds([2, 1, 2]), frozenset({2})}


@pytest.mark.parametrize("dimension", [1, 2, 3, 4])
def test_half_spaces_in_general_position_number_what_cover_found(dimension):
    points = np.random.default_rng(0).standard_normal((8, dimension))
    assert len(half_spaces(points)) == 2 * sum(comb(7, k) for k in range(dimension + 1))


@settings(max_examples=12)
@given(point_sets(2, min_points=4, max_points=5))
def test_half_spaces_of_degenerate_points_agree_with_a_linear_program(points):
    # Small whole numbers, with repeats and collinear triples, which floats settle safely.
    points = np.rint(points) % 3
    lifted = np.column_stack([points, np.ones(len(points))])

    def separable(mask):
        signs = 2 * (mask >> np.arange(len(points)) & 1) - 1
        return linprog(
            np.zeros(3), -signs[:, None] * lifted, -np.ones(len(points)), bounds=(None, None)
        ).success

    assert half_spaces(points).masks == set(filter(separable, range(2 ** len(points))))
