"""On sampled claims that hold with equality, the whole of `check` refutes no more often than alpha."""

import numpy as np
import pytest

from theorems import Claim, E, P, Settings, Var, check, function, gaussian, real, simulated
from theorems.evidence.estimates import AlphaBudget, Estimator
from theorems.evidence.judge import judge
from theorems.search.choosers import FromChoices
from theorems.search.trials import Trials

RUNS, ALPHA = 1000, 0.05
chance = real("p", at_least=0.1, at_most=0.9)
uniform = simulated("U", lambda rng, size: rng.random(size), within=(0, 1))
opaque = function(lambda z: z, lipschitz=1)(gaussian("Z"))


@pytest.mark.parametrize(
    "relation",
    [
        P(uniform <= chance) <= chance,
        E(uniform * chance) == chance / 2,
        P(opaque * chance >= E(opaque) * chance) <= 0.5,
    ],
    ids=["probability", "mean", "unknown centre"],
)
def test_false_alarms_stay_within_alpha(relation):
    claim = Claim("tight", relation)
    results = [check(claim, Settings(seed, ALPHA, effort=15, prove=False)) for seed in range(RUNS)]
    assert all(result.searched.sampled and 0 < result.false_alarm_bound <= ALPHA for result in results)
    assert sum(result.verdict == "refuted" for result in results) <= ALPHA * RUNS


def test_the_same_effort_does_catch_a_false_claim():
    claim = Claim("false", P(uniform <= chance) <= chance / 2)
    assert all(check(claim, Settings(seed, ALPHA, effort=30)).verdict == "refuted" for seed in range(20))


@pytest.mark.parametrize(
    ("average", "truth"),
    [(P(uniform <= 0.3), 0.3), (E(uniform), 0.5), (Var(uniform), 1 / 12), (P(opaque >= E(opaque)), 0.5)],
    ids=str,
)
def test_confirmation_alone_stays_within_alpha(average, truth):
    """`check` confirms only what a free look suggests, which would hide a loose interval."""
    trials = Trials(Claim("tight", average == truth), np.random.SeedSequence(0), AlphaBudget(ALPHA))
    misses = 0
    for seed in range(RUNS):
        _, evaluator = trials.plan.build(FromChoices({}), trials.workspace)
        evaluator.estimate = Estimator(np.random.default_rng(seed), budget=AlphaBudget(ALPHA))
        misses += judge(trials.sides, evaluator).status == "violated"
    assert misses <= ALPHA * RUNS
