"""Formulas made ready for intervals: probabilities become tails at a threshold, which are monotone in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from theorems import laws
from theorems.claims.expressions import MIRRORED, Expr, expression, node, substitute
from theorems.claims.operators import exp, normal_cdf, sqrt
from theorems.claims.random_variables import NamedLaw, RandomVariable
from theorems.search.proof.intervals import RULES, Interval


@dataclass(frozen=True, eq=False)
class Side:
    """The data of a "side" node: the chance that `variable` lies beyond the node's argument."""

    variable: Expr
    upper: bool
    strict: bool


def named_law(tree: Expr) -> NamedLaw | None:
    """The law of a variable, or of one entry of it, where that is one of the laws that it names."""
    if tree.op == "item" and tree.args[1].op == "number" and tree.args[1].data == 0:
        tree = tree.args[0]
        if isinstance(tree, RandomVariable) and isinstance(tree.law, NamedLaw):
            return tree.law if tree.law.build in (laws.Sphere, laws.Ball) and tree.length is None else None
    if isinstance(tree, RandomVariable) and tree.length is None and isinstance(tree.law, NamedLaw):
        return None if tree.law.build in (laws.Sphere, laws.Ball) else tree.law
    return None


@dataclass(frozen=True)
class Lowering:
    constants: Mapping[Expr, Expr]
    #: The range of a formula over the whole domain.
    extent: Callable[[Expr], Interval]

    def __call__(self, tree: Expr) -> Expr:
        done = dict(self.constants)
        for part in tree.nodes:
            if part.op == "let":
                done[part] = substitute(part.args[0], done)
        return self._statement(substitute(tree, done))

    def _statement(self, tree: Expr) -> Expr:
        if tree.op in ("and", "or"):
            return node(tree.op, *map(self._statement, tree.args))
        return node(tree.op, *map(self._lowered, tree.args)) if tree.op in MIRRORED else self._lowered(tree)

    def _lowered(self, tree: Expr) -> Expr:
        if tree.op == "P":
            return self._chance(tree)
        if tree.op == "E":
            return self._mean(tree)
        if not tree.args or tree.is_random or not (tree.op in RULES or tree.op == "summation"):
            return tree
        return node(tree.op, *map(self._lowered, tree.args), data=tree.data)

    def _chance(self, tree: Expr) -> Expr:
        event = tree.args[0]
        if event.op not in ("<", "<=", ">", ">=") or event.args[0].is_random == event.args[1].is_random:
            return tree
        op, (variable, threshold) = event.op, event.args
        if threshold.is_random:
            op, variable, threshold = MIRRORED[op], threshold, variable
        return self._side(variable, self._lowered(threshold), op[0] == ">", len(op) == 1)

    def _side(self, variable: Expr, t: Expr, upper: bool, strict: bool) -> Expr:
        op, random = variable.op, [argument for argument in variable.args if argument.is_random]
        if op == "neg":
            return self._side(random[0], -t, not upper, strict)
        if op == "abs" and (low := self.extent(t)[0]) >= 0:
            # At t = 0 the two half-lines share a point, unless it has no mass.
            outside_strict = strict == upper
            if low > 0 or outside_strict or self._gaussian(random[0]):
                outside = self._side(random[0], t, True, outside_strict) + self._side(
                    random[0], -t, False, outside_strict
                )
                return outside if upper else 1 - outside
        if op in ("+", "-", "*", "/") and len(random) == 1:
            on_left = variable.args[0].is_random
            fixed = self._lowered(variable.args[on_left])
            if op == "+" or (op == "-" and on_left):
                return self._side(random[0], t - fixed if op == "+" else t + fixed, upper, strict)
            if op == "-":
                return self._side(random[0], fixed - t, not upper, strict)
            low, high = self.extent(fixed)
            if (low > 0 or high < 0) and (op == "*" or on_left):
                return self._side(
                    random[0], t / fixed if op == "*" else t * fixed, upper == (low > 0), strict
                )
        if gaussian := self._gaussian(variable):
            mean, variance = gaussian
            return normal_cdf((mean - t if upper else t - mean) / sqrt(variance))
        if (law := named_law(variable)) and law.build is laws.exponential and self.extent(t)[0] >= 0:
            tail = exp(-self(law.arguments[0]) * t)
            return tail if upper else 1 - tail
        return node("side", t, data=Side(variable, upper, strict))

    def _parameters(self, variable: Expr) -> tuple[Expr, ...] | None:
        law = named_law(variable)
        return tuple(map(self, law.arguments)) if law and law.build is laws.Normal else None

    def _gaussian(self, variable: Expr) -> tuple[Expr, ...] | None:
        """The mean and variance of a Gaussian that is nowhere degenerate."""
        parameters = self._parameters(variable)
        return parameters if parameters and self.extent(parameters[1])[0] > 0 else None

    def _mean(self, tree: Expr) -> Expr:
        inner = tree.args[0]
        if inner.op == "exp" and inner.args[0].op == "*":
            for s, variable in (inner.args[0].args, inner.args[0].args[::-1]):
                law = named_law(variable)
                if law is None or s.is_random:
                    continue
                s = self._lowered(s)
                if law.build is laws.rademacher:
                    return node("cosh", s)
                if parameters := self._parameters(variable):
                    return exp(s * parameters[0] + s**2 * parameters[1] / expression(2))
        return tree
