"""Every lower bound rests on weights whose mean is no more than the probability."""

import math

import numpy as np
import pytest
from scipy import stats

from theorems.evidence.rare.blackbox import BlackBox, unit
from theorems.evidence.rare.importance import Weights, weigh
from theorems.evidence.rare.paths import Levels, Rays
from theorems.evidence.rare.proposals import Corner, Mixture, Product, Shell, Shifts
from theorems.evidence.rare.splitting import run_pilot, run_replicates

NORMALS = unit(np.array([[1.0, 0.3, 0], [0.2, 1, 0.4]]))
KNOTS = np.array([-5, -1, 0, 0.1, 2, 5])
PRODUCT = Product(3, KNOTS, np.array([[-4, 0, 0, 1, 2, -3], [-5, -1, 0, 0, 0, -4], [-3, 1, 1, 1, -1, -2.0]]))
LAWS = {
    "shifts": Shifts(NORMALS, np.array([1.0, 0.4])),
    "scaled shifts": Shifts(NORMALS, np.array([1.0, 0.0]), scale=1.4),
    "outside": Shell(3, 1, 1),
    "inside": Shell(3, 3, -1),
    "corner": Corner(NORMALS, np.array([0.6, 0.5])),
    "product": PRODUCT,
    "pooled and mirrored": PRODUCT.pooled().mirrored(),
    "mixture": Mixture([PRODUCT, Shell(3, 1.6, 1)], np.array([0.3, 0.7])),
}


@pytest.mark.parametrize("name", LAWS)
@np.errstate(all="ignore")
def test_each_law_draws_from_the_density_that_it_reports(name):
    low, high = np.array([0.7, 0.8, -0.3]), np.array([1.9, 1.7, 1.2])
    box = BlackBox(lambda x: ((x > low) & (x < high)).all(axis=1), 3, 1)
    weights = weigh(box, LAWS[name], np.random.default_rng(0), 300_000)
    exact = np.log(stats.norm.cdf(high) - stats.norm.cdf(low)).sum()
    assert abs(weights.log_mean - exact) < 4 * weights.relative_error < 0.15


def plane(x):
    return x[:, 0] + x[:, 1]


@pytest.mark.parametrize(
    ("f", "threshold", "path", "exact"),
    [
        (plane, 5, Levels, stats.norm.logsf(5 / math.sqrt(2))),
        (lambda x: (x > 1).sum(axis=1), 4, Levels, 4 * stats.norm.logsf(1)),
        (plane, 8, lambda box: Rays(box, 0, 1), stats.norm.logsf(8 / math.sqrt(2))),
        (
            lambda x: -abs(x).max(axis=1),
            -0.1,
            lambda box: Rays(box, 0, 1),
            4 * math.log(math.erf(0.1 / 2**0.5)),
        ),
    ],
)
@np.errstate(all="ignore")
def test_replicates_are_unbiased_and_their_bound_is_calibrated(f, threshold, path, exact):
    rng = np.random.default_rng(0)
    pilot = run_pilot(path(BlackBox(f, 4, threshold)), rng, -100, 10**6)
    weights = run_replicates(pilot, rng, 4000, 30)
    assert abs(weights.log_mean - exact) < 4 * weights.relative_error < 0.3
    assert sum(Weights(logs).log_lower(0.05) > exact for logs in weights.logs.reshape(1000, 4)) <= 50


@np.errstate(all="ignore")
def test_a_false_belief_in_homogeneity_only_lowers_the_estimate():
    rng = np.random.default_rng(0)
    box = BlackBox(lambda x: np.minimum(plane(x), 3 + (plane(x) - 3) / 1.1), 4, 6)
    weights = run_replicates(run_pilot(Rays(box, 0, 1), rng, -100, 10**6), rng, 400, 100)
    assert abs(weights.log_mean - stats.norm.logsf(6.3 / math.sqrt(2))) < 4 * weights.relative_error < 0.6
    assert Rays.find(box, rng) is None
