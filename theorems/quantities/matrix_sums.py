"""Sums of independent random matrices: a series with random coefficients, and a sample's second moments."""

import numpy as np
from flint import fmpq

from theorems import laws
from theorems.claims import Expr, distributed, drawn, function, law_of
from theorems.claims.expressions import Operand
from theorems.laws import Law, VectorLaw, numbers
from theorems.laws.base import Floats
from theorems.laws.numbers import ONE, ZERO, Number
from theorems.quantities.spectra import eigenvalues
from theorems.strategies import MatrixSeries, SubGaussianVector, sub_gaussian_vectors


def _largest_eigenvalue(series: MatrixSeries, coefficients: Floats) -> Floats:
    weights = coefficients.reshape(len(coefficients), -1, series.repeats).sum(axis=2)
    if series.blocks is None:
        return np.asarray(weights.max(axis=1))
    return eigenvalues(np.tensordot(weights, series.blocks, 1))[:, -1]


def _eigenvalue_law(series: MatrixSeries, coefficients: VectorLaw) -> Law | None:
    runs = coefficients.independent_runs()
    if series.blocks is not None or runs is None or len(runs) != 1:
        return None
    return laws.max_of(laws.sum_of(runs[0][0], series.repeats), series.dimension)


def _eigenvalue_variance(series: MatrixSeries, coefficients: VectorLaw) -> Number:
    # Σ (uᵀA_k u)² ≤ ‖Σ A_k²‖ for a unit vector u, so that is the squared Lipschitz constant.
    return numbers.computed(series.variance) * coefficients.poincare()


#: Of a matrix series A and coefficients x: the largest eigenvalue of Σ x_k A_k.
largest_eigenvalue_of_sum = function(
    _largest_eigenvalue, "lambda_max", law=_eigenvalue_law, variance_at_most=_eigenvalue_variance, cost=0.02
)


class SubGaussianSample(VectorLaw):
    """Independent rows, each `scale` times a draw of `row`. Columns that are always 0 are left out."""

    def __init__(self, row: SubGaussianVector, count: Number, scale: Number) -> None:
        self.row, self.scale, self.shape = row, scale, (numbers.whole(count), row.rank)

    @property
    def latent_size(self) -> int:
        return self.shape[0] * self.shape[1]

    def from_gaussian(self, z: Floats) -> Floats:
        return numbers.to_float(self.scale) * self.row.from_gaussian(z.reshape(len(z), *self.shape))

    def only_eigenvalue(self) -> Law | None:
        """The law of the trace of the second moment matrix, if that matrix has rank 1."""
        if 1 not in self.shape:
            return None
        entries = fmpq(self.latent_size)
        squares = laws.chi_square(entries) if self.row.kind == "Gaussians" else laws.Finite([(entries, ONE)])
        return laws.affine(squares, self.scale * self.scale / self.shape[0], ZERO)

    def __str__(self) -> str:
        return f"{self.shape[0]} independent vectors, each {numbers.decimal(self.scale)} times: {self.row}"


def sub_gaussian_sample(name: str, count: Operand, dimension: Operand, sigma: Operand) -> Expr:
    """Centred i.i.d. vectors in R^dimension, with variance proxy sigma² in every direction."""
    row = drawn(f"{name}_law", sub_gaussian_vectors, dimension)
    return distributed(name, SubGaussianSample, row, count, sigma)


def _spectrum(samples: Floats) -> Floats:
    """The eigenvalues of (1/n) Σ x_i x_iᵀ in increasing order, leaving out those that must be 0."""
    _, count, rank = samples.shape
    thin = samples if rank <= count else samples.transpose(0, 2, 1)
    return eigenvalues(thin.transpose(0, 2, 1) @ thin / count)


def _error(samples: Floats, law: SubGaussianSample) -> Floats:
    variance, spectrum = numbers.to_float(law.scale) ** 2, _spectrum(samples)
    smallest = spectrum[:, 0] if law.shape[1] <= law.shape[0] else 0
    return np.asarray(np.maximum(spectrum[:, -1] - variance, variance - smallest))


def _error_law(_: VectorLaw, law: SubGaussianSample) -> Law | None:
    trace = law.only_eigenvalue() if law.shape[1] == 1 else None
    return trace and laws.absolute(laws.affine(trace, ONE, -law.scale * law.scale))


#: Of a sub-Gaussian sample: ‖M‖, where M = (1/n) Σ x_i x_iᵀ.
second_moment_norm = function(
    lambda samples: _spectrum(samples)[:, -1],
    "second_moment_norm",
    law=SubGaussianSample.only_eigenvalue,
    cost=0.03,
)
_second_moment_error = function(_error, "second_moment_error", law=_error_law, cost=0.03)


def second_moment_error(sample: Expr) -> Expr:
    """Of a sub-Gaussian sample: ‖M - E M‖."""
    return _second_moment_error(sample, law_of(sample))
