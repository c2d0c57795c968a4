"""A bracket on each named constant, between a value that is refuted and one that survives."""

import math
from dataclasses import dataclass

from flint import fmpq

from theorems.results import Sharp
from theorems.search.dials import Bench, Failure
from theorems.search.growth import ladder, outgrows
from theorems.search.ratchet import SCOUT_SHARE, SHORT_SHARE, WIDTH, Ratchet, says_something, written
from theorems.search.trials import Trial

# The turns at which a first failure is looked for: from 20% tighter to a thousandfold.
TIGHTENINGS = (-0.2, -1.0, -3.0, -7.0)
# A refuted claim's constant is loosened by at most a millionfold.
LOOSEST = math.log(1e6)
# A constant is loose if it can be tightened by a quarter.
LOOSE = math.log(1.25)


@dataclass(frozen=True)
class Bracket:
    sharp: Sharp
    loose: bool = False
    #: A confirmed witness at the stated value, which the check's own search had missed.
    witness: Trial | None = None


def of_survivor(bench: Bench, name: str, closest: Trial | None, budget: int) -> Bracket:
    stated, dial = bench.claim.constants[name], bench.dial(name, closest)
    ratchet = Ratchet(bench, dial, stated, trusted=True)
    ratchet.starts = [closest.choices] if closest else []
    tightest = stated
    for turn in TIGHTENINGS:
        setting = dial.roundest(stated, 1.3 * turn, turn)
        if not ratchet.survives(setting, SHORT_SHARE * budget):
            break
        tightest = setting if says_something(ratchet.last) else tightest
    else:
        if tightest == stated or ratchet.survives(tightest, budget):
            exact = ratchet.last is not None and ratchet.last.tally.exact >= ratchet.last.tally.sampled
            return Bracket(Sharp(None, written(tightest)), loose=exact and tightest != stated)
    survivor = _narrowed(ratchet, budget)
    if survivor is None and (witness := ratchet.confirmed_at(stated, budget / 2)):
        return Bracket(_bracket(ratchet, None, budget), witness=witness.trial)
    survivor = stated if survivor is None else survivor
    exact = ratchet.failure is not None and ratchet.failure.trial.evidence == "exact"
    # Sampling is blind to small tails, so it takes more to call a constant loose.
    return Bracket(
        _bracket(ratchet, survivor, budget), dial.turn(survivor, stated) > LOOSE * (1 if exact else 4)
    )


def of_refuted(bench: Bench, name: str, witness: Trial, budget: int) -> Bracket:
    stated, dial = bench.claim.constants[name], bench.dial(name, witness)
    ratchet = Ratchet(bench, dial, dial.roundest(stated, LOOSEST, LOOSEST + 1))
    ratchet.begin(Failure(stated, witness))
    near = ratchet.failure
    survivor = _narrowed(ratchet, budget)
    if survivor is not None and (not says_something(ratchet.last) or outgrows(ratchet, near, budget / 2)):
        survivor = None
    return Bracket(_bracket(ratchet, survivor, budget))


def _narrowed(ratchet: Ratchet, budget: int) -> fmpq | None:
    """A setting that survives, with a failure brought as near to it as search can."""
    scouted, dial = ratchet.settle(SCOUT_SHARE * budget, budget), ratchet.dial
    if scouted is not None and ratchet.failure is not None and ratchet.failure.trial.evidence == "exact":
        # Many constants are sharp only in a limit, which sizes beyond an ordinary search's come nearer to.
        ladder(ratchet, None, budget / 2)
    survivor = ratchet.settle(budget, budget)
    failure = ratchet.failure
    if survivor is None or failure is None or (ratchet.last and not ratchet.last.tally.exact):
        return survivor
    if dial.turn(failure.setting, survivor) > WIDTH:
        # A plain number was preferred to a nearer one, so the gap has not been searched.
        last = ratchet.last
        ratchet.survives(dial.roundest(survivor, -WIDTH, -WIDTH / 2), budget)
        if ratchet.failure is not None and dial.turn(ratchet.failure.setting, survivor) <= 0:
            return ratchet.settle(budget, budget)
        ratchet.last = last
    return survivor


def _bracket(ratchet: Ratchet, survivor: fmpq | None, budget: int) -> Sharp:
    refuted, witness = ratchet.extremal(budget / 2) or (None, None)
    ends = [None if end is None else written(end) for end in (refuted, survivor)]
    return Sharp(ends[0], ends[1], witness)
