"""Confidence bounds from a sample whose size was fixed before it was drawn.

Each end of each interval is wrong with probability at most `alpha`, at every sample size, for
independent draws from one law. An end that nothing certifies is infinite.
"""

import math
from bisect import bisect_left
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from theorems.errors import InputError
from theorems.evidence.arguments import error_rate

Floats = NDArray[np.float64]

# Every end moves outwards by this relative amount, which is far more than rounding moves it.
_ROUNDING = 1e-13


def proportion_bounds(hits: int, size: int, alpha: float) -> tuple[float, float]:
    """Clopper–Pearson bounds on a probability, from `hits` successes in `size` trials."""
    from scipy.special import betainc, betaincc

    alpha = error_rate(alpha)
    if not 0 <= hits <= size:
        raise InputError(f"hits={hits!r} must lie between 0 and size={size!r}")

    def end(tail: Callable[[float], float], direction: int) -> float:
        """Search in log odds. scipy's own inverse loses its way at some very small alphas."""

        def surplus(odds: float) -> float:
            return math.log(alpha) - math.log(max(tail(_expit(direction * odds)), 5e-324))

        centre = direction * math.log((hits + 0.5) / (size - hits + 0.5))
        step = math.sqrt(1 / (hits + 0.5) + 1 / (size - hits + 0.5))
        return _expit(direction * _last_refuted(surplus, centre, step, 1e-9))

    low = end(lambda p: betainc(hits, size - hits + 1, p), 1) if hits else 0.0
    high = end(lambda p: betaincc(hits + 1, size - hits, p), -1) if hits < size else 1.0
    return low * (1 - _ROUNDING), min(1.0, high * (1 + _ROUNDING))


