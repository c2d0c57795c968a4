import math

import numpy as np
import pytest
from flint import fmpq
from hypothesis import find, given, settings
from hypothesis import strategies as st

from theorems import laws
from theorems.errors import InputError
from theorems.laws.numbers import ONE, ZERO, arithmetic, number, to_float
from theorems.strategies import Covariance, LipschitzFunction, lipschitz_functions


def standard_gaussian(dimension):
    return laws.Product([(laws.Normal(ZERO, ONE), dimension)])


@settings(max_examples=250)
@given(lipschitz_functions(), st.sampled_from([1e-3, 1, 30]))
def test_the_constant_is_valid(f, gap):
    rng = np.random.default_rng(0)
    x = 2 * rng.standard_normal((100, f.dimension))
    # Random directions are nearly orthogonal to every gradient, so structured ones are tried too.
    steps = np.vstack([rng.standard_normal((50, f.dimension)), np.sign(x[:25]), x[25:50]])
    steps[:25, 6:] = 0
    assert f(x).shape == (100,)
    change = np.abs(f(x + gap * steps) - f(x))
    assert np.all(change <= f.lipschitz * gap * np.linalg.norm(steps, axis=1) * (1 + 1e-9) + 1e-10)


@settings(max_examples=100)
@given(lipschitz_functions(5), st.sampled_from(["standard", "correlated", "sphere"]))
def test_an_exact_law_is_the_law_of_the_samples(f, kind):
    rng = np.random.default_rng(1)
    x, vector = rng.standard_normal((4000, 5)), standard_gaussian(5)
    if kind == "correlated":
        factor = np.tril(np.ones((5, 5)))
        x, vector = x @ factor.T, laws.CorrelatedGaussian(Covariance(factor))
    if kind == "sphere":
        x, vector = x / np.linalg.norm(x, axis=1, keepdims=True), laws.Sphere(5)
    with arithmetic(64):
        if (law := f.law(vector)) is not None:
            values = f(x)
            for t in np.quantile(values, [0.1, 0.5, 0.9]) + 1e-6:
                assert to_float(law.tail(number(float(t)))) == pytest.approx(np.mean(values >= t), abs=0.04)


def test_it_shrinks_to_a_coordinate():
    assert repr(find(lipschitz_functions(), lambda f: True)) == "x ↦ x_1 on R^1, L = 1"


def test_it_reaches_the_positive_part_with_its_exact_mean():
    def wanted(f):
        return f([[-2], [0], [3]]).tolist() == [0, 0, 3] and f.law(standard_gaussian(1)) is not None

    f = find(lipschitz_functions(1), wanted, settings=settings(max_examples=3000))
    with arithmetic(64):
        assert to_float(f.law(standard_gaussian(1)).mean()) == pytest.approx(1 / math.sqrt(2 * math.pi))


@given(lipschitz_functions(10**12))
def test_every_function_in_a_huge_dimension_has_an_exact_law(f):
    with arithmetic(64):
        assert 0 <= to_float(f.law(standard_gaussian(10**12)).tail(fmpq(1, 3))) <= 1
    assert len(str(f)) < 200


def test_a_users_own_function():
    def spread(x):
        return np.ptp(x, axis=1)

    f = LipschitzFunction(spread, dimension=2, lipschitz=1.5)
    assert f([[1, 4]]).tolist() == [3]
    assert f.law(standard_gaussian(2)) is None
    assert str(f) == "x ↦ spread(x) on R^2, L = 1.5"
    with pytest.raises(InputError, match=r"shape \(size, 2\), not \(2,\)"):
        f([1, 4])
    with pytest.raises(InputError, match="lipschitz must be a positive number"):
        LipschitzFunction(spread, 2, math.nan)
