"""Volumes, distances and projections of bodies, against counts of random points and plain linear algebra."""

import math

import numpy as np
import pytest
from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import minimize
from scipy.spatial.distance import pdist

from theorems import laws
from theorems.quantities.balls import central_radius, unit_ball_volume
from theorems.quantities.clusters import wrong_pairs
from theorems.quantities.distances import distance
from theorems.quantities.neighbourhoods import surface_area, volume
from theorems.quantities.shadows import stretched_ratio, width_ratio
from theorems.strategies import CubeSet, RoundedBox, Shell, TwoBalls, bodies, cube_sets, log_concave_laws

quick = settings(max_examples=30, database=None, deadline=None, derandomize=True)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def test_slices_give_the_known_volumes():
    known = [2, math.pi, 4 * math.pi / 3, math.pi**2 / 2]
    assert [float(unit_ball_volume(d)) for d in (1, 2, 3, 4)] == pytest.approx(known)
    assert central_radius.compute(9) == 2


def distance_to(body, x):
    if isinstance(body, RoundedBox):
        return np.linalg.norm(np.maximum(np.abs(x) - np.array(body.sides) / 2, 0), axis=1) - body.radius
    if isinstance(body, Shell):
        return np.maximum(np.linalg.norm(x, axis=1) - body.outer, body.inner - np.linalg.norm(x, axis=1))
    centre = np.eye(body.dimension)[0] * body.apart / 2
    return np.minimum(np.linalg.norm(x - centre, axis=1), np.linalg.norm(x + centre, axis=1)) - body.radius


@pytest.mark.parametrize("reach", [0, 1])
@pytest.mark.parametrize(
    "body",
    [
        RoundedBox((3, 3, 4), 0),
        RoundedBox((2, 0, 0), 2),
        RoundedBox((0,), 2),
        Shell(3, 2, 3),
        TwoBalls(3, 2, 1),
        TwoBalls(2, 1, 3),
        TwoBalls(1, 1, 2),
    ],
    ids=str,
)
def test_a_neighbourhood_has_the_volume_that_points_fill(body, reach, rng):
    points = rng.uniform(-4, 4, (200_000, body.dimension))
    counted = np.mean(distance_to(body, points) <= reach) * 8**body.dimension
    assert float(volume.compute(body, reach)) == pytest.approx(counted, rel=0.03)


@quick
@given(st.integers(1, 5).flatmap(bodies))
def test_area_is_the_rate_at_which_volume_grows(body):
    step = fmpq(1, 10**6)
    rate = float((volume.compute(body, step) - volume.compute(body)) / step)
    assert float(surface_area.compute(body)) == pytest.approx(rate, rel=2e-3)


@quick
@given(cube_sets())
def test_a_cube_set_has_its_volume_and_its_law(subset):
    distances = subset.distance(np.random.default_rng(0).random((8000, subset.used)))
    assert np.mean(distances == 0) == pytest.approx(float(subset.volume), abs=0.025)
    if law := subset.distance_law():
        assert np.mean(distances > 0.1) == pytest.approx(float(law.tail(fmpq(1, 10))), abs=0.025)


def test_the_distance_to_a_half_space_stays_in_the_cube(rng):
    subset = CubeSet("mean", 4, fmpq(1, 8))
    inside = {"type": "ineq", "fun": lambda y: 0.5 - y.sum()}
    for x in rng.random((5, 4)):
        nearest = minimize(lambda y, x=x: np.sum((x - y) ** 2), x, bounds=[(0, 1)] * 4, constraints=inside)
        assert subset.distance(x[None])[0] == pytest.approx(math.sqrt(nearest.fun), abs=1e-4)


@pytest.mark.parametrize("d", [1, 2, 7])
def test_the_distance_on_a_sphere_has_its_law(d, rng):
    sphere = laws.Sphere(d)
    drawn = distance.compute(sphere.sample(rng, 40_000), sphere.sample(rng, 40_000))
    assert float(distance.law(sphere, sphere).tail(fmpq(6, 5))) == pytest.approx(
        np.mean(drawn > 1.2), abs=0.01
    )
    assert distance.law(sphere, laws.Ball(d)) is None


def test_a_projected_ellipsoid_has_its_law(rng):
    frames = np.linalg.qr(rng.standard_normal((20_000, 6, 3)))[0]
    axes = np.linalg.svd(frames * np.array([4, 1, 1, 1, 1, 1])[:, None], compute_uv=False)
    exact = stretched_ratio(fmpq(6), fmpq(3), fmpq(4)).tail(fmpq(3))
    assert np.mean(axes[:, 0] / axes[:, -1] > 3) == pytest.approx(float(exact), abs=0.015)


@pytest.mark.parametrize("body", ["cube", "cross-polytope"])
def test_a_square_is_nearly_root_two_from_round_and_never_more(body, rng):
    ratios = width_ratio(rng, 50, 2, 2, body)
    assert ratios.min() > 1.33
    assert ratios.max() <= math.sqrt(2)


@pytest.mark.parametrize("d", [1, 3, 30])
def test_wrong_pairs_are_as_many_as_among_real_points(d, rng):
    labels, gap = np.arange(5) % 2, 4.0
    midway = (math.sqrt(2 * d) + math.sqrt(gap**2 + 2 * d)) / 2
    samples = rng.standard_normal((4000, 5, d)) + gap * labels[:, None] / math.sqrt(d)
    across = pdist(labels[:, None]) > 0
    counted = np.mean([np.sum((pdist(points) > midway) != across) for points in samples])
    assert wrong_pairs(rng, 20_000, 5, d, gap).mean() == pytest.approx(counted, abs=0.1)


@quick
@given(log_concave_laws())
def test_log_concave_laws_are_standardised(law):
    draws = law.sample(np.random.default_rng(0), 40_000)
    assert (draws.mean(), draws.var()) == pytest.approx((0, 1), abs=0.05)
