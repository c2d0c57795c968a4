"""Compare the laws' tails with mpmath over their whole range, in both modes, and time them.

    python benchmarks/law_accuracy.py [CASES PER FAMILY] [SEED]

The reference integrates each density by mpmath's quadrature, or adds up the masses. It exits 1 if a
rigorous ball misses the reference, or an estimate is off by more than 1e-8 in its logarithm.
"""

import math
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from statistics import median
from typing import Any

import mpmath as mp
from flint import arb, fmpq

from theorems import laws
from theorems.laws import numbers

DIGITS = 50
# The reference is trusted to this relative error.
REFERENCE_ERROR = 1e-22
ESTIMATE_ERROR = 1e-8


def real(x: fmpq) -> Any:
    return mp.mpf(int(x.p)) / int(x.q)


def short(x: float, digits: int = 4) -> fmpq:
    return numbers.rational(numbers.number(float(f"{x:.{digits}g}")))


def outward_mass(log_density: Callable[[Any], Any], start: Any, sign: int) -> Any:
    """The integral of a log-concave density from `start` away from its mode."""
    height, step = log_density(start), mp.mpf(1)
    while height - log_density(start + sign * step) > 2:
        step /= 4
    cuts = [mp.mpf(0), step]
    while height - log_density(start + sign * cuts[-1]) < 75:
        cuts.append(2 * cuts[-1])
    scaled = mp.quad(lambda v: mp.exp(log_density(start + sign * v) - height), cuts, method="gauss-legendre")
    return scaled * mp.exp(height)


def sides(log_density: Callable[[Any], Any], at: Any, mode: Any) -> tuple[Any, Any]:
    """The mass below and above a point."""
    far = outward_mass(log_density, at, 1 if at > mode else -1)
    return (1 - far, far) if at > mode else (far, 1 - far)


def gamma_sides(a: Any, x: Any) -> tuple[Any, Any]:
    norm = mp.loggamma(a)
    return sides(lambda u: a * u - mp.exp(u) - norm, mp.log(x), mp.log(a))


def beta_sides(a: Any, b: Any, x: Any) -> tuple[Any, Any]:
    norm = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)
    return sides(lambda u: a * u - (a + b) * mp.log1p(mp.exp(u)) - norm, mp.log(x / (1 - x)), mp.log(a / b))


@dataclass(frozen=True)
class Case:
    law: laws.Law
    threshold: fmpq
    #: P(X < threshold) and P(X >= threshold).
    truth: tuple[Any, Any]


def size(rng: Random, least: float = -1.5) -> float:
    return float(10 ** rng.uniform(least, rng.choice((1, 3, 7, 9))))


def depth(rng: Random) -> float:
    """A number of standard deviations."""
    return float(rng.choice((-1, 1)) * 10 ** rng.uniform(-1, rng.choice((0.8, 0.8, 2, 3.4))))


def normal(rng: Random) -> Case:
    variance, z = short(size(rng)), depth(rng)
    t = short(z * math.sqrt(float(variance)))
    score = real(t) / mp.sqrt(real(variance))
    return Case(laws.Normal(fmpq(0), variance), t, (mp.ncdf(score), mp.ncdf(-score)))


def near(mean: float, z: float) -> float:
    """About z standard deviations from the mean of a gamma or Poisson law."""
    stretch = 1 + abs(z) / math.sqrt(mean)
    return mean * stretch if z > 0 else mean / stretch**1.1


def gamma(rng: Random) -> Case:
    a = short(size(rng))
    x = short(near(float(a), depth(rng)), 12)
    return Case(laws.Gamma(a, fmpq(1)), x, gamma_sides(real(a), real(x)))


def beta(rng: Random) -> Case:
    a, b = short(size(rng)), short(size(rng))
    odds = a / b * short(near(1 / float(1 / a + 1 / b), depth(rng)) * float(1 / a + 1 / b), 12)
    x = odds / (1 + odds)
    return Case(laws.Beta(a, b), x, beta_sides(real(a), real(b), real(x)))


