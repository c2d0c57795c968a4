"""Exact values come from closed forms, through scipy's special functions or mpmath."""

import math

import mpmath
import numpy as np
import pytest
from scipy import integrate, special, stats

from theorems.errors import InputError
from theorems.evidence.rare import confirm_tail, estimate_tail, fit_proposal

ROTATION = np.linalg.qr(np.random.default_rng(0).standard_normal((20, 20)))[0]
WEIGHTS = np.linspace(1, 0.7, 20)
COIN = ([-1, 1], [0.5, 0.5])


def log_tail(t):
    return special.log_ndtr(-t)


def log_chi_tail(dimension, t):
    return float(mpmath.log(mpmath.gammainc(dimension / 2, t * t / 2, mpmath.inf, regularized=True)))


def log_cap(dimension, height):
    return float(mpmath.log(mpmath.betainc((dimension - 1) / 2, 0.5, 0, 1 - height**2, regularized=True) / 2))


def linear(x):
    return x.sum(axis=1) / math.sqrt(x.shape[1])


def norm(x):
    return np.linalg.norm(x, axis=1)


def maximum(x):
    return x.max(axis=1)


def operator_norm(x):
    """Of a matrix with two rows."""
    top, bottom = np.split(x, 2, axis=1)
    a, b, c = (top * top).sum(axis=1), (bottom * bottom).sum(axis=1), (top * bottom).sum(axis=1)
    return np.sqrt((a + b) / 2 + np.hypot((a - b) / 2, c))


def log_operator_norm_tail(columns, t):
    """From the joint density of the two singular values."""

    def density(a, b):
        return (a * a - b * b) * (a * b) ** (columns - 2) * math.exp(-(a * a + b * b) / 2)

    def beyond(low):
        return integrate.dblquad(lambda b, a: density(a, b), low, low + 12, 0, lambda a: a, epsabs=0)[0]

    return math.log(beyond(t) / beyond(0))


def assert_close(tail, exact):
    assert abs(tail.log_estimate - exact) < math.log(2)
    assert exact - math.log(100) < tail.log_lower <= exact


@pytest.mark.parametrize("p", [1e-6, 1e-30, 1e-100])
@pytest.mark.parametrize("dimension", [1, 10, 100, 1000])
def test_planes_balls_and_maxima(dimension, p):
    assert_close(estimate_tail(linear, dimension, stats.norm.isf(p)), math.log(p))
    assert_close(estimate_tail(norm, dimension, stats.chi.isf(p, dimension)), math.log(p))
    if dimension <= 100:
        assert_close(estimate_tail(maximum, dimension, stats.norm.isf(p / dimension)), math.log(p))


CASES = {
    "weighted rotated maximum": (
        lambda x: maximum(x @ ROTATION * WEIGHTS),
        12,
        special.logsumexp(log_tail(12 / WEIGHTS)),
    ),
    "largest magnitude": (lambda x: maximum(abs(x)), 9, math.log(40) + log_tail(9)),
    "minimum": (lambda x: x.min(axis=1), 2, 20 * log_tail(2)),
    "rotated minimum": (lambda x: (x @ ROTATION[:, :3]).min(axis=1), 6, 3 * log_tail(6)),
    "median": (lambda x: np.sort(x)[:, 10], 2.5, stats.binom.logsf(9, 20, stats.norm.sf(2.5))),
    # Five standard deviations inside every orthant, so the 2^20 half-spaces hardly overlap.
    "l1 norm": (lambda x: abs(x).sum(axis=1), 100, 20 * math.log(2) + log_tail(100 / math.sqrt(20))),
    "norm of a projection": (lambda x: norm(x @ ROTATION[:, :6]), 12, log_chi_tail(6, 12)),
    "relu network": (
        lambda x: np.maximum(x @ ROTATION[:, :2] - 1, 0) @ [3, 4] - np.maximum(x @ ROTATION[:, 2] - 6, 0),
        43,
        log_tail(10),
    ),
    "small ball": (lambda x: -norm(x), -0.5, stats.chi.logcdf(0.5, 20)),
    "small cube": (lambda x: -maximum(abs(x)), -0.2, 20 * math.log(math.erf(0.2 / math.sqrt(2)))),
    "shifted and rescaled": (lambda x: 1e6 + 1e-3 * linear(x), 1e6 + 1e-2, log_tail(10)),
    "indicator": (lambda x: x @ ROTATION[0] > 9, 1, log_tail(9)),
    "mode hidden at first": (lambda x: np.maximum(x[:, 0], 10 * x @ ROTATION[0] - 60), 10, log_tail(7)),
    "plane or ball": (
        lambda x: np.maximum(x[:, 0] + 2.6, norm(x[:, 1:])),
        10,
        np.logaddexp(log_tail(7.4), log_chi_tail(19, 10)),
    ),
    "overwrites its input": (lambda x: np.multiply(x, 2, out=x)[:, 0], 20, log_tail(10)),
    "not rare": (linear, 0.5, log_tail(0.5)),
    "certain": (norm, 0, 0),
}


