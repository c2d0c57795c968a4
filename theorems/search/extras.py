"""What a check adds to its verdict on request: sharp constants, mutations, a repair and a curve."""

from dataclasses import replace

from theorems.claims.claim import Claim
from theorems.errors import ClaimError
from theorems.evidence.estimates import AlphaBudget
from theorems.results import Repair, Result, Witness
from theorems.search import choosers, sharp
from theorems.search.curve import curve
from theorems.search.describe import witness_of
from theorems.search.dials import Bench
from theorems.search.mutate import smallest_caught
from theorems.search.repair import repair
from theorems.search.simplify import simplified
from theorems.search.trials import SKIPPED, Trial
from theorems.search.universal import FEWEST_CASES, SIMPLIFY_BUDGET
from theorems.settings import Settings

# Sampled again, a witness needs a larger sample than the search's to show that it fails.
WITNESS_SCALES = (1, 16, 256)


def with_extras(claim: Claim, result: Result, settings: Settings, alpha: AlphaBudget, budget: int) -> Result:
    """Each extra has a bench of its own, so that asking for one does not change another."""
    if result.verdict not in ("refuted", "survived", "proved") or result.trend:
        return result
    searched = budget >= 10 * FEWEST_CASES and bool(claim.constants) and not claim.unspecified
    if claim.unspecified:
        # The curve is that of the claim as it survived.
        claim = claim.with_constants(**{name: each.survived_at for name, each in result.sharp.items()})
    extras = (
        (searched and settings.sharp, "sharp constants", _with_sharp),
        (searched and (settings.repair or settings.sharp), "a repair", _with_repair),
        (searched and settings.mutate, "mutations", _with_mutations),
        (settings.curve, "a curve", _with_curve),
    )
    for wanted, label, add in extras:
        try:
            result = add(Bench(claim, settings.seed, alpha), result, budget) if wanted else result
        except ClaimError as error:
            # Python in a claim may reject constants that its author never meant. The verdict stands.
            failed = f"the search for {label} stopped: {error}"
            result = replace(result, reason=f"{result.reason}; {failed}" if result.reason else failed)
    return result


def _rebuilt(bench: Bench, case: Witness | None, *, failing: bool = False) -> Trial | None:
    if case is None:
        return None
    trials, choices, trial = bench.trials({}), choosers.from_json(case.choices), None
    try:
        for scale in WITNESS_SCALES:
            trial = trials.quick(choosers.FromChoices(choices), scale=scale, rare=failing)
            if not failing or trial.violated:
                break
            if trial.evidence == "exact":
                return trials.exactly(choices)
    except SKIPPED:
        pass
    return trial


def _with_sharp(bench: Bench, result: Result, budget: int) -> Result:
    names = list(bench.claim.constants)
    if result.verdict == "refuted":
        witness = _rebuilt(bench, result.witness, failing=True)
        if witness is None:
            return result
        return replace(
            result, sharp={name: sharp.of_refuted(bench, name, witness, budget).sharp for name in names}
        )
    closest, brackets = _rebuilt(bench, result.closest), {}
    for name in names:
        bracket = brackets[name] = sharp.of_survivor(bench, name, closest, budget)
        if bracket.witness is not None:
            return _with_sharp(bench, _overturned(bench, result, bracket.witness), budget)
    loose = any(each.loose for each in brackets.values()) and "vacuous" not in result.flags
    flags = [*result.flags, "loose"] if loose else result.flags
    return replace(result, flags=flags, sharp={name: each.sharp for name, each in brackets.items()})


def _overturned(bench: Bench, result: Result, witness: Trial) -> Result:
    """The search for a sharp constant goes deeper than the check's own, and may refute the stated one."""
    trials = bench.trials({})
    found = witness_of(trials, simplified(trials, witness, SIMPLIFY_BUDGET))
    return replace(
        result,
        verdict="refuted",
        evidence=witness.evidence,
        witness=found,
        closest=None,
        reason=None,
        flags=[],
        proved_on=None,
    )


def _with_repair(bench: Bench, result: Result, budget: int) -> Result:
    witness = _rebuilt(bench, result.witness, failing=True)
    if witness is None:
        return result
    found = repair(bench, witness, budget)
    return replace(result, repair=found) if isinstance(found, Repair) else replace(result, reason=found)


def _with_mutations(bench: Bench, result: Result, budget: int) -> Result:
    if result.verdict == "refuted":
        return result
    closest = _rebuilt(bench, result.closest)
    return replace(
        result,
        mutations={name: smallest_caught(bench, name, closest, budget) for name in bench.claim.constants},
    )


def _with_curve(bench: Bench, result: Result, budget: int) -> Result:
    case = _rebuilt(bench, result.witness or result.closest, failing=result.witness is not None)
    return result if case is None else replace(result, curve=curve(bench.trials({}), case))
