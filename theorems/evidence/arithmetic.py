"""The operators on numbers and truth values."""

import math
import operator
from collections.abc import Callable
from typing import Any

from flint import arb, fmpq, fmpz

from theorems.evidence.values import UNKNOWN, Truth
from theorems.laws import numbers
from theorems.laws.numbers import HALF, MAX_EXACT_BITS, ONE, ZERO, Number, Undefined, ball

# The signs of (left - right) for which each relation holds.
SIGNS = {"<=": (-1, 0), "<": (-1,), ">=": (0, 1), ">": (1,), "==": (0,), "!=": (-1, 1)}


def relate(op: str, left: Number, right: Number) -> Truth:
    sign = numbers.compare(left, right)
    if sign is not None:
        return sign in SIGNS[op]
    # Balls that only touch still settle one direction.
    if op in ("<=", ">") and left <= right:
        return op == "<="
    if op in (">=", "<") and left >= right:
        return op == ">="
    return UNKNOWN


def both(first: Truth, second: Truth) -> Truth:
    if first is False or second is False:
        return False
    return True if first is True and second is True else UNKNOWN


def negate(truth: Truth) -> Truth:
    return truth if truth is UNKNOWN else not truth


def _analytic(
    name: str, at_zero: fmpq | None = None, domain: int | None = None
) -> Callable[[Number], Number]:
    def apply(x: Number) -> Number:
        if domain is not None and (x > domain or x < -domain):
            raise Undefined(f"{name} of a number outside [-1, 1]")
        if at_zero is not None and x == 0:
            return at_zero
        value: arb = getattr(ball(x), name)()
        return value

    return apply


def _rounded(name: str) -> Callable[[Number], Number]:
    def apply(x: Number) -> Number:
        value = getattr(x, name)()
        if isinstance(value, arb):
            exact = value.is_exact() and abs(value) < 2**64
            return numbers.rational(value) if exact else value
        return fmpq(value)

    return apply


def _gamma(x: Number) -> Number:
    if isinstance(x, fmpq) and x.q == 1:
        if x <= 0:
            raise Undefined("the gamma function at a pole")
        if x <= 1000:
            return fmpq(math.factorial(int(x.p) - 1))
    return ball(x).gamma()


def _choose(n: Number, k: Number) -> Number:
    if isinstance(n, fmpq) and isinstance(k, fmpq) and n.q == k.q == 1 and 0 <= n < 2**62:
        top, chosen = int(n.p), int(min(k.p, n.p - k.p))
        if chosen < 0:
            return ZERO
        if min(top, chosen * top.bit_length()) <= MAX_EXACT_BITS:
            return fmpq(fmpz.bin_uiui(top, chosen))
    return _gamma(n + 1) / (_gamma(k + 1) * _gamma(n - k + 1))


def _normal_cdf(x: Number) -> Number:
    return HALF if x == 0 else (-ball(x) / arb(2).sqrt()).erfc() / 2


def _absolute(x: Number) -> Number:
    return abs(x) if isinstance(x, fmpq) else abs(x).nonnegative_part() if x.is_finite() else abs(x)


def _relation(op: str) -> Callable[[Number, Number], Truth]:
    return lambda left, right: relate(op, left, right)


OPERATORS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": numbers.divide,
    "**": numbers.power,
    "neg": operator.neg,
    "abs": _absolute,
    "exp": numbers.exp,
    "log": numbers.log,
    "sqrt": numbers.sqrt,
    "max": numbers.maximum,
    "min": numbers.minimum,
    **{name: _analytic(name, ZERO) for name in ("sin", "tan", "sinh", "tanh")},
    **{name: _analytic(name, ONE) for name in ("cos", "cosh")},
    "asin": _analytic("asin", ZERO, domain=1),
    "acos": _analytic("acos", domain=1),
    "floor": _rounded("floor"),
    "ceil": _rounded("ceil"),
    "gamma": _gamma,
    "factorial": lambda n: _gamma(n + 1),
    "choose": _choose,
    "normal_cdf": _normal_cdf,
    **{op: _relation(op) for op in SIGNS},
    "and": both,
    "or": lambda first, second: negate(both(negate(first), negate(second))),
    "not": negate,
    "indicator": lambda truth: arb(0.5, 0.5) if truth is UNKNOWN else ONE if truth else ZERO,
}
