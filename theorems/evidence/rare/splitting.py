"""Multilevel splitting, which assumes nothing about the shape of the event.

Markov chains wander above a level of f, and are restarted from the states that passed the next level. The
product of the shares that pass is unbiased, provided that the levels and the moves were fixed beforehand.
So a pilot chooses them, and only later runs count as evidence.
"""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, Flags, Indices
from theorems.evidence.rare.importance import Weights

_PASSING, _ACCEPTANCE = 0.2, 0.35
_PILOT_CHAINS, _PILOT_STEPS = 64, 12


@dataclass
class Stage:
    floor: float
    goal: float
    # Two moves alternate: a small turn of every coordinate, and a large one of a few. Each is sized by
    # its number of coordinates times its squared step.
    sizes: list[float]


@dataclass
class Pilot:
    stages: list[Stage] = field(default_factory=list)
    log_estimate: float = 0.0
    # The relative variance of the estimate, times the number of states visited at each stage.
    variance: float = 0.0
    # Points of the event, or none if it was not reached.
    points: Floats | None = None


def run_pilot(box: BlackBox, rng: Generator, deepest: float, budget: int) -> Pilot:
    """Climb towards the threshold, giving up once the log probability is below `deepest`."""
    pilot, stop_at = Pilot(), box.evaluations + budget
    chains = _Chains(box, rng, box.rows(_PILOT_CHAINS))
    floor, sizes, stalled = -math.inf, [float(box.dimension)] * 2, 0
    while pilot.log_estimate > deepest and box.evaluations < stop_at and stalled < 40:
        seen = []
        for step in range(_PILOT_STEPS):
            accepted = chains.move(floor, sizes, step).mean()
            sizes[step % 2] = min(box.dimension, sizes[step % 2] * math.exp(1.5 * (accepted - _ACCEPTANCE)))
            seen.append(chains.values.copy())
        values = np.sort(np.concatenate(seen))
        # On a plateau the quantile is the floor itself, and the next value up takes its place.
        higher = values[max(int((1 - _PASSING) * len(values)), np.searchsorted(values, floor, "right")) :]
        stage = Stage(floor, min(float(higher[0]), box.threshold) if len(higher) else floor, list(sizes))
        counts, passed = chains.wander(stage, _PILOT_STEPS)
        if stage.goal == floor or not counts.any():
            stalled += 1
            continue
        pilot.stages.append(stage)
        pilot.log_estimate += math.log(counts.mean() / _PILOT_STEPS)
        pilot.variance += _PILOT_STEPS * counts.var() / counts.mean() ** 2
        chains.restart(passed, _resampled(counts[None], rng))
        floor, stalled = stage.goal, 0
        if floor == box.threshold:
            pilot.points = chains.points
            break
    return pilot


def run_replicates(box: BlackBox, stages: list[Stage], rng: Generator, count: int, states: int) -> Weights:
    """Independent estimates, each from about `states` evaluations at every stage."""
    width = max(1, min(round(math.sqrt(states) / 1.5), box.rows(2**20) // (2 * count)))
    steps = max(2, states // width)
    chains = _Chains(box, rng, count * width)
    logs = np.zeros(count)
    for stage in stages:
        counts, passed = chains.wander(stage, steps)
        counts = counts.reshape(count, width)
        logs += np.log(counts.mean(axis=1) / steps)
        chains.restart(passed, _resampled(counts, rng))
    return Weights(logs)


class _Chains:
    """Markov chains that each preserve the standard Gaussian law, conditioned on f >= floor."""

    def __init__(self, box: BlackBox, rng: Generator, count: int) -> None:
        self._box, self._rng = box, rng
        self.points = rng.standard_normal((count, box.dimension))
        self.values = box(self.points)

    def move(self, floor: float, sizes: list[float], step: int) -> Flags:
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

        values = self._box.over(count, build)
        accepted = values >= floor
        self.points[np.flatnonzero(accepted)[:, None], columns] = proposed[accepted]
        self.values[accepted] = values[accepted]
        return accepted

    def wander(self, stage: Stage, steps: int) -> tuple[Floats, tuple[Floats, Floats]]:
        """For each chain, how many states passed the goal, and one of those chosen uniformly."""
        counts = np.zeros(len(self.values))
        points, values = self.points.copy(), self.values.copy()
        for step in range(steps):
            self.move(stage.floor, stage.sizes, step)
            passed = self.values >= stage.goal
            counts += passed
            chosen = np.flatnonzero(passed & (self._rng.random(len(counts)) * counts < 1))
            points[chosen], values[chosen] = self.points[chosen], self.values[chosen]
        return counts, (points, values)

    def restart(self, states: tuple[Floats, Floats], parents: Indices) -> None:
        self.points, self.values = states[0][parents], states[1][parents]


def _resampled(counts: Floats, rng: Generator) -> Indices:
    """Systematic resampling within each row, as flat indices. A row that died out keeps its chains."""
    width = counts.shape[1]
    parents = []
    for row, weights in enumerate(counts):
        ladder = np.cumsum(weights if weights.any() else weights + 1)
        marks = (np.arange(width) + rng.random()) * ladder[-1] / width
        parents.append(row * width + np.minimum(np.searchsorted(ladder, marks, "right"), width - 1))
    return np.concatenate(parents)
