"""Martingales with bounded increments, and the running maximum of a walk."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import lcm

import numpy as np
from flint import fmpq
from scipy.special import ndtri

from theorems import laws
from theorems.claims import Expr, distributed, drawn, function
from theorems.claims.expressions import Operand
from theorems.evidence.values import Runs, aligned
from theorems.laws import Law, NotExact, VectorLaw, numbers
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, ONE, ZERO, Number, Undefined
from theorems.strategies.martingales import FAIR, STILL, UNIT, MartingaleRule, Step, martingale_rules

# How many states may be visited to list a walk's law.
MAX_STATES = 200


def martingale_differences(name: str, length: Operand, bound: Operand) -> Expr:
    """D_1, ..., D_n with E(D_k | past) = 0 and |D_k| <= bound, which may be a vector. Their sum is M_n - M_0.

    Each D_k is its bound times a step of a drawn rule, which looks at the steps before it.
    """
    return distributed(name, MartingaleDifferences, drawn(f"{name}_rule", martingale_rules), length, bound)


class MartingaleDifferences(VectorLaw):
    def __init__(self, rule: MartingaleRule, length: Number, bound: Number | Runs) -> None:
        self.rule, self.shape = rule, (numbers.whole(length),)
        self.bounds = Runs(tuple((row[1], n) for row, n in aligned([Runs(((ONE, self.shape[0]),)), bound])))
        if self.shape[0] < 1 or not all(size >= 0 for size, _ in self.bounds.items):
            raise Undefined("a martingale needs at least one increment, and bounds that are not negative")

    def independent_runs(self) -> Sequence[tuple[Law, int]] | None:
        if self.rule.below != self.rule.above:
            return None
        atoms = _atoms(self.rule.below)
        return [(laws.Finite([(size * x / UNIT, p) for x, p in atoms]), n) for size, n in self.bounds.items]

    def coordinate(self, index: int) -> Law:
        return self.linear_form([(ZERO, index), (ONE, 1), (ZERO, self.shape[0] - index - 1)])

    def linear_form(self, weights: Sequence[tuple[Number, int]]) -> Law:
        given = Runs(tuple(run for run in weights if run[1]))
        runs = [(weight * size, count) for (weight, size), count in aligned([given, self.bounds])]
        try:
            return _weighted_walk(self.rule, runs)
        except NotExact:
            return _Centred(runs)

    def support(self) -> tuple[Number, Number]:
        largest = max(numbers.upper(size) for size, _ in self.bounds.items)
        return -largest, largest

    @property
    def latent_size(self) -> int:
        return self.shape[0]

    @property
    def cost(self) -> int:
        # Steps are taken one at a time, which a small batch of long walks does not repay.
        return self.shape[0] * (4 + self.shape[0] // 8)

    def from_gaussian(self, z: Floats) -> Floats:
        rule, watched = self.rule, np.zeros(len(z))
        low, high = (_decoded(step, z.T) for step in (rule.below, rule.above))
        for below, above in zip(low, high, strict=True):
            np.copyto(above, below, where=watched < rule.level * UNIT)
            watched = above if rule.forgetful else watched + above
        sizes, counts = zip(*self.bounds.items, strict=True)
        return np.asarray(high.T * np.repeat([numbers.to_float(size) / UNIT for size in sizes], counts))

    def __str__(self) -> str:
        return f"{self.shape[0]} martingale differences, each its bound times one of the {self.rule}"


def _atoms(step: Step) -> list[tuple[int, fmpq]]:
    width = step.down + step.up
    return [(-step.down, fmpq(step.up, width)), (step.up, fmpq(step.down, width))] if width else [(0, ONE)]


def _decoded(step: Step, z: Floats) -> Floats:
    return np.where(z > ndtri(float(_atoms(step)[0][1])), float(step.up), -float(step.down))


def _weighted_walk(rule: MartingaleRule, runs: list[tuple[Number, int]]) -> Law:
    length, first = sum(count for _, count in runs), runs[0][0]
    if len(runs) == 1 or all(weight == first for weight, _ in runs):
        stopped = rule == MartingaleRule(FAIR, STILL, rule.level) and rule.level > 0
        if stopped and length > 12:
            return laws.affine(_StoppedWalk(length, rule.level), first, ZERO)
        return laws.affine(_listed_walk(rule, ((1, length),)), first, ZERO)
    if not all(isinstance(weight, fmpq) for weight, _ in runs):
        raise NotExact
    scale = lcm(*(int(numbers.rational(weight).q) for weight, _ in runs))
    whole = tuple((numbers.whole(weight * scale), count) for weight, count in runs)
    return laws.affine(_listed_walk(rule, whole), fmpq(1, scale), ZERO)


def _listed_walk(rule: MartingaleRule, runs: tuple[tuple[int, int], ...]) -> Law:
    law = _walk_if_small(rule, runs) if sum(count for _, count in runs) ** 2 <= 2 * MAX_STATES else None
    if law is None:
        raise NotExact
    return law


@lru_cache(maxsize=512)
def _walk_if_small(rule: MartingaleRule, runs: tuple[tuple[int, int], ...]) -> Law | None:
    """The law of the weighted sum of steps, by following (what the rule watches, the sum so far)."""
    states, visited = {(0, 0): ONE}, 0
    below, above = _atoms(rule.below), _atoms(rule.above)
    for weight in (weight for weight, count in runs for _ in range(count)):
        if (visited := visited + len(states)) > MAX_STATES:
            return None
        following: dict[tuple[int, int], fmpq] = defaultdict(fmpq)
        for (watched, total), chance in states.items():
            for step, share in below if watched < rule.level * UNIT else above:
                following[step if rule.forgetful else watched + step, total + weight * step] += chance * share
        states = following
    return laws.Finite([(fmpq(total, UNIT), chance) for (_, total), chance in states.items()])


@dataclass(frozen=True)
class _Centred(Law):
    """A sum of martingale differences with these (bound, how many) runs. Only its moments are known."""

    runs: Sequence[tuple[Number, int]]

    def mean(self) -> Number:
        return ZERO

    def support(self) -> tuple[Number, Number]:
        reach = sum((abs(size) * count for size, count in self.runs), ZERO)
        return -reach, reach

    def variance_bound(self) -> Number:
        return sum((size * size * count for size, count in self.runs), ZERO)


def _fair_walk(length: int) -> Law:
    return laws.affine(laws.Binomial(fmpq(length), HALF), fmpq(2), fmpq(-length))


class _StoppedWalk(_Centred):
    """A simple walk that stops on reaching a level. Paths that would fall back are counted reflected."""

    def __init__(self, length: int, level: int) -> None:
        super().__init__([(ONE, length)])
        self.free, self.level = _fair_walk(length), level

    def tail(self, t: Number, strict: bool = False) -> Number:
        if t > self.level or (strict and t == self.level):
            return ZERO
        if not t <= self.level:
            raise NotExact
        return self.free.tail(t, strict) + self.free.tail(2 * self.level - t, not strict)

    def head(self, t: Number, strict: bool = False) -> Number:
        if t > self.level or (not strict and t == self.level):
            return ONE
        if not t <= self.level:
            raise NotExact
        return self.free.head(t, strict) - self.free.tail(2 * self.level - t, strict)


@dataclass(frozen=True)
class _FairMaximum(Law):
    """The largest of S_1, ..., S_n for a simple walk, by reflection. Levels up to 0 are left to sampling."""

    length: int

    def tail(self, t: Number, strict: bool = False) -> Number:
        if not (t > 0 and numbers.is_finite(t)):
            raise NotExact
        free, ends = _fair_walk(self.length), map(numbers.rational, (numbers.lower(t), numbers.upper(t)))
        levels = {int(end.floor() + 1 if strict else end.ceil()) for end in ends}
        tails = [free.tail(fmpq(level)) + free.tail(fmpq(level), strict=True) for level in levels]
        return numbers.hull(tails[0], tails[-1])

    def head(self, t: Number, strict: bool = False) -> Number:
        return 1 - self.tail(t, not strict)

    def support(self) -> tuple[Number, Number]:
        return -ONE, fmpq(self.length)


def _running_maximum_law(steps: VectorLaw) -> Law | None:
    runs = steps.independent_runs()
    if runs is None or len(runs) != 1:
        return None
    law, length = runs[0]
    atoms = law.atoms(2) or ()
    if len(atoms) == 2 and atoms[0][1] == HALF and atoms[0][0] == -atoms[1][0] and length > 1:
        return laws.affine(_FairMaximum(length), abs(atoms[0][0]), ZERO)
    return law if length == 1 else None


def _running_range(steps: VectorLaw) -> tuple[Number, Number]:
    low, high = steps.support()
    return numbers.minimum(low, low * steps.shape[0]), numbers.maximum(high, high * steps.shape[0])


#: The largest of the partial sums X_1, X_1 + X_2, ..., X_1 + ... + X_n.
largest_partial_sum = function(
    lambda steps: np.cumsum(steps, axis=1).max(axis=1),
    "largest_partial_sum",
    law=_running_maximum_law,
    within=_running_range,
)
#: The largest of their absolute values.
largest_absolute_partial_sum = function(
    lambda steps: np.abs(np.cumsum(steps, axis=1)).max(axis=1),
    "largest_absolute_partial_sum",
    law=lambda steps: laws.absolute(steps.coordinate(0)) if steps.shape == (1,) else None,
    within=lambda steps: (0, numbers.maximum(-_running_range(steps)[0], _running_range(steps)[1])),
)
