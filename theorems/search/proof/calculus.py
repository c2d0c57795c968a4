"""Derivatives and factored forms of formulas. Each equals the original wherever that is defined."""

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from theorems.claims.expressions import Expr, expression, node
from theorems.claims.operators import cos, cosh, exp, log, pi, sin, sinh, sqrt
from theorems.evidence.arithmetic import OPERATORS
from theorems.laws.numbers import Undefined

NOUGHT, UNITY = expression(0), expression(1)
# Past these sizes a formula is left as it was written.
MAX_GENERATORS, MAX_TERMS, MAX_DEGREE = 14, 300, 40
SYMPY_STEPS = 200_000

_SLOPES: dict[str, Callable[[Expr], Expr]] = {
    "neg": lambda x: -UNITY,
    "exp": exp,
    "log": lambda x: 1 / x,
    "sqrt": lambda x: 1 / (2 * sqrt(x)),
    "sin": cos,
    "cos": lambda x: -sin(x),
    "sinh": cosh,
    "cosh": sinh,
    "tanh": lambda x: 1 - node("tanh", x) ** 2,
    "normal_cdf": lambda x: exp(-(x**2) / 2) / sqrt(2 * pi),
}
DIFFERENTIABLE = {*_SLOPES, "+", "-", "*", "/", "**", "number", "variable", "pi", "e"}
FUNCTIONS = {
    *_SLOPES,
    "**",
    "abs",
    "max",
    "min",
    "floor",
    "ceil",
    "tan",
    "asin",
    "acos",
    "gamma",
    "factorial",
}


def derivative(tree: Expr, variable: Expr) -> Expr:
    """For a tree of `DIFFERENTIABLE` operators."""
    slopes: dict[Expr, Expr] = {variable: UNITY}
    for part in tree.nodes:
        if any(argument in slopes for argument in part.args):
            terms = [_partial(part, at) * slopes[x] for at, x in enumerate(part.args) if x in slopes]
            slopes[part] = _added(terms)
    return slopes.get(tree, NOUGHT)


def _added(terms: list[Expr]) -> Expr:
    """Their sum as a balanced tree, which stays within Python's recursion limit."""
    half = len(terms) // 2
    return _added(terms[:half]) + _added(terms[half:]) if half else terms[0]


def _partial(tree: Expr, at: int) -> Expr:
    first, last = tree.args[0], tree.args[-1]
    match tree.op:
        case "+":
            return UNITY
        case "-":
            return -UNITY if at else UNITY
        case "*":
            return first if at else last
        case "/":
            return -tree / last if at else 1 / last
        case "**" if at:
            return tree * log(first)
        case "**":
            whole = last.op == "number" and last.data.q == 1
            return last * first ** (last.data - 1) if whole else last * tree / first
    return _SLOPES[tree.op](first)


def vanishes(tree: Expr) -> bool:
    """Whether SymPy's expansion, which applies only identities that always hold, leaves nothing."""
    operators = {part.op for part in tree.nodes}
    if not operators <= DIFFERENTIABLE or not operators & (_SLOPES.keys() - {"neg"} | {"**"}):
        return False
    import sympy

    from theorems.claims.symbolic import NotSymbolic, to_sympy, within_steps

    def expanded() -> Any:
        periodic = [sympy.sin, sympy.cos, sympy.sinh, sympy.cosh, sympy.tanh]
        return sympy.expand(sympy.numer(sympy.together(to_sympy(tree).rewrite(periodic, sympy.exp))))

    try:
        return bool(within_steps(expanded, SYMPY_STEPS) == 0)
    except NotSymbolic:
        return False


class _TooLarge(Exception):
    pass


def factored(tree: Expr) -> Expr:
    """The formula as a product of powers of polynomials in its other parts, with like terms cancelled."""
    try:
        return _Factoring().form(tree)
    except (_TooLarge, ZeroDivisionError):
        return tree


