"""What random matrices are made of: fixed terms of a matrix series, and laws of sub-Gaussian rows."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

import numpy as np
from hypothesis import strategies as st

from theorems.laws.base import Floats

from .printing import Printed, listed
from .sizes import dimensions, seeds, sizes

MAX_DENSE_SIDE = 6


@dataclass(frozen=True, eq=False, repr=False)
class MatrixSeries(Printed):
    """Symmetric matrices A_1, A_2, ...: each of `blocks`, taken `repeats` times in a row.

    Without `blocks` they are the projections on the coordinate axes, which are never written out.
    """

    dimension: int
    repeats: int = 1
    blocks: Floats | None = None

    @property
    def terms(self) -> int:
        return self.repeats * (self.dimension if self.blocks is None else len(self.blocks))

    @cached_property
    def largest_norm(self) -> float:
        """The largest ‖A_k‖."""
        return 1 if self.blocks is None else float(np.abs(np.linalg.eigvalsh(self.blocks)).max())

    @cached_property
    def variance(self) -> float:
        """‖Σ A_k²‖."""
        if self.blocks is None:
            return self.repeats
        return self.repeats * float(np.linalg.eigvalsh((self.blocks @ self.blocks).sum(axis=0))[-1])

    def __str__(self) -> str:
        blocks = f"e_j e_jᵀ for j ≤ {self.dimension}" if self.blocks is None else listed(self.blocks)
        return f"the matrices {blocks}" + f", each {self.repeats} times" * (self.repeats > 1)


def _blocks(kind: str, side: int, seed: int) -> Floats:
    if kind == "entries":
        units = [np.outer(np.eye(side)[i], np.eye(side)[j]) for i in range(side) for j in range(i + 1)]
        return np.asarray(np.maximum(units, np.transpose(units, (0, 2, 1))))
    entries: Floats = np.random.default_rng(seed).choice([-2.0, -1.0, 1.0, 2.0], (2 + seed % 3, side, side))
    if kind == "rank one":
        return entries[:, :, :1] * entries[:, np.newaxis, :, 0]
    return np.triu(entries) + np.triu(entries, 1).transpose(0, 2, 1)


def matrix_series() -> st.SearchStrategy[MatrixSeries]:
    """Diagonal, entrywise (a Wigner matrix), rank-one and dense terms. They shrink towards the number 1."""

    def build(choices: tuple[str, int, int, int]) -> MatrixSeries:
        kind, side, repeats, seed = choices
        if kind == "diagonal":
            return MatrixSeries(side, repeats)
        side = 1 + (side - 1) % MAX_DENSE_SIDE
        return MatrixSeries(side, 1 + (repeats - 1) % 8, _blocks(kind, side, seed))

    kinds = st.sampled_from(["diagonal"] * 4 + ["entries", "rank one", "dense"])
    return st.tuples(kinds, dimensions(1, 1000), dimensions(1, 10**4), seeds).map(build)


Kind = Literal["signs", "Gaussians", "sphere"]


@dataclass(frozen=True, repr=False)
class SubGaussianVector(Printed):
    """A centred law on R^d with variance proxy 1 in every direction.

    Its first `rank` coordinates have the identity as their covariance, and the rest are 0.
    """

    dimension: int
    rank: int
    kind: Kind = "signs"

    def from_gaussian(self, z: Floats) -> Floats:
        """The first `rank` coordinates, from that many standard Gaussians on the last axis."""
        if self.kind == "Gaussians":
            return z
        if self.kind == "signs" or self.rank == 1:
            return np.where(z > 0, 1.0, -1.0)
        z = np.where(z == 0, 1e-100, z)
        return np.asarray(z / np.sqrt((z**2).mean(axis=-1, keepdims=True)))

    def __str__(self) -> str:
        law = (
            f"uniform on the sphere of radius √{self.rank}"
            if self.kind == "sphere"
            else f"independent {self.kind}"
        )
        where = f" in the first {self.rank} coordinates" * (self.rank < self.dimension)
        return f"{law}{where}, in R^{self.dimension}"


def sub_gaussian_vectors(dimension: int | None = None) -> st.SearchStrategy[SubGaussianVector]:
    """Signs, Gaussians and points of a sphere, in all coordinates or in one. They shrink to one sign."""
    choices = st.tuples(st.sampled_from(get_args(Kind)), st.booleans(), sizes("dimension", dimension, 100))
    return choices.map(lambda c: SubGaussianVector(c[2], c[2] if c[1] else 1, c[0]))
