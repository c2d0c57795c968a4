import numpy as np
import pytest
from flint import fmpq

from theorems import (
    Claim,
    ClaimError,
    E,
    P,
    constant,
    exp,
    gaussian,
    independent,
    integer,
    let,
    mean,
    random_variable,
    real,
    some_constant,
    sqrt,
    summation,
)
from theorems.claims.collecting import claims_in

n, t, c = integer("n", at_least=1), real("t", above=0), constant("c", 2)
X = independent("X", n, within=(0, 1))
hoeffding = Claim("hoeffding", P(mean(X) - E(mean(X)) >= t) <= exp(-c * n * t**2))


def test_a_claim_prints_as_it_was_written():
    assert hoeffding.statement == (
        "For integer n ≥ 1; X of n independent entries, in [0, 1]; real t > 0; c = 2: "
        "P(mean(X) - E[mean(X)] ≥ t) ≤ exp(-c n t^2)"
    )


@pytest.mark.parametrize(
    ("formula", "printed"),
    [
        (n - (t - c), "n - (t - c)"),
        (n / (t * c), "n/(t c)"),
        (n / t * c, "(n/t) c"),
        ((-t) ** 2, "(-t)^2"),
        (-(t**2), "-t^2"),
        ((t**2) ** n, "(t^2)^n"),
        (n * -t, "n (-t)"),
        (n - -t * c, "n - (-t c)"),
        ((-n + t) * c, "(-n + t) c"),
        (t * 2, "t · 2"),
        (t / fmpq(1, 3), "t/(1/3)"),
        (X[0], "X_1"),
        (X[-1], "X_last"),
        (summation(1, n, lambda i: summation(1, i, lambda j: i - j)), "sum(sum(i - j, j = 1..i), i = 1..n)"),
        (summation(1, n, lambda k: k * n, index="n"), "sum(n' n, n' = 1..n)"),
    ],
)
def test_brackets_keep_the_meaning(formula, printed):
    assert repr(formula) == printed


def test_equal_formulas_are_one_object():
    assert sqrt(n + 1) is sqrt(n + 1)
    assert np.float64(0.1) * t is fmpq(1, 10) * t


def test_replacing_a_constant_makes_a_new_claim_that_is_expected_to_be_true():
    wrong = hoeffding.misstated("too-strong", "3 for 2", c=3)
    assert (wrong.expected, wrong.misstates, wrong.constants) == ("false", "hoeffding", {"c": 3})
    changed = wrong.with_constants(c="1/6")
    assert (changed.expected, changed.constants) == ("true", {"c": fmpq(1, 6)})
    assert hoeffding.constants == {"c": 2}


def test_a_claim_knows_where_it_was_written():
    assert hoeffding.location[0] == __file__


def test_names_and_unspecified_constants_are_stated():
    claim = Claim("rate", let("s", sqrt(n)) <= some_constant("C") * n)
    assert claim.statement == "For some absolute C > 0, for integer n ≥ 1; s = sqrt(n): s ≤ C n"


@pytest.mark.parametrize(
    ("write", "cause"),
    [
        (lambda: Claim("x", 1 <= 2), "compares two formulas"),
        (lambda: Claim("x", t + 1), "compares two formulas"),
        (lambda: Claim("x", t <= real("t")), "two different variables are called t"),
        (lambda: Claim("x", t <= 1, [t]), "not a statement"),
        (lambda: 0 < t < 1, "no truth value"),
        (lambda: sum(X), "cannot be looped over"),
        (lambda: P(t), "P takes an event"),
        (lambda: t + float("nan"), "NaN"),
        (lambda: hoeffding.with_constants(k=1), "no constant 'k'; its constants are: c"),
        (lambda: hoeffding.with_constants(c="two"), "must be a number"),
        (lambda: hoeffding.with_constants(c=float("inf")), "must be a number"),
        (lambda: random_variable("Y", bounded=True), "unknown hypothesis 'bounded'"),
        (lambda: gaussian("Y", mean=gaussian("Z")), "which is random"),
    ],
)
def test_a_slip_in_writing_a_claim_names_its_cause(write, cause):
    with pytest.raises(ClaimError, match=cause):
        write()


def test_claims_are_found_in_nested_containers_and_private_names_are_not():
    namespace = {"by_name": {"a": [(hoeffding,)]}, "_private": hoeffding.with_constants(c=1), "number": 3}
    assert claims_in(namespace) == [hoeffding]
