"""Concentration on a finite metric probability space, by exhaustion."""

import numpy as np
from flint import fmpq

from theorems import laws
from theorems.claims import function
from theorems.laws.numbers import rational
from theorems.strategies import MetricSpace


def _least_neighbourhood(space: MetricSpace, radius: int | fmpq) -> fmpq:
    """The least measure of the closed neighbourhood of a set of measure at least 1/2."""
    count, total = len(space.weights), int(space.weights.sum())
    subsets = np.arange(1 << count)[:, np.newaxis] >> np.arange(count) & 1
    halves = subsets[2 * subsets @ space.weights >= total]
    reach = min(int(rational(laws.number(radius)).floor()), int(space.distances.max()))
    neighbourhoods = halves @ (space.distances <= reach) > 0
    return fmpq(int((neighbourhoods @ space.weights).min()), total)


def _atoms(space: MetricSpace) -> list[tuple[fmpq, fmpq]]:
    total = int(space.weights.sum())
    return [(fmpq(int(x)), fmpq(int(w), total)) for x, w in zip(space.values, space.weights, strict=True)]


def _least_deviation(space: MetricSpace, radius: int | fmpq) -> fmpq:
    """The least value of μ(|f - M| >= radius) over all real M."""
    atoms = _atoms(space)
    # The best open interval starts just below a value.
    return 1 - max(sum((p for x, p in atoms if 0 <= x - start < 2 * radius), fmpq(0)) for start, _ in atoms)


def law_of_values(space: MetricSpace) -> laws.Law:
    """The law of the space's function, for `distributed`."""
    return laws.Finite(_atoms(space))


least_neighbourhood = function(_least_neighbourhood, "phi", exact=True, cost=1)
least_deviation = function(_least_deviation, "least_deviation", exact=True)
