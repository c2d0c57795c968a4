"""The values along which a limit is followed, with its other variables held in place."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random

import numpy as np
from flint import arb, fmpq

from theorems.claims.claim import Claim
from theorems.claims.expressions import MIRRORED, Expr
from theorems.claims.operators import unnamed
from theorems.claims.variables import Constant, Numeric
from theorems.errors import ClaimError
from theorems.evidence.estimates import AlphaBudget, Estimator
from theorems.evidence.judge import Sides, judge
from theorems.evidence.spans import Span, ends
from theorems.evidence.values import Rejected
from theorems.laws import numbers
from theorems.search.choosers import FromGenes, Gene
from theorems.search.describe import witness_of
from theorems.search.domains import KNEE, Domain
from theorems.search.horizons import FORMULAS_ONLY, brief, decades
from theorems.search.trials import SKIPPED, Trial, Trials

# A formula is followed to 10^96, which takes this many bits: Γ(n) loses those of n log n.
FARTHEST, FORMULA_BITS, LAW_BITS = (1, 2, 3, 4, 5, 6, 7, 12, 24, 48, 96), 2048, 192
# One that seems to point away is followed on to these, with more bits.
FURTHER, FURTHER_BITS = (192, 384, 768, 1536, 3072), 24_000
# Other variables stay within this factor of their bounds, or convergence might begin out of sight.
REACH, LAW_REACH = 30, 5
# A sampled value gets a sample that costs about this share of the budget, and at most this scale.
STEP_SHARE, MAX_SCALE = 0.08, 64
ROUND_OFF = 1e-9


@dataclass(frozen=True, eq=False)
class Limit:
    """A claim read as: the limit of `value`, as `variable` tends to `point`, is `op` `target`."""

    claim: Claim
    value: Expr
    variable: Numeric
    point: Expr
    op: str
    target: Expr

    @classmethod
    def of(cls, claim: Claim) -> "Limit":
        side, other, op = unnamed(claim.lhs), claim.rhs, claim.relation.op
        if side.op != "limit":
            side, other, op = unnamed(claim.rhs), claim.lhs, MIRRORED[op]
        if side.op != "limit" or sum(part.op == "limit" for part in claim.relation.nodes) > 1:
            raise ClaimError("a limit must be one whole side of a claim, and the other side must have none")
        value, variable, point = side.args
        if not isinstance(variable, Numeric) or variable.length is not None:
            raise ClaimError(f"a limit needs an integer or real variable, and `{variable}` is neither")
        if variable in {*other.nodes, *point.nodes}:
            raise ClaimError(f"`{variable}` tends to a limit, so it cannot appear outside it")
        if claim.relation.is_random:
            raise ClaimError(f"`{value}` is random: take the limit of a probability or an expectation")
        if claim.unspecified:
            raise ClaimError(f"a limit cannot have the unspecified constant {claim.unspecified[0].name}")
        return cls(claim, value, variable, point, op, other)

    @property
    def constants(self) -> list[Constant]:
        return [each for each in self.claim.variables if isinstance(each, Constant)]


@dataclass(frozen=True)
class Step:
    """The value at a distance of 10^decade, or 10^-decade from a finite point."""

    decade: float
    low: arb
    high: arb
    sampled: bool


@dataclass(frozen=True)
class Sequence:
    op: str
    goal: arb
    target: str
    steps: list[Step]
    rows: list[dict[str, str]]


class _At(FromGenes):
    """Keeps every choice but that of one variable."""

    def __init__(self, genes: Mapping[str, Gene], rng: Random, reach: float, name: str, value: fmpq) -> None:
        super().__init__(genes, rng, 0.5, reach)
        self.name, self.value = name, value

    def _number(self, name: str, domain: Domain) -> fmpq:
        if name != self.name:
            return super()._number(name, domain)
        if self.value not in domain:
            raise Rejected("it cannot go there")
        return self.value


class _Generic(FromGenes):
    """Gives each number a value that is nothing special, unless its gene is given."""

    def _number(self, name: str, domain: Domain) -> fmpq:
        unbounded = domain.low is None and domain.high is None
        self.genes.setdefault(name, self.rng.uniform(-0.7, 0.7) + KNEE * unbounded + domain.whole)
        return super()._number(name, domain)


def _edges(chooser: FromGenes) -> Iterator[tuple[str, float]]:
    """Each number at each end of its domain, or at 0 if it has none."""
    for name, domain in chooser.offered.items():
        if isinstance(domain, Domain):
            if domain.low is None and domain.high is None:
                yield name, 0.0
                continue
            closed = [not domain.low_open] * (domain.low is not None) + [not domain.high_open] * (
                domain.high is not None
            )
            yield from (
                (name, end) for end, reached in zip((-math.inf, math.inf), closed, strict=False) if reached
            )


class Follower:
    def __init__(self, limit: Limit, seed: int, budget: int) -> None:
        self.limit, self.budget, self.rng = limit, budget, Random(seed)
        self.trials = Trials(limit.claim, np.random.SeedSequence(seed), AlphaBudget(0))
        self.trials.sides = Sides(limit.value, limit.target, "<=")
        self.formula = decades(limit.claim) == FORMULAS_ONLY
        self.bits, self.reach = (FORMULA_BITS, REACH) if self.formula else (LAW_BITS, LAW_REACH)
        self.failures: Counter[str] = Counter()
        self._free = True
        self.edges: list[tuple[str, float]] = []
        self._latest: tuple[dict[str, Gene], numbers.Number, int] | None = None

    def finished(self, attempt: int) -> bool:
        """Whether the budget is spent, or the only two sequences that there are have been followed."""
        return self.trials.workspace.work >= self.budget or (attempt >= 1 and not self._free)

    def follow(self, attempt: int) -> Sequence | None:
        """One sequence. Odd attempts take odd numbers, or come to a finite point from below."""
        # A generic case comes first, then each edge with the rest generic, then anything.
        kind = _Generic if attempt <= len(self.edges) else FromGenes
        first = kind(dict(self.edges[attempt - 1 : attempt] if attempt else ()), self.rng, 0.3, self.reach)
        try:
            with numbers.arithmetic(self.bits, rigorous=self.formula):
                point = self.trials.plan.build(first, self.trials.workspace)[1](self.limit.point)
        except SKIPPED as reason:
            self.failures[str(reason)] += 1
            return None
        name = self.limit.variable.name
        if name not in first.offered or (self.limit.variable.whole and numbers.is_finite(point)):
            raise ClaimError(f"{name} cannot tend to `{self.limit.point}`")
        self._free = len(first.offered) > 1
        if attempt == 0:
            self.edges = [edge for edge in _edges(first) if edge[0] != name]
        self._latest = first.genes, point, attempt % 2
        return self._along(
            first.genes, point, attempt % 2, FARTHEST if self.formula else decades(self.limit.claim)
        )

    def further(self) -> Sequence | None:
        """The latest sequence of a plain formula again, and far beyond."""
        assert self._latest is not None
        self.bits = FURTHER_BITS
        try:
            return self._along(*self._latest, FARTHEST + FURTHER)
        finally:
            self.bits = FORMULA_BITS

    def _along(
        self, genes: dict[str, Gene], point: numbers.Number, odd: int, powers: tuple[int, ...]
    ) -> Sequence | None:
        steps: list[Step] = []
        name, rows, goal = self.limit.variable.name, [], None
        for decade, value in self._positions(point, odd, powers):
            chooser = _At(genes, self.rng, self.reach, name, value)
            try:
                trial = self._evaluate(chooser, 1)
                if trial.evidence != "exact":
                    scale = int(min(MAX_SCALE, STEP_SHARE * self.budget / trial.cost))
                    trial = self._evaluate(chooser, scale) if scale > 1 else trial
            except SKIPPED as reason:
                self.failures[str(reason) or "no rule gives its law"] += 1
                if steps:
                    break
                continue
            genes, sampled = chooser.genes, trial.evidence != "exact"
            with numbers.arithmetic(self.bits):
                low, high = _enclosure(trial.judgement.small)
                if not self.formula and low.is_finite() and high.is_finite():
                    # Laws are estimated in floats here.
                    low, high = low - abs(low) * ROUND_OFF, high + abs(high) * ROUND_OFF
                goal = numbers.hull(*ends(trial.judgement.large))
            if not low <= high:
                break
            steps.append(Step(decade, low, high, sampled))
            shown = (
                f"{numbers.decimal(low, 3)} to {numbers.decimal(high, 3)}" if sampled else _decimal(low, high)
            )
            parameters = witness_of(self.trials, trial).parameters
            rows.append(
                {key: brief(x) for key, x in parameters.items()}
                | {name: self._label(value, point), "value": shown}
            )
            if trial.cost > self.budget / 2:
                break
        if goal is None or not steps:
            return None
        return Sequence(
            self.limit.op, numbers.ball(goal), numbers.decimal(goal).replace("inf", "∞"), steps, rows
        )

    def _positions(
        self, point: numbers.Number, odd: int, powers: tuple[int, ...]
    ) -> Iterator[tuple[float, fmpq]]:
        for decade in powers:
            # Sampling seldom gets far, so the first decades are taken in halves.
            for factor in (1, 3) if not self.formula and decade < 4 else (1,):
                size = fmpq(factor * 10**decade)
                if numbers.is_finite(point):
                    value = numbers.rational(point) + (-1) ** odd / size
                else:
                    value = (size + odd) * (1 if point > 0 else -1)
                yield decade + (factor > 1) / 2, value

    @staticmethod
    def _label(value: fmpq, point: numbers.Number) -> str:
        if not numbers.is_finite(point):
            return brief(value)
        offset = numbers.decimal(numbers.ball(abs(value - numbers.rational(point))))
        sign = "+" if value > numbers.rational(point) else "-"
        return (sign + offset).lstrip("+") if point == 0 else f"{numbers.decimal(point)} {sign} {offset}"

    def _evaluate(self, chooser: FromGenes, scale: int) -> Trial:
        workspace, estimator = self.trials.workspace, Estimator(self.trials.search_rng, scale)
        before = workspace.work
        workspace.work += 1
        with numbers.arithmetic(self.bits, rigorous=self.formula):
            case, evaluator = self.trials.plan.build(chooser, workspace)
            evaluator.estimate = estimator
            judgement = judge(self.trials.sides, evaluator)
        return Trial(case, judgement, evaluator, estimator, workspace.work - before)


def _enclosure(value: numbers.Number | Span) -> tuple[arb, arb]:
    low, high = map(numbers.ball, ends(value))
    return low if low.is_exact() else low.lower(), high if high.is_exact() else high.upper()


def _decimal(low: arb, high: arb) -> str:
    text = numbers.decimal((low + high) / 2 if low.is_finite() and high.is_finite() else low)
    mantissa, _, exponent = text.partition("e")
    return (
        text
        if len(exponent) < 12
        else f"{'-' * mantissa.startswith('-')}10^({numbers.decimal(arb(exponent.lstrip('+')), 3)})"
    )
