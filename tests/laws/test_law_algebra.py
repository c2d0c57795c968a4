"""Functions of random variables against brute force, mpmath, closed forms and their own samples."""

import itertools
import math
import operator
from contextlib import suppress
from random import Random

import mpmath as mp
import numpy as np
import pytest
from flint import arb, fmpq

from theorems import laws
from theorems.laws import NotExact, numbers
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Undefined, ball, to_float

Q = fmpq
Z, U = laws.Normal(ZERO, ONE), laws.Uniform(ZERO, ONE)
MODES = [(64, False), (128, True)]


def fraction(rng, top=6):
    return Q(rng.randint(-top, top), rng.choice((1, 1, 2, 3)))


def merged(pairs):
    table = {}
    for x, p in pairs:
        table[x] = table.get(x, 0) + p
    return {x: p for x, p in table.items() if p != 0}


def joint(operation, a, b):
    return merged((operation(x, y), p * q) for (x, p), (y, q) in itertools.product(a.items(), b.items()))


def discrete(rng, depth):
    """A law built by the algebra, and its table by brute force."""
    if depth == 0:
        if rng.random() < 0.5:
            n, p = rng.choice((1, 2, 5, 20, 70)), Q(rng.randint(0, 5), 5)
            return laws.Binomial(n, p), merged(
                (Q(k), math.comb(n, k) * p**k * (1 - p) ** (n - k)) for k in range(n + 1)
            )
        weights = [rng.randint(1, 4) for _ in range(rng.randint(1, 4))]
        atoms = [(fraction(rng), Q(w, sum(weights))) for w in weights]
        return laws.Finite(atoms), merged(atoms)
    law, table = discrete(rng, depth - 1)
    a, b, k = fraction(rng), fraction(rng), Q(rng.randint(2, 3))
    kind = rng.randrange(3)
    if kind == 0 or len(table) > 80:
        build, image = rng.choice(
            [
                (lambda: laws.affine(law, a, b), lambda x: a * x + b),
                (lambda: laws.absolute(laws.affine(law, ONE, b)), lambda x: abs(x + b)),
                (lambda: laws.powered(law, k), lambda x: x ** int(k)),
                (lambda: laws.clipped(law, a, b), lambda x: min(max(x, a), b)),
                (lambda: laws.clipped(law, a, INFINITY), lambda x: max(x, a)),
            ]
        )
        return build(), merged((image(x), p) for x, p in table.items())
    if kind == 1:
        repeat, operation = rng.choice([(laws.sum_of, operator.add), (laws.max_of, max), (laws.min_of, min)])
        n, result = rng.choice((2, 3, 9)) if len(table) < 5 else 2, table
        for _ in range(n - 1):
            result = joint(operation, result, table)
        return repeat(law, n), result
    other, second = discrete(rng, 0)
    pair, operation = rng.choice(
        [(laws.added, operator.add), (laws.multiplied, operator.mul), (laws.larger, max), (laws.smaller, min)]
    )
    return pair(law, other), joint(operation, table, second)


def agrees(value, truth, rigorous):
    if rigorous:
        return (
            value == truth
            if isinstance(value, fmpq) and isinstance(truth, fmpq)
            else ball(value).overlaps(ball(truth))
        )
    return abs(ball(value).mid() - truth) <= 1e-7 * abs(ball(truth)) + 1e-9 + ball(value).rad()


@pytest.mark.parametrize(("bits", "rigorous"), MODES)
def test_discrete_laws_agree_with_brute_force(bits, rigorous):
    answered = asked = 0
    for seed in range(250):
        rng = Random(seed)
        with numbers.arithmetic(bits, rigorous=rigorous):
            law, table = discrete(rng, rng.randint(1, 3))
            values = sorted(table)
            t, s = (
                rng.choice(values) + rng.choice((0, 0, Q(1, 7))),
                ONE / (1 + values[-1] - values[0] + abs(values[0])),
            )

            def average(f, table=table):
                return sum((p * f(x) for x, p in table.items()), ZERO)

            mean = average(lambda x: x)
            heads = itertools.accumulate(table[x] for x in values)
            checks = [
                (law.mean, (), mean),
                (law.variance, (), average(lambda x, mean=mean: (x - mean) ** 2)),
                (law.moment, (Q(3),), average(lambda x: x**3)),
                (law.absolute_moment, (Q(3),), average(lambda x: abs(x) ** 3)),
                (law.mgf, (s,), average(lambda x, s=s: arb(s * x).exp())),
                (law.excess, (t,), average(lambda x, t=t: max(x - t, ZERO))),
                (law.median, (), next(x for x, head in zip(values, heads, strict=True) if head >= HALF)),
            ]
            for (upper, strict), holds in zip(
                itertools.product((False, True), repeat=2),
                (operator.le, operator.lt, operator.ge, operator.gt),
                strict=True,
            ):
                checks.append(
                    (law.beyond, (t, upper, strict), sum((p for x, p in table.items() if holds(x, t)), ZERO))
                )
            low, high = law.support()
            assert low <= values[0] and values[-1] <= high, (seed, law)
            for method, arguments, truth in checks:
                asked += 1
                with suppress(NotExact):
                    assert agrees(method(*arguments), truth, rigorous), (
                        seed,
                        law,
                        method.__name__,
                        arguments,
                    )
                    answered += 1
    assert answered > 0.9 * asked