@pytest.mark.parametrize("name", CASES)
def test_events_of_many_shapes(name):
    f, threshold, exact = CASES[name]
    assert_close(tail := estimate_tail(f, 20, threshold), exact)
    assert tail.settled


def test_operator_norm():
    assert_close(estimate_tail(operator_norm, 20, 18), log_operator_norm_tail(10, 18))


def test_other_inputs():
    assert_close(estimate_tail(lambda x: x[:, 0], 50, 0.9, inputs="sphere"), log_cap(50, 0.9))
    two_sided = estimate_tail(lambda x: abs(x.sum(axis=1)), 60, 50, inputs=COIN)
    assert_close(two_sided, math.log(2) + stats.binom.logsf(54, 60, 0.5))
    rare_atom = estimate_tail(lambda x: x.sum(axis=1), 30, 3, inputs=([1, 0], [1e-12, 1 - 1e-12]))
    assert_close(rare_atom, stats.binom.logsf(2, 30, 1e-12))


@pytest.mark.parametrize(
    ("f", "inputs"), [(lambda x: np.tanh(x[:, 0]), "gaussian"), (maximum, "sphere"), (maximum, COIN)]
)
def test_an_unreachable_threshold_gives_no_estimate(f, inputs):
    tail = estimate_tail(f, 5, 1.5, inputs=inputs)
    assert (tail.log_estimate, tail.log_lower, tail.settled) == (-math.inf, -math.inf, False)


def test_evaluations_are_counted_limited_and_repeatable():
    sizes = []
    tail = estimate_tail(lambda x: sizes.append(len(x)) or operator_norm(x), 20, 18, max_evaluations=20_000)
    assert tail.evaluations == sum(sizes) < 25_000
    assert not tail.settled
    assert tail == estimate_tail(operator_norm, 20, 18, max_evaluations=20_000)


def test_the_lower_bound_is_calibrated():
    exact = math.log(-math.expm1(2 * special.log_ndtr(5)))
    lowers = np.array([estimate_tail(maximum, 2, 5, alpha=0.05, seed=seed).log_lower for seed in range(1000)])
    assert (lowers > exact).sum() <= 50
    assert np.median(lowers) > exact - 0.1


@pytest.mark.parametrize(
    ("f", "dimension", "threshold", "exact"),
    [
        (linear, 300, 30, log_tail(30)),
        (lambda x: x[:, 77], 20_000, 100, log_tail(100)),
        (lambda x: np.maximum(x @ ROTATION[0] - 5, 0), 20, 2995, log_tail(3000)),
        (lambda x: maximum(x @ ROTATION * WEIGHTS), 20, 3000, log_tail(3000)),
        (lambda x: (x @ ROTATION[:, :3]).min(axis=1), 20, 100, 3 * log_tail(100)),
        (lambda x: np.clip(x @ ROTATION[0], -60, 60), 20, 60, log_tail(60)),
        (norm, 20, 1000, log_chi_tail(20, 1000)),
        (lambda x: x[:, 0] / norm(x), 400, 0.999, log_cap(400, 0.999)),
        (lambda x: (x > 2).sum(axis=1), 400, 399, 399 * log_tail(2) + math.log(400 * special.ndtr(2))),
    ],
)
def test_a_deep_probe_is_right_to_a_fifth_of_a_percent(f, dimension, threshold, exact):
    rng = np.random.default_rng(0)
    proposal = fit_proposal(f, dimension, threshold, rng, 10_000)
    assert proposal.evaluations < 11_000
    assert proposal.log_estimate == pytest.approx(exact, rel=0.002)
    assert 1.002 * exact < confirm_tail(f, proposal, threshold, rng, 1e-12, 1000) <= exact


def test_a_confirmation_is_calibrated_for_a_function_that_was_not_fitted():
    rng = np.random.default_rng(0)
    proposal = fit_proposal(linear, 4, 5, rng, 2000)
    lowers = np.array(
        [
            confirm_tail(lambda x: x @ [0.6, 0.6, 0.2, 0.24**0.5], proposal, 5, rng, 0.05, 50)
            for _ in range(1000)
        ]
    )
    assert (lowers > log_tail(5)).sum() <= 50
    assert np.median(lowers) > log_tail(5) - 3
    assert confirm_tail(linear, proposal, 50, rng, 0.05, 50) == -math.inf


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"f": lambda x: x}, "shape"),
        ({"f": lambda x: x.sum()}, "shape"),
        ({"f": lambda x: np.log(x[:, 0])}, "NaN"),
        ({"f": lambda x: np.where(x[:, 0] > 4, np.nan, x[:, 0])}, "NaN"),
        ({"f": 3}, "f=3"),
        ({"dimension": 0}, "dimension=0"),
        ({"dimension": 10**9}, "1,000,000"),
        ({"threshold": math.nan}, "threshold=nan"),
        ({"alpha": 1}, "alpha=1"),
        ({"inputs": "cube"}, "inputs='cube'"),
        ({"inputs": ([0, 1], [0.5, 0.6])}, "add up to 1"),
        ({"inputs": ([0, 1], [1])}, "one probability for each"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        estimate_tail(**{"f": linear, "dimension": 3, "threshold": 6, **arguments})
