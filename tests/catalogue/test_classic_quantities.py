"""The quantities behind the classical inequalities, against brute force, scipy and their own samplers."""

from collections import Counter
from itertools import product

import numpy as np
import pytest
from flint import fmpq
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats
from theorems.strategies.martingales import FAIR, STILL, UNIT, MartingaleRule

from theorems import Claim, P, Settings, check, iid, integer, laws, random_matrix, real, strategies
from theorems.evidence.values import Runs
from theorems.laws import NotExact, numbers
from theorems.quantities import empirical, martingales, matrix_sums, spectra, uniform_deviations
from theorems.quantities.bounded_differences import resampling_squares, with_bounded_differences
from theorems.quantities.divergences import relative_entropy
from theorems.quantities.kolmogorov import KolmogorovDistance
from theorems.quantities.martingales import largest_partial_sum
from theorems.quantities.quadratic_forms import quadratic_form

DRAWS = 4000
SKEWED = laws.Finite([(fmpq(-1, 2), fmpq(3, 5)), (fmpq(3, 4), fmpq(2, 5))])


def assert_law_fits(law, values):
    """The law's own draws and its exact tails are within five standard errors of the values' tails."""
    own = law.sample(np.random.default_rng(1), len(values))
    for level in np.quantile(values, [0.1, 0.5, 0.9]) - 1e-7:
        assert np.mean(values >= level) == pytest.approx(
            np.mean(own >= level), abs=3.6 / np.sqrt(len(values))
        )
        try:
            exact = float(law.tail(numbers.number(float(level))))
        except NotExact:
            continue
        assert np.mean(values >= level) == pytest.approx(exact, abs=2.5 / np.sqrt(len(values)))


def draws(law):
    return law.sample(np.random.default_rng(0), DRAWS)


@pytest.mark.parametrize("rigorous", [True, False])
@pytest.mark.parametrize("n", [1, 2, 7, 60, 900, 20_000])
def test_the_one_sided_kolmogorov_law_is_smirnovs(n, rigorous):
    for t in (min(0.97, round(x / n**0.5, 5)) for x in (0.05, 0.5, 0.95, 1.1, 2, 9)):
        with numbers.arithmetic(128, rigorous=rigorous):
            found = KolmogorovDistance(n, False).tail(numbers.number(t))
        assert float(found) == pytest.approx(special.smirnov(n, t), rel=1e-9 if rigorous else 1e-4, abs=0)


@pytest.mark.parametrize("n", [1, 2, 5, 20, 139])
def test_the_two_sided_kolmogorov_law_is_scipys(n):
    for t in (0.03, 0.1, 0.125, 0.2, 0.3, 0.45, 0.6):
        with numbers.arithmetic(256):
            found = KolmogorovDistance(n, True).tail(numbers.number(t))
        assert float(found) == pytest.approx(stats.kstwo.sf(t, n), rel=1e-5, abs=0)


def test_a_large_two_sided_law_is_enclosed():
    found = KolmogorovDistance(10_000, True).tail(fmpq(1, 100))
    assert found.contains(stats.kstwo.sf(0.01, 10_000)) and found.rad() < 0.01


@pytest.mark.parametrize("side", ["both", "above", "below"])
@pytest.mark.parametrize("law", [SKEWED, *map(laws.Uniform, [fmpq(-1)], [fmpq(3)]), laws.chi_square(fmpq(3))])
def test_sampled_empirical_distances_have_the_exact_law(law, side):
    sample = laws.Product([(law, 6)])
    assert_law_fits(empirical._law(side, sample, sample), empirical._distances(side, draws(sample), sample))


def walks(rule, length):
    """Every path of steps, with its chance."""
    paths = {(): fmpq(1)}
    for _ in range(length):
        longer = Counter()
        for path, chance in paths.items():
            step = rule.below if sum(path[-1:] if rule.forgetful else path) < rule.level else rule.above
            down, up = fmpq(step.down, UNIT), fmpq(step.up, UNIT)
            for move, share in [(-down, up / (up + down)), (up, down / (up + down))] if up else [(up, 1)]:
                longer[*path, move] += chance * share
        paths = longer
    return paths


