"""Boxes of values, and where to cut them."""

import math
from dataclasses import dataclass, replace
from typing import TypeAlias

from flint import fmpq

from theorems.claims.expressions import Expr
from theorems.claims.variables import Numeric
from theorems.laws.numbers import INFINITY, ONE, ZERO, exact_text
from theorems.search.proof.intervals import Interval


@dataclass(frozen=True)
class Edge:
    """One variable's values. None is unbounded. An open end is not part of the domain."""

    low: fmpq | None
    high: fmpq | None
    whole: bool = False
    low_open: bool = False
    high_open: bool = False

    @property
    def interval(self) -> Interval:
        return -INFINITY if self.low is None else self.low, INFINITY if self.high is None else self.high

    @property
    def is_point(self) -> bool:
        return self.low is not None and self.high is not None and self.low == self.high

    def narrowed(self, limit: fmpq, top: bool, strict: bool) -> "Edge":
        """The part that meets an upper bound if `top`, else a lower one."""
        if self.whole:
            whole = limit.ceil() - 1 if strict and top else limit.floor() + 1 if strict else None
            limit = fmpq((limit.floor() if top else limit.ceil()) if whole is None else whole)
            strict = False
        if top and (self.high is None or limit < self.high or (limit == self.high and strict)):
            return replace(self, high=limit, high_open=strict)
        if not top and (self.low is None or limit > self.low or (limit == self.low and strict)):
            return replace(self, low=limit, low_open=strict)
        return self

    def halves(self) -> tuple["Edge", "Edge"]:
        cut = _cut(self.low, self.high)
        if self.whole:
            cut = fmpq(cut.floor()) - int(self.high is not None and cut >= self.high)
        return replace(self, high=cut, high_open=False), replace(
            self, low=cut + int(self.whole), low_open=False
        )

    def within(self, reach: int, inset: fmpq) -> "Edge":
        """The part that lies within `reach` of 0, or of the nearer end, and `inset` away from open ends."""
        low, high = self.interval
        if low >= reach or high <= -reach:
            reach = 2 * int((low if low > 0 else -high).ceil())  # type: ignore[arg-type]
        bottom = self.low if self.low is not None and self.low >= -reach else fmpq(-reach)
        top = self.high if self.high is not None and self.high <= reach else fmpq(reach)
        low_open, high_open = self.low_open and bottom == low, self.high_open and top == high
        if inset == 0:
            return Edge(bottom, top, self.whole, low_open, high_open)
        step = inset * min(ONE, top - bottom)
        return Edge(bottom + step * int(low_open), top - step * int(high_open), self.whole)

    def describe(self, name: str) -> str:
        assert self.low is not None and self.high is not None
        low, high = exact_text(self.low), exact_text(self.high)
        if self.whole or self.is_point:
            return f"{name} = {low}" if self.is_point else f"{name} = {low}…{high}"
        return f"{low} {'<' if self.low_open else '≤'} {name} {'<' if self.high_open else '≤'} {high}"


Box: TypeAlias = dict[Numeric, Edge]


def values_of(box: Box) -> dict[Expr, Interval]:
    return {variable: edge.interval for variable, edge in box.items()}


def _cut(low: fmpq | None, high: fmpq | None) -> fmpq:
    """A plain number well inside, since sides tend to touch at plain numbers."""
    if (low is None or low < 0) and (high is None or high > 0):
        return ZERO
    if low is None or (high is not None and high <= 0):
        return -_cut(None if high is None else -high, None if low is None else -low)
    if high is None:
        return max(ONE, 4 * low)
    if high > 8 * max(low, ONE):
        return fmpq(math.isqrt(int((max(low, ONE) * high).floor())))
    margin = (high - low) / 3
    return _simplest(low + margin, high - margin)


def _simplest(low: fmpq, high: fmpq) -> fmpq:
    """The rational with the least denominator in an interval of positive numbers."""
    if fmpq(low.ceil()) <= high:
        return max(fmpq(low.ceil()), fmpq(((low + high) / 2).floor()))
    whole = fmpq(low.floor())
    return whole + 1 / _least(1 / (high - whole), 1 / (low - whole))


def _least(low: fmpq, high: fmpq) -> fmpq:
    return fmpq(low.ceil()) if fmpq(low.ceil()) <= high else _simplest(low, high)