def median_bounds(values: ArrayLike, alpha: float) -> tuple[float, float]:
    """Two order statistics that enclose every median of the law. Ties are allowed."""
    from scipy.special import betainc

    alpha = error_rate(alpha)
    sample = _checked(values, finite=False)
    size = len(sample)
    # The betainc term is P(Binomial(size, 1/2) <= k).
    rank = bisect_left(range(size // 2), True, key=lambda k: betainc(size - k, k + 1, 0.5) > alpha)
    if rank == 0:
        return -math.inf, math.inf
    ordered = np.partition(sample, [rank - 1, size - rank])
    return float(ordered[rank - 1]), float(ordered[size - rank])


def mean_bounds(
    values: ArrayLike,
    alpha: float,
    *,
    low: float = -math.inf,
    high: float = math.inf,
    variance_at_most: float = math.inf,
) -> tuple[float, float]:
    """Bounds on the mean of a law that lies in [low, high] and has at most the given variance.

    A finite `low` alone certifies the lower end, a finite `high` the upper, and a variance bound both.
    """
    alpha = error_rate(alpha)
    sample = np.sort(_checked(values, finite=True))
    if not variance_at_most >= 0:
        raise InputError(f"variance_at_most={variance_at_most!r} must not be negative")
    if len(sample) == 0:
        return low, high
    # A value that rounding alone has pushed past an end counts as lying on it.
    slack = 1e-9 * max(abs(sample[0]), abs(sample[-1]))
    if not (low - slack <= sample[0] and sample[-1] <= high + slack):
        raise InputError(f"values span [{sample[0]}, {sample[-1]}], outside the stated [{low}, {high}]")
    sample = np.clip(sample, low, high)
    return (
        _mean_lower(sample, alpha, low, variance_at_most),
        -_mean_lower(-sample[::-1], alpha, -high, variance_at_most),
    )


def log_mean_lower(log_values: Floats, counts: Floats, alpha: float) -> float:
    """The log of a lower bound on the mean of a non-negative law, from the logs of a sample.

    `counts` says how often each value was seen; zeros are given as -inf. To test a mean m, a gambler
    stakes a share s of their wealth on each draw and multiplies it by 1 − s + s·value/m. If m is right
    the game is fair, so the wealth, averaged over shares, reaches 1/alpha with probability at most alpha.
    """
    positive = (log_values > -np.inf) & (counts > 0)
    if not positive.any():
        return -math.inf
    size, goal = float(counts.sum()), -math.log(alpha)
    zeros, counts = float(counts[~positive].sum()), counts[positive]
    top = float(log_values[positive].max())
    logs = log_values[positive] - top
    stake_odds = np.arange(math.log(size) + 1, -math.log(size) - 1.5, -0.7)
    log_kept = -np.logaddexp(0, stake_odds) * (zeros + counts.sum())
    shifted = stake_odds[:, None] + logs

    # Log wealth is convex and falling in log m, so after one step Newton's method stays on the safe side.
    log_mean = math.log(counts @ np.exp(logs) / size) - 1 / math.sqrt(size)
    best = -math.inf
    for _ in range(60):
        odds = shifted - log_mean
        gains = np.maximum(odds, 0) + np.log1p(np.exp(-np.abs(odds)))
        wealths = log_kept + gains @ counts
        shares = np.exp(wealths - wealths.max())
        surplus = wealths.max() + math.log(shares.mean()) - goal
        if surplus >= 0:
            best = log_mean
            if surplus < 2e-3:
                break
        slope = shares @ (-np.expm1(-gains) @ counts) / shares.sum()
        log_mean += (surplus - 1e-3) / slope
    return float(top + best - _ROUNDING * (1 + abs(top)))


def variance_bet(scaled: Floats) -> Floats:
    """log(1 + u + u²/3), held level left of its minimum so that it never falls as u grows.

    For u = a(X − E X) its exponential has mean at most 1 + a² Var X / 3. Catoni's bound has u²/2; the
    smaller term gains where the real variance is below the stated one.
    """
    u = np.clip(scaled, -1.5, 1e150)
    return np.asarray(np.log1p(u + u * u / 3))


def _mean_lower(ordered: Floats, alpha: float, low: float, variance: float) -> float:
    if variance == 0:
        return float(ordered[0])
    if math.isfinite(low) and math.isfinite(variance):
        alpha /= 2
    bound = low
    if math.isfinite(low):
        atoms, counts = coarsened(ordered - low)
        with np.errstate(divide="ignore"):
            bound += math.exp(log_mean_lower(np.log(atoms), counts, alpha))
    if math.isfinite(variance):
        bound = max(bound, _variance_lower(ordered, alpha, math.sqrt(variance)))
    return max(low, math.nextafter(bound, -math.inf))


def coarsened(ordered: Floats) -> tuple[Floats, Floats]:
    """A few hundred atoms on which no concave function sums to more than it does on the sample.

    Each run of neighbours is moved to its two ends, keeping its mean. Runs are shortest in the tails.
    """
    size = len(ordered)
    if size <= 200:
        return ordered, np.ones(size)
    tail = np.geomspace(1, size / 16, 24)
    edges = np.unique(np.concatenate([tail, np.linspace(0, size, 49), size - tail]).astype(int))
    lengths = np.diff(edges)
    least, most = ordered[edges[:-1]], ordered[edges[1:] - 1]
    excess = np.add.reduceat(ordered - np.repeat(least, lengths), edges[:-1])
    at_most = np.minimum(excess / np.where(most > least, most - least, 1), lengths)
    return np.concatenate([least, most]), np.concatenate([lengths - at_most, at_most])


def _variance_lower(ordered: Floats, alpha: float, deviation: float) -> float:
    size, goal = len(ordered), -math.log(alpha)
    stake = math.sqrt(goal / (0.45 * size))
    centre = float(ordered[size // 2])
    scaled = (ordered - centre) / deviation
    price = size * math.log1p(stake**2 / 3) + goal

    def surplus(mean: float) -> float:
        return float(variance_bet(stake * (scaled - mean)).sum()) - price

    return centre + deviation * _last_refuted(surplus, float(np.clip(scaled, -1e3, 1e3).mean()), stake, 1e-3)


def _last_refuted(surplus: Callable[[float], float], start: float, step: float, enough: float) -> float:
    """A point just left of where a falling function crosses zero, at which it was seen to be >= 0."""
    left = right = start
    above = below = surplus(start)
    while above < 0:
        right, below, left, step = left, above, left - step, 2 * step
        if left < -1e150:
            return -math.inf
        above = surplus(left)
    while below >= 0:
        left, above, right, step = right, below, right + step, 2 * step
        below = surplus(right)
    for turn in range(200):
        # Interpolation is quick, and the occasional bisection keeps it from stalling at one end.
        share = 0.5 if turn % 3 == 2 else (above - enough / 2) / (above - below)
        middle = left + share * (right - left)
        if above <= enough or (share == 0.5 and middle in (left, right)):
            break
        if (value := surplus(middle)) >= 0:
            left, above = middle, value
        else:
            right, below = middle, value
    return left


def _expit(odds: float) -> float:
    return math.exp(min(odds, 0)) / (1 + math.exp(-abs(odds)))


def _checked(values: ArrayLike, *, finite: bool) -> Floats:
    sample = np.asarray(values, dtype=float)
    if sample.ndim != 1:
        raise InputError(f"values must be a flat array, not one of shape {sample.shape}")
    bad = ~np.isfinite(sample) if finite else np.isnan(sample)
    if bad.any():
        raise InputError(f"values hold {sample[bad][0]} at position {int(bad.argmax())}")
    return sample