def composed(rng, parameter):
    """A random law, mostly continuous. Each number in it passes through `parameter`."""

    def some(positive=False):
        return parameter(Q(rng.randint(1, 9), 4) if positive else fraction(rng, 3))

    law = rng.choice(
        [
            lambda: laws.Normal(some(), some(True)),
            lambda: laws.Normal(ZERO, some(True)),
            lambda: laws.Gamma(some(True), some(True)),
            lambda: laws.Beta(some(True), some(True)),
            lambda: laws.Laplace(some(), some(True)),
            lambda: laws.Uniform(-some(True), some(True)),
            lambda: laws.Poisson(some(True)),
            lambda: laws.Binomial(rng.choice((3, 200)), some(True) / 3),
            lambda: laws.Finite([(some(), HALF), (some(), Q(1, 4)), (some(), Q(1, 4))]),
            lambda: laws.Sphere(rng.randint(2, 6)).coordinate(0),
        ]
    )()
    for _ in range(rng.randint(0, 2)):
        law = rng.choice(
            [
                lambda x: laws.affine(x, some(), some()),
                lambda x: laws.absolute(laws.affine(x, ONE, some())),
                lambda x: laws.powered(x, Q(2)),
                lambda x: laws.powered(laws.absolute(x), some(True)),
                lambda x: laws.exponentiated(laws.clipped(x, -INFINITY, some())),
                lambda x: laws.logarithm(laws.affine(laws.absolute(x), ONE, some(True))),
                lambda x: laws.clipped(x, some(), INFINITY),
                lambda x: laws.sum_of(x, 3),
                lambda x: laws.max_of(x, 4),
                lambda x: laws.min_of(x, 4),
                lambda x: rng.choice((laws.added, laws.multiplied, laws.larger))(
                    x, laws.bernoulli(some(True) / 3)
                ),
                lambda x: rng.choice((laws.added, laws.multiplied, laws.smaller))(x, rng.choice((Z, U))),
            ]
        )(law)
    t, s = some() + Q(1, 97), some() / 64
    return law, {
        "tail": (t,),
        "head": (t,),
        "mean": (),
        "variance": (),
        "mgf": (s,),
        "median": (),
        "excess": (t,),
    }


def values_of(law, calls):
    found = {}
    for name, arguments in calls.items():
        with suppress(NotExact):
            found[name] = getattr(law, name)(*arguments)
    return found


@pytest.mark.parametrize("seed", range(120))
def test_estimates_balls_and_samples_agree(seed):
    with numbers.arithmetic(64, rigorous=False):
        estimates = values_of(*composed(Random(seed), lambda x: x))
    with numbers.arithmetic(128):
        law, calls = composed(Random(seed), lambda x: x)
        certain = values_of(law, calls)
        for name in estimates.keys() & certain.keys():
            estimate, truth = ball(estimates[name]), ball(certain[name])
            assert estimate == truth or estimate.overlaps(truth + arb(0, 1e-7) * (1 + abs(truth))), (
                law,
                name,
            )
    rng, t = np.random.default_rng(seed), to_float(calls["tail"][0])
    for draws in (law.sample(rng, 3000), law.from_gaussian(rng.standard_normal((3000, law.latent_size)))):
        for name, observed in (
            ("tail", draws >= t),
            ("head", draws <= t),
            ("mean", draws),
            ("excess", np.maximum(draws - t, 0)),
        ):
            if name in certain:
                spread = (
                    0.5
                    if observed.dtype == bool
                    else math.sqrt(abs(to_float(certain.get("variance", INFINITY))))
                )
                assert ball(certain[name]).overlaps(arb(float(observed.mean()), 0.1 * spread + 1e-9)), (
                    law,
                    name,
                )


@pytest.mark.parametrize("seed", range(150))
def test_ball_parameters_give_balls_that_hold_every_value(seed):
    radius, nudges = Q(1, (8, 1000, 10**25)[seed % 3]), Random(seed)
    with numbers.arithmetic(128):
        try:
            wide = values_of(*composed(Random(seed), lambda x: arb(x, radius)))
        except NotExact:
            return
        law, calls = composed(Random(seed), lambda x: x + radius * nudges.randint(-1, 1))
        inside = values_of(law, calls)
        for name in wide.keys() & inside.keys():
            assert ball(wide[name]).overlaps(ball(inside[name])), (law, name)


def gaussian_mean(f, *cuts):
    return mp.quad(lambda z: f(z) * mp.npdf(z), [-12, *cuts, 12])


def largest_mean(cdf, n):
    return mp.quad(lambda x: 1 - cdf(x) ** n, mp.linspace(0, 12, 25))


