"""The variables that a claim holds for: numbers, vectors, drawn objects and named constants."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from flint import fmpq

from theorems.claims.expressions import Expr, Operand, expression, node
from theorems.errors import ClaimError
from theorems.laws.numbers import number


class Variable(Expr):
    """A leaf that search gives a value."""

    def __init__(self, name: str) -> None:
        if not isinstance(name, str) or not name:
            raise ClaimError(f"a variable's name must be text, not {name!r}")
        super().__init__("variable")
        self.name = name

    def needs(self) -> Iterator[Expr]:
        """The formulas that its hypotheses mention."""
        yield from ()


@dataclass(frozen=True, eq=False)
class Bound:
    value: Expr
    strict: bool


class Numeric(Variable):
    """A number, or a vector of them if it has a length. Bounds apply to each entry."""

    def __init__(
        self,
        name: str,
        whole: bool,
        lower: tuple[Bound, ...],
        upper: tuple[Bound, ...],
        length: Expr | None = None,
        unit: bool = False,
    ) -> None:
        super().__init__(name)
        self.whole, self.lower, self.upper, self.length, self.unit = whole, lower, upper, length, unit

    def needs(self) -> Iterator[Expr]:
        yield from (bound.value for bound in self.lower + self.upper)
        if self.length is not None:
            yield self.length


def _bounds(closed: Operand | None, strict: Operand | None) -> tuple[Bound, ...]:
    given = ((closed, False), (strict, True))
    return tuple(Bound(expression(value), is_strict) for value, is_strict in given if value is not None)


def integer(
    name: str,
    *,
    at_least: Operand | None = None,
    at_most: Operand | None = None,
    above: Operand | None = None,
    below: Operand | None = None,
) -> Numeric:
    """Any whole number within the bounds, which may be formulas in other variables."""
    return Numeric(name, True, _bounds(at_least, above), _bounds(at_most, below))


def real(
    name: str,
    *,
    at_least: Operand | None = None,
    at_most: Operand | None = None,
    above: Operand | None = None,
    below: Operand | None = None,
    length: Operand | None = None,
) -> Numeric:
    """Any real number within the bounds. With `length`, a vector a_1, ..., a_n of such numbers."""
    size = None if length is None else expression(length)
    return Numeric(name, False, _bounds(at_least, above), _bounds(at_most, below), size)


def unit_vector(name: str, dimension: Operand) -> Numeric:
    """Any vector of Euclidean norm 1."""
    return Numeric(name, False, (), (), expression(dimension), unit=True)


class Constant(Variable):
    """A named constant. `weaker` is +1 if larger values weaken the claim, -1 if smaller do, else None."""

    def __init__(self, name: str, value: object, unspecified: bool, weaker: int | None = None) -> None:
        super().__init__(name)
        self.value, self.unspecified, self.weaker = constant_value(name, value), unspecified, weaker


def constant_value(name: str, value: object) -> fmpq:
    try:
        exact = number(value)
    except (ValueError, ZeroDivisionError):
        exact = None
    if not isinstance(exact, fmpq):
        wanted = "a number such as 0.5, 1e6 or 1/6, neither too large nor too small"
        raise ClaimError(f"{name} must be {wanted}, not {str(value)[:40]!r}")
    return exact


def constant(name: str, value: object) -> Constant:
    """A constant that `--set` can replace and `--sharp` can bracket. Write 1/6 as "1/6"."""
    return Constant(name, value, unspecified=False)


def some_constant(name: str, *, small: bool | None = None) -> Constant:
    """A positive absolute constant that is said to exist: large enough or, if `small`, small enough."""
    return Constant(name, 1, unspecified=True, weaker=None if small is None else -1 if small else 1)


class Drawn(Variable):
    """An object from a Hypothesis strategy. Its attributes and calls are formulas too."""

    def __init__(self, name: str, strategy: Any, arguments: tuple[Expr, ...], keywords: dict[str, Expr]):
        super().__init__(name)
        self.strategy, self.arguments, self.keywords = strategy, arguments, keywords

    def needs(self) -> Iterator[Expr]:
        yield from (*self.arguments, *self.keywords.values())

    def __getattr__(self, name: str) -> Expr:
        if name.startswith("_"):
            raise AttributeError(name)
        return node("attribute", self, data=name)

    def __call__(self, *arguments: object) -> Expr:
        """The object applied to its arguments, in batches if they are random.

        If the object has `law(input_law)`, that gives the result's exact law or None; if it has
        `lipschitz`, that bounds the result's variance.
        """
        return node("apply", self, *arguments)


def drawn(name: str, strategy: Any, *arguments: object, **keywords: object) -> Drawn:
    """Any object of a strategy; or of `strategy(*arguments, **keywords)`, where those may be formulas."""
    if not callable(strategy) and (arguments or keywords or not hasattr(strategy, "do_draw")):
        raise ClaimError(f"{name} needs a Hypothesis strategy, or a function that returns one: {strategy!r}")
    named = {key: expression(value) for key, value in keywords.items()}
    return Drawn(name, strategy, tuple(map(expression, arguments)), named)
