import math
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty
from scipy.spatial.distance import pdist
from theorems.strategies.separated import GRID, MAX_LATTICE_DIMENSION, _lattice

from theorems import strategies
from theorems.errors import InputError
from theorems.laws.numbers import arithmetic, to_float

PATIENT = settings(max_examples=2000)


@given(st.integers(1, 50), st.integers(0, 10**9), st.data())
def test_dimensions_stay_in_range(low, width, data):
    assert low <= data.draw(strategies.dimensions(low, low + width)) <= low + width


def test_dimensions_cover_every_decade_and_shrink():
    for decade in range(7):
        found = find(strategies.dimensions(), lambda d, least=10**decade: d >= least, settings=PATIENT)
        assert found <= 1.1 * 10**decade


@settings(max_examples=150)
@given(strategies.point_sets())
def test_points_are_finite_and_distinct(points):
    assert points.ndim == 2 and len(points) >= 2 and np.isfinite(points).all()
    assert pdist(points).min() > 0


@given(strategies.point_sets(1, min_points=30, max_points=30))
def test_points_have_the_shape_asked_for_even_when_crowded(points):
    assert points.shape == (30, 1) and len(np.unique(points)) == 30


@pytest.mark.parametrize(
    "wanted",
    [
        pytest.param(lambda x: len(x) > 9 and np.ptp(pdist(x)) == 0, id="simplex"),
        pytest.param(lambda x: min(x.shape) > 4 and np.linalg.matrix_rank(x - x[0]) == 1, id="collinear"),
        pytest.param(lambda x: pdist(x).min() < 1e-7 * pdist(x).max(), id="near-duplicate"),
    ],
)
def test_point_sets_reach(wanted):
    assert wanted(find(strategies.point_sets(), wanted, settings=PATIENT))


@given(strategies.covariances())
def test_a_covariance_knows_its_norm_and_trace(covariance):
    matrix = np.asarray(covariance)
    assert np.array_equal(matrix, matrix.T)
    assert np.linalg.eigvalsh(matrix)[0] > -1e-9 * covariance.operator_norm
    assert covariance.operator_norm == pytest.approx(np.linalg.norm(covariance.factor, 2) ** 2)
    assert covariance.trace == np.trace(matrix) > 0


@given(strategies.matrices(3, 2), strategies.square_matrices(), strategies.symmetric_matrices())
def test_matrices_are_nonzero_and_of_their_kind(matrix, square, symmetric):
    assert matrix.shape == (3, 2) and square.shape == square.T.shape
    assert np.array_equal(symmetric, symmetric.T)
    assert matrix.any() and square.any() and symmetric.any()


@given(strategies.set_families())
def test_a_family_holds_distinct_subsets(family):
    assert len(set(family)) == len(family) >= 1
    assert all(member <= set(range(1, family.points + 1)) for member in family)


def test_families_reach_the_extremal_one():
    pairs = {frozenset(member) for size in range(3) for member in combinations(range(1, 7), size)}
    assert len(find(strategies.set_families(6), lambda family: set(family) == pairs, settings=PATIENT)) == 22


@settings(max_examples=100)
@given(st.data(), strategies.dimensions(1, 100), st.fractions(Fraction(1, 500), 3, max_denominator=1000))
def test_a_packing_is_separated_and_in_the_ball(data, dimension, eps):
    points = data.draw(strategies.packings(dimension, eps)).points
    assert points.shape[1] == dimension and len(points) >= 1
    assert np.linalg.norm(points, axis=1).max() <= 1 + 1e-12
    assert pdist(points).min(initial=np.inf) >= float(eps) * (1 - 1e-12)


@pytest.mark.parametrize("dimension", range(1, MAX_LATTICE_DIMENSION + 1))
def test_rounding_leaves_every_hexagonal_lattice_separated(dimension):
    for kind in ("hexagonal", "hexagonal about a hole"):
        assert GRID <= pdist(_lattice(kind, dimension)).min() < 1.01 * GRID


