"""Intervals with separate ends, for confidence intervals and ranges.

A ball cannot be [1e-1000, 1] or [0, infinity). The ends are numbers, or arrays with one entry a draw.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import Any

from theorems.evidence.arithmetic import OPERATORS, SIGNS, both, negate, relate
from theorems.evidence.values import UNKNOWN, Truth
from theorems.laws import numbers
from theorems.laws.numbers import INFINITY, ZERO, Number, Undefined

Operators = Mapping[str, Callable[..., Any]]
# Monotone in each argument while the others are fixed, so the extremes lie at corners.
CORNERED = {"+", "-", "*", "neg", "exp", "max", "min", "floor", "ceil", "sinh", "tanh", "normal_cdf"}


@dataclass(frozen=True, eq=False)
class Span:
    low: Any
    high: Any


EVERYTHING = Span(-INFINITY, INFINITY)


def ends(value: Any) -> tuple[Any, Any]:
    return (value.low, value.high) if isinstance(value, Span) else (value, value)


def as_ball(value: Any) -> Any:
    return numbers.hull(value.low, value.high) if isinstance(value, Span) else value


def corners(apply: Callable[..., Any], arguments: Sequence[Any], operators: Operators) -> Span:
    choices = [(each.low, each.high) if isinstance(each, Span) else (each,) for each in arguments]
    values = [apply(*corner) for corner in product(*choices)]
    return Span(reduce(operators["min"], values), reduce(operators["max"], values))


def magnitude(value: Any, operators: Operators, zero: Any) -> Span:
    """The range of the absolute value."""
    low, high = ends(value)
    larger = operators["max"]
    return Span(larger(larger(low, -high), zero), larger(-low, high))


def _times(x: Number, y: Number) -> Number:
    # An infinite end stands for large finite values, whose product with 0 is 0.
    return ZERO if x == 0 or y == 0 else x * y


def _logarithm(x: Number) -> Number:
    return numbers.log(x) if x > 0 else -INFINITY


def apply(op: str, arguments: Sequence[Any]) -> Any:
    """An operator on numbers of which some are spans."""
    first, last = arguments[0], arguments[-1]
    if op in SIGNS:
        return relate_spans(op, first, last)
    if op in CORNERED:
        return corners(_times if op == "*" else OPERATORS[op], arguments, OPERATORS)
    if op == "abs":
        return magnitude(first, OPERATORS, ZERO)
    if op == "log":
        return corners(_logarithm, arguments, OPERATORS)
    if op == "/":
        return apply("*", [first, _reciprocal(last)])
    if op == "sqrt":
        return _power(first, numbers.HALF)
    if op == "**" and not isinstance(last, Span):
        return _power(first, last)
    if op == "**" and ends(first)[0] > 0:
        return apply("exp", [apply("*", [last, apply("log", [first])])])
    value = OPERATORS[op](*map(as_ball, arguments))
    return Span(numbers.lower(value), numbers.upper(value)) if numbers.is_finite(value) else EVERYTHING


def _reciprocal(value: Any) -> Span:
    low, high = ends(value)
    if high == 0 and low == 0:
        raise Undefined("division by zero")
    if low > 0 or high < 0:
        return Span(1 / high, 1 / low)
    return Span(1 / high, INFINITY) if low == 0 else EVERYTHING


def _power(base: Any, exponent: Number) -> Span:
    if exponent < 0:
        return _reciprocal(_power(base, -exponent))
    if not exponent > 0:
        return Span(numbers.ONE, numbers.ONE) if exponent == 0 else EVERYTHING
    fraction = numbers.rational(exponent)
    if fraction.q != 1:
        base = corners(numbers.maximum, [base, ZERO], OPERATORS)
    elif fraction.p % 2 == 0:
        base = magnitude(base, OPERATORS, ZERO)
    return corners(lambda x: numbers.power(x, exponent) if numbers.is_finite(x) else x, [base], OPERATORS)


def relate_spans(op: str, left: Any, right: Any) -> Truth:
    if op in ("==", "!="):
        equal = both(relate_spans("<=", left, right), relate_spans(">=", left, right))
        return equal if op == "==" else negate(equal)
    (left_low, left_high), (right_low, right_high) = ends(left), ends(right)
    outer, inner = relate(op, left_low, right_high), relate(op, left_high, right_low)
    return outer if outer is inner else UNKNOWN
