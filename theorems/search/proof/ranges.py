"""The range of a formula over a box."""

from collections.abc import Hashable, Mapping
from itertools import product
from typing import Any, TypeAlias

from flint import arb, fmpq

from theorems import laws
from theorems.claims.claim import variables_of
from theorems.claims.expressions import Expr
from theorems.claims.random_variables import NamedLaw, RandomVariable
from theorems.claims.variables import Numeric
from theorems.errors import ClaimError
from theorems.evidence import rules
from theorems.evidence.evaluate import Evaluator
from theorems.evidence.values import Random, Runs, Unchecked
from theorems.evidence.workspace import Workspace
from theorems.laws import NotExact, numbers
from theorems.laws.numbers import ONE, ZERO, Number, Undefined
from theorems.search.proof import intervals
from theorems.search.proof.intervals import EVERYTHING, RULES, UNIT, Interval, outward, point, spanning
from theorems.search.proof.lowering import Side, named_law

Values: TypeAlias = Mapping[Expr, Interval]
# For a fixed threshold, a tail of these laws is monotone in each parameter. So is a coordinate's.
MONOTONE_LAWS = (
    *(laws.Normal, laws.Uniform, laws.Laplace, laws.Gamma, laws.Beta, laws.exponential, laws.chi_square),
    *(laws.bernoulli, laws.Binomial, laws.Poisson, laws.Sphere, laws.Ball),
)
NO_VALUE = (Undefined, NotExact, Unchecked, ClaimError)
MAX_TERMS = 2000
# What each step counts for, in evaluations.
NODE_COST, TAIL_COST, FORMULA_COST = 0.03, 0.8, 0.5


def _key(*values: Number) -> Hashable:
    return tuple(
        (x.p, x.q) if isinstance(x, fmpq) else x.man_exp() if x.is_finite() else x > 0 for x in values
    )


