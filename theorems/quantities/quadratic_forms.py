"""Quadratic forms of a random vector, and the norms of their matrices."""

from collections import Counter
from dataclasses import dataclass
from functools import reduce

import numpy as np
from flint import fmpq

from theorems import laws
from theorems.claims import function
from theorems.laws import Law, VectorLaw
from theorems.laws.base import Floats
from theorems.laws.numbers import ZERO, Number


def _exactly(entry: float) -> fmpq:
    return fmpq(*float(entry).as_integer_ratio())


@dataclass(frozen=True)
class _KnownMean(Law):
    centre: Number

    def mean(self) -> Number:
        return self.centre


def _law(matrix: Floats, vector: VectorLaw) -> Law | None:
    runs = vector.independent_runs()
    if runs is None:
        return None
    entries = [law for law, count in runs for _ in range(count)]
    terms = Counter(zip(entries, np.diag(matrix).tolist(), strict=True))
    squares = [(laws.affine(laws.powered(x, fmpq(2)), _exactly(a), ZERO), n) for (x, a), n in terms.items()]
    if not np.triu(matrix + matrix.T, 1).any():
        return reduce(laws.added, (laws.sum_of(*run) for run in squares))
    if all(law.mean() == 0 for law, _ in runs):
        return _KnownMean(sum((count * law.mean() for law, count in squares), ZERO))
    return None


#: Of a square matrix A and a vector x: xᵀAx.
quadratic_form = function(lambda A, x: (x @ A * x).sum(axis=-1), "quadratic_form", law=_law)
frobenius_norm = function(lambda A: float(np.linalg.norm(A)), "Frobenius_norm")
