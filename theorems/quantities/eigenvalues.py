"""Eigenvalues: the spectral radius, and the characteristic polynomial of an equicorrelation matrix."""

import numpy as np
from flint import fmpq, fmpq_mat

from theorems.claims import function
from theorems.laws.numbers import Undefined

MAX_SIDE = 24


def _equicorrelation(side: int, variance: fmpq, correlation: fmpq) -> fmpq_mat:
    if side > MAX_SIDE:
        raise Undefined(f"an exact determinant is taken only up to side {MAX_SIDE}")
    return fmpq_mat([[variance * (1 if i == j else correlation) for j in range(side)] for i in range(side)])


#: Of a side N, a variance σ² and a correlation ρ: the exact matrix with σ² on the diagonal and σ²ρ off it.
equicorrelation = function(_equicorrelation, "equicorrelation", exact=True, cost=0.5)
#: Of an exact matrix A and a number x: det(xI - A).
characteristic = function(lambda A, x: A.charpoly()(x), "characteristic_polynomial", exact=True, cost=2)
spectral_radius = function(lambda A: np.abs(np.linalg.eigvals(A)).max(), "spectral_radius", cost=0.5)
