"""The search on claims written here, under names that the package has never seen."""

import json
import math
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from hypothesis import strategies as st

from theorems import (
    Claim,
    E,
    P,
    Result,
    Settings,
    Var,
    check,
    constant,
    cosh,
    dependent,
    drawn,
    exp,
    function,
    gaussian,
    iid,
    independent,
    integer,
    log,
    maximum,
    mean,
    minimum,
    on_sphere,
    product,
    random_variable,
    real,
    simulated,
    sqrt,
    total,
)
from theorems.search import parts, replay, search_part

SEARCH = Settings(prove=False)
n, d = integer("n", at_least=1), integer("d", at_least=2)
t, delta = real("t", above=0), real("delta", above=0, below=1)
eps = real("eps", at_least=0, below=1)
two, half, one = constant("c", 2), constant("c", 0.5), constant("C", 1)
X, Y = independent("X", n, within=(0, 1)), random_variable("Y")
opaque = function(lambda z: z @ np.array([0.6, 0.8, 0.0]), "f", lipschitz=1)(gaussian("Z", 3))

# The underscores keep the plugin from collecting these as tests of their own.
_bounded = Claim("a", P(mean(X) - E(mean(X)) >= t) <= exp(-two * n * t**2))
_radius = Claim("b", P(abs(mean(X) - E(mean(X))) <= sqrt(log(2 / delta) / (two * n))) >= 1 - delta)
_cap = Claim("c", P(on_sphere("U", d)[0] >= eps) <= exp(-half * d * eps**2))
_second_moment = Claim("d", P(abs(Y - E(Y)) >= t) <= one * Var(Y) / t**2)
_black_box = Claim("e", P(abs(opaque - E(opaque)) >= t) <= 2 * exp(-half * t**2))
ONE_PERCENT = [
    (_bounded, {"c": 2.02}, "exact"),
    (_radius, {"c": 2.02}, "exact"),
    (_cap, {"c": 0.505}, "exact"),
    (_second_moment, {"C": 0.99}, "exact"),
    (_black_box, {"c": 0.505}, "statistical"),
]


@pytest.mark.parametrize(("claim", "change", "evidence"), ONE_PERCENT, ids=lambda x: getattr(x, "id", ""))
def test_one_percent_is_caught_and_the_true_constant_is_not(claim, change, evidence):
    assert check(claim, SEARCH).verdict == "survived"
    wrong = claim.with_constants(**change)
    result = check(wrong, SEARCH)
    assert (result.verdict, result.evidence) == ("refuted", evidence)
    saved = json.loads(json.dumps(result.witness.choices))
    assert replay(wrong, saved).verdict == "refuted"
    assert replay(claim, saved).verdict == "inconclusive"


def test_a_witness_checks_by_hand():
    claim = Claim("tail", P(abs(gaussian("Z")) >= t) <= 2 * exp(-0.505 * t**2))
    witness = check(claim, SEARCH).witness
    at = mpmath.mpf(witness.parameters["t"])
    assert at == int(at)
    assert mpmath.almosteq(mpmath.mpf(witness.lhs) / (2 * mpmath.ncdf(-at)), 1, 1e-5)
    assert mpmath.almosteq(mpmath.mpf(witness.rhs) / (2 * mpmath.exp(-0.505 * at**2)), 1, 1e-5)
    assert mpmath.mpf(witness.lhs) > mpmath.mpf(witness.rhs)


def test_a_small_witness_is_preferred():
    witness = check(Claim("sum", P(abs(total(X - E(X))) >= t) <= exp(-2 * t**2 / n)), SEARCH).witness
    assert witness.parameters["n"] <= 2
    assert Fraction(witness.parameters["t"]).denominator <= 10


def test_a_level_far_below_floats_is_reached():
    assert check(Claim("deep", log(1 / delta) <= 20_000), SEARCH).verdict == "refuted"


