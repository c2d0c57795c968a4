"""Families of subsets of {1, ..., n}: down-sets, thresholds, intervals, half-spaces and arbitrary ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import Self

import numpy as np
from flint import fmpq, fmpq_mat, fmpz_mat
from hypothesis import strategies as st
from numpy.typing import ArrayLike

from theorems.errors import InputError
from theorems.laws.base import Floats

from .printing import Printed, braced
from .sizes import checked_size, seeds, sizes

MAX_POINTS = 16
KINDS = ("small sets", "down-set", "thresholds", "intervals", "half-spaces", "sparse", "arbitrary")


@dataclass(frozen=True, repr=False)
class SetFamily(Printed):
    """Subsets of {1, ..., points}. Iterating gives each as a frozenset."""

    points: int
    #: Each member as a bit mask: bit i - 1 says whether it holds i.
    masks: frozenset[int]

    def __post_init__(self) -> None:
        checked_size("points", self.points, at_least=0, at_most=MAX_POINTS)
        if self.masks and not 0 <= min(self.masks) <= max(self.masks) < 1 << self.points:
            raise InputError(
                f"every mask of a family on {self.points} points must be in range({1 << self.points})"
            )

    @classmethod
    def thresholds(cls, points: ArrayLike) -> Self:
        """What the sets {x >= τ} cut out of these points on the line."""
        count, rays = _rays(points)
        return cls(count, frozenset(rays))

    @classmethod
    def intervals(cls, points: ArrayLike) -> Self:
        """What intervals cut out of these points on the line."""
        count, rays = _rays(points)
        return cls(count, frozenset(start & ~stop for start in rays for stop in rays))

    @classmethod
    def half_spaces(cls, points: ArrayLike) -> Self:
        """What affine half-spaces cut out of the rows of an array, in exact arithmetic."""
        rows = np.asarray(points, dtype=float)
        if rows.ndim != 2 or not np.isfinite(rows).all():
            raise InputError(f"points must be the rows of a finite array, but these have shape {rows.shape}")
        return cls(
            checked_size("the number of points", len(rows), at_most=MAX_POINTS), _half_space_masks(rows)
        )

    @property
    def size(self) -> int:
        return len(self.masks)

    def __len__(self) -> int:
        return len(self.masks)

    def __iter__(self) -> Iterator[frozenset[int]]:
        for mask in sorted(self.masks, key=lambda mask: (mask.bit_count(), mask)):
            yield frozenset(i + 1 for i in range(self.points) if mask >> i & 1)

    def __str__(self) -> str:
        members = braced(braced(sorted(member)) for member in self)
        return f"{members} on {self.points} point{'s' * (self.points != 1)}"


def _rays(points: ArrayLike) -> tuple[int, set[int]]:
    line = np.asarray(points, dtype=float)
    if line.shape[1:] not in ((), (1,)):
        raise InputError(f"points on the line must have shape (n,) or (n, 1), not {line.shape}")
    values = line.ravel().tolist()
    return len(values), {0, *(sum(1 << i for i, x in enumerate(values) if x >= level) for level in values)}


def _half_space_masks(points: Floats) -> frozenset[int]:
    # Each point x becomes whole numbers proportional to (x, 1), and an affine plane a linear one.
    lifted = [[fmpq(*x.as_integer_ratio()) for x in (*point, 1)] for point in points.tolist()]
    vectors = [[int(entry) for entry in row] for row in fmpq_mat(lifted).numer_denom()[0].tolist()]

    @cache
    def cuts(among: tuple[int, ...]) -> frozenset[int]:
        # A cutting plane can be turned until it rests on points that span it. Tilting it slightly
        # then splits those in any way that a plane can, and moves no other point across.
        if not among:
            return frozenset({0})
        matrix = fmpz_mat([vectors[i] for i in among])
        rank = matrix.rank()
        if rank == len(among):
            return frozenset(mask | bit for mask in cuts(among[1:]) for bit in (0, 1 << among[0]))
        found: set[int] = set()
        for support in combinations(among, rank - 1):
            normals, _ = fmpz_mat([vectors[i] for i in support] or [[0] * len(vectors[0])]).nullspace()
            heights = next(row for row in (matrix * normals).transpose().tolist() if any(row))
            resting = cuts(tuple(i for i, height in zip(among, heights, strict=True) if height == 0))
            for sign in (1, -1):
                side = sum(1 << i for i, height in zip(among, heights, strict=True) if sign * height > 0)
                found.update(side | mask for mask in resting)
        return frozenset(found)

    return cuts(tuple(range(len(vectors))))


@lru_cache(maxsize=256)
def _plain(kind: str, points: int, seed: int) -> frozenset[int]:
    rng, masks = np.random.default_rng(seed), np.arange(1 << points)
    match kind:
        case "small sets":
            members = masks[np.bitwise_count(masks) <= seed % (points + 1)]
        case "down-set":
            tops = rng.choice(masks, (1 + seed % 8, 1))
            members = masks[(masks & ~tops == 0).any(axis=0)]
        case "thresholds":
            return SetFamily.thresholds(np.arange(points)).masks
        case "intervals":
            return SetFamily.intervals(np.arange(points)).masks
        case "half-spaces":
            return SetFamily.half_spaces(rng.integers(-4, 5, (points, 2))).masks
        case _:
            members = rng.choice(masks, 1 + seed % (2 * points if kind == "sparse" else len(masks)))
    return frozenset(members.tolist())


def set_families(points: int | None = None) -> st.SearchStrategy[SetFamily]:
    """Nonempty families on `points` points, by default up to 10. They shrink towards {∅} on one point."""

    def build(choices: tuple[str, int, int, int]) -> SetFamily:
        kind, count, seed, twist = choices
        # Flipping some points in every member keeps what is shattered, and hides the family's shape.
        flipped = 0 if twist % 2 == 0 else (twist // 2) % (1 << count)
        members = _plain(kind, count, seed % 8 if kind == "half-spaces" else seed)
        return SetFamily(count, frozenset(mask ^ flipped for mask in members))

    return st.tuples(st.sampled_from(KINDS), sizes("points", points, 10, MAX_POINTS), seeds, seeds).map(build)
