"""A limit: settled by SymPy where the numbers agree with it, else followed far and judged by its trend."""

from collections import Counter
from dataclasses import replace

from theorems.claims.claim import Claim
from theorems.evidence.estimates import AlphaBudget
from theorems.results import Result, Searched
from theorems.search.sequences import Follower, Limit, Sequence
from theorems.search.trends import heading
from theorems.search.universal import FEWEST_CASES, blank_result

MOST_SEQUENCES, ATTEMPTS = 24, 200
# SymPy's allowance, in function calls: about half a second.
SYMBOLIC_STEPS = 600_000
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
        if sequence is not None:
            found[heading(sequence)].append(sequence)
        followed = sum(map(len, found.values()))
        if found["away"] or follower.finished(attempt) or followed >= MOST_SEQUENCES:
            break
    result = _by_trend(limit, found, follower.failures)
    steps = [step for group in found.values() for sequence in group for step in sequence.steps]
    sampled = sum(step.sampled for step in steps)
    result = replace(result, searched=Searched(len(steps), len(steps) - sampled, sampled))
    return _by_algebra(limit, result) if steps and not sampled else result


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


def _by_algebra(limit: Limit, result: Result) -> Result:
    """SymPy is sometimes wrong, so it settles nothing against the numbers."""
    settled = _symbolic(limit)
    if settled is None:
        return result
    holds, value = settled
    if holds and result.verdict == "survived":
        return replace(
            result, verdict="proved", reason=f"by algebra the limit is {value}, and {result.reason}"
        )
    if holds and result.verdict == "doubted":
        reason = f"by algebra the limit is {value}, but {result.reason}"
        return replace(result, verdict="inconclusive", reason=reason)
    if not holds and result.verdict == "doubted":
        return replace(result, reason=f"by algebra the limit is {value}, and {result.reason}")
    if not holds:
        reason = f"by algebra the limit is {value}, though the numbers come too slowly to show it"
        return replace(result, verdict="doubted", reason=reason)
    return result


def _symbolic(limit: Limit) -> tuple[bool, str] | None:
    """Whether the claim holds by algebra, and the limit; None if that is not certain."""
    claim, variable = limit.claim, limit.variable
    parts = claim.relation.nodes
    if claim.given or any(part.op in UNRELIABLE or part.is_random or part.op == "call" for part in parts):
        return None
    if any(variable in set(need.nodes) for other in claim.variables for need in other.needs()):
        return None
    import sympy

    from theorems.claims.symbolic import NotSymbolic, rational, symbol, to_sympy, within_steps

    def settle() -> tuple[bool, str] | None:
        known = {each: rational(claim.constants[each.name]) for each in limit.constants}
        # With a whole variable SymPy rewrites some terms in ways that its limits then get wrong.
        known[variable] = x = sympy.Symbol(
            variable.name, **({"positive": True} if symbol(variable).is_positive else {"real": True})
        )
        formula, point, target = (to_sympy(tree, known) for tree in (limit.value, limit.point, limit.target))
        values = {sympy.limit(formula, x, point, side) for side in ("+-" if point.is_finite else "+")}
        if len(values) > 1:
            return None
        (value,) = values
        if value.has(sympy.Limit, sympy.AccumBounds, sympy.nan, sympy.zoo, sympy.I, x):
            return None
        if value.free_symbols and value.has(sympy.oo, -sympy.oo):
            return None
        excess = sympy.S.Zero if value == target else sympy.simplify(value - target)
        holds = sympy.Rel(excess, 0, limit.op)
        return (bool(holds), str(value)) if holds in (sympy.true, sympy.false) else None

    try:
        return within_steps(settle, SYMBOLIC_STEPS)
    except NotSymbolic:
        return None
