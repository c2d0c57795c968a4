import sys

import pytest
import sympy

from theorems.claims import P, choose, exp, factorial, gaussian, integer, normal_cdf, real
from theorems.claims.expressions import expression
from theorems.claims.symbolic import NotSymbolic, symbol, to_sympy, within_steps

n, t = integer("n", at_least=1), real("t")


def test_a_formula_keeps_its_value():
    formula = to_sympy(choose(n, 2) * normal_cdf(t) / factorial(n) + exp(-t) ** 2)
    assert formula.subs({symbol(n): 4, symbol(t): 0}) == sympy.Rational(9, 8)


@pytest.mark.parametrize("tree", [P(gaussian("Z") > t), factorial(10**9), expression(10) ** 10**12], ids=repr)
def test_what_sympy_cannot_do_is_refused(tree):
    with pytest.raises(NotSymbolic):
        to_sympy(tree)


def test_endless_work_is_stopped():
    def endless():
        while True:
            sympy.Integer(2)

    tracer = sys.gettrace()
    with pytest.raises(NotSymbolic):
        within_steps(endless, 1000)
    assert sys.gettrace() is tracer
