"""Other random inputs, as functions of a standard Gaussian vector."""

from collections.abc import Callable
from statistics import NormalDist
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from theorems.errors import InputError
from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import unit

Inputs = Literal["gaussian", "sphere"] | tuple[ArrayLike, ArrayLike]


def from_gaussian(inputs: Inputs) -> Callable[[Floats], Floats]:
    if isinstance(inputs, str) and inputs in ("gaussian", "sphere"):
        return unit if inputs == "sphere" else lambda points: points
    try:
        values, probabilities = (np.asarray(each, dtype=float) for each in inputs)
    except (TypeError, ValueError):
        raise InputError(
            f'inputs={inputs!r} must be "gaussian", "sphere" or a pair (values, probabilities)'
        ) from None
    if values.ndim != 1 or values.shape != probabilities.shape or not np.isfinite(values).all():
        raise InputError(f"inputs={inputs!r} must list finite values, and one probability for each")
    if not ((probabilities >= 0).all() and abs(probabilities.sum() - 1) < 1e-9):
        raise InputError(f"inputs={inputs!r} must have probabilities that are not negative and add up to 1")
    order = [i for i in np.argsort(values) if probabilities[i] > 0]
    values, probabilities = values[order], probabilities[order]
    # Each edge comes from the smaller tail, where a tiny probability is not lost in rounding.
    quantile = NormalDist().inv_cdf
    tails = zip(np.cumsum(probabilities)[:-1], np.cumsum(probabilities[::-1])[-2::-1], strict=True)
    edges = np.array([quantile(below) if below < above else -quantile(above) for below, above in tails])
    return lambda points: values[np.searchsorted(edges, points)]
