"""Arithmetic on closed intervals of the extended line.

Ends are exact: rationals while they last, so that sides which touch compare equal. An operator's result
holds its value at every point where it is defined.
"""

from collections.abc import Callable
from functools import reduce
from typing import TypeAlias

from flint import arb, fmpq

from theorems.evidence.arithmetic import OPERATORS
from theorems.laws import numbers
from theorems.laws.enclosing import end
from theorems.laws.numbers import INFINITY, ONE, ZERO, Number, is_finite, is_infinite

Interval: TypeAlias = tuple[Number, Number]
EVERYTHING: Interval = (-INFINITY, INFINITY)
UNIT: Interval = (ZERO, ONE)
# A rational end larger than this is rounded outwards.
MAX_END_BITS = numbers.MAX_EXACT_BITS


def outward(low: Number, high: Number) -> Interval:
    """Exact ends that lie outside these two."""
    return _exact(low, False), _exact(high, True)


def _exact(x: Number, top: bool) -> Number:
    if isinstance(x, fmpq):
        return x if x.height_bits() <= MAX_END_BITS else end(arb(x), top)
    return ZERO if x.is_zero() else end(x, top)


def spanning(values: list[Number]) -> Interval:
    return _least([_exact(x, False) for x in values]), _greatest([_exact(x, True) for x in values])


# Python's own min and max could pick the wrong one of a rational and a ball that all but coincide.
def _least(ends: list[Number]) -> Number:
    return _exact(reduce(numbers.minimum, ends), False)


def _greatest(ends: list[Number]) -> Number:
    return _exact(reduce(numbers.maximum, ends), True)


def point(x: Interval) -> fmpq | None:
    """Its one value, if that is rational."""
    return x[0] if isinstance(x[0], fmpq) and x[0] == x[1] else None


def is_bounded(x: Interval) -> bool:
    return is_finite(x[0]) and is_finite(x[1])


def add(x: Interval, y: Interval) -> Interval:
    return outward(numbers.plus(x[0], y[0]), numbers.plus(x[1], y[1]))


def negate(x: Interval) -> Interval:
    return _minus(x[1]), _minus(x[0])


def _minus(x: Number) -> Number:
    return x.neg(exact=True) if isinstance(x, arb) else -x


def multiply(x: Interval, y: Interval) -> Interval:
    if x[0] >= 0 and y[0] >= 0:
        return outward(numbers.times(x[0], y[0]), numbers.times(x[1], y[1]))
    return spanning([numbers.times(a, b) for a in x for b in y])


def reciprocal(x: Interval) -> Interval:
    low, high = x
    if low < 0 < high or low == 0 == high:
        return EVERYTHING
    return outward(-INFINITY if high == 0 else 1 / high, INFINITY if low == 0 else 1 / low)


def magnitude(x: Interval) -> Interval:
    if x[0] >= 0:
        return x
    return negate(x) if x[1] <= 0 else (ZERO, _greatest([_minus(x[0]), x[1]]))


def _rising(op: str, bottom: Number, top: Number) -> Callable[[Interval], Interval]:
    """An increasing function on the whole line, with these limits."""

    def value(x: Number) -> Number:
        return (top if x > 0 else bottom) if is_infinite(x) else OPERATORS[op](x)

    def apply(x: Interval) -> Interval:
        low, high = outward(value(x[0]), value(x[1]))
        return max(low, bottom), min(high, top)

    return apply


exp = _rising("exp", ZERO, INFINITY)


def log(x: Interval) -> Interval:
    if x[1] <= 0:
        return EVERYTHING
    low, high = (-INFINITY if at <= 0 else at if is_infinite(at) else numbers.log(at) for at in x)
    return outward(low, high)


