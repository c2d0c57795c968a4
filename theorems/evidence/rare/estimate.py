"""Estimate a tail probability by the cheapest method that shows itself to be adequate."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from theorems.errors import InputError
from theorems.evidence.arguments import error_rate, seeded, whole_number
from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, Function
from theorems.evidence.rare.importance import Weights, blend, weigh
from theorems.evidence.rare.inputs import Inputs, from_gaussian
from theorems.evidence.rare.modes import (
    Modes,
    curved_shifts,
    find_modes,
    find_shell,
    gauge,
    is_stepped,
    refine_modes,
    survey,
)
from theorems.evidence.rare.paths import Levels, Path, Rays
from theorems.evidence.rare.proposals import Law, Standard
from theorems.evidence.rare.splitting import Pilot, run_pilot, run_replicates
from theorems.evidence.rare.tilting import find_tilts

# A run takes at most this many samples as evidence, and they share alpha equally.
_MOST_SAMPLES = 4
# Splitting costs the square of the log probability, which beyond this is more than anyone would wait for.
_DEEPEST_SPLIT = -750


@dataclass(frozen=True)
class Tail:
    """Natural logs of a probability: an estimate, and a lower bound that is wrong with chance `alpha`.

    Both are -inf if the event was never hit, which does not show that it is impossible. `relative_error` is
    the estimate's standard error as the sample shows it. It guarantees nothing. If `settled` is false, no
    method passed its checks within the budget, and the estimate may be far too low; the bound still holds.
    """

    log_estimate: float
    log_lower: float
    evaluations: int
    relative_error: float
    settled: bool
    method: str
    alpha: float


@np.errstate(all="ignore")
def estimate_tail(
    f: Function,
    dimension: int,
    threshold: float,
    alpha: float = 1e-9,
    seed: int = 0,
    *,
    inputs: Inputs = "gaussian",
    max_evaluations: int = 2 * 10**7,
) -> Tail:
    """P(f(X) >= threshold), where f maps an array (size, dimension) to an array (size,).

    X is standard Gaussian, or uniform on the unit sphere for `inputs="sphere"`, or has independent
    coordinates that each follow `inputs=(values, probabilities)`.

    >>> round(estimate_tail(lambda x: x[:, 0], dimension=100, threshold=30).log_estimate)
    -454
    """
    if not callable(f):
        raise InputError(f"f={f!r} must be a function from (size, dimension) to (size,)")
    transform = from_gaussian(inputs)
    box = BlackBox(lambda points: f(transform(points)), dimension, threshold)
    # However cheap f is, making its input takes time in proportion to the dimension.
    budget = min(whole_number("max_evaluations", max_evaluations, 10_000), 2 * 10**10 // box.dimension)
    run = _Run(box, seeded(seed), error_rate(alpha), budget)
    return run.result(settled=run.estimate())


class _Run:
    def __init__(self, box: BlackBox, rng: Generator, alpha: float, budget: int) -> None:
        self.box, self.rng, self.alpha, self.budget = box, rng, alpha, budget
        self.evidence: list[tuple[str, Weights]] = []

    def estimate(self) -> bool:
        """Gather evidence, and say whether some method passed its own checks."""
        box, rng = self.box, self.rng
        standard = Standard(box.dimension)
        with box.refusing_nan():
            trial = weigh(box, standard, rng, 200)
        if trial.effective_size > 7.5:
            return self._confirm("plain sampling", standard, trial).relative_error < 0.2
        if (shell := find_shell(box, rng, 200)) and self._confirm_exact(shell):
            return True
        starts = survey(box, rng, int(np.clip(self._left() // (16 * box.dimension), 1, 4)))
        modes = self._modes(starts)
        if not shell and modes.complete and self._confirm_exact(modes.half_spaces()):
            return True

        laws = self._fitted_laws(modes, starts[0])
        trial = blend(box, laws or [standard], rng, min(500, self._left() // 10))[1]
        pilot = Pilot(Levels(box))
        if trial.log_mean > _DEEPEST_SPLIT or trial.effective_size < 5:
            pilot = self._pilot(pilot.path, _DEEPEST_SPLIT)
        if pilot.points is not None:
            laws += find_tilts(box, pilot.points[0], rng, self._tilt_budget())
        if laws:
            law, trial = blend(box, laws, rng, min(500 * len(laws), self._left() // 10))
            weights = self._confirm(
                "importance sampling", law, weigh(box, law, rng, min(3000, self._left() // 10))
            )
            if _adequate(law, weights, modes, pilot):
                return True
        pilots = [pilot]
        if rays := Rays.find(box, rng):
            pilots.append(self._pilot(rays, -math.inf))
            # A direction takes about one step for each dimension to forget, which no short pilot sees.
            pilots[1].variance *= max(1, box.dimension / 12)
        if finished := [each for each in pilots if each.points is not None]:
            return self._split(min(finished, key=lambda each: each.variance * len(each.stages)))
        # Too deep to cross-check, so steady weights are all there is to go by.
        return any(weights.relative_error < 0.12 for _, weights in self.evidence) and modes.exhausted

    def result(self, settled: bool) -> Tail:
        evidence = self.evidence or [("none", Weights(np.array([-math.inf])))]
        lower = max(weights.log_lower(self.alpha / _MOST_SAMPLES) for _, weights in evidence)
        # Every method errs low when it fails, so the one to trust is the highest beyond mild doubt.
        method, weights = max(evidence, key=lambda each: each[1].log_lower(0.3) - each[1].relative_error)
        estimate = min(max(weights.log_mean, lower), 0.0)
        return Tail(
            estimate, lower, self.box.evaluations, weights.relative_error, settled, method, self.alpha
        )

    def _modes(self, starts: Floats) -> Modes:
        box, rng, left = self.box, self.rng, self._left()
        if is_stepped(box, starts[0], rng):
            # One value of the gauge costs about 60 of f.
            return find_modes(
                gauge(box), starts, rng, left // 180, min(left // 240, 1000 + 8 * box.dimension)
            )
        return find_modes(box, starts, rng, left // 3, min(left // 4, 30_000 + 200 * box.dimension))

    def _fitted_laws(self, modes: Modes, start: Floats) -> list[Law]:
        box, rng = self.box, self.rng
        laws: list[Law] = [modes.half_spaces()] if modes.flat else []
        if not modes.flat:
            laws += refine_modes(
                box, modes, start, rng, 6, min(self._left() // 8, 40_000 + 2000 * box.dimension)
            )
        if len(modes.distances):
            directions = modes.directions[: 1 + self._left() // 2000]
            laws += curved_shifts(box, directions, rng, 24) + curved_shifts(box, directions, rng, 0)
        return [*laws, *find_tilts(box, modes.nearest_point(start), rng, self._tilt_budget())]

    def _pilot(self, path: Path, deepest: float) -> Pilot:
        with self.box.refusing_nan():
            return run_pilot(path, self.rng, deepest, self._left() // 4)

    def _confirm_exact(self, law: Law) -> bool:
        trial = weigh(self.box, law, self.rng, 100)
        return self._confirm("importance sampling", law, trial).relative_error < 0.1

    def _confirm(self, method: str, law: Law, trial: Weights) -> Weights:
        """Draw a fresh sample, of the size that the trial suggests."""
        wanted = max(400, -8 * math.log(self.alpha))
        size = wanted * len(trial.logs) / max(trial.effective_size, 1)
        # A trial that rests on one or two hits says that the law is poor, and more draws would not mend it.
        most = min(self._left() // 3, 200_000 if trial.effective_size > 4 else 5000)
        with self.box.refusing_nan():
            weights = weigh(self.box, law, self.rng, int(min(size, most)))
        self.evidence.append((method, weights))
        return weights

    def _split(self, pilot: Pilot) -> bool:
        # Markov's inequality costs a factor alpha^(-1/count) on the geometric mean of the replicates.
        count = max(12, math.ceil(-math.log(self.alpha / _MOST_SAMPLES) / 1.8))
        states = max(pilot.variance / 0.02, 4000) / count
        for _ in range(2):
            affordable = self._left() // (count * len(pilot.stages))
            with self.box.refusing_nan():
                weights = run_replicates(pilot, self.rng, count, int(min(states, affordable)))
            self.evidence.append(("splitting", weights))
            # The spread of the logs shows a slowly mixing chain sooner than the spread of the values does.
            spread = float(np.var(np.maximum(weights.logs, weights.logs.max() - 8), ddof=1))
            if spread < 0.45 or not 2.5 * states < affordable:
                break
            states *= min(spread / 0.25, 30) if math.isfinite(spread) else 30
        return spread < 1

    def _tilt_budget(self) -> int:
        return min(self._left() // 8, 10_000 + 40 * self.box.dimension)

    def _left(self) -> int:
        return max(self.budget - self.box.evaluations, 1000)


def _adequate(law: Law, weights: Weights, modes: Modes, pilot: Pilot) -> bool:
    """Whether steady weights can be believed, given what else is known of the event."""
    if weights.relative_error > 0.12 or pilot.points is None:
        return False
    # A point at which the weight would dwarf the whole sample lies in a part that the law never visits.
    unseen = -law.log_ratio(pilot.points) > weights.log_mean + math.log(len(weights.logs) / 10)
    more_modes = not modes.exhausted and modes.rivals >= 4 and modes.log_mass > weights.log_mean - 3
    return bool(unseen.mean() < 0.1) and not more_modes
