"""Sequential Monte Carlo along a path, of which multilevel splitting is the plainest case.

Markov chains wander under the law at one level, and restart from their states in proportion to the weight
that the next level gives them. The product of the mean weights is unbiased, provided that the levels and
the moves were fixed beforehand. So a pilot chooses those, and only later runs count as evidence.
"""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import Flags, Indices, log_sum
from theorems.evidence.rare.importance import Weights
from theorems.evidence.rare.paths import Path

_ACCEPTANCE = 0.35
_PILOT_CHAINS, _PILOT_STEPS = 64, 12


@dataclass(frozen=True)
class Stage:
    level: float
    goal: float
    # Two moves alternate: a small turn of many coordinates, and a large one of a few. Each is sized by its
    # number of coordinates times its squared step.
    sizes: list[float]


@dataclass
class Pilot:
    path: Path
    stages: list[Stage] = field(default_factory=list)
    # The relative variance of the estimate, times the number of states visited at each stage.
    variance: float = 0.0
    # Draws from the last law, or none if it was not reached.
    points: Floats | None = None


def run_pilot(path: Path, rng: Generator, deepest: float, budget: int) -> Pilot:
    """Follow the path to its end, giving up once the log probability is below `deepest`."""
    box = path.box
    pilot, stop_at = Pilot(path), box.evaluations + budget
    chains = _Chains(path, rng, box.rows(_PILOT_CHAINS))
    level, sizes, depth, stalled = -math.inf, [float(box.dimension)] * 2, 0.0, 0
    while depth > deepest and box.evaluations < stop_at and stalled < 40:
        seen = []
        for step in range(_PILOT_STEPS):
            accepted = chains.move(level, sizes, step).mean()
            sizes[step % 2] = min(box.dimension, sizes[step % 2] * math.exp(1.5 * (accepted - _ACCEPTANCE)))
            seen.append(chains.scores.copy())
        stage = Stage(level, path.next_level(np.concatenate(seen), level), list(sizes))
        logs, kept = chains.wander(stage, _PILOT_STEPS)
        if stage.goal == level or logs.max() == -np.inf:
            stalled += 1
            continue
        pilot.stages.append(stage)
        depth += Weights(logs).log_mean
        pilot.variance += _PILOT_STEPS * len(logs) * Weights(logs).relative_error ** 2
        chains.restart(kept, _resampled(logs[None], rng))
        level, stalled = stage.goal, 0
        if level == path.end:
            pilot.points = chains.points
            break
    return pilot


def run_replicates(pilot: Pilot, rng: Generator, count: int, states: int) -> Weights:
    """Independent estimates, each from about `states` evaluations at every stage."""
    width = max(1, min(round(math.sqrt(states) / 1.5), pilot.path.box.rows(2**20) // (2 * count)))
    chains = _Chains(pilot.path, rng, count * width)
    total = np.zeros(count)
    for stage in pilot.stages:
        logs, kept = chains.wander(stage, max(2, states // width))
        total += log_sum(logs.reshape(count, width)) - math.log(width)
        chains.restart(kept, _resampled(logs.reshape(count, width), rng))
    logs = pilot.path.log_finish(chains.points, chains.scores, rng)
    return Weights(total + log_sum(logs.reshape(count, width)) - math.log(width))


class _Chains:
    """Metropolis chains whose proposals preserve the standard Gaussian law."""

    def __init__(self, path: Path, rng: Generator, count: int) -> None:
        self._path, self._rng = path, rng
        self.points = rng.standard_normal((count, path.box.dimension))
        self.scores = path.scores(count, lambda rows: self.points[rows].copy())

    def move(self, level: float, sizes: list[float], step: int) -> Flags:
        count, dimension = self.points.shape
        size = sizes[step % 2]
        # Drawing noise is the main cost, so even the small turn takes only a sample of many coordinates.
        width = min(dimension, max(math.ceil(size), 1 if step % 2 else max(24, dimension // 4)))
        columns = self._rng.choice(dimension, width, replace=False)
        proposed = self._rng.standard_normal((count, width))
        proposed *= math.sqrt(size / width)
        proposed += math.sqrt(1 - size / width) * self.points[:, columns]

        def build(rows: slice) -> Floats:
            points = self.points[rows].copy()
            points[:, columns] = proposed[rows]
            return points

        scores = self._path.scores(count, build)
        gain = self._path.log_potential(scores, level) - self._path.log_potential(self.scores, level)
        accepted = gain >= -self._rng.standard_exponential(count)
        self.points[np.flatnonzero(accepted)[:, None], columns] = proposed[accepted]
        self.scores[accepted] = scores[accepted]
        return accepted

    def wander(self, stage: Stage, steps: int) -> tuple[Floats, tuple[Floats, Floats]]:
        """For each chain, the log of its states' mean weight, and one state chosen by weight."""
        total = np.full(len(self.scores), -np.inf)
        points, scores = self.points.copy(), self.scores.copy()
        potential = self._path.log_potential
        for step in range(steps):
            self.move(stage.level, stage.sizes, step)
            logs = np.fmax(potential(self.scores, stage.goal) - potential(self.scores, stage.level), -np.inf)
            total = np.logaddexp(total, logs)
            chosen = np.flatnonzero(total - logs <= self._rng.standard_exponential(len(logs)))
            points[chosen], scores[chosen] = self.points[chosen], self.scores[chosen]
        return total - math.log(steps), (points, scores)

    def restart(self, states: tuple[Floats, Floats], parents: Indices) -> None:
        self.points, self.scores = states[0][parents], states[1][parents]


def _resampled(logs: Floats, rng: Generator) -> Indices:
    """Systematic resampling within each row, as flat indices. A row that died out keeps its chains."""
    width = logs.shape[1]
    parents = []
    for row, weights in enumerate(np.nan_to_num(np.exp(logs - logs.max(axis=1, keepdims=True)), nan=1)):
        ladder = np.cumsum(weights)
        marks = (np.arange(width) + rng.random()) * ladder[-1] / width
        parents.append(row * width + np.minimum(np.searchsorted(ladder, marks, "right"), width - 1))
    return np.concatenate(parents)
