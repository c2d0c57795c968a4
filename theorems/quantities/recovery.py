"""Recovering a vector from its first few coefficients in a uniformly random orthonormal basis."""

import numpy as np
from numpy.typing import NDArray

from theorems import laws
from theorems.claims import Expr, distributed, function, simulated
from theorems.claims.expressions import Operand
from theorems.errors import ClaimError
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, ZERO, Number
from theorems.strategies import CompressibleVector

# Observations are moved by about this much, so that no corner of a programme is degenerate.
NUDGE = 1e-11
# A smaller error than this, beside the vector, may be the solver's.
SOLVER_ERROR = 1e-7


def basis_pursuit(matrices: Floats, observations: Floats) -> Floats:
    """For each generic A and y, the x of least ℓ1 norm with Ax = y, by the simplex method.

    The whole batch pivots together: a library solver takes longer to set up one such programme than this
    takes to solve it. Any K columns are a feasible start, since each may be used with either sign.
    """
    size, count, dimension = matrices.shape
    tables = np.linalg.solve(
        matrices[:, :, :count], np.concatenate([matrices, observations[:, :, None]], axis=2)
    )
    bases, unsolved = np.tile(np.arange(count), (size, 1)), np.arange(size)
    solutions = np.zeros((size, dimension))
    for _ in range(100 * dimension):
        signs = np.sign(tables[:, :, -1])
        prices = (signs[:, None] @ tables)[:, 0, :-1]
        # Steepest edge: the fall in the norm for each unit of distance moved.
        falls = (np.abs(prices) - 1 - 1e-9) / np.sqrt(1 + np.einsum("bkn,bkn->bn", tables, tables)[:, :-1])
        if (done := falls.max(axis=1) <= 0).any():
            solutions[unsolved[done, None], bases[done]] = tables[done, :, -1]
            tables, bases, unsolved = tables[~done], bases[~done], unsolved[~done]
            if not len(unsolved):
                return solutions
            signs, prices, falls = signs[~done], prices[~done], falls[~done]
        each, entering = np.arange(len(tables)), falls.argmax(axis=1)
        column, price = tables[each, :, entering], prices[each, entering]
        leaving = _leaving(tables[:, :, -1], column * np.sign(price)[:, None], np.abs(price) - 1)
        row = tables[each, leaving] / column[each, leaving, None]
        tables -= column[:, :, None] * row[:, None]
        tables[each, leaving], bases[each, leaving] = row, entering
    raise ClaimError("the simplex method did not finish")


def _leaving(values: Floats, speeds: Floats, fall: Floats) -> NDArray[np.intp]:
    """The entry of values - t·speeds at whose change of sign the norm stops falling."""
    order = np.argsort(-speeds / values, axis=1)
    slowing = 2 * np.cumsum(np.abs(np.take_along_axis(speeds, order, axis=1)), axis=1)
    return np.asarray(order[np.arange(len(order)), (slowing >= fall[:, None]).argmax(axis=1)])


def l1_error(rng: np.random.Generator, size: int, vector: CompressibleVector, observed: int) -> Floats:
    length = float(vector.length)
    unit = vector.entries / length
    # Gaussian rows span a uniform subspace, and the constraints depend on nothing else.
    rows = rng.standard_normal((size, observed, vector.dimension))
    found = basis_pursuit(rows, rows @ unit + NUDGE * rng.standard_normal((size, observed)))
    return np.asarray(length * np.maximum(np.linalg.norm(found - unit, axis=1) - SOLVER_ERROR, 0))


def recovery_error(name: str, vector: Expr, observed: Expr, dimension: Expr) -> Expr:
    """‖v - v*‖, where v* has the least ℓ1 norm among the vectors that match the observed coefficients."""
    cost = 2500 + 10 * observed * dimension
    return simulated(name, l1_error, vector, observed, within=(0, None), cost=cost)


def projection_residual(length: Number, observed: Number, dimension: Number) -> laws.Law:
    """The law of the distance from a vector of this length to its projection on a uniform subspace."""
    share = laws.Beta((dimension - observed) / 2, observed / 2)
    return laws.affine(laws.powered(share, HALF), length, ZERO)


def projection_error(name: str, length: Operand, observed: Expr, dimension: Expr) -> Expr:
    """‖v - v*‖, where v* has the least ℓ1 norm in the measurement basis itself.

    That sets each unobserved coefficient to 0, so v* is the projection of v, and the law is exact.
    """
    return distributed(name, projection_residual, length, observed, dimension, label="DistanceToProjection")


def _projected(rng: np.random.Generator, vectors: Floats, kept: int) -> Floats:
    """Each row, projected on a uniform subspace of its own: a beta share of it stays, and turns aside."""
    size, dimension = vectors.shape
    squares = np.sum(vectors**2, axis=1, keepdims=True)
    aside = rng.standard_normal(vectors.shape)
    aside -= vectors * np.sum(aside * vectors, axis=1, keepdims=True) / squares
    share = rng.beta(kept / 2, (dimension - kept) / 2, (size, 1))
    sideways = np.sqrt(share * (1 - share) * squares) / np.linalg.norm(aside, axis=1, keepdims=True)
    return np.asarray(share * vectors + sideways * aside)


def twice_projected(rng: np.random.Generator, size: int, first: int, second: int, dimension: int) -> Floats:
    """‖x - QPx‖, for a unit vector x and projections P and Q on independent uniform subspaces."""
    x = np.eye(1, dimension).repeat(size, axis=0)
    return np.asarray(np.linalg.norm(x - _projected(rng, _projected(rng, x, first), second), axis=1))


def _weak_norm(x: Floats, p: float) -> Floats:
    ranks = np.arange(x.shape[-1], 0, -1)
    return np.asarray(np.max(np.sort(np.abs(x), axis=-1) * ranks ** (1 / p), axis=-1))


#: Of a vector and p: the least R for which its n-th largest entry is at most R n^(-1/p), in absolute value.
weak_norm = function(_weak_norm, "weak_norm")
