"""Values on their way into and out of a user's Python."""

from collections.abc import Callable
from fractions import Fraction
from numbers import Integral
from typing import Any

import numpy as np
from flint import arb, fmpq, fmpz

from theorems import laws
from theorems.errors import ClaimError
from theorems.evidence.spans import Span
from theorems.evidence.values import Rejected, Runs, Unchecked
from theorems.laws import numbers

# The longest vector that is ever written out entry by entry.
MAX_ENTRIES = 2_000_000


def to_python(value: Any, *, exact: bool = False) -> Any:
    """A value as Python receives it: int, float (unless `exact`), array, or the object itself."""
    if isinstance(value, fmpq) and value.q == 1:
        return int(value.p)
    if isinstance(value, fmpq | arb):
        return value if exact else _float(value)
    if isinstance(value, Span):
        raise Unchecked("a sampled quantity cannot be passed to Python")
    if isinstance(value, Runs):
        require_short(value)
        entries = [entry if exact else _float(entry) for entry, _ in value.items]
        counts = [count for _, count in value.items]
        return np.repeat(np.array(entries, dtype=object if exact else float), counts)
    return value


def require_short(vector: Runs) -> None:
    if vector.length > MAX_ENTRIES:
        raise Unchecked(f"a vector of {vector.length} entries is too long to write out")


def _float(value: numbers.Number) -> float:
    """A float that keeps the value, with room for Python to square it."""
    converted = numbers.to_float(value)
    if not 1e-150 < abs(converted) < 1e150 and numbers.is_finite(value) and (value > 0 or value < 0):
        raise Unchecked("a number is too large or too small to pass to Python as a float")
    return converted


def from_python(value: Any, source: str, *, computed: bool = True) -> Any:
    """A number or truth value for the engine; anything else stays as it is.

    A `computed` float is widened for its round-off. One that was drawn is taken at its exact value.
    """
    if isinstance(value, bool | np.bool_):
        return bool(value)
    if isinstance(value, Integral | Fraction | fmpz):
        return numbers.number(value)
    if isinstance(value, float | np.floating):
        if np.isnan(value):
            raise ClaimError(f"{source} gave NaN")
        if np.isinf(value):
            if computed:
                raise Unchecked(f"{source} gave an infinite float, which may be an overflow")
            return numbers.number(float(value))
        if computed:
            return numbers.computed(float(value)) * _rounding_of(value)
        return fmpq(*float(value).as_integer_ratio())
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return from_python(value[()], source, computed=computed)
    return value


def _rounding_of(value: float | np.floating[Any]) -> numbers.Number:
    """Single and half precision carry fewer than the nine digits that a float is trusted to."""
    return numbers.ONE if isinstance(value, float) else arb(1, 100 * float(np.finfo(type(value)).eps))


def is_vector(value: Any) -> bool:
    return isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim == 1)


def as_runs(value: Any, source: str, *, computed: bool = True) -> Runs:
    return Runs.of(value, lambda entry: from_python(entry, source, computed=computed))


def call(compute: Callable[..., Any], source: str, *arguments: Any, **keywords: Any) -> Any:
    """Call Python on the claim's behalf. Whatever it raises is the claim's fault, and is named so."""
    try:
        return compute(*arguments, **keywords)
    except (numbers.Undefined, laws.NotExact, Rejected, Unchecked, ClaimError):
        raise
    except OverflowError as error:
        raise Unchecked(f"{source} overflowed") from error
    except Exception as error:
        raise ClaimError(f"{source} raised {type(error).__name__}: {error}{_where(error)}") from error


def _where(error: Exception) -> str:
    frame = error.__traceback__
    while frame is not None and frame.tb_next is not None:
        frame = frame.tb_next
    if frame is None or frame.tb_frame.f_code.co_filename == __file__:
        return ""
    return f" ({frame.tb_frame.f_code.co_filename}:{frame.tb_lineno})"
