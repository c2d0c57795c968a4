import doctest
import math
import re
from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from theorems import assertions
from theorems.assertions import assert_mean, assert_probability, samples_for_mean, samples_for_probability
from theorems.errors import Inconclusive, InputError


def coin(p):
    return lambda rng, size: rng.random(size) < p


def uniform(rng, size):
    return rng.random(size)


def passes(assertion, sampler, **arguments):
    try:
        assertion(sampler, **arguments)
    except AssertionError:
        return False
    return True


def test_the_examples_in_the_docstrings_run():
    assert doctest.testmod(assertions) == (0, 2)


@pytest.mark.parametrize(
    ("p", "claim", "holds"),
    [
        (0.05, {"at_most": 0.05}, True),
        (0.056, {"at_most": 0.05}, False),
        (0.99, {"at_least": 0.99}, True),
        (0.988, {"at_least": 0.99}, False),
        (0.3, {"equals": 0.3}, True),
        (0.26, {"equals": 0.3}, False),
        (0.34, {"equals": 0.3}, False),
        (0.3, {"at_least": 0.2, "at_most": 0.4}, True),
        (0, {"at_most": 1e-4}, True),
        (1, {"at_most": 1 - 1e-4}, False),
        (0.5, {"at_most": 1e-300}, False),
    ],
)
def test_probability_verdicts(p, claim, holds):
    assert passes(assert_probability, coin(p), **claim) == holds


@pytest.mark.parametrize("scale", [1e-20, 1, 1e20])
@pytest.mark.parametrize(
    ("name", "bound", "holds"),
    [("equals", 0.5, True), ("at_most", 0.48, False), ("at_least", 0.52, False), ("at_most", 1, True)],
)
def test_mean_verdicts_at_any_scale(scale, name, bound, holds):
    def sample(rng, size):
        return scale * rng.random(size)

    claim = {name: bound * scale, "tolerance": 0.015 * scale}
    assert passes(assert_mean, sample, within=(0, scale), **claim) == holds
    assert passes(assert_mean, sample, variance_at_most=scale**2 / 12, **claim) == holds


def test_a_rare_large_value_is_not_overlooked():
    assert not passes(
        assert_mean, lambda rng, n: 1000.0 * (rng.random(n) < 1e-3), at_most=0.5, variance_at_most=1000
    )


@pytest.mark.parametrize(
    ("assertion", "sampler", "premises", "truth", "tolerance", "bound_at_edge"),
    [
        (assert_probability, coin(0.26), {}, 0.26, 0.3, 0.2),
        (assert_mean, coin(0.1), {"within": (0, 1)}, 0.1, 0.08, 0.02),
        (assert_mean, lambda rng, n: rng.exponential(size=n), {"variance_at_most": 1}, 1, 0.3, 0.7),
    ],
)
def test_both_errors_are_calibrated(assertion, sampler, premises, truth, tolerance, bound_at_edge):
    """Where the claim holds with equality, and where it is false by exactly the slack."""

    def outcome(**claim):
        try:
            # These alarms are counted here, and are no part of the run's own false-alarm bound.
            with mock.patch.object(assertions, "alpha_spent", 0.0):
                return passes(assertion, sampler, alpha=0.05, tolerance=tolerance, **premises, **claim)
        except InputError:  # a false alarm from the check on the variance
            return False

    assert sum(not outcome(at_most=truth, seed=seed) for seed in range(1000)) <= 50
    assert sum(not outcome(equals=truth, seed=seed) for seed in range(1000)) <= 50
    assert sum(outcome(at_most=bound_at_edge, seed=seed) for seed in range(1000)) <= 50


@pytest.mark.parametrize(("p", "bound"), [(0.05, 0.1), (0.02, 0.01), (1e-3, 1e-4), (0.2, 0.2)])
def test_samples_drawn_are_near_the_information_limit_and_as_planned(p, bound):
    def drawn(seed):
        sizes = []
        passes(
            assert_probability, lambda rng, n: sizes.append(n) or coin(p)(rng, n), at_most=bound, seed=seed
        )
        return sum(sizes)

    median = np.median([drawn(seed) for seed in range(301)])
    rival = bound if p > bound else 1.1 * bound
    divergence = p * math.log(p / rival) + (1 - p) * math.log((1 - p) / (1 - rival))
    assert median < 1.25 * math.log(1e9) / divergence
    assert samples_for_probability(p, at_most=bound) == pytest.approx(median, rel=0.15)


def test_planning_a_mean_assumes_the_widest_law():
    drawn = [assert_mean(coin(0.5), at_most=0.53, within=(0, 1), seed=seed).samples for seed in range(31)]
    assert samples_for_mean(0.5, at_most=0.53, within=(0, 1)) == pytest.approx(np.median(drawn), rel=0.2)