@pytest.mark.parametrize(
    "wrong",
    [
        P(mean(dependent("D", n, within=(0, 1), mean=0.5)) >= 0.5 + t) <= exp(-2 * n * t**2),
        P(random_variable("G", sub_gaussian=1) >= t) <= exp(-(t**2) / 2),
        P(t <= Y) <= E(Y) / t,
        P(total(iid("H", n, mean=0, variance=1)) >= t) <= exp(-(t**2) / (8 * n)),
        random_variable("W", mean=0, variance=1) <= 100,
    ],
    ids=["independence", "centring", "sign", "boundedness", "almost surely"],
)
def test_a_missing_hypothesis_is_found(wrong):
    assert check(Claim("wrong", wrong), SEARCH).verdict == "refuted"


def test_hypotheses_are_kept():
    mu = real("mu", above=0)
    B = independent("B", n, values=(0, 1))
    lower_tail = P(total(B) <= (1 - delta) * mu) <= exp(-(delta**2) * mu / 2)
    assert check(Claim("right", lower_tail, [E(total(B)) >= mu]), SEARCH).verdict == "survived"
    assert check(Claim("wrong", lower_tail, [E(total(B)) <= mu]), SEARCH).verdict == "refuted"
    assert check(Claim("sign", P(t <= Y) <= E(Y) / t, [Y >= 0]), SEARCH).verdict == "survived"


def test_strictness_matters_at_a_tie():
    x = real("x")
    assert check(Claim("weak", 1 + x <= exp(x)), SEARCH).verdict == "survived"
    assert check(Claim("strict", 1 + x < exp(x)), SEARCH).witness.parameters == {"x": 0}


def test_round_off_in_python_refutes_nothing():
    roundabout = function(lambda x: math.sqrt(x) ** 2)
    assert check(Claim("identity", roundabout(t) == t), SEARCH).verdict == "survived"


def test_drawn_objects_are_searched_and_shrunk():
    items = drawn("items", st.lists(st.integers(0, 1000), max_size=8))
    result = check(Claim("short", function(len)(items) <= 2), SEARCH)
    assert result.witness.parameters == {"items": "[0, 0, 0]"}


def test_imported_constants_do_not_change_the_result(tmp_path):
    (tmp_path / "literals.py").write_text("VALUES = [123457, 234567, 345679, 456789]\n")
    script = """
from hypothesis import given, settings, strategies as st
from theorems import *
settings(database=None)(given(st.integers(0, 10**6))(lambda x: None))()
print(check(Claim("x", drawn("k", st.integers(0, 10**6)) / 10**6 <= 2), Settings(effort=150)))
"""
    outputs = {
        subprocess.run(
            [sys.executable, "-c", first + script], cwd=tmp_path, capture_output=True, check=True
        ).stdout
        for first in ("", "import literals")
    }
    assert len(outputs) == 1


def test_a_result_does_not_depend_on_the_name_and_survives_json():
    quick = Settings(effort="quick", prove=False)
    result = check(_bounded, quick)
    assert replace(check(replace(_bounded, id="other"), quick), id="a") == result
    assert Result.from_json(json.loads(json.dumps(result.to_json()))) == result


def test_parts_found_elsewhere_give_the_serial_result():
    claim, settings = Claim("x", t <= t + 1), Settings(effort=6000, prove=False)
    found = [search_part(claim, settings, index) for index in range(parts(claim, settings))]
    assert len(found) == 2
    assert check(claim, settings, found) == check(claim, settings)


def test_a_pass_says_how_far_it_went():
    result = check(_cap, SEARCH)
    assert result.searched.largest_size >= 10**6
    assert mpmath.mpf(result.searched.smallest_probability) < mpmath.mpf("1e-10000")
    assert 0.99 < float(result.searched.closest_exponent_ratio) <= 1
    assert result.false_alarm_bound == 0


def test_a_bound_that_says_nothing_is_flagged():
    assert check(Claim("x", P(gaussian("Z") >= t) <= exp(t**2)), SEARCH).flags == ["vacuous"]
    assert check(Claim("x", P(gaussian("Z") >= t) <= 1000 / t), SEARCH).flags == []


def test_no_power_is_no_pass():
    assert check(_bounded, Settings(effort=3)).verdict == "inconclusive"
    result = check(Claim("x", E(simulated("Y", lambda rng, size: rng.normal(size=size))) <= -5))
    assert result.verdict == "inconclusive" and "no known range" in result.reason


