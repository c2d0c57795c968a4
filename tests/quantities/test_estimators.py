"""Shrinkage, trace estimates, cycles and recovery, against the constructions written out in full."""

from itertools import permutations

import numpy as np
import pytest
from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import linprog

from theorems import laws
from theorems.quantities.choices import choice_shares, cycle_sum, worst_cycle
from theorems.quantities.eigenvalues import characteristic, equicorrelation
from theorems.quantities.recovery import (
    basis_pursuit,
    l1_error,
    projection_residual,
    twice_projected,
    weak_norm,
)
from theorems.quantities.shrinkage import error_law, second_singular_value
from theorems.quantities.traces import averaged_probe, plug_in_form, probe
from theorems.strategies import CompressibleVector, compressible_vectors

quick = settings(max_examples=40, database=None, deadline=None, derandomize=True)


@pytest.fixture
def rng():
    return np.random.default_rng(0)


def orthonormal(rng, size, dimension, kept):
    return np.linalg.qr(rng.standard_normal((size, dimension, kept)))[0]


@pytest.mark.parametrize("clipped", [False, True])
@pytest.mark.parametrize(("d", "distance"), [(5, 0), (6, 3), (40, 20)])
def test_the_james_stein_error_is_that_of_the_estimator(d, distance, clipped, rng):
    xi = rng.standard_normal(d)
    target = xi + distance / np.sqrt(d)
    offset = xi + rng.standard_normal((100_000, d)) - target
    factor = 1 - (d - 2) / np.sum(offset**2, axis=1, keepdims=True)
    errors = np.linalg.norm(target + (factor.clip(0) if clipped else factor) * offset - xi, axis=1)
    law = error_law(fmpq(d), fmpq(distance), fmpq(d - 2), clipped)
    assert float(law.mean()) == pytest.approx(errors.mean(), rel=0.015)
    assert law.sample(rng, 100_000).mean() == pytest.approx(errors.mean(), rel=0.02)


@pytest.mark.parametrize("d", [3, 10, 1000, 10**6])
def test_the_quadrature_encloses_known_risks(d):
    assert error_law(fmpq(d), fmpq(0), fmpq(d - 2)).moment(fmpq(2)).contains(2)
    for distance in (1, 9, 5000):
        unshrunk = error_law(fmpq(d), fmpq(distance), fmpq(0)).moment(fmpq(2))
        assert unshrunk.contains(d)
        assert unshrunk.rad() < 1e-5 * d


def test_the_second_singular_value_is_the_root_of_an_eigenvalue(rng):
    M = rng.standard_normal((6, 2))
    assert second_singular_value.compute(*M.T) ** 2 == pytest.approx(np.linalg.eigvalsh(M.T @ M)[0])


def test_the_characteristic_polynomial_is_a_determinant():
    exact = characteristic.compute(equicorrelation.compute(3, 2, fmpq(1, 4)), 7)
    assert float(exact) == pytest.approx(np.linalg.det(5.5 * np.eye(3) - 0.5))


def test_the_mean_of_a_quadratic_is_its_mean_over_every_outcome(rng):
    A, X, beta = (rng.integers(-5, 6, shape).astype(float) for shape in ((2, 2), (3, 2), (2, 1)))
    noise = laws.Product([(laws.Finite([(fmpq(-1), fmpq(2, 3)), (fmpq(2), fmpq(1, 3))]), 3)])
    # -1 is listed twice, since it is twice as likely.
    outcomes = np.stack(np.meshgrid(*[[-1.0, -1.0, 2.0]] * 3), axis=-1).reshape(-1, 3)
    fits = np.linalg.lstsq(X, X @ beta + outcomes.T)[0].T
    forms = np.sum(fits @ A * fits, axis=1)
    assert plug_in_form.compute(A, X, beta, outcomes) == pytest.approx(forms)
    assert float(plug_in_form.law(A, X, beta, noise).mean()) == pytest.approx(forms.mean())
    assert float(probe.law(A, X.T, noise).mean()) == pytest.approx(averaged_probe.compute(A, X.T, outcomes))


