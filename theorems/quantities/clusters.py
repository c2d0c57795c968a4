"""Telling two Gaussians apart by the distances between their points."""

import numpy as np

from theorems.claims import Expr, minimum, simulated
from theorems.laws.base import Floats


def _isometric_gaussians(rng: np.random.Generator, size: int, points: int, dimension: int) -> Floats:
    """Standard Gaussian points, rotated into their own span if that is smaller (Bartlett)."""
    if dimension <= points:
        return rng.standard_normal((size, points, dimension))
    rows, steps = np.tril(rng.standard_normal((size, points, points)), -1), np.arange(points)
    rows[:, steps, steps] = np.sqrt(rng.chisquare(dimension - steps, (size, points)))
    return rows


def wrong_pairs(rng: np.random.Generator, size: int, points: int, dimension: int, gap: float) -> Floats:
    second = np.arange(points) % 2
    across = second[:, None] != second
    along = rng.standard_normal((size, points)) + gap * second
    rest = _isometric_gaussians(rng, size, points, dimension - 1)
    gram = rest @ rest.transpose(0, 2, 1)
    lengths = np.einsum("sii->si", gram)
    squares = (along[:, :, None] - along[:, None]) ** 2 + lengths[:, :, None] + lengths[:, None] - 2 * gram
    midway = (np.sqrt(2 * dimension) + np.sqrt(gap**2 + 2 * dimension)) / 2
    return np.asarray(((squares > midway**2) != across).sum(axis=(1, 2)) // 2)


def misjudged_pairs(name: str, points: Expr, dimension: Expr, gap: Expr) -> Expr:
    """How many pairs are misjudged, when points come in turn from two standard Gaussians `gap` apart.

    A pair is judged to share a Gaussian if its distance is nearer to √(2d) than to √(gap² + 2d).
    """
    floats = points * (minimum(points, dimension) + 2 * points) + 20
    return simulated(name, wrong_pairs, points, dimension, gap, within=(0, points**2), cost=floats)
