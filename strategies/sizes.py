"""Sizes and seeds: the few choices from which every other strategy fills in its object."""

import math
from functools import lru_cache
from numbers import Integral

from flint import fmpq
from hypothesis import strategies as st

from theorems.errors import InputError
from theorems.laws.numbers import ZERO, Undefined, number, rational, upper

seeds = st.integers(0, 9999)


class TooLarge(InputError, Undefined):
    """An object of this size would not fit in memory. A search skips the case."""


def checked_size(name: str, value: object, *, at_least: int = 1, at_most: float = math.inf) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < at_least:
        raise InputError(f"{name} must be a whole number, at least {at_least}, not {value!r}")
    if int(value) > at_most:
        raise TooLarge(f"{name} can be at most {at_most} here, not {value}")
    return int(value)


def dimensions(min_value: int = 1, max_value: int = 10**6) -> st.SearchStrategy[int]:
    """Whole numbers on a log scale, both ends included. They shrink towards `min_value`."""
    low = checked_size("min_value", min_value)
    high = checked_size("max_value", max_value, at_least=low)
    return _log_scale(low, high)


@lru_cache(maxsize=256)
def _log_scale(low: int, high: int) -> st.SearchStrategy[int]:
    # One choice, increasing in the result, so that a search can climb and shrink along it.
    steps = 8 * (high - low + 1).bit_length()

    def at(step: int) -> int:
        return high if step == steps else min(high, low - 1 + round((high - low + 1) ** (step / steps)))

    return st.sampled_from(sorted({*range(low, min(high, low + 7) + 1), *map(at, range(steps + 1))}))


def sizes(name: str, given: int | None, default_max: int, limit: float = math.inf) -> st.SearchStrategy[int]:
    """The size that the caller fixed, or else any up to the default."""
    return dimensions(1, default_max) if given is None else st.just(checked_size(name, given, at_most=limit))


def checked_length(name: str, value: object) -> fmpq:
    """A positive distance, exactly. A float means its shortest decimal."""
    try:
        exact = rational(upper(number(value)))
    except (ValueError, ArithmeticError):
        exact = ZERO
    if not exact > 0:
        raise InputError(f"{name} must be a positive number, not {value!r}")
    return exact