def power(base: Interval, exponent: Interval) -> Interval:
    fixed = point(exponent)
    if fixed is None:
        # A negative base has a value at each whole exponent.
        return exp(multiply(exponent, log(base))) if base[0] >= 0 and base[1] > 0 else EVERYTHING
    if fixed <= 0:
        return reciprocal(power(base, negate(exponent))) if fixed < 0 else (ONE, ONE)
    if fixed.q != 1:
        if base[1] < 0:
            return EVERYTHING
        base = max(base[0], ZERO), base[1]
    elif fixed.p % 2 == 0:
        base = magnitude(base)
    low, high = (at if is_infinite(at) else numbers.power(at, fixed) for at in base)
    return outward(low, high)


def _on_ball(op: str, within: Interval = EVERYTHING) -> Callable[..., Interval]:
    def apply(*arguments: Interval) -> Interval:
        if not all(map(is_bounded, arguments)):
            return within
        try:
            low, high = spanning([OPERATORS[op](*(numbers.hull(*each) for each in arguments))])
        except numbers.Undefined:
            return within
        return max(low, within[0]), min(high, within[1])

    return apply


def _cosh(x: Interval) -> Interval:
    return _rising("cosh", ONE, INFINITY)(magnitude(x))


def _gamma(x: Interval) -> Interval:
    return _rising("gamma", ONE, INFINITY)(x) if x[0] >= 2 else _on_ball("gamma")(x)


def _choose(n: Interval, k: Interval) -> Interval:
    chosen = point(k)
    # For a whole k, it is a polynomial in n that rises past its last root, k - 1.
    if chosen is not None and chosen.q == 1 and chosen >= 0 and n[0] >= chosen and is_finite(n[1]):
        return outward(*(OPERATORS["choose"](at, chosen) for at in n))
    return _on_ball("choose")(n, k)


RULES: dict[str, Callable[..., Interval]] = {
    "+": add,
    "-": lambda x, y: add(x, negate(y)),
    "*": multiply,
    "/": lambda x, y: multiply(x, reciprocal(y)),
    "**": power,
    "neg": negate,
    "abs": magnitude,
    "sqrt": lambda x: power(x, (numbers.HALF, numbers.HALF)),
    "exp": exp,
    "log": log,
    "max": lambda x, y: (max(x[0], y[0]), _greatest([x[1], y[1]])),
    "min": lambda x, y: (_least([x[0], y[0]]), min(x[1], y[1])),
    **{op: _rising(op, -INFINITY, INFINITY) for op in ("sinh", "floor", "ceil")},
    "tanh": _rising("tanh", -ONE, ONE),
    "normal_cdf": _rising("normal_cdf", ZERO, ONE),
    "cosh": _cosh,
    **{op: _on_ball(op, (-ONE, ONE)) for op in ("sin", "cos")},
    **{op: _on_ball(op) for op in ("tan", "asin", "acos")},
    "gamma": _gamma,
    "factorial": lambda x: _gamma(add(x, (ONE, ONE))),
    "choose": _choose,
    "pi": lambda: spanning([arb.pi()]),
    "e": lambda: spanning([arb.const_e()]),
}
_ENTIRE = {"+", "-", "*", "neg", "exp", "sin", "cos", "sinh", "cosh", "tanh", "normal_cdf", "pi", "e"}


def is_smooth(op: str, arguments: list[Interval]) -> bool:
    """Whether the operator is defined and differentiable throughout these intervals."""
    if op in _ENTIRE:
        return True
    first, last = arguments[0], arguments[-1]
    if op == "/":
        return last[0] > 0 or last[1] < 0
    if op == "**" and (exponent := point(last)) is not None and exponent.q == 1:
        return exponent > 0 or first[0] > 0 or first[1] < 0
    return op in ("**", "sqrt", "log") and first[0] > 0


def is_indeterminate(op: str, arguments: list[Interval]) -> bool:
    """Whether the limits of the arguments leave the limit open, as in 0 · ∞."""
    if op not in ("*", "/", "**") or all(map(is_bounded, arguments)):
        return False
    first, last = arguments
    if op == "**":
        return point(last) is None
    factors = (first, reciprocal(last) if op == "/" else last)
    return any(x[0] <= 0 <= x[1] and not is_bounded(y) for x, y in (factors, factors[::-1]))