def test_a_saved_witness_must_still_meet_the_hypotheses():
    claim = Claim("x", eps <= 1)
    assert replay(claim, {"eps": {"number": "2"}}).verdict == "inconclusive"
    assert "damaged" in replay(claim, {"eps": {"number": "two"}}).error


def test_saved_witnesses_are_tried_before_the_search():
    needle = Claim("x", abs(t - 12.345678) > 0)
    assert check(needle, SEARCH).verdict == "survived"
    settings = replace(SEARCH, witnesses=({"t": {"number": "12345678/1000000"}},))
    assert check(needle, settings).verdict == "refuted"


def sampler(draw):
    return E(simulated("Y", draw, within=(0, 1))) <= 2


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        (Claim("x", t <= 1, [t < -1]), "no case meets the hypotheses"),
        (Claim("x", E(random_variable("Y", within=(0, 1), variance=1)) <= 1), "no case meets the hypotheses"),
        (Claim("x", sampler(lambda rng, size: np.full(size, np.nan))), "gave NaN"),
        (Claim("x", sampler(lambda rng, size: np.zeros((size, 2)))), "must give numbers of shape"),
        (Claim("x", sampler(lambda rng, size: 0.5)), "must give numbers of shape"),
        (Claim("x", sampler(lambda rng, size: np.full(size, 1.5))), "outside its range"),
        (Claim("x", sampler(lambda rng, size: 1 / 0)), "ZeroDivisionError"),
        (Claim("x", function(lambda x: math.nan)(t) <= 1), "gave NaN"),
        (Claim("x", function(lambda x: "one")(t) <= 1), "must be a number"),
        (Claim("x", E(total(X + gaussian("Z", n + 1))) <= n), "vectors of lengths"),
    ],
)
def test_a_broken_claim_is_an_error_and_never_a_pass(claim, cause):
    result = check(claim)
    assert result.verdict == "inconclusive" and cause in result.error


def test_pairwise_independence_gives_chebyshev_but_not_hoeffding():
    S = total(dependent("S", n, pairwise=True, within=(-1, 1), mean=0))
    assert check(Claim("x", P(abs(S) >= t) <= n / t**2), SEARCH).verdict == "survived"
    assert check(Claim("x", P(t <= S) <= exp(-(t**2) / (2 * n))), SEARCH).verdict == "refuted"


Z, W, G = gaussian("Z", n), gaussian("W"), gaussian("G", 3)
U, V = iid("U", n, within=(0, 1)), random_variable("V", within=(-1, 1), continuous=True)


@pytest.mark.parametrize(
    "truth",
    [
        log(total(exp(t * Z))) <= t * maximum(Z) + log(n),
        log(total(exp(t * Z))) >= t * maximum(Z),
        log(cosh(W)) <= abs(W),
        product(U) ** (1 / n) >= minimum(U),
        (exp(t * V) - 1 - t * V) / V**2 <= exp(t) - 1 - t,
        function(np.exp)(t) <= 2 * exp(t),
        function(math.exp)(t) >= 1 + t,
        function(lambda d: math.log(1 / d))(delta) <= 2 * log(1 / delta),
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:overflow")
def test_overflow_underflow_and_cancellation_refute_nothing(truth):
    assert check(Claim("x", truth), Settings(effort="quick", prove=False)).verdict == "survived"


@pytest.mark.parametrize(
    "false", [P(maximum(G) == G[0]) <= 0.01, maximum(G) > G[0], P(maximum(G) - minimum(G) >= 40) >= 1e-20]
)
def test_what_sampling_cannot_see_is_no_pass(false):
    assert check(Claim("x", false), SEARCH).verdict == "inconclusive"


def test_sides_near_one_print_in_their_true_order_with_what_they_lack():
    witness = check(Claim("x", P(abs(W) <= sqrt(1.9 * log(2 / delta))) >= 1 - delta), SEARCH).witness
    assert Fraction(witness.lhs) < Fraction(witness.rhs)
    assert float(witness.parameters["1 - lhs"]) > float(witness.parameters["1 - rhs"])
