"""Formulas against independent truth: closed forms, mpmath and brute force."""

import itertools
import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from flint import arb, fmpq
from hypothesis import given
from hypothesis import strategies as st

from theorems import (
    Claim,
    E,
    P,
    Var,
    bernoulli,
    choose,
    distributed,
    exp,
    function,
    gaussian,
    indicator,
    laws,
    maximum,
    mean,
    median,
    norm,
    on_sphere,
    rademacher,
    random_matrix,
    simulated,
    sqrt,
    summation,
    total,
    uniform,
    unit_vector,
)
from theorems.claims.expressions import expression
from theorems.evidence import rules, spans
from theorems.evidence.arithmetic import OPERATORS
from theorems.evidence.estimates import AlphaBudget, Estimator
from theorems.evidence.spans import Span, ends
from theorems.evidence.values import Random, Runs
from theorems.evidence.workspace import Workspace
from theorems.laws import numbers
from theorems.search.cases import Plan
from theorems.search.choosers import FromChoices


def evaluate(formula, estimator=None):
    with numbers.arithmetic(128):
        _, evaluator = Plan(Claim("x", formula <= 0)).build(
            FromChoices({"x": fmpq(1)}, lenient=True), Workspace()
        )
        evaluator.estimate = estimator or Estimator(None, refusal="sampled")
        return evaluator(formula)


def sampled(formula, scale=50):
    return evaluate(formula, Estimator(np.random.default_rng(0), scale, AlphaBudget(1e-9)))


Z, V, U = gaussian("Z"), gaussian("V", 5), on_sphere("U", 3)
B, S = bernoulli("B", 0.25, 4), rademacher("S", 3)


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        (P(abs(2 * Z + 1) >= 3), mpmath.ncdf(-1) + mpmath.ncdf(-2)),
        (P((Z >= 30) & (Z <= 31)), mpmath.ncdf(-30) - mpmath.ncdf(-31)),
        (P((Z <= -30) | (Z >= 31)), mpmath.ncdf(-30) + mpmath.ncdf(-31)),
        (P(mean(V) > 1), mpmath.ncdf(-mpmath.sqrt(5))),
        (P(norm(V) >= 4), mpmath.gammainc(2.5, 8, regularized=True)),
        (P(maximum(V) <= 1), mpmath.ncdf(1) ** 5),
        (P(V[0] >= V[1] + 1), mpmath.ncdf(-1 / mpmath.sqrt(2))),
        (P((V[0] >= 1) & (V[1] >= 1)), mpmath.ncdf(-1) ** 2),
        (P((V[0] >= 1) & (V[0] >= 2)), mpmath.ncdf(-2)),
        (P(U[0] >= 0.5), 0.25),
        (P(norm(random_matrix("A", 2, 7) @ unit_vector("x", 7)) ** 2 >= 6), mpmath.exp(-3)),
        (E(exp(2 * Z)), mpmath.exp(2)),
        (E(Z**2 + 3 * Z), 1),
        (Var(total(B)), 0.75),
        (E(indicator(Z >= 1)), mpmath.ncdf(-1)),
        (summation(0, 400, lambda k: choose(1000, k)), sum(math.comb(1000, k) for k in range(401))),
        (summation(1, 3, lambda k: E(k * Z**2 + Z)), 6),
        (summation(1, 10, lambda k: k**2), 385),
    ],
    ids=str,
)
def test_exact_values(formula, truth):
    assert numbers.to_float(evaluate(formula)) == pytest.approx(float(truth), rel=1e-9, abs=0)


def test_a_threshold_on_an_atom_tells_strict_from_weak():
    assert evaluate(P(mean(B) >= 0.75)) == fmpq(13, 256)
    assert evaluate(P(mean(B) > 0.75)) == fmpq(1, 256)
    assert evaluate(P(mean(B) == 0.75)) == fmpq(12, 256)


