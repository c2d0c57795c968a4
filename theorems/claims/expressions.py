"""Expression trees. They keep what the author wrote, so a claim prints as it was stated.

Equal trees are the same object, so `is` compares structure and `==` is free to build a relation.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, KeysView, Mapping
from fractions import Fraction
from functools import cached_property
from numbers import Real
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from flint import fmpq

from theorems.errors import ClaimError
from theorems.laws.numbers import number

RELATIONS = ("<=", "<", ">=", ">", "==", "!=")
NEGATED = {"<=": ">", "<": ">=", ">=": "<", ">": "<=", "==": "!=", "!=": "=="}
MIRRORED = {"<=": ">=", "<": ">", ">=": "<=", ">": "<", "==": "==", "!=": "!="}
# Operators that turn something random into a number.
AVERAGES = frozenset({"P", "E", "Var", "median"})

Operand: TypeAlias = "Expr | int | float | Fraction | fmpq"


def _operator(op: str, *, flipped: bool = False) -> Callable[[Expr, Operand], Expr]:
    def method(self: Expr, other: Operand) -> Expr:
        return node(op, other, self) if flipped else node(op, self, other)

    return method


class Expr:
    """A node: an operator, its arguments, and any data of its own (a value, a name, a function)."""

    # Makes numpy scalars defer to our reflected operators.
    __array_ufunc__ = None

    def __init__(self, op: str, args: tuple[Expr, ...] = (), data: Any = None) -> None:
        self.op, self.args, self.data = op, args, data
        self.is_random: bool = op not in AVERAGES and op != "law" and any(arg.is_random for arg in args)

    __add__, __radd__ = _operator("+"), _operator("+", flipped=True)
    __sub__, __rsub__ = _operator("-"), _operator("-", flipped=True)
    __mul__, __rmul__ = _operator("*"), _operator("*", flipped=True)
    __truediv__, __rtruediv__ = _operator("/"), _operator("/", flipped=True)
    __pow__, __rpow__ = _operator("**"), _operator("**", flipped=True)
    __le__, __lt__, __ge__, __gt__ = _operator("<="), _operator("<"), _operator(">="), _operator(">")
    __and__, __or__, __matmul__ = _operator("and"), _operator("or"), _operator("@")
    __getitem__ = _operator("item")

    def __eq__(self, other: Operand) -> Expr:  # type: ignore[override]
        return node("==", self, other)

    def __ne__(self, other: Operand) -> Expr:  # type: ignore[override]
        return node("!=", self, other)

    __hash__ = object.__hash__

    def __neg__(self) -> Expr:
        return node("neg", self)

    def __abs__(self) -> Expr:
        return node("abs", self)

    def __invert__(self) -> Expr:
        return node("not", self)

    def __bool__(self) -> bool:
        raise ClaimError(
            f"`{self}` has no truth value yet. Write `a < x < b` as `(a < x) & (x < b)`, "
            "use `&`, `|` and `~` for and, or and not, and `maximum` or `minimum` for max or min"
        )

    def __iter__(self) -> Iterator[Expr]:
        raise ClaimError(f"`{self}` cannot be looped over. Use `total`, `mean` or `maximum`")

    def __repr__(self) -> str:
        from theorems.claims.printing import text

        return text(self)

    @cached_property
    def nodes(self) -> KeysView[Expr]:
        """Every distinct node of the tree, arguments first. Variables are leaves."""
        return dict.fromkeys((*(below for arg in self.args for below in arg.nodes), self)).keys()


class Node(Expr):
    """Anything but a variable. Were variables its subclass, Python would mirror `a >= t` to `t <= a`."""


_nodes: WeakValueDictionary[Hashable, Expr] = WeakValueDictionary()


def node(op: str, *operands: Any, data: Hashable = None) -> Expr:
    args = tuple(map(expression, operands))
    # A rational's hash imports a module, which fails when a key is dropped as Python exits.
    key = (int(data.p), int(data.q)) if isinstance(data, fmpq) else data
    return _nodes.setdefault((op, tuple(map(id, args)), key), Node(op, args, data))


class Held:
    """A fixed Python object inside a tree, compared by identity."""

    def __init__(self, value: object) -> None:
        self.value = value


def expression(value: object) -> Expr:
    """A tree for a number or any other fixed value."""
    if isinstance(value, Expr):
        return value
    if isinstance(value, bool):
        raise ClaimError(f"expected a formula, but Python had already decided it: it is {value}")
    if isinstance(value, Real | fmpq):
        if value != value:
            raise ClaimError("a formula holds NaN")
        exact = number(value)
        if isinstance(exact, fmpq):
            return node("number", data=exact)
        return node("infinity") if exact > 0 else -node("infinity")
    return node("object", data=Held(value))


def substitute(tree: Expr, replacements: Mapping[Expr, Expr]) -> Expr:
    """The tree with some nodes replaced. It does not look inside a variable's hypotheses."""
    done = dict(replacements)
    for part in tree.nodes:
        if part not in done:
            done[part] = node(part.op, *(done[a] for a in part.args), data=part.data) if part.args else part
    return done[tree]