def test_noise_that_is_not_centred_has_no_exact_mean():
    with pytest.raises(laws.NotExact):
        probe.law(np.eye(2), np.eye(2), laws.Product([(laws.bernoulli(fmpq(1, 2)), 2)])).mean()


def test_shares_are_those_of_simulated_consumers(rng):
    utilities, tastes = rng.standard_normal((2, 3)), rng.standard_normal((4, 3))
    shocks = tastes[rng.integers(4, size=50_000)] + rng.gumbel(scale=0.5, size=(50_000, 3))
    counted = [np.bincount((row + shocks).argmax(axis=1)) / 50_000 for row in utilities]
    assert choice_shares.compute(utilities, tastes, 0.5) == pytest.approx(np.array(counted), abs=0.01)


def test_the_worst_cycle_is_positive_just_if_some_cycle_is(rng):
    u = rng.standard_normal((4, 5))
    p, maps = choice_shares.compute(u, np.zeros((1, 5)), 1), rng.standard_normal((60, 2, 5))
    cycles = [list(cycle) for length in (2, 3, 4) for cycle in permutations(range(4), length)]

    def excess(R, cycle):
        lengths = np.linalg.norm(np.roll(u[cycle], -1, axis=0) - u[cycle], axis=1) * np.linalg.norm(
            p[cycle], axis=1
        )
        return float(cycle_sum.compute(u[cycle] @ R.T, p[cycle] @ R.T)) - 0.01 * lengths.sum()

    broken = [any(excess(R, cycle) > 0 for cycle in cycles) for R in maps]
    assert 0 < sum(broken) < 60
    assert (worst_cycle.compute(maps, u, p, 0.01) > 0).tolist() == broken


@quick
@given(st.integers(2, 40).flatmap(compressible_vectors), st.floats(0, 1), st.integers(0, 99))
def test_the_simplex_method_agrees_with_highs(vector, share, seed):
    rng, n = np.random.default_rng(seed), vector.dimension
    matrices = rng.standard_normal((3, 1 + int(share * (n - 2)), n))
    observations = matrices @ vector.entries
    found = basis_pursuit(matrices, observations + 1e-13 * rng.standard_normal(observations.shape))
    for A, y, x in zip(matrices, observations, found, strict=True):
        parts = linprog(np.ones(2 * n), A_eq=np.hstack([A, -A]), b_eq=y).x
        assert x == pytest.approx(parts[:n] - parts[n:], abs=1e-5)


def test_a_sparse_vector_is_recovered_exactly_only_from_enough_observations(rng):
    vector = CompressibleVector(60, fmpq(1), 4, flat=True)
    assert not l1_error(rng, 50, vector, 35).any()
    assert l1_error(rng, 50, vector, 5).all()


@quick
@given(compressible_vectors())
def test_a_compressible_vector_meets_its_bound(vector):
    size = (
        np.abs(vector.entries).sum() if vector.p == 1 else weak_norm.compute(vector.entries, float(vector.p))
    )
    assert size == pytest.approx(1)
    assert float(vector.length) == pytest.approx(np.linalg.norm(vector.entries))


def test_the_least_l1_norm_in_the_measurement_basis_is_a_projection(rng):
    v, errors = np.array([2.0, 0, 0, 0, 0]), []
    for basis in orthonormal(rng, 300, 5, 5):
        observed = np.eye(2, 5)
        parts = linprog(np.ones(10), A_eq=np.hstack([observed, -observed]), b_eq=(basis.T @ v)[:2]).x
        errors.append(np.linalg.norm(v - basis @ (parts[:5] - parts[5:])))
    assert np.mean(errors) == pytest.approx(
        float(projection_residual(fmpq(2), fmpq(2), fmpq(5)).mean()), abs=0.06
    )


def test_two_projections_have_the_law_of_real_ones(rng):
    first, second = (Q @ Q.transpose(0, 2, 1) for Q in (orthonormal(rng, 20_000, 6, k) for k in (4, 3)))
    real = np.linalg.norm(np.eye(6)[0] - (second @ first)[:, 0], axis=1)
    levels = [0.1, 0.5, 0.9]
    drawn = twice_projected(rng, 20_000, 4, 3, 6)
    assert np.quantile(drawn, levels) == pytest.approx(np.quantile(real, levels), abs=0.01)
