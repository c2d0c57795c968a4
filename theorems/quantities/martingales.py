"""Martingales with bounded increments, and the highest point that a walk reaches."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import lcm

import numpy as np
from flint import fmpq

from theorems import laws
from theorems.claims import Expr, distributed, drawn, function
from theorems.claims.expressions import Operand
from theorems.evidence.values import Runs, aligned
from theorems.laws import Law, NotExact, VectorLaw, numbers
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, ONE, ZERO, Number, Undefined
from theorems.strategies import MartingaleRule, martingale_rules

# How many states may be visited to list a walk's law.
MAX_STATES = 200
UNIT = MartingaleRule.unit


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
        atoms = self.rule.below.atoms
        return [(laws.Finite([(size * x / UNIT, p) for x, p in atoms]), n) for size, n in self.bounds.items]

    def coordinate(self, index: int) -> Law:
        return self.linear_form([(ZERO, index), (ONE, 1), (ZERO, self.shape[0] - index - 1)])

    def linear_form(self, weights: Sequence[tuple[Number, int]]) -> Law:
        given = Runs(tuple(run for run in weights if run[1]))
        runs = [(weight * size, count) for (weight, size), count in aligned([given, self.bounds])]
        try:
            return _weighted_walk(self.rule, runs)
        except NotExact:
            return _Walk(self.rule, runs)

    def support(self) -> tuple[Number, Number]:
        largest = max(numbers.upper(size) for size, _ in self.bounds.items)
        return -largest, largest

    @property
    def latent_size(self) -> int:
        return self.shape[0]

    @property
    def cost(self) -> int:
        return _walking_cost(self.shape[0])

    def from_gaussian(self, z: Floats) -> Floats:
        return _weighted_steps(self.rule, self.bounds.items, z)

    def __str__(self) -> str:
        return f"{self.shape[0]} martingale differences, each its bound times one of the {self.rule}"


def _walking_cost(length: int) -> int:
    # Steps are taken one at a time, which a small batch of long walks does not repay.
    return length * (4 + length // 8)


def _weighted_steps(rule: MartingaleRule, runs: Sequence[tuple[Number, int]], z: Floats) -> Floats:
    watched = np.zeros(len(z))
    fallbacks, steps = (step.from_gaussian(z.T) for step in (rule.below, rule.above))
    for fallback, step in zip(fallbacks, steps, strict=True):
        np.copyto(step, fallback, where=watched < rule.level * UNIT)
        watched = step if rule.forgetful else watched + step
    weights, counts = zip(*runs, strict=True)
    return np.asarray(steps.T * np.repeat([numbers.to_float(x) / UNIT for x in weights], counts))


def _weighted_walk(rule: MartingaleRule, runs: list[tuple[Number, int]]) -> Law:
    length, first = sum(count for _, count in runs), runs[0][0]
    if len(runs) == 1 or all(weight == first for weight, _ in runs):
        if rule.is_stopped and length > 12:
            return laws.affine(_StoppedWalk(rule, length), first, ZERO)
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
    below, above = rule.below.atoms, rule.above.atoms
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
class _Walk(Law):
    """A sum of steps with these (weight, how many) runs. Its tails are known only by sampling."""

    rule: MartingaleRule
    runs: Sequence[tuple[Number, int]]

    @property
    def latent_size(self) -> int:
        return sum(count for _, count in self.runs)

    @property
    def cost(self) -> int:
        return _walking_cost(self.latent_size)

    def from_gaussian(self, z: Floats) -> Floats:
        return np.asarray(_weighted_steps(self.rule, self.runs, z).sum(axis=1))

    def mean(self) -> Number:
        return ZERO

    def support(self) -> tuple[Number, Number]:
        reach = sum((numbers.magnitude(size) * count for size, count in self.runs), ZERO)
        return -reach, reach

    def variance_bound(self) -> Number:
        return sum((size * size * count for size, count in self.runs), ZERO)


class _StoppedWalk(_Walk):
    """A simple walk that stops on reaching a level. Paths that would fall back are counted reflected."""

    def __init__(self, rule: MartingaleRule, length: int) -> None:
        super().__init__(rule, [(ONE, length)])
        self.free, self.level = laws.sum_of(laws.rademacher(), length), rule.level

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
        free, ends = (
            laws.sum_of(laws.rademacher(), self.length),
            map(numbers.rational, (numbers.lower(t), numbers.upper(t))),
        )
        levels = {int(end.floor() + 1 if strict else end.ceil()) for end in ends}
        tails = [free.tail(fmpq(level)) + free.tail(fmpq(level), strict=True) for level in levels]
        return numbers.hull(tails[0], tails[-1])

    def head(self, t: Number, strict: bool = False) -> Number:
        return 1 - self.tail(t, not strict)

    def support(self) -> tuple[Number, Number]:
        return -ONE, fmpq(self.length)

    @property
    def latent_size(self) -> int:
        return self.length

    @property
    def cost(self) -> int:
        return 2 * self.length

    def from_gaussian(self, z: Floats) -> Floats:
        return np.asarray(np.cumsum(np.where(z > 0, 1.0, -1.0), axis=1).max(axis=1))


def _running_maximum_law(steps: VectorLaw) -> Law | None:
    runs = steps.independent_runs()
    if runs is None or len(runs) != 1:
        return None
    law, length = runs[0]
    atoms = law.atoms(2) or ()
    if len(atoms) == 2 and atoms[0][1] == HALF and atoms[0][0] == -atoms[1][0] and length > 1:
        return laws.affine(_FairMaximum(length), numbers.magnitude(atoms[0][0]), ZERO)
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