@pytest.mark.parametrize(
    ("dimension", "eps", "best"), [(1, "1/4", 9), (1, "2/3", 4), (2, "0.99", 7), (9, "1.4", 18)]
)
def test_packings_reach_the_best_known(dimension, eps, best):
    assert find(strategies.packings(dimension, eps), lambda packing: packing.size >= best).size == best


@settings(max_examples=20)
@given(strategies.sphere_nets())
def test_a_sphere_net_is_separated_and_leaves_no_hole(net):
    probes = np.random.default_rng(0).standard_normal((2000, net.dimension))
    probes /= np.linalg.norm(probes, axis=1, keepdims=True)
    assert np.allclose(np.linalg.norm(net.points, axis=1), 1)
    assert pdist(net.points).min() >= net.radius - 1e-9
    assert math.sqrt(max(0, 2 - 2 * (probes @ net.points.T).max(axis=1).min())) <= net.radius


@given(strategies.dimensions(2, 10**7).flatmap(strategies.sphere_sets))
def test_the_bands_of_a_sphere_set_are_disjoint_and_increasing(region):
    ends = [end for band in region.bands for end in band]
    assert ends == sorted(set(ends)) and 0 <= ends[0] < ends[-1] <= 1
    assert region.span < region.dimension


@given(strategies.metric_spaces())
def test_a_metric_space_is_metric_and_its_function_lipschitz(space):
    d = space.distances
    assert np.array_equal(d, d.T) and np.array_equal(d == 0, np.eye(len(d)))
    assert np.all(d[:, None, :] <= d[:, :, None] + d)
    assert np.all(np.abs(space.values[:, None] - space.values) <= d)


@given(strategies.laws(within=(-1, 3), centred=True), strategies.laws())
def test_laws_meet_their_hypotheses(bounded, other):
    rng = np.random.default_rng(0)
    values = bounded.sample(rng, 4000)
    assert -1 - 1e-12 <= values.min() <= values.max() <= 3 + 1e-12
    assert abs(values.mean()) < 0.15
    with arithmetic(64):
        assert bounded.mean() == 0
        error = 6 * math.sqrt(to_float(other.variance()) / 4000) + 1e-9
        assert other.sample(rng, 4000).mean() == pytest.approx(to_float(other.mean()), abs=error)


@pytest.mark.parametrize(
    ("strategy", "simplest"),
    [
        (strategies.set_families(), "{{}} on 1 point"),
        (strategies.covariances(), "[[1]]"),
        (strategies.packings(1, 0.5), "0.5 × [[0], [-1], [1], [-2], [2]]"),
        (strategies.sphere_nets(), "[[1], [-1]]"),
        (strategies.sphere_sets(3), "the unit vectors of R^3 whose angle to e_1 is in [0°, 90°]"),
    ],
)
def test_the_simplest_object_prints_by_value(strategy, simplest):
    found = find(strategy, lambda _: True)
    assert str(found) == pretty(found) == simplest


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: strategies.dimensions(5, 4), "max_value must be a whole number, at least 5"),
        (lambda: strategies.point_sets(2.5), "dimension must be a whole number"),
        (lambda: strategies.covariances(10**6), "dimension can be at most 1000"),
        (lambda: strategies.set_families(17), "points can be at most 16"),
        (lambda: strategies.packings(2, 0), "separation must be a positive number"),
        (lambda: strategies.packings(2, math.nan), "separation must be a positive number"),
        (lambda: strategies.packings(2, math.inf), "separation must be a positive number"),
        (lambda: strategies.sphere_sets(1), "at least 2"),
        (lambda: strategies.laws(within=(1, 0)), "the lower first"),
        (lambda: strategies.laws(within=(0, 1), centred=True), "strictly inside"),
    ],
)
def test_bad_arguments_are_named(make, message):
    with pytest.raises(InputError, match=message):
        make()