@given(strategies.martingale_rules())
def test_a_martingale_has_bounded_centred_steps_and_the_law_of_its_paths(rule):
    bounds = [1, 1, 3, 3]
    law = martingales.MartingaleDifferences(rule, fmpq(4), Runs(((fmpq(1), 2), (fmpq(3), 2))))
    steps, total = draws(law), law.linear_form([(fmpq(1), 4)])
    assert np.all(np.abs(steps) <= bounds)
    assert abs(np.mean(steps[:, 3] * np.sign(steps[:, :3].sum(axis=1)))) < 15 / np.sqrt(DRAWS)
    paths = walks(rule, 4).items()
    for t in map(fmpq, range(-3, 6)):
        assert total.tail(t) == sum(p for x, p in paths if sum(map(fmpq.__mul__, x, bounds)) >= t)
    assert_law_fits(total, steps.sum(axis=1))


def test_reflection_gives_the_stopped_walk_and_the_running_maximum():
    rule = MartingaleRule(FAIR, STILL, 3)
    law = martingales.MartingaleDifferences(rule, fmpq(13), fmpq(1)).linear_form([(fmpq(1), 13)])
    ends = Counter()
    for path, chance in walks(rule, 13).items():
        ends[sum(path)] += chance
    for t in (fmpq(k, 2) for k in range(-8, 9)):
        for strict in (False, True):
            above = sum(p for x, p in ends.items() if (x > t if strict else x >= t))
            assert float(law.tail(t, strict)) == pytest.approx(float(above))
            assert float(law.head(t, not strict)) == pytest.approx(1 - float(above))
    assert_law_fits(law, draws(law))
    highest = largest_partial_sum.compute(np.array(list(product((-1, 1), repeat=8))))
    law = largest_partial_sum.law(laws.Product([(laws.rademacher(), 8)]))
    for t in (0.5, 1, 2, 3.5, 8):
        assert float(law.tail(numbers.number(t))) == pytest.approx(np.mean(highest >= t))
        assert float(law.tail(numbers.number(t), strict=True)) == pytest.approx(np.mean(highest > t))
    assert_law_fits(law, np.tile(highest, 16))


@given(st.integers(1, 9).flatmap(strategies.bounded_difference_functions))
def test_differences_are_bounded_as_certified(f):
    x, other = np.random.default_rng(0).normal(0.3, 1, (2, 300, f.dimension))
    bounds, squares = [size for size, count in f.runs for _ in range(count)], 0
    for i, bound in enumerate(bounds):
        change = f(np.where(np.arange(f.dimension) == i, other, x)) - f(x)
        assert np.abs(change).max() <= bound + 1e-12
        squares += change**2
    assert resampling_squares.compute(f, x, other) == pytest.approx(squares)
    assert np.all((f(x) >= 0) & (f(x) <= f.within(None)[1]))
    for vector in (laws.Product([(SKEWED, f.dimension)]), laws.Copies(SKEWED, f.dimension)):
        if (law := f.law(vector)) is not None:
            assert_law_fits(law, f(draws(vector)))


def test_a_function_can_be_given_its_differences():
    n, c = integer("n", at_least=1), real("c", above=0)
    value = with_bounded_differences("f", iid("X", n), n, c)
    assert check(Claim("range", value <= n * c), Settings(effort="quick")).verdict == "survived"
    assert check(Claim("range", value <= 0.99 * n * c)).verdict == "refuted"


@given(st.integers(1, 5).flatmap(strategies.smooth_functions))
def test_a_smooth_function_has_its_gradient_and_its_laws(f):
    vector = laws.Product([(laws.Normal(fmpq(0), fmpq(1)), f.dimension)])
    x = draws(vector)
    slopes = np.transpose([(f(x + h) - f(x - h)) / 2e-6 for h in 1e-6 * np.eye(f.dimension)])
    assert np.allclose(f.gradient(x), slopes, rtol=1e-4, atol=1e-8 * (1 + np.abs(f(x)).max()))
    norms = np.linalg.norm(f.gradient(x), axis=1)
    assert norms.max() <= f.largest_gradient
    if f.profile.laws is not None:
        assert_law_fits(f.law(vector), f(x))
        assert_law_fits(f.gradient_norm_law(vector), norms)


