"""The cheap two-step form: search for a proposal, then confirm with fresh samples."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from theorems.evidence.arguments import error_rate, whole_number
from theorems.evidence.rare.blackbox import BlackBox, Function
from theorems.evidence.rare.importance import blend, weigh
from theorems.evidence.rare.modes import (
    curved_shifts,
    find_modes,
    find_shell,
    is_stepped,
    refine_modes,
    survey,
)
from theorems.evidence.rare.proposals import Law, Standard
from theorems.evidence.rare.tilting import find_tilts


@dataclass(frozen=True)
class Proposal:
    """A law that often hits the event. `log_estimate` guides search and certifies nothing."""

    law: Law
    dimension: int
    log_estimate: float
    evaluations: int


@np.errstate(all="ignore")
def fit_proposal(f: Function, dimension: int, threshold: float, rng: Generator, budget: int) -> Proposal:
    """Search for a way into {f(Z) >= threshold}, with about `budget` evaluations of f at most."""
    box = BlackBox(f, dimension, threshold)
    budget = whole_number("budget", budget, 1)
    laws = _candidates(box, rng, budget)
    law, trial = blend(box, laws, rng, min(128 * len(laws), max(budget // 8, 64)))
    return Proposal(law, box.dimension, min(trial.log_mean, 0.0), box.evaluations)


@np.errstate(all="ignore")
def confirm_tail(
    f: Function, proposal: Proposal, threshold: float, rng: Generator, alpha: float, size: int
) -> float:
    """The log of a lower bound on P(f(Z) >= threshold), wrong with probability at most `alpha`.

    It holds whatever function and threshold the proposal was fitted to, and is -inf if nothing is hit.
    """
    box = BlackBox(f, proposal.dimension, threshold)
    return weigh(box, proposal.law, rng, whole_number("size", size, 1)).log_lower(error_rate(alpha))


def _candidates(box: BlackBox, rng: Generator, budget: int) -> list[Law]:
    def left() -> int:
        return max(budget - box.evaluations, 0)

    standard = Standard(box.dimension)
    if weigh(box, standard, rng, 64).effective_size > 5.5:
        return [standard]
    if shell := find_shell(box, rng, 32):
        return [shell]
    starts = survey(box, rng, int(np.clip(budget // (12 * box.dimension + 400), 1, 4)))
    if is_stepped(box, starts[0], rng) and (tilts := find_tilts(box, starts[0], rng, left() * 4 // 5)):
        return list(tilts)
    share = max(budget // 3, min(box.dimension + 64, budget))
    modes = find_modes(box, starts, rng, max(share, budget // 2), share)
    laws: list[Law] = [modes.half_spaces()] if modes.flat else []
    if modes.complete:
        return laws
    tilts = find_tilts(box, modes.nearest_point(starts[0]), rng, max(left() // 2, 600))
    laws += tilts
    if modes.flat or (tilts and weigh(box, tilts[0], rng, 100).effective_size > 8):
        return laws
    laws += refine_modes(box, modes, starts[0], rng, 1, left() * 2 // 3)
    if len(modes.distances):
        laws += curved_shifts(
            box, modes.directions[: 1 + budget // 4000], rng, min(max(left() // 200, 3), 16)
        )
    return laws or [standard]
