"""Small tools for values that must be enclosed: monotone ends, probabilities, sums."""

from collections.abc import Callable, Iterable

from flint import arb, ctx

from theorems.laws.numbers import (
    INFINITY,
    ONE,
    ZERO,
    Number,
    Undefined,
    ball,
    hull,
    is_finite,
    is_infinite,
    is_rigorous,
    lower,
    plus,
    upper,
)

# Search takes a ball with this many good bits for its midpoint.
THIN_BITS = 30


def monotone(function: Callable[..., Number], *arguments: tuple[Number, int]) -> Number:
    """The range of a function of exact numbers, which rises (+1) or falls (-1) with each argument."""
    inexact = [x for x, _ in arguments if isinstance(x, arb) and not x.is_exact()]
    if not inexact:
        return function(*(x for x, _ in arguments))
    if not is_rigorous() and all(x.rel_accuracy_bits() >= THIN_BITS for x in inexact):
        return function(*(x.mid() if isinstance(x, arb) else x for x, _ in arguments))
    least = function(*(end(x, direction < 0) for x, direction in arguments))
    return hull(least, function(*(end(x, direction > 0) for x, direction in arguments)))


def end(x: Number, top: bool) -> Number:
    """An exact upper or lower bound on x."""
    if not is_finite(x):
        return x if is_infinite(x) else INFINITY if top else -INFINITY
    return upper(x) if top else lower(x)


def between(low: Number, x: Number, high: Number) -> Number:
    """x, cut down to what is known of it."""
    if not isinstance(x, arb) or low <= x <= high:
        return x
    if not x.is_finite():
        return hull(low, high) if is_finite(low) and is_finite(high) else x
    x = x if is_infinite(low) else x.max(ball(low))
    return x if is_infinite(high) else x.min(ball(high))


def probability(x: Number) -> Number:
    return between(ZERO, x, ONE)


def total(values: Iterable[Number]) -> Number:
    result: Number = ZERO
    for value in values:
        result = plus(result, value)
    return result


def extra_bits(*sizes: Number) -> int:
    """A precision that survives the cancellation between terms of these sizes."""
    largest = sum((abs(ball(size)) for size in sizes), arb(1))
    bits = float(largest.log()) * 1.5 if largest.is_finite() else 0
    return int(ctx.prec + 16 + min(bits, 2000))


def finite(name: str, x: Number) -> Number:
    if is_infinite(x):
        raise Undefined(f"{name} must be finite")
    return x


def positive(name: str, x: Number, *, or_zero: bool = False) -> Number:
    if x < 0 or (x == 0 and not or_zero):
        raise Undefined(f"{name} must {'not be negative' if or_zero else 'be positive'}")
    return finite(name, x)
