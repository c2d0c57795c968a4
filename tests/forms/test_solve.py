"""The calculator, against bounds inverted by hand."""

import math
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from theorems import InputError, lookup
from theorems.claims import Claim, P, chi_square, constant, exp, gaussian, integer, log, real, total
from theorems.search.solve import solve

n, k, t = integer("n", at_least=1), integer("k", at_least=1), real("t", above=0)
eps, delta = real("eps", above=0, below=1), real("delta", above=0, below=1)
Z, a = gaussian("Z", n), real("a", length=n)
average = Claim("average", P(total(Z) / n >= t) <= exp(-n * t**2 / 2))
confident = Claim("confident", P(total(Z) / n < t) >= 1 - exp(-n * t**2 / 2))
weighted = Claim("weighted", P(a @ Z >= t) <= exp(-(t**2) / (2 * total(a**2))))
_enough = Claim(
    "enough",
    P(abs(chi_square("Q", k) / k - 1) > eps) <= delta,
    [k >= constant("C", 8) * log(2 / delta) / eps**2],
)


def test_which_k_do_i_need():
    needed = math.log(1e6 * (1e6 - 1) / 0.01) / (0.1**2 / 4 - 0.1**3 / 6)
    solution = solve(lookup("johnson-lindenstrauss"), "k", {"M": "1e6", "ε": "0.1", "δ": "0.01"}, None)
    assert (solution.relation, solution.value) == ("≥", str(math.ceil(needed)))


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.floats(1e-3, 10), st.floats(1e-200, 0.9), st.integers(1, 10**9))
def test_solutions_match_the_closed_form(gap, level, size):
    assert average.solve("n", level, t=gap) == math.ceil(-2 * math.log(level) / gap**2)
    least = math.sqrt(-2 * math.log(level) / size)
    assert least * (1 - 1e-12) <= average.solve("t", level, n=size) <= least * (1 + 2e-6)


def test_a_level_is_the_chance_of_failure_in_either_form():
    assert confident.solve("n", t=0.1, delta=0.05) == confident.solve("n", 0.95, t=0.1) == 600


def test_a_hypothesis_is_solved_without_a_target():
    assert _enough.solve("k", eps=0.1, delta=0.01) == math.ceil(800 * math.log(200))
    assert _enough.solve("k", eps=0.1, delta=0.01, C=4) == math.ceil(400 * math.log(200))


def test_a_greatest_value_is_found_too():
    assert str(solve(Claim("square", n <= n**2), "n", {}, "50")).startswith("n ≤ 7 ")


def test_attributes_vectors_and_tiny_values():
    assert lookup("gaussian-lipschitz").bound(t=2, **{"f.lipschitz": 1}) == pytest.approx(2 * math.exp(-2))
    assert weighted.bound(t=5, a=[3, 4]) == weighted.bound(t=5, a=1, n=25) == pytest.approx(math.exp(-0.5))
    assert average.bound(n=10_000, t=1) / Decimal(-5000).exp() == pytest.approx(Decimal(1))


@pytest.mark.parametrize(
    ("claim", "unknown", "values", "target", "message"),
    [
        (average, None, {"n": "3"}, None, "needs a value for t"),
        (average, None, {"m": "3"}, None, "no number called 'm'; it has: n, t"),
        (average, None, {"n": "2.5", "t": "1"}, None, "whole number"),
        (average, None, {"n": "2", "t": "-1"}, None, "needs t > 0"),
        (average, None, {"n": "2", "t": "big"}, None, "must be a number"),
        (average, None, {"n": "1e999999999", "t": "1"}, None, "too large"),
        (average, "n", {"t": "1"}, None, "give a target"),
        (average, "n", {"t": "1", "n": "2"}, "0.1", "cannot also be given"),
        (average, "n", {"t": "1"}, "-1", "no value of n"),
        (_enough, "k", {"eps": "0.1"}, None, "needs a value for delta"),
        (weighted, None, {"t": "1", "a": "1,2", "n": "3"}, None, "must have 3 entries"),
    ],
)
def test_bad_input_is_explained(claim, unknown, values, target, message):
    with pytest.raises(InputError, match=message):
        solve(claim, unknown, values, target)
