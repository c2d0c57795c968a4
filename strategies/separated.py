"""Separated sets, built point by point: packings of the ball, and maximal packings of the sphere."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from flint import fmpq
from hypothesis import strategies as st
from numpy.typing import NDArray

from theorems.laws.base import Floats
from theorems.laws.numbers import INFINITY, Number, exact_text, sqrt, to_float

from .printing import Printed, listed
from .sizes import TooLarge, checked_length, checked_size, dimensions, seeds

# A packing keeps this many points at most, those nearest the centre.
MAX_POINTS = 256
# Points lie on a grid this much finer than the separation, so that distances are exact.
GRID = 1000
MAX_LATTICE_DIMENSION, MAX_CROSS_DIMENSION = 8, 32
MAX_NET_POINTS, HOLES_PER_ROUND = 5000, 600
KINDS = (
    "cubic",
    "cubic about a hole",
    "hexagonal",
    "hexagonal about a hole",
    "cross",
    "greedy",
    "greedy shell",
)


@dataclass(frozen=True, eq=False, repr=False)
class Packing(Printed):
    """The points `unit * grid` of R^dimension. Coordinates past those of `grid` are zero."""

    grid: NDArray[np.int64]
    unit: fmpq
    dimension: int

    @property
    def size(self) -> int:
        return len(self.grid)

    @property
    def points(self) -> Floats:
        """The points, as an array (size, dimension)."""
        return np.pad(self.grid * to_float(self.unit), ((0, 0), (0, self.dimension - self.grid.shape[1])))

    @property
    def separation(self) -> Number:
        """The least distance between two of the points, measured exactly; infinite for one point."""
        squares = _squared_distances(self.grid.astype(float))
        np.fill_diagonal(squares, np.inf)
        return self.unit * sqrt(fmpq(int(squares.min()))) if self.size > 1 else INFINITY

    def __str__(self) -> str:
        common = int(np.gcd.reduce(self.grid, axis=None))
        scale = f"{exact_text(self.unit * common)} × " if common and self.unit * common != 1 else ""
        padding = f", padded with zeros to R^{self.dimension}" if self.grid.shape[1] < self.dimension else ""
        return scale + listed(self.grid // (common or 1)) + padding


def _squared_distances(points: Floats) -> Floats:
    """Between every two rows. They are exact for whole numbers below 1e7."""
    squares = np.sum(points**2, axis=1)
    return np.asarray(squares[:, np.newaxis] + squares - 2 * points @ points.T)


def _greedy(candidates: Floats, least: float) -> Floats:
    """Each candidate in turn, unless it is nearer than `least` to one that was taken."""
    apart = _squared_distances(candidates) >= least**2
    free, taken = np.ones(len(candidates), dtype=bool), []
    while free.any():
        taken.append(at := int(free.argmax()))
        free &= apart[at]
    return candidates[taken]


@lru_cache(maxsize=64)
def _lattice(kind: str, dimension: int) -> Floats:
    """Lattice points near a centre, nearest first, whose shortest distance is at least GRID."""
    basis = GRID * np.eye(dimension)
    if kind.startswith("hexagonal"):
        # The lattice A_d, enlarged a little to make up for rounding to the grid.
        basis = np.rint(1.003 * GRID * np.linalg.cholesky((np.eye(dimension) + 1) / 2))
    centre = np.zeros(dimension)
    if kind.endswith("hole"):
        centre = np.rint(basis.sum(axis=0) / (2 if kind.startswith("cubic") else dimension + 1))
    reach = math.ceil(MAX_POINTS ** (1 / dimension))
    points = -centre[np.newaxis]
    # The basis is triangular, so each step settles one more coordinate, from the last.
    for at in reversed(range(dimension)):
        steps = np.arange(-reach, reach + 1)[:, np.newaxis, np.newaxis] * basis[at]
        points = (points + steps).reshape(-1, dimension)
        points = points[np.argsort(np.sum(points[:, at:] ** 2, axis=1), kind="stable")[:MAX_POINTS]]
    return points


def _packing(kind: str, dimension: int, separation: fmpq, seed: int) -> Packing:
    unit = separation / GRID
    squared_radius = min(int((1 / unit**2).floor()), (GRID * MAX_POINTS) ** 2)
    radius = math.isqrt(squared_radius)
    if kind == "cross":
        axes = np.eye(min(dimension, MAX_CROSS_DIMENSION))
        points = _greedy(radius * np.vstack([axes, -axes, 0 * axes[:1]]), GRID)
    elif kind.startswith("greedy"):
        rng, used = np.random.default_rng(seed), min(dimension, MAX_LATTICE_DIMENSION)
        directions = rng.standard_normal((MAX_POINTS // 2, used))
        lengths = 1 if kind == "greedy shell" else rng.random((len(directions), 1)) ** (1 / used)
        directions *= radius * lengths / np.linalg.norm(directions, axis=1, keepdims=True)
        points = _greedy(np.trunc(directions), GRID)
    else:
        points = _lattice(kind, min(dimension, MAX_LATTICE_DIMENSION))
    inside = points[np.sum(points**2, axis=1) <= squared_radius]
    return Packing((inside if len(inside) else 0 * points[:1]).astype(np.int64), unit, dimension)


def packings(dimension: int, separation: object) -> st.SearchStrategy[Packing]:
    """Up to 256 points of the unit ball, pairwise at least `separation` apart: lattices and greedy sets."""
    size, least = checked_size("dimension", dimension), checked_length("separation", separation)
    return _PACKING_CHOICES.map(lambda chosen: _packing(chosen[0], size, least, chosen[1]))


_PACKING_CHOICES = st.tuples(st.sampled_from(KINDS), seeds)


@dataclass(frozen=True, eq=False, repr=False)
class SphereNet(Printed):
    """Unit vectors pairwise at least `radius` apart, to which no further unit vector can be added."""

    points: Floats
    radius: float
    seed: int

    @property
    def dimension(self) -> int:
        return int(self.points.shape[1])

    @property
    def size(self) -> int:
        return len(self.points)

    def __str__(self) -> str:
        if self.points.size <= 100:
            return listed(self.points.round(9) + 0.0)
        return f"the {self.size} points of sphere_net({self.dimension}, {self.radius}, seed={self.seed})"


@lru_cache(maxsize=64)
def sphere_net(dimension: int, radius: float, seed: int = 0) -> SphereNet:
    """A maximal packing of the unit sphere, made by filling its holes until none is left."""
    points = np.vstack([np.eye(dimension), -np.eye(dimension)])
    if dimension > 1:
        from scipy.spatial import ConvexHull

        extra = np.random.default_rng(seed).standard_normal((50 * seed, dimension))
        holes = extra / np.linalg.norm(extra, axis=1, keepdims=True)
        while True:
            free = holes[(holes @ points.T).max(axis=1) <= 1 - radius**2 / 2]
            points = np.vstack([points, _greedy(free, radius)])
            # The point of the sphere furthest from the net is the normal of a face of its hull.
            faces = ConvexHull(points).equations
            holes = faces[-faces[:, -1] < 1 - radius**2 / 2 - 1e-12, :-1][:HOLES_PER_ROUND]
            if not len(holes):
                break
    points.flags.writeable = False
    return SphereNet(points, radius, seed)


def sphere_nets(radius: object = None) -> st.SearchStrategy[SphereNet]:
    """Maximal packings of the unit sphere in 1 to 4 dimensions, with `radius` at most 1."""
    radii = [0.5, 0.25, 0.375, 0.75] if radius is None else [to_float(checked_length("radius", radius))]
    if max(radii) > 1:
        raise TooLarge(f"radius can be at most 1, not {radius}")
    highest = max(d for d in range(1, 5) if d == 1 or min(radii) >= 3 * MAX_NET_POINTS ** (-1 / (d - 1)))
    choices = st.tuples(dimensions(1, highest), st.sampled_from(radii), st.integers(0, 1))
    return choices.map(lambda chosen: sphere_net(*chosen))
