"""A limit: settled by SymPy where the numbers agree with it, else followed far and judged by its trend."""

from collections import Counter
from dataclasses import replace
from typing import Any

from flint import arb

from theorems.claims.claim import Claim
from theorems.claims.expressions import Expr
from theorems.evidence.estimates import AlphaBudget
from theorems.laws import numbers
from theorems.results import Result, Searched, Verdict
from theorems.search.sequences import FORMULA_BITS, Follower, Limit, Sequence
from theorems.search.trends import heading, settles
from theorems.search.universal import FEWEST_CASES, blank_result

MOST_SEQUENCES, ATTEMPTS = 24, 200
# SymPy's allowance, in function calls: about half a second.
SYMBOLIC_STEPS = 600_000
DIGITS = 60
# SymPy's limits of functions that jump or oscillate are not to be relied on.
UNRELIABLE = frozenset({"floor", "ceil", "sin", "cos", "tan", "max", "min"})


def check_limit(claim: Claim, seed: int, alpha: AlphaBudget, budget: int) -> Result:
    """Never `refuted`, since no one case contradicts a limit. It spends no alpha for that reason."""
    limit = Limit.of(claim)
    if budget < 10 * FEWEST_CASES:
        return blank_result(claim, "inconclusive", reason="the effort is too small to follow a limit")
    follower = Follower(limit, seed, budget)
    found: dict[str, list[Sequence]] = {"towards": [], "away": [], "unclear": []}
    for attempt in range(ATTEMPTS):
        sequence = follower.follow(attempt)
        if sequence is not None and follower.formula and heading(sequence) == "away":
            # log(n)^30/n^0.1 rises until n = 1e130.
            further = follower.further()
            sequence = further if further and settles(further) else sequence
        if sequence is not None:
            found[heading(sequence)].append(sequence)
        followed = sum(map(len, found.values()))
        if found["away"] or follower.finished(attempt) or followed >= MOST_SEQUENCES + len(follower.edges):
            break
    result = _by_trend(limit, found, follower.failures)
    sequences = [*found["away"], *found["towards"], *found["unclear"]]
    steps = [step for sequence in sequences for step in sequence.steps]
    sampled = sum(step.sampled for step in steps)
    result = replace(result, searched=Searched(len(steps), len(steps) - sampled, sampled))
    return _by_algebra(limit, result, sequences) if steps and not sampled else result


def _by_trend(limit: Limit, found: dict[str, list[Sequence]], failures: Counter[str]) -> Result:
    name = limit.variable.name
    shown = next(iter(found["away"] or found["towards"] or found["unclear"]), None)
    if shown is None:
        cause = failures.most_common(1)[0][0] if failures else "no case meets the hypotheses"
        return blank_result(limit.claim, "inconclusive", reason=f"the limit could not be followed: {cause}")
    last = shown.rows[-1]
    where = f"followed to {name} = {last[name]}, where the value is {last['value']}"
    evidence = "statistical" if any(step.sampled for step in shown.steps) else "exact"
    if found["away"]:
        verdict, reason = "doubted", f"the trend points away from {shown.target}: {where}"
    elif found["towards"]:
        verdict, reason = "survived", f"the trend agrees: {where}"
    else:
        verdict, reason = "inconclusive", f"the trend is unclear: {where}"
    return blank_result(limit.claim, verdict, evidence=evidence, reason=reason, trend=shown.rows)


def _by_algebra(limit: Limit, result: Result, followed: list[Sequence]) -> Result:
    """SymPy is sometimes wrong, so it settles only what the numbers bear out."""
    settled = _symbolic(limit)
    if settled is None:
        return result
    holds, value, number = settled
    agreeing = [replace(sequence, op="==", goal=number) for sequence in followed]
    if any(heading(sequence) != "towards" for sequence in agreeing):
        if holds and result.verdict == "doubted":
            return replace(
                result, verdict="inconclusive", reason=f"by algebra the limit is {value}, but {result.reason}"
            )
        return result
    verdict: Verdict = "proved" if holds else "doubted"
    last = followed[0].rows[-1]
    where = f"at {limit.variable.name} = {last[limit.variable.name]} the value is {last['value']}"
    return replace(result, verdict=verdict, reason=f"by algebra the limit is {value}; {where}")


def _symbolic(limit: Limit) -> tuple[bool, str, arb] | None:
    """Whether the claim holds by algebra, and the limit in words and as a number; None if it is uncertain."""
    claim, variable = limit.claim, limit.variable
    # With other variables SymPy answers for their usual values, and overlooks special ones.
    if len(claim.variables) > len(limit.constants) + 1 or claim.given:
        return None
    if any(part.op in UNRELIABLE or part.op == "call" for part in claim.relation.nodes):
        return None
    import sympy

    from theorems.claims.symbolic import NotSymbolic, limit_of, rational, symbol, to_sympy, within_steps

    # A limit over the reals is also the limit over whole numbers, and SymPy is surer of it.
    x = sympy.Symbol("x", **{"positive" if symbol(variable).is_positive else "real": True})
    known: dict[Expr, Any] = {each: rational(claim.constants[each.name]) for each in limit.constants}
    known[variable] = x

    def settle() -> tuple[bool, str, arb] | None:
        formula, point, target = (to_sympy(tree, known) for tree in (limit.value, limit.point, limit.target))
        sides = "+-" if point.is_finite and not (x.is_positive and point == 0) else "+"
        value, *others = {limit_of(formula, x, point, side) for side in sides}
        if others or not value.is_comparable or value.has(sympy.Limit, sympy.AccumBounds):
            return None
        holds = sympy.Rel(0 if value == target else sympy.simplify(value - target), 0, limit.op)
        if holds not in (sympy.true, sympy.false):
            return None
        with numbers.arithmetic(FORMULA_BITS):
            number = (
                arb(str(value.evalf(DIGITS))) * arb(1, 10.0 ** (5 - DIGITS))
                if value.is_finite
                else arb(float(value))
            )
        return bool(holds), str(value).replace("oo", "∞") if value.is_infinite else str(value), number

    try:
        return within_steps(settle, SYMBOLIC_STEPS)
    except NotSymbolic:
        return None
