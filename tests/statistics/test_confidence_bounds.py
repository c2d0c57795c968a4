import math

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from theorems.errors import InputError
from theorems.evidence.confidence import coarsened, mean_bounds, median_bounds, proportion_bounds


def binomial_mass(size, p, outcomes):
    with mpmath.workdps(60):
        p = mpmath.mpf(p)
        return float(sum(mpmath.binomial(size, k) * p**k * (1 - p) ** (size - k) for k in outcomes))


@given(st.integers(1, 120), st.floats(0, 1), st.sampled_from([0.05, 1e-9, 1e-30]))
def test_each_end_of_a_proportion_leaves_exactly_alpha(size, share, alpha):
    hits = round(share * size)
    low, high = proportion_bounds(hits, size, alpha)
    if hits:
        assert 0.999 * alpha < binomial_mass(size, low, range(hits, size + 1)) <= alpha
    assert high == 1 or binomial_mass(size, high, range(hits + 1)) <= alpha
    assert 1 - high == pytest.approx(proportion_bounds(size - hits, size, alpha)[0], abs=1e-9)


def test_no_hits_in_a_million_still_bound_the_probability():
    assert proportion_bounds(0, 10**6, 1e-17) == (0, pytest.approx(-math.expm1(math.log(1e-17) / 1e6)))


@pytest.mark.parametrize(("size", "alpha"), [(5, 0.05), (30, 0.05), (101, 1e-9), (400, 1e-30)])
def test_the_median_takes_the_innermost_rank_that_alpha_allows(size, alpha):
    rank, high = median_bounds(np.arange(size, 0, -1), alpha)
    assert (
        binomial_mass(size, 0.5, range(int(rank))) <= alpha < binomial_mass(size, 0.5, range(int(rank) + 1))
    )
    assert high == size + 1 - rank


def test_an_end_that_nothing_certifies_is_infinite():
    values = np.random.default_rng(0).random(20)
    assert median_bounds(values, 1e-9) == mean_bounds(values, 0.05) == (-math.inf, math.inf)
    assert mean_bounds(values, 0.05, low=0)[1] == -mean_bounds(values, 0.05, high=1)[0] == math.inf


@pytest.mark.parametrize(
    ("draw", "mean", "premises"),
    [
        (lambda rng: rng.random(300) < 0.02, 0.02, {"low": 0, "high": 1}),
        (lambda rng: rng.pareto(1.5, 40), 2, {"low": 0}),
        (lambda rng: rng.normal(size=50), 0, {"variance_at_most": 1}),
        (lambda rng: rng.random(50) < 0.02, 0.02, {"low": 0, "variance_at_most": 0.0196}),
    ],
)
def test_each_end_of_a_mean_is_calibrated(draw, mean, premises):
    rng = np.random.default_rng(1)
    lows, highs = np.array([mean_bounds(draw(rng), 0.05, **premises) for _ in range(1000)]).T
    assert (lows > mean).sum() <= 50
    assert (highs < mean).sum() <= 50


@pytest.mark.parametrize("scale", [1e-20, 1, 1e20])
def test_mean_bounds_are_near_the_normal_width_at_any_scale(scale):
    values = np.random.default_rng(2).uniform(0.4, 0.6, 100_000)
    normal_width = 2 * math.sqrt(2 * values.var() * math.log(1e30) / len(values))
    for premises in ({"low": 0, "high": scale}, {"variance_at_most": values.var() * scale**2}):
        low, high = mean_bounds(scale * values, 1e-30, **premises)
        assert low < 0.5 * scale < high < low + 1.1 * normal_width * scale


@given(st.integers(201, 3000), st.integers(0, 99))
def test_coarsening_keeps_the_mean_and_never_raises_a_concave_sum(size, seed):
    values = np.sort(np.random.default_rng(seed).pareto(1, size).round(1))
    atoms, counts = coarsened(values)
    assert (counts.sum(), atoms @ counts) == pytest.approx((size, values.sum()))
    assert np.log1p(atoms) @ counts <= np.log1p(values).sum() + 1e-9


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: proportion_bounds(3, 2, 0.05), "hits=3"),
        (lambda: proportion_bounds(1, 2, 0), "alpha=0"),
        (lambda: mean_bounds([0.5, math.nan], 0.05), "nan at position 1"),
        (lambda: mean_bounds([0.5, 2], 0.05, high=1), "outside"),
        (lambda: median_bounds([[1, 2]], 0.05), "shape"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(InputError, match=cause):
        call()