@given(strategies.matrix_series().filter(lambda series: series.terms <= 200))
def test_a_matrix_series_is_the_sum_of_its_terms(series):
    blocks = (
        series.blocks if series.blocks is not None else [np.diag(row) for row in np.eye(series.dimension)]
    )
    terms, top = np.repeat(blocks, series.repeats, axis=0), matrix_sums.largest_eigenvalue_of_sum
    vector = laws.Product([(SKEWED, series.terms)])
    x = draws(vector)
    assert np.array_equal(terms, terms.transpose(0, 2, 1))
    assert series.variance == pytest.approx(np.linalg.norm(sum(term @ term for term in terms), 2))
    assert top.compute(series, x)[0] == pytest.approx(np.linalg.eigvalsh(np.tensordot(x[0], terms, 1))[-1])
    if (law := top.law(series, vector)) is not None:
        assert_law_fits(law, top.compute(series, x))


@given(st.integers(1, 4).flatmap(strategies.sub_gaussian_vectors), st.integers(1, 5))
def test_second_moments_of_a_sample(row, count):
    law = matrix_sums.SubGaussianSample(row, fmpq(count), fmpq(2))
    x = draws(law)
    moments, covariance = np.einsum("sni,snj->sij", x, x) / count, 4 * np.eye(row.rank)
    norms, errors = matrix_sums.second_moment_norm.compute(x), matrix_sums._error(x, law)
    assert np.allclose(moments.mean(axis=0), covariance, atol=0.5)
    assert np.allclose(norms[:50], np.linalg.norm(moments[:50], 2, axis=(1, 2)))
    assert np.allclose(errors[:50], np.linalg.norm(moments[:50] - covariance, 2, axis=(1, 2)))
    for exact, values in ((law.only_eigenvalue(), norms), (matrix_sums._error_law(law, law), errors)):
        if exact is not None:
            assert_law_fits(exact, values)


@given(st.integers(1, 4).flatmap(strategies.square_matrices))
def test_a_quadratic_form_has_its_mean(matrix):
    vector = laws.Product([(SKEWED, len(matrix))])
    law, values = quadratic_form.law(matrix, vector), quadratic_form.compute(matrix, draws(vector))
    assert float(law.mean()) == pytest.approx(np.trace(matrix) * 3 / 8)
    assert_law_fits(law, values)


@given(st.integers(1, 4).flatmap(strategies.set_families))
def test_uniform_deviations_are_the_suprema(family):
    rng, chances = np.random.default_rng(0), np.arange(1, family.points + 1)
    law = laws.Product([(uniform_deviations._law_on_points(list(map(fmpq, chances.tolist()))), 5)])
    x, signs = draws(law), rng.choice([-1.0, 1.0], (DRAWS, 5))
    inside = [np.isin(x, list(member)) * 1.0 for member in family]
    true = [sum(member) / chances.sum() for member in family]
    deviations = np.max([np.abs(f.mean(axis=1) - p) for f, p in zip(inside, true, strict=True)], axis=0)
    assert np.allclose(uniform_deviations._deviation(family, x, law), deviations)
    if (exact := uniform_deviations._deviation_law(family, law, law)) is not None:
        assert_law_fits(exact, deviations)
    gaps = np.max([np.abs(signs @ (f[0] - f[1])) / 5 for f in inside], axis=0)
    signed = uniform_deviations.largest_signed_gap
    assert np.allclose(signed.compute(family, x[0], x[1], signs), gaps)
    if (exact := signed.law(family, x[0], x[1], laws.Product([(laws.rademacher(), 5)]))) is not None:
        assert_law_fits(exact, gaps)


def test_singular_values_of_a_random_matrix():
    # For side 2, the squared singular values are the roots of a quadratic.
    entries = np.random.default_rng(0).standard_normal((100_000, 2, 2))
    trace, determinant = (entries**2).sum(axis=(1, 2)), np.linalg.det(entries)
    chance = float(np.mean(trace - np.sqrt(trace**2 - 4 * determinant**2) >= 2))
    small = P(spectra.smallest_singular_value(random_matrix("G", 2, 2)) >= 1)
    assert check(Claim("low", small <= 0.7 * chance)).verdict == "refuted"
    assert check(Claim("high", small <= 1.1 * chance)).verdict == "survived"
    column = laws.GaussianMatrix(3, 1)
    assert_law_fits(
        spectra.largest_singular_value.law(column), spectra.largest_singular_value.compute(draws(column))
    )


@pytest.mark.parametrize(("q", "p"), [(0.3, 0.6), (0, 0.25), (1, 0.25), (0.5, 0.5)])
def test_relative_entropy_is_scipys(q, p):
    assert float(relative_entropy.compute(q, p)) == pytest.approx(stats.entropy([q, 1 - q], [p, 1 - p]))