class _Factoring:
    def __init__(self) -> None:
        self.ring = fmpq_mpoly_ctx.get(("x", MAX_GENERATORS))
        self.generators: dict[Expr, int] = {}
        self.ratios: dict[Expr, tuple[Any, Any]] = {}

    def form(self, tree: Expr) -> Expr:
        top, bottom = self.ratio(tree)
        if top.is_zero():
            return NOUGHT
        (scale, above), (unit, below) = top.factor(), bottom.factor()
        result = self._product(scale / unit, [(self._written(factor), power) for factor, power in above])
        if below:
            return result / self._product(
                fmpq(1), [(self._written(factor), power) for factor, power in below]
            )
        return result

    @staticmethod
    def _product(scale: fmpq, powers: list[tuple[Expr, int]]) -> Expr:
        factors = [base if power == 1 else base ** int(power) for base, power in powers if power]
        return reduce(
            lambda a, b: a * b, factors if scale == 1 and factors else [expression(scale), *factors]
        )

    def _written(self, polynomial: Any) -> Expr:
        terms = (
            self._product(scale, list(zip(self.generators, powers, strict=False)))
            for powers, scale in polynomial.terms()
        )
        return _added(list(terms))

    def ratio(self, tree: Expr) -> tuple[Any, Any]:
        if tree not in self.ratios:
            top, bottom = self._ratio(tree)
            if bottom.is_zero():
                raise ZeroDivisionError
            if (
                max(len(top), len(bottom)) > MAX_TERMS
                or top.total_degree() + bottom.total_degree() > MAX_DEGREE
            ):
                raise _TooLarge
            common = top.gcd(bottom)
            self.ratios[tree] = top / common, bottom / common
        return self.ratios[tree]

    def _ratio(self, tree: Expr) -> tuple[Any, Any]:
        one = self.ring.constant(1)
        if tree.op == "number":
            return one * tree.data, one
        if tree.op == "neg":
            top, bottom = self.ratio(tree.args[0])
            return -top, bottom
        if tree.op in ("+", "-", "*", "/"):
            (a, b), (c, d) = map(self.ratio, tree.args)
            if tree.op in ("+", "-"):
                return a * d + c * b if tree.op == "+" else a * d - c * b, b * d
            return (a * c, b * d) if tree.op == "*" else (a * d, b * c)
        if tree.op in FUNCTIONS:
            tree = node(tree.op, *map(self.form, tree.args))
            if (found := self._power(tree) or self._constant(tree)) is not None:
                return found
        if tree not in self.generators:
            if len(self.generators) == MAX_GENERATORS:
                raise _TooLarge
            self.generators[tree] = len(self.generators)
        return self.ring.gen(self.generators[tree]), one

    def _power(self, tree: Expr) -> tuple[Any, Any] | None:
        if tree.op != "**" or tree.args[1].op != "number" or tree.args[1].data.q != 1:
            return None
        base, power = tree.args[0], int(tree.args[1].data.p)
        if abs(power) > MAX_DEGREE:
            return None
        if base.op == "sqrt" and power % 2 == 0:
            base, power = base.args[0], power // 2
        top, bottom = self.ratio(base)[:: -1 if power < 0 else 1]
        if math.comb(max(len(top), len(bottom)) + abs(power) - 1, abs(power)) > 10 * MAX_TERMS:
            raise _TooLarge
        if any(each.height_bits() > 2000 for each in (*top.coeffs(), *bottom.coeffs())):
            raise _TooLarge
        return top ** abs(power), bottom ** abs(power)

    def _constant(self, tree: Expr) -> tuple[Any, Any] | None:
        if not all(argument.op == "number" for argument in tree.args):
            return None
        try:
            value = OPERATORS[tree.op](*(argument.data for argument in tree.args))
        except Undefined:
            return None
        return self.ratio(expression(value)) if isinstance(value, fmpq) else None
