"""Limits whose true values are known in closed form."""

import numpy as np
import pytest

from theorems import Settings, check
from theorems.claims import (
    Claim,
    E,
    P,
    exp,
    floor,
    function,
    gamma,
    gaussian,
    infinity,
    integer,
    limit,
    log,
    maximum,
    norm,
    normal_cdf,
    pi,
    rademacher,
    real,
    sin,
    sqrt,
    total,
)
from theorems.claims import e as euler

n, y, eps = integer("n", at_least=2), real("y"), real("eps", above=0, below=1)
Z, signs = gaussian("Z", n), rademacher("R", n)
middle = function(lambda z: np.median(z, axis=1), "middle")
central_ball = pi ** (n / 2) * (sqrt(n) - 1) ** n / gamma(n / 2 + 1) / 4**n
half_radius = (gamma(n / 2 + 1) / 2) ** (1 / n) / sqrt(pi * n)
below = P(total(signs) / sqrt(n) <= y)

PAIRS = {
    "stirling": (limit(half_radius, n) == 1 / sqrt(2 * pi * euler), limit(half_radius, n) == 1),
    "late turn": (limit(central_ball, n) == infinity, limit(central_ball, n) == 0),
    "free variable": (limit((1 + y / n) ** n, n) == exp(y), limit((1 + y / n) ** n, n) == 1 + y),
    "both sides of a point": (limit(sin(y) / y, y, 0) == 1, limit(abs(y) / y, y, 0) == 1),
    "parity": (limit((-1) ** n / n, n) == 0, limit((-1) ** n, n) == 1),
    "oscillation": (limit(sin(n) / n, n) == 0, limit(sin(n), n) == 0),
    "slow": (limit(log(log(floor(n))), n) == infinity, limit(5 - 1 / log(floor(n)), n) == infinity),
    "inequality": (limit(n / (n + 1), n) <= 1, limit(n / (n + 1), n) < 1),
    "mirrored": (limit(1 / n, n) >= 0, pi <= limit(1 / n, n)),
    "shell": (
        limit(P(abs(norm(Z) / sqrt(n) - 1) > eps), n) == 0,
        limit(P(abs(norm(Z) - sqrt(n)) > eps), n) == 0,
    ),
    "lattice": (limit(below, n) == normal_cdf(y), limit(below, n) == normal_cdf(1.01 * y)),
    "logarithmic rate": (
        limit(E(maximum(Z)) / sqrt(2 * log(n)), n) == 1,
        limit(E(maximum(Z)) / sqrt(log(n)), n) == 1,
    ),
    "sampled": (limit(P(abs(middle(Z)) > eps), n) == 0, limit(P(abs(middle(Z)) * sqrt(n) > 1), n) == 0),
}


@pytest.mark.parametrize("name", PAIRS)
def test_a_true_limit_holds_and_a_false_one_is_doubted(name):
    true, false = (check(Claim("limit", relation)) for relation in PAIRS[name])
    assert true.verdict in ("proved", "survived")
    assert false.verdict == "doubted"
    assert len(false.trend) >= 3


def test_algebra_proves():
    result = check(Claim("euler", limit((1 + 1 / n) ** n, n) == euler))
    assert result.verdict == "proved"


def test_algebra_sees_an_error_that_the_numbers_hide():
    result = check(Claim("hidden", limit(0.01 + 1 / log(log(n + 1)), n) == 0))
    assert result.verdict == "doubted"
    assert "1/100" in result.reason


def test_a_limit_that_fails_at_one_value_of_another_variable_is_not_proved():
    ratio = (y - 7.3) * n / ((y - 7.3) * n + sqrt(2))
    assert check(Claim("special", limit(ratio, n) == 1)).verdict != "proved"


def test_a_mean_that_no_sample_bounds_is_inconclusive():
    assert check(Claim("unbounded", limit(E(middle(Z) ** 2), n) == 1)).verdict == "inconclusive"


def test_no_effort_is_inconclusive():
    assert check(Claim("lazy", limit(1 / n, n) == 0), Settings(effort=0)).verdict == "inconclusive"


@pytest.mark.parametrize(
    ("relation", "message"),
    [
        (limit(1 / n, n) + 1 == 1, "one whole side"),
        (limit(1 / n, n) == 1 / n, "cannot appear outside"),
        (limit(1 / n, n, 3) == 0, "cannot tend to"),
        (limit(total(Z) / n, n) == 0, "is random"),
    ],
)
def test_a_malformed_limit_is_explained(relation, message):
    assert message in check(Claim("malformed", relation)).error


def test_stirlings_formula_settles_limits_with_gamma_functions():
    assert check(Claim("radius", PAIRS["stirling"][0])).verdict == "proved"
    assert "by algebra the limit is ∞" in check(Claim("central", PAIRS["late turn"][1])).reason


def test_a_sampled_probability_that_is_zero_from_the_start_agrees():
    assert check(Claim("empty", limit(P(middle(abs(Z)) > 5), n) == 0)).verdict == "survived"


def test_a_formula_that_turns_very_late_is_not_doubted():
    k = integer("k", at_least=1)
    for relation in (limit(log(n) ** k / n**eps, n) == 0, limit(log(n) ** 3 / n**0.01, n) == 0):
        assert check(Claim("late", relation)).verdict in ("survived", "proved")
    assert check(Claim("slowest", limit(log(log(log(n + 1))), n) == infinity)).verdict != "doubted"


@pytest.mark.parametrize("seed", range(5))
def test_a_limit_that_fails_only_on_a_bound_is_doubted(seed):
    w = real("w", at_least=0)
    assert (
        check(Claim("edge", limit(w * n / (w * n + 1 + eps), n) == 1), Settings(seed=seed)).verdict
        == "doubted"
    )
