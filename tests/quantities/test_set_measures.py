from fractions import Fraction
from itertools import combinations

import mpmath
import numpy as np
import pytest
from flint import arb, fmpq
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

from theorems import laws
from theorems.laws.numbers import HALF, ZERO, arithmetic, log_size, to_float
from theorems.quantities import metric_spaces as concentration
from theorems.quantities.point_sets import largest_norm, separation
from theorems.quantities.sphere_sets import chordal_distance, equal_cap, geodesic_distance
from theorems.strategies import SphereSet, dimensions, metric_spaces, packings, sphere_sets


def distance_law(region, metric=geodesic_distance):
    return metric.law(laws.Sphere(region.dimension), region)


@given(dimensions(2, 30).flatmap(sphere_sets), st.sampled_from([geodesic_distance, chordal_distance]))
def test_neighbourhoods_have_the_measure_that_sampling_finds(region, metric):
    rng = np.random.default_rng(0)
    x = rng.standard_normal((5000, region.dimension))
    distances = metric.compute(x / np.linalg.norm(x, axis=1, keepdims=True), region)
    with arithmetic(64):
        law = distance_law(region, metric)
        drawn = law.sample(rng, 5000)
        for t in (ZERO, fmpq(1, 10), HALF, fmpq(3, 2), fmpq(4)):
            assert to_float(law.head(t)) == pytest.approx(np.mean(distances <= float(t)), abs=0.03)
            assert to_float(law.head(t)) == pytest.approx(np.mean(drawn <= float(t)), abs=0.03)
            assert to_float(law.head(t) + law.tail(t, True)) == pytest.approx(1)


def test_distances_on_the_circle_are_to_the_nearest_point_of_the_set():
    region = SphereSet(2, ((fmpq(1, 4), HALF), (fmpq(9, 10), fmpq(1))))
    angles = np.radians(np.arange(0, 360, 0.5))
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    degrees = 180 - np.abs(180 - np.arange(0, 360, 0.5))
    members = circle[((degrees >= 45) & (degrees <= 90)) | (degrees >= 162)]
    nearest = np.linalg.norm(circle[:, None] - members, axis=2).min(axis=1)
    assert chordal_distance.compute(circle, region) == pytest.approx(nearest, abs=1e-9)


def test_a_deep_tail_keeps_its_precision():
    expected = mpmath.betainc(2499.5, 2499.5, 0, (1 - mpmath.sin(1)) / 2, regularized=True) * 2
    with arithmetic(64):
        found = distance_law(SphereSet(5000, ((HALF, HALF),))).tail(fmpq(1), True)
    assert log_size(found) == pytest.approx(float(mpmath.log(expected)), abs=1e-8)


def test_a_threshold_that_straddles_zero_gives_both_values():
    with arithmetic(64):
        law = distance_law(SphereSet(3, ((ZERO, HALF),)))
        assert law.head(ZERO) == HALF and law.tail(ZERO) == 1
        assert all(law.head(arb(0, 0.01)).contains(value) for value in (0, 0.5, 0.504))


@given(dimensions(2, 10**5).flatmap(sphere_sets))
def test_the_equal_cap_has_just_under_the_same_measure(region):
    with arithmetic(64):
        measure, cap = (distance_law(each).head(ZERO) for each in (region, equal_cap.compute(region)))
    assert 1 - 1e-7 < to_float(cap / measure) <= 1 + 1e-12


@given(st.integers(1, 5).flatmap(lambda d: packings(d, 0.3)))
def test_a_packing_is_measured_exactly(packing):
    with arithmetic(64):
        assert to_float(separation.compute(packing)) == pytest.approx(pdist(packing.points).min())
        assert to_float(largest_norm.compute(packing)) == pytest.approx(
            np.hypot.reduce(abs(packing.points), 1).max()
        )


@given(metric_spaces(), st.integers(1, 8))
def test_concentration_on_a_finite_space_agrees_with_brute_force(space, halves):
    points, radius = range(len(space.weights)), halves / 2

    def measure(members):
        return Fraction(sum(int(space.weights[i]) for i in members), int(space.weights.sum()))

    large = [A for size in points for A in combinations(points, size + 1) if measure(A) >= 0.5]
    least = min(measure(x for x in points if any(space.distances[x, a] <= radius for a in A)) for A in large)
    centres = np.arange(-1, 12, 0.25)
    deviation = min(measure(x for x in points if abs(space.values[x] - M) >= radius) for M in centres)
    assert str(concentration.least_neighbourhood.compute(space, fmpq(halves, 2))) == str(least)
    assert str(concentration.least_deviation.compute(space, fmpq(halves, 2))) == str(deviation)