def cap(rng: Random) -> Case:
    d = 2 + int(size(rng))
    t = short(math.tanh(max(-6, min(6, depth(rng) / math.sqrt(d)))), 8)
    half = mp.mpf(d - 1) / 2
    return Case(laws.Sphere(d).coordinate(0), t, beta_sides(half, half, (1 + real(t)) / 2))


def binomial(rng: Random) -> Case:
    n, p = 1 + int(size(rng)), short(10 ** -rng.expovariate(0.7) * 0.99)
    p = rng.choice((p, 1 - p))
    k = max(1, min(n, round(n * float(p) + depth(rng) * math.sqrt(n * float(p * (1 - p))))))
    if n > 200:
        return Case(laws.Binomial(n, p), fmpq(k), beta_sides(mp.mpf(k), mp.mpf(n - k + 1), real(p))[::-1])
    masses = [math.comb(n, j) * real(p) ** j * real(1 - p) ** (n - j) for j in range(n + 1)]
    return Case(laws.Binomial(n, p), fmpq(k), (mp.fsum(masses[:k]), mp.fsum(masses[k:])))


def poisson(rng: Random) -> Case:
    rate = short(size(rng, -4))
    k = max(1, round(near(float(rate), depth(rng))))
    return Case(laws.Poisson(rate), fmpq(k), gamma_sides(mp.mpf(k), real(rate))[::-1])


FAMILIES = (normal, gamma, beta, cap, binomial, poisson)


@dataclass(frozen=True)
class Outcome:
    contained: bool
    bits: float
    #: The error in the logarithm of the estimate; past e^-1000, for each 1000 of that logarithm.
    error: float
    seconds: tuple[float, float]


def compare(case: Case) -> Iterator[Outcome]:
    for upper, truth in zip((False, True), case.truth, strict=True):
        values, seconds = [], []
        for bits, rigorous in ((64, False), (128, True)):
            with numbers.arithmetic(bits, rigorous=rigorous):
                start = time.process_time()
                values.append(case.law.beyond(case.threshold, upper, strict=not upper))
                seconds.append(time.process_time() - start)
        with numbers.arithmetic(200):
            reference = arb(tuple(map(int, truth.man_exp)))
            estimate, certain = map(numbers.ball, values)
            error = abs(estimate.mid().log() - reference.log()) / (1 + abs(reference.log()) / 1000)
            contained = certain.overlaps(reference * arb(1, REFERENCE_ERROR))
        yield Outcome(
            contained, min(128, certain.rel_accuracy_bits()), float(error), (seconds[0], seconds[1])
        )


def sweep(family: Callable[[Random], Case], count: int, seed: int) -> list[tuple[Case, Outcome]]:
    rng = Random(f"{family.__name__} {seed}")
    with mp.workdps(DIGITS):
        cases = [family(rng) for _ in range(count)]
    return [(case, outcome) for case in cases for outcome in compare(case)]


def is_wrong(outcome: Outcome) -> bool:
    return not (outcome.contained and outcome.error <= ESTIMATE_ERROR and outcome.bits >= 80)


def main(count: int = 300, seed: int = 0) -> int:
    print(
        "| family | tails | wrong | worst estimate | fewest bits | search µs, median | rigorous ms, worst |"
    )
    print("| --- " * 7 + "|")
    wrong = []
    for family in FAMILIES:
        results = sweep(family, count, seed)
        outcomes = [outcome for _, outcome in results]
        wrong += [each for each in results if is_wrong(each[1])]
        print(
            f"| {family.__name__} | {len(outcomes)} | {sum(map(is_wrong, outcomes))} "
            f"| {max(each.error for each in outcomes):.0e} | {min(each.bits for each in outcomes)} "
            f"| {median(each.seconds[0] for each in outcomes) * 1e6:.0f} "
            f"| {max(each.seconds[1] for each in outcomes) * 1e3:.1f} |"
        )
    for case, outcome in wrong:
        print(f"{case.law} at {numbers.decimal(case.threshold, 14)}: {outcome}")
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