@given(
    st.lists(st.integers(-3, 3), min_size=2, max_size=3, unique=True), st.integers(1, 5), st.integers(-8, 8)
)
def test_dependent_parts_agree_with_brute_force(values, n, t):
    law = laws.Finite([(fmpq(value), fmpq(1, len(values))) for value in values])
    X = distributed("X", lambda: law, length=n)
    outcomes = list(itertools.product(values, repeat=n))
    for formula, brute in [
        (P(total(X) - X[0] >= t), lambda x: sum(x) - x[0] >= t),
        (P(maximum(X) * total(X) > t), lambda x: max(x) * sum(x) > t),
        (E(total((X - mean(X)) ** 2)), lambda x: sum((v - Fraction(sum(x), n)) ** 2 for v in x)),
    ]:
        truth = numbers.number(Fraction(sum(map(brute, outcomes)), len(outcomes)))
        low, high = ends(evaluate(formula))
        assert not low > truth and not high < truth and high - low < fmpq(1, 10**6)


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        (P(V[0] * V[0] * V[1] >= V[0] - V[0]), 0.5),
        (E(norm(U - on_sphere("W", 3))), 4 / 3),
        (E(function(lambda v: np.abs(v[:, 0]), lipschitz=1)(V)), math.sqrt(2 / math.pi)),
        (Var(function(lambda u: u, within=(0, 1))(uniform("Y"))), 1 / 12),
        (median(function(np.exp)(Z)), 1),
    ],
    ids=str,
)
def test_sampled_intervals_hold_the_truth_and_are_narrow(formula, truth):
    low, high = map(numbers.to_float, ends(sampled(formula)))
    assert low <= truth <= high and high - low < 0.2


def test_an_unknown_centre_widens_the_interval_and_is_not_plugged_in():
    f = function(lambda z: z, lipschitz=1)(Z)
    known, unknown = sampled(P(f >= 0)), sampled(P(f >= E(f)))
    assert unknown.low < 0.5 < unknown.high
    assert unknown.high - unknown.low > 1.5 * (known.high - known.low)


def test_a_mean_with_no_certificate_has_no_ends():
    low, high = ends(sampled(E(simulated("Y", lambda rng, size: rng.normal(size=size)))))
    assert (numbers.to_float(low), numbers.to_float(high)) == (-math.inf, math.inf)


def test_round_off_never_counts_as_a_hit():
    assert sampled(P(norm(V) ** 2 - total(V * V * 1) > 0)).low == 0
    assert sampled(P(1e9 * (sqrt(total(V**2) * 3) ** 2 / 3 - norm(V) ** 2) > 0)).low == 0


def test_whole_numbers_keep_their_ties_when_sampled():
    count = simulated("count", lambda rng, size: np.full(size, 3))
    assert sampled(P(count >= 3)).low > 0.99
    assert sampled(P(count > 3)).high < 0.01
    assert sampled(P(count - expression(1e-30) >= 3)).low == 0


rationals = st.fractions(-4, 4, max_denominator=6).map(numbers.number)
intervals = st.lists(rationals, min_size=3, max_size=3).map(sorted)


@given(st.sampled_from(["+", "-", "*", "/", "max", "min"]), intervals, intervals)
def test_a_span_holds_every_value_of_a_binary_operator(op, x, y):
    if op != "/" or y[1] != 0:
        result = spans.apply(op, [Span(x[0], x[2]), Span(y[0], y[2])])
        value = OPERATORS[op](x[1], y[1])
        assert not result.low > value and not result.high < value


@given(intervals, st.integers(-3, 4))
def test_a_span_holds_every_power(x, exponent):
    if x[1] != 0:
        result = spans.apply("**", [Span(x[0], x[2]), fmpq(exponent)])
        assert result.low <= x[1] ** exponent <= result.high


def test_a_span_keeps_a_tiny_end_beside_a_large_one():
    tiny = arb(-5000).exp().mid()
    assert spans.apply("*", [Span(tiny, numbers.INFINITY), fmpq(2)]).low > tiny


@given(st.integers(1, 50), st.fractions(0, 1, max_denominator=20).map(numbers.number))
def test_pairwise_independent_entries_are_uncorrelated(n, p):
    entry = Random(laws.bernoulli(p), frozenset(), "pairwise independent")
    law = rules.reduce_runs("total", Runs(((entry, n),))).law
    assert (law.mean(), law.variance()) == (n * p, n * p * (1 - p))
    assert all(0 <= value <= n and chance > 0 for value, chance in law.atoms(4))
