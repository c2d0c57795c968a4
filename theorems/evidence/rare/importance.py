"""Importance sampling: weighted hits, their mean, and a lower bound on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats, log_mean_lower
from theorems.evidence.rare.blackbox import BlackBox, log_sum
from theorems.evidence.rare.proposals import Law, Mixture


@dataclass(frozen=True)
class Weights:
    """The logs of independent, non-negative draws whose mean is at most the probability."""

    logs: Floats

    @property
    def log_mean(self) -> float:
        return float(log_sum(self.logs)) - math.log(len(self.logs))

    @property
    def effective_size(self) -> float:
        """How many equal weights would be as informative."""
        if self.log_mean == -math.inf:
            return 0.0
        return math.exp(2 * float(log_sum(self.logs)) - float(log_sum(2 * self.logs)))

    @property
    def relative_error(self) -> float:
        """The standard error over the mean, as far as these draws show it."""
        if self.effective_size == 0:
            return math.inf
        return math.sqrt(max(len(self.logs) / self.effective_size - 1, 0) / max(len(self.logs) - 1, 1))

    def log_lower(self, alpha: float) -> float:
        # Rounding down is safe, and leaves few distinct values to bet on.
        top = max(float(self.logs.max()), -1e300)
        gaps = np.expm1(np.ceil(np.log1p(top - self.logs) * 500) / 500)
        distinct, counts = np.unique(gaps, return_counts=True)
        return min(0.0, log_mean_lower(top - distinct, counts.astype(float), alpha))


def weigh(box: BlackBox, law: Law, rng: Generator, size: int) -> Weights:
    logs = np.full(size, -np.inf)
    for rows in box.batches(size):
        points = law.sample(rng, rows.stop - rows.start)
        hit = box.hits(points)
        logs[rows][hit] = -law.log_ratio(points[hit])
    return Weights(logs)


def blend(box: BlackBox, laws: Sequence[Law], rng: Generator, size: int) -> tuple[Law, Weights]:
    """Mix the laws, each in proportion to the probability that it accounts for in a trial sample."""
    even = Mixture(laws, np.full(len(laws), 1 / len(laws)))
    logs, credit = np.full(size, -np.inf), np.full(len(laws), -np.inf)
    for rows in box.batches(size):
        points = even.sample(rng, rows.stop - rows.start)
        if (hit := box.hits(points)).any():
            parts = even.log_parts(points[hit])
            logs[rows][hit] = -(total := log_sum(parts))
            credit = np.logaddexp(credit, log_sum(parts - 2 * total[:, None], axis=0))
    if credit.max() == -np.inf:
        return even, Weights(logs)
    # The root keeps a minor mode alive, whose credit may be low by chance.
    shares = np.exp((credit - credit.max()) / 2)
    kept = np.flatnonzero(shares > 0.03).tolist()
    return Mixture([laws[i] for i in kept], shares[kept] / shares[kept].sum()), Weights(logs)
