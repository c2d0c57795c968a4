"""Finite metric probability spaces, each with a 1-Lipschitz function."""

from dataclasses import dataclass

import numpy as np
from hypothesis import strategies as st
from numpy.typing import NDArray

from .printing import Printed, listed
from .sizes import seeds


@dataclass(frozen=True, eq=False, repr=False)
class MetricSpace(Printed):
    """Points with whole distances, probabilities in proportion to `weights`, and 1-Lipschitz `values`."""

    distances: NDArray[np.int64]
    weights: NDArray[np.int64]
    values: NDArray[np.int64]

    def __str__(self) -> str:
        measure = f"{listed(self.weights)}/{self.weights.sum()}"
        return f"distances {listed(self.distances)}, probabilities {measure}, f = {listed(self.values)}"


def _space(kind: str, count: int, uniform: bool, seed: int) -> MetricSpace:
    rng, points = np.random.default_rng(seed), np.arange(count)
    distances = np.abs(points[:, np.newaxis] - points)
    if kind == "cycle":
        distances = np.minimum(distances, count - distances)
    elif kind == "cube":
        distances = np.bitwise_count(points[:, np.newaxis] ^ points).astype(np.int64)
    elif kind == "graph":
        lengths = np.triu(rng.integers(1, 5, (count, count)), 1)
        distances = lengths + lengths.T
        for via in points:
            distances = np.minimum(distances, distances[:, [via]] + distances[via])
    # The least of several cones is 1-Lipschitz. One cone is the distance to a point.
    heights = rng.integers(0, 4, count) if seed % 2 else distances[0]
    weights = np.ones(count, dtype=np.int64) if uniform else rng.integers(1, 5, count)
    return MetricSpace(distances, weights, (distances + heights).min(axis=1))


def metric_spaces() -> st.SearchStrategy[MetricSpace]:
    """Paths, cycles, parts of the Hamming cube and weighted graphs, on up to 8 points."""
    kinds = st.sampled_from(["path", "cycle", "cube", "graph"])
    return st.tuples(kinds, st.integers(1, 8), st.sampled_from([True, False]), seeds).map(
        lambda c: _space(*c)
    )