class Ranges:
    """Remembers the dear parts, which neighbouring boxes share."""

    def __init__(self, constants: Mapping[Expr, fmpq]) -> None:
        self.constants, self.workspace = constants, Workspace()
        #: Whether every operator since this was last set has been smooth on its box.
        self.smooth = True
        #: A variable that had to be a single point and was not, since this was last set.
        self.blocking: Expr | None = None
        self._remembered: dict[Hashable, Any] = {}
        self._foreign: dict[Expr, bool] = {}
        self._variables: dict[Expr, tuple[Expr, ...]] = {}

    def of(self, tree: Expr, box: Values, *, limit: bool = False) -> Interval:
        """With `limit`, [∞, ∞] in the box stands for the limit. That holds only if `smooth` stays set."""
        return self._range(tree, dict(box), limit)

    def _range(self, tree: Expr, known: dict[Expr, Interval], limit: bool) -> Interval:
        if (found := known.get(tree)) is not None:
            return found
        op = tree.op
        if op == "number":
            return tree.data, tree.data
        if tree in self.constants:
            return self.constants[tree], self.constants[tree]
        self.workspace.work += NODE_COST
        if op in RULES:
            arguments = [self._range(argument, known, limit) for argument in tree.args]
            if self.smooth and not intervals.is_smooth(op, arguments):
                self.smooth = False
            found = (
                EVERYTHING if limit and intervals.is_indeterminate(op, arguments) else RULES[op](*arguments)
            )
        else:
            self.smooth = False
            if op == "side":
                found = self._side(tree.data, self._range(tree.args[0], known, limit), known)
            elif op == "summation":
                found = self._sum(tree, known)
            else:
                found = self._evaluated(tree, known)
        known[tree] = found
        return found

    def _side(self, side: Side, threshold: Interval, known: dict[Expr, Interval]) -> Interval:
        try:
            chances = [
                self._beyond(law, side, t) for law in self._extreme_laws(side, known) for t in threshold
            ]
        except NO_VALUE:
            return UNIT
        low, high = spanning(chances)
        return max(low, ZERO), min(high, ONE)

    def _beyond(self, law: laws.Law, side: Side, t: Number) -> Number:
        key = (id(law), side, _key(t))
        if key not in self._remembered:
            self.workspace.work += TAIL_COST * law.terms
            self._remembered[key] = law.beyond(t, side.upper, side.strict)
        chance: Number = self._remembered[key]
        return chance

    def _extreme_laws(self, side: Side, known: dict[Expr, Interval]) -> list[laws.Law]:
        """Laws among which are those with the least and the greatest tail in the box."""
        stated = named_law(side.variable)
        if stated is None or stated.build not in MONOTONE_LAWS:
            value = self._value(side.variable, known)
            if not isinstance(value, Random):
                raise NotExact
            return [value.law]
        ranges = [self._range(argument, known, False) for argument in stated.arguments]
        if not all(map(intervals.is_bounded, ranges)):
            raise NotExact
        found = []
        for corner in product(*(each[:1] if each[0] == each[1] else each for each in ranges)):
            key = (stated, _key(*corner))
            if key not in self._remembered:
                law = stated.build(*corner)
                self._remembered[key] = law if isinstance(law, laws.Law) else law.coordinate(0)
            found.append(self._remembered[key])
        return found

    def _sum(self, tree: Expr, known: dict[Expr, Interval]) -> Interval:
        index, _, _, term = tree.args
        first = RULES["ceil"](self._range(tree.args[1], known, False))
        last = RULES["floor"](self._range(tree.args[2], known, False))
        if not (intervals.is_bounded(first) and intervals.is_bounded(last)):
            return EVERYTHING
        if term.op == "choose" and term.args[1] is index and point(first) == 0 and _is_whole(term.args[0]):
            size = self._range(term.args[0], known, False)
            if size[0] >= 0 and numbers.is_finite(size[1]):
                return outward(self._subsets(size[0], last[0]), self._subsets(size[1], last[1]))
        if last[1] - first[0] > MAX_TERMS:
            return EVERYTHING
        result: Interval = ZERO, ZERO
        for k in range(numbers.whole(first[0]), numbers.whole(last[1]) + 1):
            low, high = self._range(term, {**known, index: (fmpq(k), fmpq(k))}, False)
            # A term that only some of the box includes may also count as 0.
            always = first[1] <= k <= last[0]
            result = intervals.add(result, (low, high) if always else (min(low, ZERO), max(high, ZERO)))
        return result

    def _subsets(self, n: Number, most: Number) -> Number:
        """How many subsets of n things have at most so many members. It rises with both."""
        key = ("subsets", _key(n, most))
        if key not in self._remembered:
            self.workspace.work += TAIL_COST
            self._remembered[key] = numbers.power(fmpq(2), n) * laws.Binomial(n, numbers.HALF).head(most)
        count: Number = self._remembered[key]
        return count

    def _evaluated(self, tree: Expr, known: dict[Expr, Interval]) -> Interval:
        """Any other formula, by the engine's own rules with a ball for each variable."""
        unknown = UNIT if tree.op in ("P", "indicator") else EVERYTHING
        try:
            value = self._value(tree, known)
        except NO_VALUE:
            return unknown
        if not isinstance(value, fmpq | arb) or not numbers.is_finite(value):
            return unknown
        low, high = spanning([value])
        return max(low, unknown[0]), min(high, unknown[1])

    def _value(self, tree: Expr, known: Values) -> Any:
        if tree not in self._variables:
            indices = (part for part in tree.nodes if part.op == "index")
            self._variables[tree] = (*variables_of([tree]), *indices)
        numeric = {each: known[each] for each in self._variables[tree] if each in known}
        key = (tree, _key(*(at for each in numeric.values() for at in each)))
        self._require_points(tree, numeric)
        if key not in self._remembered:
            self._remembered[key] = None
            self._remembered[key] = self.evaluator(tree, numeric)(tree)
        return self._remembered[key]

    def _require_points(self, tree: Expr, box: Values) -> None:
        """Whole numbers, and all that Python sees, must be single points."""
        if tree not in self._foreign:
            random = [each for each in variables_of([tree]) if isinstance(each, RandomVariable)]
            formulas = [tree, *(part for each in random for part in each.needs())]
            calls = any(part.op == "call" for each in formulas for part in each.nodes)
            self._foreign[tree] = calls or not all(map(_is_ours, random))
        for variable, values in box.items():
            exact = self._foreign[tree] or not isinstance(variable, Numeric) or variable.whole
            if not intervals.is_bounded(values) or (exact and point(values) is None):
                self.blocking = variable
                raise NotExact

    def evaluator(self, tree: Expr, box: Values) -> Evaluator:
        """The engine's evaluator for the tree, with a ball for each variable."""
        self.workspace.work += FORMULA_COST
        variables = variables_of([tree])
        values = {**self.constants, **{variable: numbers.hull(*ends) for variable, ends in box.items()}}
        evaluate = Evaluator(values, self.workspace)
        for variable in variables:
            if isinstance(variable, RandomVariable):
                evaluate.known[variable] = _random(variable, evaluate)
        return evaluate


def _is_ours(variable: RandomVariable) -> bool:
    """Whether its law is known to take balls for parameters."""
    assert isinstance(variable.law, NamedLaw)
    return getattr(variable.law.build, "__module__", "").startswith(f"{laws.__name__}.")


def _is_whole(tree: Expr) -> bool:
    if tree.op in ("+", "-", "*"):
        return all(map(_is_whole, tree.args))
    return tree.whole if isinstance(tree, Numeric) else tree.op == "number" and tree.data.q == 1


def _random(variable: RandomVariable, evaluate: Evaluator) -> Any:
    assert isinstance(variable.law, NamedLaw)
    arguments = [evaluate(argument) for argument in variable.law.arguments]
    if not all(isinstance(argument, fmpq | arb) for argument in arguments):
        raise NotExact
    law, sources = variable.law.build(*arguments), frozenset({(variable, None)})
    if variable.length is None:
        return rules.random_value(law, sources)
    if (count := numbers.whole(evaluate(variable.length))) < 1:
        raise Undefined("a vector has at least one entry")
    return Runs(((Random(law, sources), count),))
