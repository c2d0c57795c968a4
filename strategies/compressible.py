"""Vectors whose entries fall off quickly once sorted."""

from dataclasses import dataclass

import numpy as np
from flint import arb, fmpq
from hypothesis import strategies as st

from theorems.laws.base import Floats

from .printing import Printed
from .sizes import dimensions, sizes


@dataclass(frozen=True, repr=False)
class CompressibleVector(Printed):
    """For p < 1, its n-th largest entry is at most n^(-1/p). For p = 1, its ℓ1 norm is 1.

    The first `support` entries meet that bound: each of them, or if it is `flat`, the last of equal ones.
    """

    dimension: int
    p: fmpq
    support: int
    flat: bool

    @property
    def entries(self) -> Floats:
        ranks = np.full(self.support, self.support) if self.flat else np.arange(1, self.support + 1)
        return np.pad(ranks ** -float(1 / self.p), (0, self.dimension - self.support))

    @property
    def length(self) -> arb:
        """The Euclidean norm, without writing out the entries."""
        order = arb(2 / self.p)
        if self.flat:
            return (arb(self.support) ** (1 - order)).sqrt()
        return (order.zeta() - order.zeta(self.support + 1)).sqrt()

    def __str__(self) -> str:
        entry = f"{self.support if self.flat else 'n'}^(-{1 / self.p})"
        return f"v_n = {entry} for n ≤ {self.support}, and 0 beyond, in R^{self.dimension}; p = {self.p}"


def compressible_vectors(dimension: int | None = None) -> st.SearchStrategy[CompressibleVector]:
    """Spikes, flat sparse vectors and power laws, in the weak ℓp ball for p = 1/2 or 2/3, or the ℓ1 ball."""

    def build(choices: tuple[int, fmpq, int, bool]) -> CompressibleVector:
        size, p, support, flat = choices
        return CompressibleVector(size, p, min(size, support), flat or p == 1)

    orders = st.sampled_from([fmpq(1), fmpq(1, 2), fmpq(2, 3)])
    return st.tuples(sizes("dimension", dimension, 100), orders, dimensions(1, 1000), st.booleans()).map(
        build
    )
