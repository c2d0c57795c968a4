"""Samplers: quantiles far into both tails, and vectors against the exact laws of their functions."""

import numpy as np
import pytest
from flint import arb, fmpq
from scipy import special

from theorems import laws
from theorems.laws import numbers
from theorems.laws.lattice import binomial_quantiles
from theorems.laws.numbers import HALF, ONE, ZERO, to_float

Q = fmpq
Z = laws.Normal(ZERO, ONE)
SCORES = np.array([-3000, -200, -37, -9, -5, -0.3, 0.3, 5, 9, 37, 200, 3000.0])
SCALARS = [
    laws.Normal(ONE, Q(4)),
    laws.Laplace(ZERO, ONE),
    laws.exponential(ONE),
    laws.Gamma(Q(1, 10), ONE),
    laws.chi_square(Q(30)),
    laws.chi_square(Q(10**7)),
    laws.Beta(Q(3), HALF),
    laws.Beta(Q(10**7), Q(10**6)),
    laws.Uniform(ZERO, ONE),
    laws.Binomial(20, Q(1, 3)),
    laws.Binomial(10**7, Q(1, 3)),
    laws.Poisson(Q(2)),
    laws.Poisson(Q(10**7)),
    laws.Finite([(ZERO, 1 - Q(1, 10**400)), (ONE, Q(1, 10**400))]),
    laws.max_of(Z, 10**7),
    laws.min_of(laws.Poisson(Q(50)), 100),
]


@pytest.mark.parametrize("law", SCALARS, ids=lambda law: str(law)[:40])
def test_from_gaussian_is_the_quantile_function(law):
    for z, x in zip(SCORES, law.from_gaussian(SCORES[:, None]), strict=True):
        level, slack = arb(special.log_ndtr(-abs(z))).exp(), 1e-9 * abs(x) + 1e-300
        with numbers.arithmetic(128):
            inner, outer = (law.beyond(arb(x) + way * np.sign(z) * slack, z > 0) for way in (-1, 1))
        assert outer <= level <= inner, (z, x)


VECTORS = [
    laws.Product([(Z, 4)]),
    laws.Product([(laws.rademacher(), 3), (laws.Normal(ZERO, Q(2)), 1)]),
    laws.Copies(laws.Uniform(-ONE, Q(2)), 4),
    laws.Sphere(4),
    laws.Ball(4),
    laws.CorrelatedGaussian(np.diag([2.0, 2, 0, 0])),
    laws.GaussianMatrix(4, 2, HALF).times([(ONE, 1), (Q(2), 1)]),
    laws.RademacherMatrix(4, 2, Q(4)).times([(ONE, 2)]),
]


@pytest.mark.parametrize("law", VECTORS, ids=str)
def test_functions_of_a_vector_match_its_draws(law):
    rng, weights = np.random.default_rng(0), np.array([1, 1, -2, 0.5])
    form = law.linear_form([(ONE, 2), (Q(-2), 1), (HALF, 1)])
    for draws in (law.sample(rng, 20_000), law.from_gaussian(rng.standard_normal((20_000, law.latent_size)))):
        images = [
            (law.coordinate(1), draws[:, 1]),
            (form, draws @ weights),
            (law.norm(), np.linalg.norm(draws, axis=1)),
        ]
        for exact, observed in images:
            t = Q(round(100 * observed.mean()) * 10 + 53, 1000)
            assert to_float(exact.tail(t)) == pytest.approx((observed >= float(t)).mean(), abs=0.02)
        assert to_float(form.variance()) <= to_float(law.poincare()) * (weights @ weights) * (1 + 1e-12)


def test_a_correlated_linear_form_uses_the_whole_covariance():
    law = laws.CorrelatedGaussian(np.array([[2.0, 1], [1, 3]]))
    assert law.linear_form([(ONE, 1), (-ONE, 1)]).variance() == 3
    assert np.cov(law.sample(np.random.default_rng(0), 50_000).T) == pytest.approx(law.matrix, abs=0.08)


def test_matrices_have_their_shape_and_variance():
    for kind in (laws.GaussianMatrix, laws.RademacherMatrix):
        draws = kind(3, 5, Q(4)).sample(np.random.default_rng(0), 2000)
        assert draws.shape == (2000, 3, 5) and draws.var() == pytest.approx(4, rel=0.04)


def test_a_huge_vector_is_never_allocated():
    law = laws.Product([(Z, 10**12)])
    assert law.is_standard_gaussian and law.linear_form([(ONE, 10**12)]).variance() == 10**12


@pytest.mark.parametrize("law", SCALARS[3:13], ids=str)
def test_a_large_batch_gives_the_same_quantiles(law):
    z = np.linspace(40, 90, 300)[:, None]
    singly = [law.from_gaussian(row[None])[0] for row in z[::100]]
    assert law.from_gaussian(z)[::100] == pytest.approx(singly, rel=1e-9)


@pytest.mark.parametrize("p", [Q(1, 1000), Q(1, 3), Q(99, 100)])
def test_binomial_quantiles_with_many_sizes_match_one_size_at_a_time(p):
    rng = np.random.default_rng(0)
    sizes, z = np.floor(10 ** rng.uniform(-1, 5, 100)), 15 * rng.standard_normal(100)
    singly = [
        laws.Binomial(int(n), p).from_gaussian(np.array([[at]]))[0] for n, at in zip(sizes, z, strict=True)
    ]
    assert binomial_quantiles(sizes, p, 1 - p, z).tolist() == singly