KNOWN = [
    (laws.max_of(Z, 2), lambda: 1 / mp.sqrt(mp.pi)),
    (laws.max_of(Z, 10**7), lambda: largest_mean(mp.ncdf, 10**7)),
    (laws.max_of(laws.absolute(Z), 10**7), lambda: largest_mean(lambda x: mp.erf(x / mp.sqrt(2)), 10**7)),
    (laws.max_of(laws.exponential(ONE), 1000), lambda: mp.harmonic(1000)),
    (laws.min_of(U, 9), lambda: mp.mpf(1) / 10),
    (laws.Product([(Z, 10**7)]).norm(), lambda: mp.sqrt(2) * mp.rf(5 * 10**6, 0.5)),
    (
        laws.absolute(laws.sum_of(laws.rademacher(), 10**6)),
        lambda: 10**6 * mp.binomial(10**6, 500_000) / 2 ** mp.mpf(10**6),
    ),
    (
        laws.exponentiated(laws.affine(laws.absolute(Z), Q(100), ZERO)),
        lambda: 2 * mp.exp(5000) * mp.ncdf(100),
    ),
    (laws.exponentiated(laws.affine(laws.clipped(Z, ZERO, INFINITY), Q(300), ZERO)), lambda: mp.exp(45_000)),
    (laws.exponentiated(laws.affine(laws.powered(Z, Q(2)), Q(3, 8), ZERO)), lambda: mp.mpf(2)),
    (
        laws.powered(laws.absolute(laws.Normal(ONE, ONE)), Q(1, 3)),
        lambda: gaussian_mean(lambda z: mp.cbrt(abs(z + 1)), -1),
    ),
    (
        laws.logarithm(laws.affine(laws.exponentiated(Z), ONE, ONE)),
        lambda: gaussian_mean(lambda z: mp.log1p(mp.exp(z)), -4, 0, 4),
    ),
    (laws.powered(laws.chi_square(Q(5)), -ONE), lambda: mp.mpf(1) / 3),
    (laws.powered(laws.affine(laws.Poisson(Q(3)), ONE, ONE), -ONE), lambda: (1 - mp.exp(-3)) / 3),
    (laws.powered(laws.Sphere(10).coordinate(0), Q(4)), lambda: mp.mpf(3) / 120),
]


@pytest.mark.parametrize(("law", "truth"), KNOWN, ids=[str(law) for law, _ in KNOWN])
def test_means_agree_with_mpmath(law, truth):
    with mp.workdps(25):
        reference = arb(tuple(map(int, truth().man_exp)))
    with numbers.arithmetic(64, rigorous=False):
        assert abs(ball(law.mean()).mid() / reference - 1) < 1e-8
    with numbers.arithmetic(128):
        mean = ball(law.mean())
        assert mean.overlaps(reference * arb(1, 1e-15)) and mean.rel_accuracy_bits() > 40


@pytest.mark.parametrize(("bits", "rigorous"), MODES)
def test_divergent_means_are_infinite_or_refused(bits, rigorous):
    with numbers.arithmetic(bits, rigorous=rigorous):
        square = laws.powered(Z, Q(2))
        assert (
            square.mgf(HALF)
            == laws.exponentiated(Z).mgf(ONE)
            == laws.powered(square, -ONE).mean()
            == INFINITY
        )
        shifted = laws.absolute(laws.affine(laws.exponential(ONE), ONE, -ONE))
        for law in (laws.powered(shifted, -ONE), laws.exponentiated(laws.max_of(laws.exponential(ONE), 3))):
            with suppress(NotExact):
                assert law.mean() == INFINITY


@pytest.mark.parametrize(("bits", "rigorous"), MODES)
def test_sums_reach_deep_tails(bits, rigorous):
    with numbers.arithmetic(bits, rigorous=rigorous):
        # The number of heads in two tosses is a three-point law whose sums are binomial.
        p = Q(1, 1000)
        three = laws.sum_of(laws.Finite(laws.Binomial(2, p).atoms(3)), 300)
        for t in (1, 3, 150, 400, 600):
            assert abs(ball(three.tail(Q(t))) / laws.Binomial(600, p).tail(Q(t)) - 1) < 1e-6
        assert ball(laws.sum_of(U, 500).head(ONE)).overlaps(1 / arb.fac_ui(500))
        assert laws.sum_of(U, 3).head(Q(2)) == Q(5, 6)


def test_closed_forms_are_kept():
    assert str(laws.powered(laws.Product([(Z, 5)]).norm(), Q(2))) == "ChiSquare(5)"
    assert str(laws.added(laws.affine(Z, Q(2), ONE), Z)) == "N(1, 5)"
    assert str(laws.sum_of(laws.bernoulli(HALF), 7)) == "Binomial(7, 0.5)"
    with pytest.raises(NotExact):
        laws.sum_of(laws.Laplace(ZERO, ONE), 5).tail(ONE)
    with pytest.raises(Undefined):
        laws.sum_of(Z, -1)
