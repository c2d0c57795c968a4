import tracemalloc
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from flint import fmpq
from hypothesis import given
from scipy import stats

from theorems import laws
from theorems.laws.numbers import arithmetic, to_float
from theorems.quantities.projections import (
    SubspaceProjection,
    distortion,
    inner_product_error,
    length_distortion,
)
from theorems.strategies import point_sets

MATRICES = {
    "gaussian": lambda k, d: laws.GaussianMatrix(k, d, fmpq(1, k)),
    "rademacher": lambda k, d: laws.RademacherMatrix(k, d, fmpq(1, k)),
    "subspace": lambda k, d: SubspaceProjection(fmpq(k), fmpq(d)),
}


@given(point_sets(4, max_points=9))
def test_distortion_agrees_with_exact_arithmetic_however_close_the_points(points):
    matrix = np.random.default_rng(0).integers(-2, 3, (3, 4))
    exact = np.vectorize(Fraction)(points)
    gaps = [x - y for x, y in combinations(exact, 2)]
    ratios = np.array([float(sum((matrix.astype(object) @ gap) ** 2) / sum(gap**2)) for gap in gaps])
    assert distortion.compute(1.0 * matrix, points) == pytest.approx(np.abs(ratios - 1).max(), rel=1e-10)
    assert length_distortion.compute(1.0 * matrix, points) == pytest.approx(np.abs(ratios**0.5 - 1).max())


def test_inner_products_are_measured_against_the_norms():
    points = np.array([[2.0, 0], [0, 0], [0, 5]])
    assert inner_product_error.compute(np.array([[0.8, 0.9]]), points) == pytest.approx(0.72)


@pytest.mark.parametrize("kind", MATRICES)
@pytest.mark.parametrize("quantity", [distortion, length_distortion], ids=lambda each: each.name)
def test_two_points_have_the_exact_law_of_the_dense_projection(kind, quantity):
    points, matrix = np.array([[1.0, 0, 2], [0, 1, 0]]), MATRICES[kind](4, 7)
    dense = quantity.compute(matrix.sample(np.random.default_rng(0), 20_000), points)
    with arithmetic(64):
        law = quantity.law(matrix, points)
        for t in (fmpq(11, 100), fmpq(41, 100), fmpq(91, 100)):
            assert to_float(law.tail(t, True)) == pytest.approx(np.mean(dense > float(t)), abs=0.015)


@pytest.mark.parametrize("kind", ["gaussian", "subspace"])
@pytest.mark.parametrize(("k", "d"), [(2, 6), (5, 6), (9, 20)])
@pytest.mark.parametrize("quantity", [distortion, inner_product_error], ids=lambda each: each.name)
def test_the_reduced_projection_has_the_law_of_the_dense_one(kind, k, d, quantity):
    rng, matrix = np.random.default_rng(1), MATRICES[kind](k, d)
    points = rng.standard_normal((5, 6)) * [5, 2, 1, 1, 1, 0.1]
    dense, law = quantity.compute(matrix.sample(rng, 4000), points), quantity.law(matrix, points)
    assert stats.ks_2samp(dense, law.sample(rng, 4000)).pvalue > 1e-4


@pytest.mark.parametrize("kind", ["gaussian", "subspace"])
def test_a_matrix_too_large_to_store_is_never_built(kind):
    law = distortion.law(MATRICES[kind](10**6, 10**9), np.eye(30))
    tracemalloc.start()
    values = law.sample(np.random.default_rng(0), 200)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # One pair has standard deviation sqrt(2/k), and the worst of 435 lies about three of those out.
    assert 2.5 < values.mean() / np.sqrt(2e-6) < 3.6
    assert peak < 100e6
