"""Wrong constants in the five theorems: `check` against plain `@given` with vectorised Monte Carlo.

The plain tests get ten times our CPU time on each claim, and at least half a second. They get every
advantage that needs no new machinery: the extremal function, the sufficient statistic in place of a
vector, log-scaled sizes and `target`. They refute at our alpha, by a Clopper–Pearson bound.
Run `python benchmarks/wrong_constants.py [SEEDS]`.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import math
import statistics
import sys
import time
from collections.abc import Callable
from fractions import Fraction
from itertools import combinations

import numpy as np
from hypothesis import HealthCheck, given, seed, settings, target
from hypothesis import strategies as st
from scipy.special import betaincinv

from theorems.catalogue import lookup
from theorems.search import check
from theorems.settings import Settings

DRAWS, ALPHA, TIME_FACTOR, LEAST_SECONDS = 100_000, Settings().alpha, 10, 0.5
PERCENTS = (1, 5, 20, 50)
sizes = st.floats(0, 16).map(lambda power: round(math.exp(power)))
shares = st.floats(0, 1, exclude_min=True, exclude_max=True)


def excess(hits: np.ndarray, bound: float) -> float:
    """How far the lower confidence bound on the chance of a hit lies above the bound, in logs."""
    count = int(hits.sum())
    return math.log(betaincinv(count, DRAWS - count + 1, ALPHA) / max(bound, 1e-300)) if count else -1000


# Each draws one case, and returns a positive number if it refutes the claim.
def gaussian(draw, rng, C=2, c=0.5):
    t = draw(st.floats(0, 10))
    return excess(np.abs(rng.standard_normal(DRAWS)) >= t, C * math.exp(-c * t**2))


def projection(draw, rng, a):
    k, eps = draw(sizes), draw(shares)
    bound = 2 * math.exp(-k * (a * eps**2 - eps**3 / 6))
    return excess(np.abs(rng.chisquare(k, DRAWS) / k - 1) > eps, bound)


def cap(draw, rng, c):
    d, eps = 1 + draw(sizes), draw(shares)
    return excess(2 * rng.beta((d - 1) / 2, (d - 1) / 2, DRAWS) - 1 >= eps, math.exp(-c * d * eps**2))


def sauer_shelah(draw, rng, s):
    n = draw(st.integers(1, 6))
    family = draw(st.sets(st.frozensets(st.integers(1, n)), min_size=1))
    subsets = (set(subset) for size in range(n + 1) for subset in combinations(range(1, n + 1), size))
    d = max(len(subset) for subset in subsets if len({each & subset for each in family}) == 2 ** len(subset))
    return len(family) - sum(math.comb(n, k) for k in range(d + 1)) + s


def polynomial(draw, rng, C):
    n, d = draw(st.integers(1, 1000)), draw(st.integers(0, 100))
    return math.log(sum(math.comb(n, k) for k in range(d + 1))) - math.log(C) - d * math.log(n)


def net(draw, rng, a):
    d, eps = draw(st.integers(1, 4)), draw(st.floats(0.05, 2))
    candidates, count = rng.uniform(-1, 1, (2000, d)), 0
    candidates = candidates[np.linalg.norm(candidates, axis=1) <= 1]
    while len(candidates):
        candidates, count = candidates[np.linalg.norm(candidates - candidates[0], axis=1) >= eps], count + 1
    return math.log(count) - d * math.log1p(a / eps)


# id, plain test, constant, its sharp value, and the direction that makes the claim false.
SHARP = [
    ("gaussian-lipschitz", gaussian, "c", Fraction(1, 2), 1),
    ("gaussian-lipschitz", gaussian, "C", Fraction(1), -1),
    ("johnson-lindenstrauss", projection, "a", Fraction(1, 4), 1),
    ("sauer-shelah-polynomial", polynomial, "C", Fraction(2), -1),
    ("epsilon-net", net, "a", Fraction(2), -1),
    ("spherical-cap", cap, "c", Fraction(1, 2), 1),
]
CASES = [
    *((*row, value * (1 + way * Fraction(p, 100)), f"{p}%") for *row, value, way in SHARP for p in PERCENTS),
    ("sauer-shelah", sauer_shelah, "s", Fraction(1), "by one"),
]


class Finished(BaseException):
    """Ends a Hypothesis run at once, with no time spent on shrinking."""


def plain_catches(case: Callable[..., float], constants: dict[str, float], seconds: float, run: int) -> bool:
    rng, deadline = np.random.default_rng(run), time.process_time() + seconds

    @seed(run)
    @settings(max_examples=500, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(st.data())
    def test(data):
        score = case(data.draw, rng, **constants)
        if score > 0 or time.process_time() > deadline:
            raise Finished(score > 0)
        target(float(score))

    try:
        while True:
            test()
            test = seed(int(rng.integers(2**32)))(test)
    except Finished as finished:
        return bool(finished.args[0])


def main(seeds: int) -> None:
    print("| claim | constant | off | theorems catches | median CPU s | plain `@given` catches |")
    print("| --- | --- | --- | --- | --- | --- |")
    totals = [0, 0]
    for name, case, constant, value, off in CASES:
        claim, ours, theirs, times = lookup(name).with_constants(**{constant: value}), 0, 0, []
        for run in range(seeds):
            start = time.process_time()
            ours += check(claim, Settings(seed=run)).verdict == "refuted"
            times.append(time.process_time() - start)
            theirs += plain_catches(
                case, {constant: float(value)}, max(LEAST_SECONDS, TIME_FACTOR * times[-1]), run
            )
        totals = [totals[0] + ours, totals[1] + theirs]
        cells = [f"`{name}`", f"{constant} = {float(value):g}", off, f"{ours}/{seeds}"]
        print(
            "|", " | ".join([*cells, f"{statistics.median(times):.2f}", f"{theirs}/{seeds}"]), "|", flush=True
        )
    print(f"| all | | | {totals[0]}/{seeds * len(CASES)} | | {totals[1]}/{seeds * len(CASES)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
