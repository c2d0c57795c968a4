"""Ways from the standard Gaussian to the event, through laws that are each close to the one before.

The law at a level is the standard Gaussian reweighted by a potential, which depends on a point's score.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, unit
from theorems.evidence.rare.importance import Weights
from theorems.evidence.rare.proposals import radial_draws, radial_log_ratio


class Path(Protocol):
    @property
    def box(self) -> BlackBox: ...

    @property
    def end(self) -> float: ...

    def scores(self, count: int, build: Callable[[slice], Floats]) -> Floats: ...

    def log_potential(self, scores: Floats, level: float) -> Floats: ...

    def next_level(self, scores: Floats, level: float) -> float:
        """As far on as these draws from the current law can tell. The same level if they show no way on."""
        ...

    def log_finish(self, points: Floats, scores: Floats, rng: Generator) -> Floats:
        """Weights that take draws from the last law to the event itself, or to a part of it."""
        ...


@dataclass(frozen=True)
class Levels:
    """Condition on f >= level, for rising levels. This assumes nothing about f."""

    box: BlackBox

    @property
    def end(self) -> float:
        return self.box.threshold

    def scores(self, count: int, build: Callable[[slice], Floats]) -> Floats:
        return self.box.over(count, build)

    def log_potential(self, scores: Floats, level: float) -> Floats:
        return np.where(scores >= level, 0, -np.inf)

    def next_level(self, scores: Floats, level: float) -> float:
        # A fifth should pass. On a plateau that quantile is the level itself, and the next value serves.
        higher = np.sort(scores[scores > level])[-(len(scores) // 5 + 1) :]
        return min(float(higher[0]), self.end) if len(higher) else level

    def log_finish(self, points: Floats, scores: Floats, rng: Generator) -> Floats:
        return np.zeros(len(scores))


@dataclass(frozen=True)
class Rays:
    """For f = centre + a homogeneous function, whose value at one point tells where its ray meets the event.

    Only directions are sampled, weighted by the probability along the ray, while the event is moved away.
    That takes far fewer stages than `Levels`. The last step draws a radius and calls f, so the result is
    valid even if f only seemed homogeneous.
    """

    box: BlackBox
    centre: float
    degree: float
    end: float = 0.0

    @classmethod
    def find(cls, box: BlackBox, rng: Generator) -> "Rays | None":
        points = rng.standard_normal((box.rows(16), box.dimension))
        values = np.array([box(scale * points) for scale in (1, 2, 4, 0.125, 16)])
        near, middle, far = values[:3, np.abs(values[1] - values[0]).argmax()]
        if not 1.1 < (growth := (far - middle) / (middle - near)) < 1000:
            return None
        centre, degree = near - (middle - near) / (growth - 1), math.log2(growth)
        expected = (values[0] - centre) * np.array([[0.125], [16]]) ** degree
        exact = np.allclose(values[3:] - centre, expected, rtol=1e-4, atol=1e-4 * abs(middle - near))
        return cls(box, float(centre), degree) if exact and centre != box.threshold else None

    @property
    def side(self) -> int:
        return 1 if self.box.threshold > self.centre else -1

    def scores(self, count: int, build: Callable[[slice], Floats]) -> Floats:
        """The log of a typical length over the crossing's, signed so that a higher score is likelier."""
        values = self.box.over(count, lambda rows: math.sqrt(self.box.dimension) * unit(build(rows)))
        reached = np.maximum((values - self.centre) / (self.box.threshold - self.centre), 0)
        return np.asarray(self.side * np.log(reached) / self.degree)

    def log_potential(self, scores: Floats, level: float) -> Floats:
        """Chernoff's bound on the chi law's tail, with the crossing nearer by the factor exp(level)."""
        if level == -math.inf:
            return np.zeros(len(scores))
        log_square = 2 * self.side * np.clip(level - scores, 0, 300)
        return np.asarray(self.box.dimension / 2 * (log_square - np.expm1(log_square)))

    def next_level(self, scores: Floats, level: float) -> float:
        scores = scores[scores > -np.inf]
        if len(scores) < 20:
            return level
        current = self.log_potential(scores, level)
        easy, hard = max(level, min(float(scores.min()), 0.0)), 0.0
        trial = hard
        for _ in range(16):
            if Weights(self.log_potential(scores, trial) - current).effective_size > 0.7 * len(scores):
                easy = trial
            else:
                hard = trial
            trial = (easy + hard) / 2
        return trial

    def log_finish(self, points: Floats, scores: Floats, rng: Generator) -> Floats:
        dimension = self.box.dimension
        # Where the crossing is not in the tail, the ordinary length is already a good draw.
        in_tail = np.isfinite(scores) & (scores < 0)
        crossing = math.sqrt(dimension) * np.exp(-self.side * np.where(in_tail, scores, 0))
        radii = radial_draws(dimension, crossing, self.side, rng)
        logs = -radial_log_ratio(dimension, crossing, self.side, radii) - self.log_potential(scores, 0)
        hit = self.box.hits(np.where(in_tail[:, None], radii[:, None] * unit(points), points))
        return np.where(hit, np.where(in_tail, logs, -self.log_potential(scores, 0)), -np.inf)
