"""Laws to sample from in place of the standard Gaussian.

Each knows its density exactly. That is all that validity needs: a poor fit costs only precision.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import across, dots, lengths, log_sum, unit

_LOG_ROOT_TAU = math.log(math.tau) / 2
# A point drawn on the edge of a support must still count as inside it after rounding.
_EDGE = 1e-12


class Law(Protocol):
    def sample(self, rng: Generator, size: int) -> Floats: ...

    def log_ratio(self, points: Floats) -> Floats:
        """The log of this law's density over the standard Gaussian's."""
        ...


@dataclass(frozen=True)
class Standard:
    dimension: int

    def sample(self, rng: Generator, size: int) -> Floats:
        return rng.standard_normal((size, self.dimension))

    def log_ratio(self, points: Floats) -> Floats:
        return np.zeros(len(points))


class Shifts:
    """A mixture of Gaussians, each moved to an offset along its own direction and scaled across it.

    Along the direction, the share `beyond` of the draws follows the tail beyond the offset, which is
    nearly ideal where the event is a half-space. The rest keep unit variance about the offset.
    """

    def __init__(self, directions: Floats, offsets: Floats, scale: float = 1, beyond: float = 0.3) -> None:
        self.directions, self.offsets, self.scale, self.beyond = directions, offsets, scale, beyond
        # The offsets only suggest each mode's mass, so some draws are spread more evenly.
        masses = -(offsets**2) / 2
        self.shares = beyond * _normalised(masses) + (1 - beyond) * _normalised(masses / 3)

    def sample(self, rng: Generator, size: int) -> Floats:
        mode = rng.choice(len(self.shares), size, p=self.shares)
        directions, offsets = self.directions[mode], self.offsets[mode]
        tail = np.sqrt(offsets**2 + 2 * rng.standard_exponential(size))
        along = np.where(rng.random(size) < self.beyond, tail, offsets + rng.standard_normal(size))
        noise = across(rng.standard_normal(directions.shape), directions)
        return np.asarray(self.scale * noise + along[:, None] * directions)

    def log_ratio(self, points: Floats) -> Floats:
        blocks = np.array_split(points, 1 + len(points) * len(self.offsets) // 2**18)
        return np.concatenate([self._log_ratio(block) for block in blocks])

    def _log_ratio(self, points: Floats) -> Floats:
        along, offsets = points @ self.directions.T, self.offsets
        logs = math.log(1 - self.beyond) + offsets * (along - offsets / 2)
        row, mode = np.nonzero(along > offsets * (1 - _EDGE))
        tail = np.log(self.beyond * along[row, mode]) + _LOG_ROOT_TAU + offsets[mode] ** 2 / 2
        logs[row, mode] = np.logaddexp(logs[row, mode], tail)
        if self.scale != 1:
            squares = dots(points, points)[:, None] - along**2
            logs += (1 - self.scale**-2) * squares / 2 - (points.shape[1] - 1) * math.log(self.scale)
        return log_sum(logs + np.log(self.shares))


@dataclass(frozen=True)
class Shell:
    """A uniform direction, with the log of the length exponential on one side of a radius."""

    dimension: int
    radius: float
    side: int  # 1 outside the radius, -1 inside

    def sample(self, rng: Generator, size: int) -> Floats:
        radii = radial_draws(self.dimension, np.full(size, self.radius), self.side, rng)
        return np.asarray(radii[:, None] * unit(rng.standard_normal((size, self.dimension))))

    def log_ratio(self, points: Floats) -> Floats:
        return radial_log_ratio(self.dimension, np.array([self.radius]), self.side, lengths(points))


def radial_draws(dimension: int, edges: Floats, side: int, rng: Generator) -> Floats:
    depths = rng.standard_exponential(len(edges)) / _radial_rate(dimension, edges)
    return np.asarray(edges * np.exp(side * depths))


def radial_log_ratio(dimension: int, edges: Floats, side: int, radii: Floats) -> Floats:
    half, rate, depth = dimension / 2, _radial_rate(dimension, edges), side * np.log(radii / edges)
    chi = dimension * np.log(radii) - radii**2 / 2 - (half - 1) * math.log(2) - math.lgamma(half)
    return np.where(depth > -_EDGE, np.log(rate) - rate * depth - chi, -np.inf)


def _radial_rate(dimension: int, edges: Floats) -> Floats:
    return np.asarray(np.maximum(np.abs(edges**2 - dimension), math.sqrt(dimension)))


class Corner:
    """The Gaussian beyond several independent planes, with an exponential depth behind each."""

    def __init__(self, normals: Floats, offsets: Floats) -> None:
        self.normals, self.offsets = normals, offsets
        self._inverse = np.linalg.inv(normals @ normals.T)
        pushes = self._inverse @ offsets
        self.apex = pushes @ normals
        # The best rate for sampling a truncated Gaussian, given the other depths.
        self._rates = (pushes + np.sqrt(pushes**2 + 4 * np.diag(self._inverse))) / 2

    def sample(self, rng: Generator, size: int) -> Floats:
        points = rng.standard_normal((size, self.normals.shape[1]))
        along = self.offsets + rng.standard_exponential((size, len(self.offsets))) / self._rates
        return np.asarray(points + (along - points @ self.normals.T) @ self._inverse @ self.normals)

    def log_ratio(self, points: Floats) -> Floats:
        along = points @ self.normals.T
        depths = along - self.offsets
        gaussian = (np.linalg.slogdet(self._inverse)[1] - dots(along @ self._inverse, along)) / 2
        logs = (np.log(self._rates) + _LOG_ROOT_TAU).sum() - depths @ self._rates - gaussian
        # Solving for the point magnifies rounding, hence the wide margin.
        return np.where((depths > -1e-6 * (1 + np.abs(self.offsets))).all(axis=1), logs, -np.inf)


class Product:
    """Independent coordinates, whose log densities are linear between shared knots.

    `heights` has a row of log densities, up to a constant, for each coordinate, or one row for them all.
    """

    def __init__(self, dimension: int, knots: Floats, heights: Floats) -> None:
        self.dimension, self.knots = dimension, knots
        self._widths, self._rises = np.diff(knots), np.diff(heights)
        heights = heights - heights.max(axis=1, keepdims=True)
        drops = np.maximum(np.abs(self._rises), 1e-300)
        masses = np.exp(np.maximum(heights[:, 1:], heights[:, :-1])) * -np.expm1(-drops) / drops
        cumulative = np.cumsum(masses * self._widths, axis=1)
        self.heights = heights - np.log(cumulative[:, -1:])
        self._row = np.arange(dimension) % len(heights)
        # Row i is lifted to run from i to i + 1, so that one search serves every coordinate.
        self._ladder = (cumulative / cumulative[:, -1:] + np.arange(len(heights))[:, None]).ravel()

    def sample(self, rng: Generator, size: int) -> Floats:
        cells = len(self._widths)
        # Transposed, so that successive searches stay in one row of the ladder.
        found = np.searchsorted(
            self._ladder, self._row[:, None] + rng.random((self.dimension, size)), "right"
        )
        cell = np.minimum(found.T - self._row * cells, cells - 1)
        rises = self._rises[self._row, cell]
        drops = np.maximum(np.abs(rises), 1e-200)
        from_top = -np.log1p(rng.random(cell.shape) * np.expm1(-drops)) / drops
        return np.asarray(self.knots[cell] + self._widths[cell] * np.where(rises > 0, 1 - from_top, from_top))

    def log_ratio(self, points: Floats) -> Floats:
        cell = np.clip(np.searchsorted(self.knots, points) - 1, 0, len(self._widths) - 1)
        within = (points - self.knots[cell]) / self._widths[cell]
        logs = self.heights[self._row, cell] + self._rises[self._row, cell] * within
        logs[np.abs(within - 0.5) > 0.5 + _EDGE] = -np.inf
        return np.asarray((logs + points**2 / 2 + _LOG_ROOT_TAU).sum(axis=1))

    def pooled(self) -> "Product":
        """Every coordinate drawn from the average law: a cover for all permutations of one mode."""
        return Product(self.dimension, self.knots, log_sum(self.heights, axis=0)[None])

    def mirrored(self) -> "Product":
        return Product(self.dimension, -self.knots[::-1], self.heights[:, ::-1])


@dataclass(frozen=True)
class Mixture:
    laws: Sequence[Law]
    shares: Floats

    def sample(self, rng: Generator, size: int) -> Floats:
        counts = rng.multinomial(size, self.shares)
        return np.concatenate([law.sample(rng, n) for law, n in zip(self.laws, counts, strict=True) if n])

    def log_parts(self, points: Floats) -> Floats:
        return np.stack([law.log_ratio(points) for law in self.laws], axis=1) + np.log(self.shares)

    def log_ratio(self, points: Floats) -> Floats:
        return log_sum(self.log_parts(points))


def _normalised(logs: Floats) -> Floats:
    weights = np.exp(logs - logs.max())
    return np.asarray(weights / weights.sum())
