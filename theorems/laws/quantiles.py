"""Turning standard Gaussians into draws of another law, right far into both tails."""

import math
from collections.abc import Callable

import numpy as np
from flint import arb
from scipy import special

from theorems.laws import numbers
from theorems.laws.base import Floats, Law

# scipy's distribution functions and their inverses are trusted for |z| up to this.
CENTRAL = 4.4


def gaussian_score(law: Law, x: float) -> float:
    """The z with P(Z > z) = P(X > x)."""
    with numbers.arithmetic(64, rigorous=False):
        tail = law.tail(arb(float(x)), strict=True)
        if tail < numbers.HALF:
            return -float(special.ndtri_exp(numbers.log_size(tail)))
        return float(special.ndtri_exp(min(0.0, numbers.log_size(law.head(arb(float(x)))))))


def solve(score: Callable[[float], float], z: float, start: float, step: float, limit: float) -> float:
    """Where an increasing, nearly linear function reaches z, within [-limit, limit]."""
    near, gap = start, score(start) - z
    step = math.copysign(step, -gap)
    while True:
        far = max(-limit, min(limit, near + step))
        far_gap = score(far) - z
        if gap * far_gap <= 0:
            break
        if abs(far) == limit:
            return math.copysign(math.inf, far)
        near, gap, step = far, far_gap, step * 3
    # The Illinois form of false position.
    for _ in range(100):
        if abs(far_gap) <= 1e-12 * (1 + abs(z)) or abs(far - near) <= 4e-16 * abs(far):
            break
        share = far_gap / (far_gap - gap) if math.isfinite(gap + far_gap) else 0.5
        middle = far + share * (near - far)
        middle_gap = score(middle) - z
        near, gap = (far, far_gap) if middle_gap * far_gap < 0 else (near, gap / 2)
        far, far_gap = middle, middle_gap
    return far


def by_sides(z: Floats, inverse: Callable[[Floats, bool], Floats]) -> Floats:
    """Quantiles from `inverse(chance, upper)`, always asked for the smaller tail."""
    draws, upper = np.empty(len(z)), z > 0
    chance = special.ndtr(-np.abs(z))
    draws[upper], draws[~upper] = inverse(chance[upper], True), inverse(chance[~upper], False)
    return draws


def whole_quantiles(
    z: Floats, scores: Callable[[Floats], Floats], mean: float, spread: float, top: float
) -> Floats:
    """For each z, the least whole k in [0, top] whose Gaussian score is at least z."""
    if not len(z):
        return z

    def search(targets: Floats, low: float, high: float) -> Floats:
        lows, highs = np.full(len(targets), low), np.full(len(targets), high)
        while (open_ := np.flatnonzero(highs - lows > np.maximum(0.5, highs * 4e-16))).size:
            middle = np.floor((lows[open_] + highs[open_]) / 2)
            distinct, where = np.unique(middle, return_inverse=True)
            reached = scores(distinct)[where] >= targets[open_]
            highs[open_[reached]], lows[open_[~reached]] = middle[reached], middle[~reached] + 1
        return highs

    # Bernstein's inequality brackets the quantiles of binomial and Poisson laws.
    least, most = min(0.0, float(z.min())) - 1, max(0.0, float(z.max())) + 1
    low = max(0.0, math.floor(mean + least * spread - least * least))
    high = min(top, math.ceil(mean + most * spread + most * most))
    if high - low > 200:
        low, high = search(np.array([z.min(), z.max()]), low, high)
    if high - low > 200 + 8 * len(z):
        return search(z, low, high)
    return low + np.searchsorted(scores(np.arange(low, high)), z).astype(float)
