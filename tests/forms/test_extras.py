"""Sharp constants, mutations, repairs and curves, on claims whose sharp constants are known."""

import math
from dataclasses import replace
from fractions import Fraction

import pytest
from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st

from theorems import Settings, check, lookup
from theorems.claims import (
    Claim,
    E,
    P,
    Var,
    constant,
    exp,
    function,
    gaussian,
    integer,
    log,
    maximum,
    real,
    sqrt,
    uniform,
)
from theorems.evidence.estimates import AlphaBudget
from theorems.search.dials import roundest
from theorems.search.extras import with_extras

n, t, Z = integer("n", at_least=1), real("t", above=0), gaussian("Z")
C, c = constant("C", 1), constant("c", "1/2")
tail = Claim("tail", P(t <= Z) <= C * exp(-c * t**2))
SHARP, REPAIR = Settings(sharp=True, prove=False), Settings(repair=True)


@pytest.mark.parametrize(
    ("id", "name", "best"),
    [
        ("gaussian-lipschitz", "c", 0.5),
        ("spherical-cap", "c", 0.5),
        ("sauer-shelah-polynomial", "C", 2),
        ("epsilon-net", "a", 2),
    ],
)
def test_sharp_values_are_bracketed(id, name, best):
    bracket = check(lookup(id), SHARP).sharp[name]
    assert float(bracket.survived_at) == best
    assert 0 < abs(float(bracket.refuted_at) / best - 1) < 0.002
    replayed = Settings(effort=0, witnesses=(bracket.extremal.choices,))
    assert check(lookup(id).with_constants(**{name: bracket.refuted_at}), replayed).verdict == "refuted"


def test_a_constant_well_short_of_sharp_is_flagged():
    result = check(tail, SHARP)
    assert (result.sharp["C"].survived_at, result.flags) == ("0.5", ["loose"])
    assert check(tail.with_constants(C=0.5), SHARP).flags == []


def test_an_irrational_sharp_value_lies_inside_its_bracket():
    bracket = check(Claim("peak", t * exp(-t) <= C), SHARP).sharp["C"]
    assert float(bracket.refuted_at) < 1 / math.e <= float(bracket.survived_at) < 1.002 / math.e


def test_a_refuted_claim_is_bracketed_only_in_constants_that_can_mend_it():
    result = check(tail.with_constants(c=0.7), SHARP)
    assert (result.sharp["c"].survived_at, result.sharp["C"].survived_at) == ("0.5", None)


def test_a_witness_met_while_bracketing_overturns_a_pass():
    passed = check(tail, Settings(prove=False))
    result = with_extras(tail.with_constants(c=0.51), passed, SHARP, AlphaBudget(1e-12), 750)
    assert result.verdict == "refuted"
    assert result.repair.constants == {"c": "0.5"}


@pytest.mark.parametrize(
    ("claim", "mended"),
    [
        (tail.with_constants(c=2), {"c": "0.5"}),
        (tail.with_constants(C=0.25), {"C": "0.5"}),
        (Claim("two-sided", P(abs(Z) >= t) <= C * exp(-c * t**2)).with_constants(C=0.5), {"C": "1"}),
        (Claim("identity", Var(uniform("U", 0, t)) == t**2 / constant("k", 4)), {"k": "12"}),
        (Claim("shift", n <= n**2 - constant("s", 1)), {"s": "0"}),
        (Claim("zero", n**2 + constant("s", 0) >= 4 * n - 2), {"s": "2"}),
    ],
)
def test_the_least_round_change_repairs(claim, mended):
    assert check(claim, REPAIR).repair.constants == mended


@pytest.mark.parametrize(
    "relation",
    [E(maximum(gaussian("Z", n))) <= C, P(t <= Z) <= C * exp(-c * t**3), log(n) <= C],
    ids=repr,
)
def test_a_missing_factor_has_no_repair(relation):
    result = check(Claim("missing", relation), REPAIR)
    assert (result.verdict, result.repair) == ("refuted", None)
    assert "no change of one constant" in result.reason


def test_a_repair_is_never_vacuous():
    assert check(Claim("flat", P(real("x") <= Z) <= c), REPAIR).repair is None


def test_python_that_rejects_a_constant_leaves_the_verdict():
    def fussy(value):
        if value != 1:
            raise ValueError("only 1")
        return value

    result = check(Claim("fussy", 1 / n <= function(fussy)(C)), replace(SHARP, mutate=True))
    assert (result.verdict, result.error) == ("survived", None)
    assert "only 1" in result.reason


def test_mutations_stop_at_the_true_slack():
    claim = Claim("slack", 1 / n <= constant("C", 1.03) - constant("s", 0) + 0 * constant("idle", 1))
    assert check(claim, Settings(mutate=True)).mutations == {"C": "0.05", "s": "0.05", "idle": None}


def test_a_curve_holds_both_sides_and_their_crossing():
    curve = check(Claim("line", sqrt(t) <= 1 + t / 5), Settings(curve=True)).curve
    assert curve.variable == "t"
    assert curve.lhs == pytest.approx([math.log10(x) / 2 for x in curve.x])
    assert curve.rhs == pytest.approx([math.log10(1 + x / 5) for x in curve.x])
    assert math.sqrt(curve.crossing) == pytest.approx(1 + curve.crossing / 5, rel=1e-4)


@settings(derandomize=True, database=None, deadline=None)
@given(st.fractions(-1000, 1000), st.fractions(0, 3))
def test_the_roundest_number_lies_in_its_interval(low, width):
    low, high = (fmpq(x.numerator, x.denominator) for x in (low, Fraction(low + width)))
    assert low <= roundest(low, high) <= high
