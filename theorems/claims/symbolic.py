"""Formulas in SymPy, and a limit on the work that it may do with them."""

import sys
from collections.abc import Callable, Mapping
from inspect import CO_GENERATOR
from itertools import takewhile
from traceback import walk_stack
from types import FrameType
from typing import Any, TypeVar

import sympy
from sympy.core.cache import clear_cache
from sympy.core.random import seed

from theorems.claims.expressions import Expr
from theorems.claims.variables import Numeric

T = TypeVar("T")
# SymPy works out powers and factorials of numbers in full, in one step that cannot be interrupted.
LARGEST_EXPANDED = 10_000


class NotSymbolic(Exception):
    """SymPy has no form for this formula, or gave no answer within its allowance."""


def _small(value: Any) -> Any:
    if value.is_Rational and abs(value) > LARGEST_EXPANDED:
        raise NotSymbolic("a number is too large to expand")
    return value


def _power(base: Any, exponent: Any) -> Any:
    if base.is_Rational and exponent.is_Rational:
        _small(exponent * max(base.p.bit_length(), base.q.bit_length()) / 10)
    return base**exponent


_SAME_NAME = ("exp", "log", "sqrt", "sin", "cos", "tan", "asin", "acos", "sinh", "cosh", "tanh", "floor")
_OPERATORS: dict[str, Callable[..., Any]] = {
    **{name: getattr(sympy, name) for name in _SAME_NAME},
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "**": _power,
    "neg": lambda a: -a,
    "let": lambda a: a,
    "abs": sympy.Abs,
    "max": sympy.Max,
    "min": sympy.Min,
    "ceil": sympy.ceiling,
    "gamma": lambda a: sympy.gamma(_small(a)),
    "factorial": lambda a: sympy.gamma(_small(a + 1)),
    "choose": lambda n, k: sympy.binomial(_small(n), k),
    "normal_cdf": lambda a: sympy.erfc(-a / sympy.sqrt(2)) / 2,
    "pi": lambda: sympy.pi,
    "e": lambda: sympy.E,
    "infinity": lambda: sympy.oo,
}


def to_sympy(tree: Expr, known: Mapping[Expr, Any] | None = None) -> Any:
    """The formula, with the SymPy expressions in `known` for those nodes. Constants must be among them.

    Any other number variable becomes a symbol that knows its sign, if a bound that is a number gives it.
    Anything random, a vector, a sum or Python raises NotSymbolic.
    """
    done = dict(known or {})

    def convert(part: Expr) -> Any:
        if part not in done:
            if part.op == "number":
                done[part] = rational(part.data)
            elif isinstance(part, Numeric) and part.length is None:
                done[part] = symbol(part)
            elif part.op in _OPERATORS:
                done[part] = _OPERATORS[part.op](*map(convert, part.args))
            else:
                raise NotSymbolic(f"`{part}` is not a plain formula")
        return done[part]

    return convert(tree)


def rational(value: Any) -> Any:
    """An `fmpq` as a SymPy number."""
    return sympy.Rational(int(value.p), int(value.q))


def symbol(variable: Numeric) -> Any:
    facts = {"integer" if variable.whole else "real": True}
    for bound in variable.lower:
        if bound.value.op == "number" and bound.value.data >= 0:
            facts["positive" if bound.strict or bound.value.data > 0 else "nonnegative"] = True
    return sympy.Symbol(variable.name, **facts)


def limit_of(formula: Any, x: Any, point: Any, side: str) -> Any:
    """SymPy's limit, helped by Stirling's formula, without which gamma functions take it many seconds."""
    if not formula.has(sympy.gamma):
        return sympy.limit(formula, x, point, side)
    logarithm = sympy.expand_log(sympy.log(formula), force=True)
    for part in sorted(logarithm.atoms(sympy.gamma), key=str):
        size, stand_in = part.args[0], sympy.Dummy()
        if not size.has(x):
            continue
        logarithm = logarithm.subs(sympy.log(part), stand_in)
        weight = logarithm.diff(stand_in)
        # Stirling's error tends to 0, so it may be dropped from a term of bounded weight.
        if logarithm.has(part) or weight.has(stand_in) or not sympy.limit(weight, x, point, side).is_finite:
            return sympy.limit(formula, x, point, side)
        if sympy.limit(size, x, point, side) != sympy.oo:
            return sympy.limit(formula, x, point, side)
        stirling = (size - sympy.S.Half) * sympy.log(size) - size + sympy.log(2 * sympy.pi) / 2
        logarithm = logarithm.subs(stand_in, stirling)
    return sympy.exp(sympy.limit(sympy.expand(logarithm), x, point, side))


class _OutOfSteps(BaseException):
    """Not an Exception, since SymPy catches those and tries something else."""


def within_steps(compute: Callable[[], T], steps: int) -> T:
    """Run SymPy for at most this many function calls, so that the outcome does not depend on the clock.

    It raises NotSymbolic if they run out, or if SymPy fails in any way.
    """
    left = steps

    def count(frame: FrameType, event: str, argument: object) -> None:
        nonlocal left
        left -= 1
        if left < 0 and _can_stop(frame):
            raise _OutOfSteps

    # Remembered results and the shuffled order of deductions would both change the count.
    clear_cache()
    seed(0)
    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        return compute()
    except _OutOfSteps:
        raise NotSymbolic(f"SymPy gave no answer in {steps} steps") from None
    except Exception as error:
        raise NotSymbolic(f"SymPy gave no answer: {error}") from error
    finally:
        sys.settrace(tracer)


def _can_stop(frame: FrameType) -> bool:
    """Python swallows an exception in a generator that is closing, and one in an import would break it."""
    if frame.f_code.co_flags & CO_GENERATOR or not frame.f_globals.get("__name__", "").startswith("sympy"):
        return False
    callers = takewhile(
        lambda each: each.f_code is not within_steps.__code__, (f for f, _ in walk_stack(frame))
    )
    return all(caller.f_code.co_name != "<module>" for caller in callers)
