"""Mutation testing: the smallest tightening of a constant that an ordinary search catches."""

from theorems.laws import numbers
from theorems.search.dials import Bench
from theorems.search.hunt import Hunt
from theorems.search.trials import Trial

CHANGES = ("0.001", "0.01", "0.02", "0.05", "0.1", "0.25", "0.5", "0.9")
# Raising a constant tenfold mirrors lowering it by 90%.
LARGEST_RISE = "9"


def smallest_caught(bench: Bench, name: str, closest: Trial | None, budget: int) -> str | None:
    """The relative change, or the absolute one for a constant of 0. No search knows what another found."""
    stated, tighter = bench.claim.constants[name], -bench.dial(name, closest).weaker
    changes = (*CHANGES, LARGEST_RISE) if tighter * stated >= 0 else CHANGES

    def caught(change: str) -> bool:
        value = stated + tighter * (abs(stated) or 1) * numbers.number(change)
        mutant = bench.claim.with_constants(**{name: value})
        return Hunt(mutant, bench.stream(), bench.alpha).run(budget).witness is not None

    # A miss costs a whole budget and a catch far less, so bisection starts at the usual answer.
    missed, found, at = -1, len(changes), changes.index("0.01")
    while found - missed > 1:
        missed, found = (missed, at) if caught(changes[at]) else (at, found)
        at = (missed + found + 1) // 2
    return changes[found] if found < len(changes) else None
