"""Checks on the numbers that users pass to the statistical functions."""

import math
from typing import SupportsFloat

import numpy as np

from theorems.errors import InputError


def real_number(name: str, value: object, *, finite: bool = True) -> float:
    try:
        number = float(value) if isinstance(value, SupportsFloat) else math.nan
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if math.isnan(number) or (finite and math.isinf(number)):
        kind = "a finite number" if finite else "a number"
        raise InputError(f"{name}={value!r} ({type(value).__name__}) must be {kind}")
    return number


def whole_number(name: str, value: object, least: int, most: float = math.inf) -> int:
    """An integer in a range. 1e7 is one, since that is how people write it."""
    number = value if isinstance(value, int) else real_number(name, value)
    if number != int(number) or not least <= number <= most:
        span = f"of at least {least}" if math.isinf(most) else f"from {least} to {most:,}"
        raise InputError(f"{name}={value!r} must be a whole number {span}")
    return int(number)


def error_rate(alpha: object) -> float:
    rate = real_number("alpha", alpha)
    if not 0 < rate < 1:
        raise InputError(f"alpha={alpha!r} must be an error rate strictly between 0 and 1, such as 1e-9")
    return rate


def seeded(seed: object) -> np.random.Generator:
    """A stream apart from `default_rng(seed)`, which the caller may have used to build the very case."""
    return np.random.default_rng(np.random.SeedSequence(whole_number("seed", seed, 0), spawn_key=(0x7E57,)))