def test_a_pass_says_what_was_certified_and_repeats():
    result = assert_probability(coin(0.3), equals=0.3)
    assert (result.low, result.high, result.estimate) == pytest.approx((0.27, 0.33, 0.3), abs=0.01)
    assert (
        result
        == assert_probability(coin(0.3), equals=0.3)
        != assert_probability(coin(0.3), equals=0.3, seed=1)
    )


def test_too_few_samples_never_pass_and_the_size_named_is_enough():
    with pytest.raises(Inconclusive) as raised:
        assert_probability(coin(0), at_most=1e-4, max_samples=1e3)
    needed = int(re.search(r"About ([\d,]+)", str(raised.value))[1].replace(",", ""))
    assert assert_probability(coin(0), at_most=1e-4, max_samples=int(1.1 * needed)).samples > 0.9 * needed


def test_each_assertion_adds_its_alpha_to_the_running_total():
    before = assertions.alpha_spent
    assert_probability(coin(0), at_most=0.5, alpha=1e-8)
    assert assertions.alpha_spent - before == pytest.approx(1e-8, rel=1e-3)


def test_rounding_past_the_end_of_the_range_is_forgiven():
    result = assert_mean(lambda rng, size: np.full(size, 0.1, np.float32), at_least=0.05, within=(0, 0.1))
    assert result.estimate == pytest.approx(0.1)


def test_data_built_from_the_same_seed_is_not_drawn_again():
    data = np.random.default_rng(0).random(1000)
    assert assert_probability(lambda rng, size: np.isin(rng.random(size), data), at_most=0.01).estimate == 0


@given(st.floats(0.05, 0.95))
def test_it_works_inside_given(p):
    def trial(rng, size):
        assume(p > 0.2)
        return rng.random(size) < p

    assert assert_probability(trial, equals=p, tolerance=0.3).low < p


def broken(rng, size):
    raise AssertionError("mine")


@pytest.mark.parametrize(
    ("trial", "arguments", "cause"),
    [
        (uniform, {}, "must return booleans"),
        (lambda rng, size: np.full(size, np.nan), {}, "NaN"),
        (lambda rng, size: np.full(size, 2), {}, "must return booleans"),
        (lambda rng, size: True, {}, r"shape \(\)"),
        (lambda rng, size: np.zeros((size, 1), bool), {}, "shape"),
        (lambda rng, size: ["no"] * size, {}, "U2"),
        (lambda rng, size: np.random.default_rng(1).random(size) < 0.5, {}, "same values twice"),
        (lambda: True, {}, "called as"),
        (broken, {}, r"test_assertions.py:\d+: the sampler broken.*AssertionError: mine"),
        *[(coin(0), {"at_most": bound}, "at_most=") for bound in (0, 1, 5, -1, math.nan, "0.1", None)],
        *[(coin(0), {"alpha": alpha}, "alpha=") for alpha in (0, 1, math.nan, None)],
        *[(coin(0), {"tolerance": tolerance}, "tolerance=") for tolerance in (0, -1, 1, 1e-30)],
        *[(coin(0), {"max_samples": most}, "max_samples=") for most in (0, 2.5, math.inf)],
        (coin(0), {"equals": 0.5}, "alone"),
        (coin(0), {"at_least": 0.6}, "above"),
        (coin(0), {"seed": -1}, "seed="),
    ],
)
def test_bad_input_to_a_probability_is_named(trial, arguments, cause):
    with pytest.raises(InputError, match=cause):
        assert_probability(trial, **{"at_most": 0.5, **arguments})


@pytest.mark.parametrize(
    ("sample", "arguments", "cause"),
    [
        (uniform, {}, "cannot be tested"),
        (uniform, {"within": (0, math.inf)}, "cannot be tested"),
        (uniform, {"within": (1, 0)}, "low end first"),
        (uniform, {"within": 1}, "pair"),
        (uniform, {"within": (0, 0.6)}, "returned .* outside within"),
        (uniform, {"within": (2, 3)}, "at_most=0.5 lies outside"),
        (uniform, {"variance_at_most": 0}, "positive"),
        (uniform, {"variance_at_most": 0.02}, "variance above"),
        (lambda rng, size: np.full(size, np.nan), {"within": (0, 1)}, "NaN"),
        (lambda rng, size: np.full(size, -np.inf), {"variance_at_most": 1}, "-inf"),
        (lambda rng, size: np.zeros(size, complex), {"within": (0, 1)}, "complex"),
    ],
)
def test_bad_input_to_a_mean_is_named(sample, arguments, cause):
    with pytest.raises(InputError, match=cause):
        assert_mean(sample, at_most=0.5, **arguments)
