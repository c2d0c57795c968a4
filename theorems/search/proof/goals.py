"""Whether an inequality holds throughout one box, without cutting it."""

import math
from collections.abc import Sequence

from flint import arb

from theorems.claims.expressions import MIRRORED, Expr, substitute
from theorems.claims.expressions import expression as constant
from theorems.claims.variables import Numeric
from theorems.laws import numbers
from theorems.laws.numbers import INFINITY, Undefined
from theorems.search.proof import calculus, intervals
from theorems.search.proof.boxes import Box, Edge, values_of
from theorems.search.proof.ranges import NO_VALUE, Ranges

# How many derivatives may vanish where the sides touch.
MAX_ORDER = 6
# What making one factored form counts for, in evaluations.
ALGEBRA_COST = 3.0


class Stuck(Exception):
    """No further cutting can prove the claim on this box."""


class Goal:
    """small <= large, or small < large, wherever the hypotheses hold."""

    def __init__(self, small: Expr, large: Expr, strict: bool, given: Sequence[Expr], ranges: Ranges) -> None:
        self.small, self.large, self.strict, self.given, self.ranges = small, large, strict, given, ranges
        self.gap = large - small
        # An expectation may be infinite, and then it does not cancel.
        if not any(part.op in ("E", "Var", "call") for part in self.gap.nodes):
            self.gap = calculus.factored(self.gap)
        self.elementary = all(part.op in intervals.RULES or not part.args for part in self.gap.nodes)
        self.differentiable = all(part.op in calculus.DIFFERENTIABLE for part in self.gap.nodes)
        self._forms: dict[tuple[Expr, Expr, Expr | None], Expr] = {}
        #: Whether a derivative was needed.
        self.used_slopes = False

    def shortfall(self, box: Box) -> float | None:
        """None if it holds on the box; else how far the ranges of the sides overlap, to guide the cutting."""
        values = values_of(box)
        if any(self._fails(hypothesis, values) for hypothesis in self.given):
            return None
        small, large = self.ranges.of(self.small, values), self.ranges.of(self.large, values)
        if small[1] < large[0] or (small[1] <= large[0] and not self.strict):
            return None
        if small[0] > large[1] and not self.given:
            raise Stuck
        if self.elementary and self._positive(self.gap, box, self.strict, MAX_ORDER * self.differentiable):
            return None
        if not (numbers.is_finite(small[1]) and numbers.is_finite(large[0])):
            return math.inf
        if large[0] > 0:
            return numbers.log_size(small[1]) - numbers.log_size(large[0])
        return numbers.to_float(small[1] - large[0])

    def _fails(self, statement: Expr, values: dict[Expr, intervals.Interval]) -> bool:
        """Whether the statement is false throughout."""
        op, parts = statement.op, statement.args
        if op in ("and", "or"):
            return (any if op == "and" else all)(self._fails(part, values) for part in parts)
        if op not in MIRRORED or statement.is_random:
            return False
        left, right = (self.ranges.of(part, values) for part in (parts[::-1] if op[0] == ">" else parts))
        if op == "!=":
            return left[0] == left[1] == right[0] == right[1]
        return (
            left[0] > right[1]
            or (len(op) == 1 and left[0] >= right[1])
            or (op == "==" and left[1] < right[0])
        )

    def settle_point(self, box: Box, relation: Expr) -> None:
        """Decide one case by the engine's own rules, at rising precision."""
        for bits in (128, 1024):
            with numbers.arithmetic(bits):
                try:
                    if self.ranges.evaluator(relation, values_of(box))(relation) is True:
                        return
                except Undefined:
                    return
                except NO_VALUE:
                    break
        raise Stuck

    def _positive(self, tree: Expr, box: Box, strict: bool, order: int) -> bool:
        """Whether the tree is at least 0, or above 0: directly, or since it rises from a face where it is."""
        self.ranges.smooth = True
        low, high = self.ranges.of(tree, values_of(box))
        if low > 0 or (low >= 0 and not strict):
            return True
        if order == 0 or not self.ranges.smooth or high < 0:
            return False
        for variable, edge in box.items():
            if edge.is_point or not any(part is variable for part in tree.nodes):
                continue
            for top in (False, True):
                if self._rises_from(tree, box, variable, top, strict, order):
                    self.used_slopes = True
                    return True
        return False

    def _rises_from(
        self, tree: Expr, box: Box, variable: Numeric, top: bool, strict: bool, order: int
    ) -> bool:
        edge = box[variable]
        at, is_open = (edge.high, edge.high_open) if top else (edge.low, edge.low_open)
        if at is None:
            far: arb = INFINITY if top else -INFINITY
            # A common denominator can make a plain limit indeterminate.
            for form in (tree, self.large - self.small) if tree is self.gap else (tree,):
                self.ranges.smooth = True
                low = self.ranges.of(form, {**values_of(box), variable: (far, far)}, limit=True)[0]
                if low >= 0 and self.ranges.smooth:
                    break
            else:
                return False
            is_open, touching = True, low == 0
        else:
            face = {**box, variable: Edge(at, at)}
            plain = at.height_bits() <= 2 and len(box) > 1
            on_face = self._form(tree, variable, constant(at)) if plain else tree
            low = self.ranges.of(on_face, values_of(face))[0]
            touching = low == 0
            if not low >= 0 and not self._positive(on_face, face, False, order - 1 if plain else 1):
                return False
        # Strictness comes from the face, or else from the slope if the face lies outside the domain.
        steep = strict and not low > 0
        if steep and not is_open:
            return False
        slope = self._form(tree, variable, None)
        return self._positive(-slope if top else slope, box, steep, order - 1 if touching else 0)

    def _form(self, tree: Expr, variable: Expr, value: Expr | None) -> Expr:
        """The tree at a value of the variable or, for None, its derivative."""
        key = tree, variable, value
        if key not in self._forms:
            self.ranges.workspace.work += ALGEBRA_COST
            raw = (
                calculus.derivative(tree, variable) if value is None else substitute(tree, {variable: value})
            )
            self._forms[key] = calculus.factored(raw)
        return self._forms[key]
