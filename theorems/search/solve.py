"""A claim's bound as a calculator: its value, or the value of one variable at which it reaches a target."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from flint import fmpq

from theorems.claims.claim import Claim
from theorems.claims.expressions import Expr
from theorems.claims.variables import Numeric
from theorems.errors import InputError
from theorems.laws import numbers
from theorems.search.calculator import Calculator, parsed
from theorems.search.domains import KNEE, Domain, rounded

BITS, DIGITS = 512, 7
# The unknown is looked for within this factor of its bounds, first on a grid of these logarithmic steps.
REACH, NEAR_STEP, FAR_STEP = 1e100, 0.125, 2.0
# The usual name for a chance of failure. It gives the target, in a claim with no variable of that name.
LEVEL = "delta"


@dataclass(frozen=True)
class Solution:
    """`name relation value`, as k ≥ 12. With no unknown, `name` is the bounded side and `value` the bound."""

    name: str
    relation: str
    value: str
    #: The bound at that value, where there was a target.
    bound: str | None = None
    #: Hypotheses on the unknown that could not be checked, since they mention names with no value.
    provided: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        line = f"{self.name} {self.relation} {self.value}"
        line += f" (the bound is then {self.bound})" if self.bound else ""
        return line + (f", provided that {' and '.join(self.provided)}" if self.provided else "")


def bound(claim: Claim, /, **values: object) -> int | float | Decimal:
    """The bound's value. One beyond the range of floats, such as 1e-400, is a Decimal."""
    return _plain(solve(claim, None, values, None).value)


def solve_for(
    claim: Claim, unknown: str, target: object = None, /, **values: object
) -> int | float | Decimal:
    """The value of `unknown` at which the bound first reaches `target`, or a hypothesis first holds."""
    return _plain(solve(claim, unknown, values, target).value)


def _plain(text: str) -> int | float | Decimal:
    if text.lstrip("-").isdecimal():
        return int(text)
    try:
        return float(text) if 1e-300 < abs(float(text)) < 1e300 else Decimal(text)
    except ArithmeticError:
        raise InputError(f"the answer, {text}, is beyond the range of Python's numbers") from None


def solve(claim: Claim, unknown: str | None, values: Mapping[str, object], target: object) -> Solution:
    with numbers.arithmetic(BITS):
        calculator, level = Calculator(claim), None
        for name, value in values.items():
            if unknown is not None and calculator.spelt(name) == LEVEL and LEVEL not in calculator.names:
                level = parsed(name, value)
            else:
                calculator.give(name, value)
        calculator.check_hypotheses()
        if unknown is None:
            if target is not None:
                raise InputError("a target needs a variable to solve for")
            calculator.require(calculator.bound)
            return Solution(repr(calculator.bounded), calculator.relation, _text(calculator.value()))
        if target is not None and level is not None:
            raise InputError(f"give a target or {LEVEL}, not both")
        if level is not None:
            return _solved(calculator, unknown, 1 - level if calculator.complemented else level)
        return _solved(calculator, unknown, None if target is None else parsed("the target", target))


def _text(value: numbers.Number) -> str:
    whole = isinstance(value, fmpq) and value.q == 1 and value.height_bits() < 400
    # A bound just short of 1 needs the digits that set it apart.
    nines = -numbers.log_size(1 - value) / math.log(10) if 0 < value < 1 else 0
    return str(value) if whole else numbers.decimal(value, DIGITS + int(min(nines, 60)))


def _solved(calculator: Calculator, name: str, goal: fmpq | None) -> Solution:
    unknown = calculator.unknown(name)
    conditions = [each for each in calculator.hypotheses if calculator.mentions(each, unknown)]
    if goal is None:
        linked = [each for each in conditions if not calculator.is_range(each, unknown)]
        if not linked:
            raise InputError(
                f"no hypothesis decides {name}: give a target for the bound `{calculator.bound}`"
            )
        if all(calculator.missing(each, unknown) for each in linked):
            calculator.require(linked[0], unknown)
    elif not calculator.mentions(calculator.bound, unknown):
        advice = ": leave out the target to solve its hypotheses" if conditions else ""
        raise InputError(f"the bound `{calculator.bound}` does not depend on {name}{advice}")
    else:
        calculator.require(calculator.bound, unknown)
    provided = [repr(each) for each in conditions if calculator.missing(each, unknown)]
    conditions = [each for each in conditions if not calculator.missing(each, unknown)]

    def allowed(x: fmpq) -> bool:
        return all(calculator.holds(each, {unknown: x}) for each in conditions)

    def works(x: fmpq) -> bool:
        return allowed(x) and (goal is None or calculator.reaches(goal, {unknown: x}))

    domain = _domain(unknown)
    grid = _grid(domain)
    value, relation = _boundary(grid, allowed, works, domain.whole, name, goal)
    reached = None if goal is None else _text(calculator.value({unknown: value}))
    return Solution(name, relation, _text(value), reached, provided)


def _domain(unknown: Expr) -> Domain:
    """What is known of the unknown whatever the other values are. A name for a formula may be anything."""
    if not isinstance(unknown, Numeric):
        return Domain(numbers.ZERO)
    lower, upper = (
        [(each.value.data, each.strict) for each in bounds if each.value.op == "number"]
        for bounds in (unknown.lower, unknown.upper)
    )
    return Domain.between(lower, upper, whole=unknown.whole)


def _grid(domain: Domain) -> list[fmpq]:
    span = math.log(REACH) + KNEE
    near = [NEAR_STEP * at for at in range(int(2 * KNEE / NEAR_STEP))]
    steps = [*near, *(2 * KNEE + FAR_STEP * at for at in range(int(span / FAR_STEP))), math.inf]
    return sorted({domain.at(sign * step, REACH) for step in steps for sign in (1, -1)})


def _boundary(
    grid: list[fmpq],
    allowed: Callable[[fmpq], bool],
    works: Callable[[fmpq], bool],
    whole: bool,
    name: str,
    goal: fmpq | None,
) -> tuple[fmpq, str]:
    """Where values start or stop working: the last such place, if possible one that the target sets."""
    good = [works(x) for x in grid]
    if not any(good):
        wanted = "meets the hypotheses" + ("" if goal is None else f" and brings the bound to {_text(goal)}")
        raise InputError(f"no value of {name} {wanted}")
    changes = [at for at in range(len(grid) - 1) if good[at] != good[at + 1]]
    if not changes:
        if not whole:
            raise InputError(f"every value of {name} that the hypotheses allow will do")
        return grid[0], "≥"
    by_target = [at for at in changes if allowed(grid[at]) and allowed(grid[at + 1])]
    at = by_target[-1] if by_target else changes[0]
    inside, outside = (grid[at], grid[at + 1]) if good[at] else (grid[at + 1], grid[at])
    for _ in range(BITS):
        middle = fmpq(((inside + outside) / 2).floor()) if whole else (inside + outside) / 2
        if middle in (inside, outside) or (not whole and abs(inside - outside) < abs(inside) / 10**15):
            break
        inside, outside = (middle, outside) if works(middle) else (inside, middle)
    if not whole:
        # Rounded toward the side that works, unless the boundary is itself a short decimal.
        nearest = rounded(numbers.log_size(inside), DIGITS) * (1 if inside > 0 else -1) if inside else inside
        unit = fmpq(10) ** (math.floor(numbers.log_size(inside or outside) / math.log(10)) - DIGITS + 1)
        rounds = (nearest, nearest + (unit if inside > outside else -unit))
        inside = next(filter(works, rounds), inside)
    return inside, "≤" if good[at] else "≥"
