"""Tails of the named laws against mpmath, from the centre to 1e-1000000."""

import importlib.util
import sys
from pathlib import Path

import numpy as np
import pytest
from flint import arb, fmpq

from theorems import laws
from theorems.laws import numbers
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Undefined

spec = importlib.util.spec_from_file_location(
    "law_accuracy", Path(__file__).parents[2] / "benchmarks/law_accuracy.py"
)
accuracy = sys.modules["law_accuracy"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(accuracy)


@pytest.mark.parametrize("family", accuracy.FAMILIES)
def test_tails_agree_with_mpmath_in_both_modes(family):
    assert [each for each in accuracy.sweep(family, 40, seed=1) if accuracy.is_wrong(each[1])] == []


def test_a_tail_far_below_the_floats_keeps_its_digits():
    n = 10**7
    with numbers.arithmetic(128):
        tail = laws.Binomial(n, HALF).tail(fmpq(n - 1))
        assert tail.overlaps((n + 1) * arb(2) ** -n) and tail.rel_accuracy_bits() > 100


@pytest.mark.parametrize("rigorous", [False, True])
def test_ties_at_atoms_are_exact(rigorous):
    with numbers.arithmetic(64, rigorous=rigorous):
        average = laws.affine(laws.sum_of(laws.bernoulli(fmpq(1, 3)), 3), fmpq(1, 3), ZERO)
        t = fmpq(2, 3)
        values = [average.tail(t), average.tail(t, True), average.head(t), average.head(t, True)]
        assert values == [fmpq(7, 27), fmpq(1, 27), fmpq(26, 27), fmpq(20, 27)]
        assert laws.powered(laws.Binomial(4, HALF), fmpq(3)).tail(fmpq(27), True) == fmpq(1, 16)


def test_a_ball_across_an_atom_gives_both_values():
    for law in (laws.Binomial(2, HALF), laws.Finite(laws.Binomial(2, HALF).atoms(3))):
        tail = law.tail(arb(1, 1e-10))
        assert tail.contains(fmpq(1, 4)) and tail.contains(fmpq(3, 4))


DEGENERATE = [
    (laws.Normal(ONE, ZERO), 1),
    (laws.Binomial(5, ONE), 5),
    (laws.Binomial(5, ZERO), 0),
    (laws.Binomial(0, HALF), 0),
    (laws.Poisson(ZERO), 0),
    (laws.Uniform(ONE, ONE), 1),
    (laws.Gamma(ONE, ZERO), 0),
    (laws.chi_square(ZERO), 0),
    (laws.Laplace(ONE, ZERO), 1),
    (laws.bernoulli(ONE), 1),
    (laws.absolute(laws.Sphere(1).coordinate(0)), 1),
]


@pytest.mark.parametrize(("law", "value"), DEGENERATE, ids=str)
def test_a_degenerate_law_is_a_constant(law, value):
    x = fmpq(value)
    for each in (law, laws.max_of(law, 3), laws.absolute(law), laws.affine(laws.sum_of(law, 2), HALF, ZERO)):
        assert [each.tail(x), each.tail(x, True), each.head(x), each.head(x, True)] == [1, 0, 1, 0]
        assert (each.mean(), each.variance(), each.median(), each.support()) == (x, 0, x, (x, x))
        assert numbers.ball(each.mgf(ONE)).overlaps(arb(x).exp())
        assert (each.sample(np.random.default_rng(0), 3) == value).all()
        assert (each.from_gaussian(np.full((2, each.latent_size), -50.0)) == value).all()


@pytest.mark.parametrize(
    "build",
    [
        lambda: laws.Normal(ZERO, -ONE),
        lambda: laws.Normal(INFINITY, ONE),
        lambda: laws.Binomial(HALF, HALF),
        lambda: laws.Binomial(2, fmpq(2)),
        lambda: laws.Poisson(-ONE),
        lambda: laws.Uniform(ONE, ZERO),
        lambda: laws.exponential(ZERO),
        lambda: laws.Beta(ZERO, ONE),
        lambda: laws.bernoulli(fmpq(2)),
        lambda: laws.Finite([(ZERO, HALF)]),
        lambda: laws.Sphere(0),
        lambda: laws.powered(laws.Normal(ZERO, ONE), HALF),
        lambda: laws.logarithm(laws.Poisson(ONE)),
        lambda: laws.powered(laws.Binomial(100, HALF), -ONE),
        lambda: laws.max_of(laws.rademacher(), 0),
        lambda: laws.CorrelatedGaussian([[1, 2], [2, 1]]),
    ],
)
def test_invalid_parameters_are_undefined(build):
    with pytest.raises(Undefined):
        build()


def test_only_a_true_infinity_is_infinite():
    assert numbers.is_infinite(INFINITY) and numbers.is_infinite(-INFINITY)
    assert not any(map(numbers.is_infinite, (INFINITY - INFINITY, INFINITY * 0, arb(0, INFINITY), ONE)))
