"""Assertions about a probability or a mean, for use in any test.

An assertion raises `AssertionError` once its claim is refuted, and returns once the claim is established up
to a slack. Each of the two is wrong with probability at most `alpha`, provided that the samples are
independent draws from one law. Where the truth lies within the slack, either may happen. If `max_samples`
reaches neither end, it raises `Inconclusive`: it never passes for lack of samples.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from theorems.errors import Inconclusive, InputError
from theorems.evidence.arguments import error_rate, seeded, whole_number
from theorems.evidence.confidence import coarsened
from theorems.evidence.requirements import Premises, Requirement, on_mean, on_probability
from theorems.evidence.sequential import Batch, Gambler, bets_on_range

__all__ = [
    "Established",
    "assert_mean",
    "assert_probability",
    "samples_for_mean",
    "samples_for_probability",
]

Sampler = Callable[[np.random.Generator, int], ArrayLike]

_ALPHA, _MAX_SAMPLES = 1e-9, 10**7
_OUTCOMES = np.array([0.0, 1.0])

# The sum of alpha over this process's assertions, from which the pytest plugin bounds a run's false alarms.
alpha_spent = 0.0


@dataclass(frozen=True)
class Established:
    """A pass. The true value lies strictly between `low` and `high`, but for a chance of `alpha`."""

    claim: str
    low: float
    high: float
    estimate: float
    samples: int
    alpha: float
    seed: int


def assert_probability(
    trial: Sampler,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    equals: float | None = None,
    alpha: float = _ALPHA,
    tolerance: float | None = None,
    max_samples: int = _MAX_SAMPLES,
    seed: int = 0,
) -> Established:
    """Assert a bound on the probability of True, where `trial(rng, size)` returns `size` booleans.

    The slack for a bound b is `tolerance` × min(b, 1 − b), with a tolerance of 0.1 by default.

    >>> assert_probability(lambda rng, size: rng.normal(size=size) > 2, at_most=0.05).claim
    'probability <= 0.05'
    """
    __tracebackhide__ = True

    def summarise(outcomes: NDArray[Any]) -> Batch:
        if outcomes.dtype != bool:
            other = outcomes[(outcomes != 0) & (outcomes != 1)]
            if outcomes.dtype.kind == "f" or len(other):
                example = (other if len(other) else outcomes)[0]
                raise InputError(
                    f"{_name(trial)} must return booleans, not {outcomes.dtype} like {_spelled(example)}"
                )
        hits = np.count_nonzero(outcomes)
        return _OUTCOMES, np.array([len(outcomes) - hits, hits], float)

    requirement = on_probability(at_most, at_least, equals, tolerance)
    return _decide(requirement, trial, summarise, alpha, max_samples, seed)


def assert_mean(
    sample: Sampler,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    equals: float | None = None,
    within: tuple[float, float] | None = None,
    variance_at_most: float | None = None,
    alpha: float = _ALPHA,
    tolerance: float | None = None,
    max_samples: int = _MAX_SAMPLES,
    seed: int = 0,
) -> Established:
    """Assert a bound on a mean, where `sample(rng, size)` returns `size` numbers.

    It needs a range `within`, a bound `variance_at_most`, or both. The slack is `tolerance`, by default 1%
    of the range or of the stated standard deviation, whichever is less.

    >>> assert_mean(lambda rng, size: rng.random(size), equals=0.5, within=(0, 1)).high
    0.51
    """
    __tracebackhide__ = True
    premises = Premises.read(within, variance_at_most)
    requirement = on_mean(at_most, at_least, equals, tolerance, premises)
    # Half the squared difference of two draws has the variance as its mean, so that premise can be tested.
    variance_doubter = Gambler([bets_on_range(1, 1, 0, 0.01)], error_rate(alpha))

    def summarise(drawn: NDArray[Any]) -> Batch:
        values = drawn.astype(float)
        if not (finite := np.isfinite(values)).all():
            raise InputError(f"{_name(sample)} returned {_spelled(values[~finite][0])}")
        # A value that rounding alone has pushed past an end counts as lying on it.
        rounding = 4 * float(np.finfo(drawn.dtype).eps) * np.abs(values) if drawn.dtype.kind == "f" else 0
        if (outside := (values + rounding < premises.low) | (values - rounding > premises.high)).any():
            raise InputError(f"{_name(sample)} returned {values[outside][0]}, outside within={within!r}")
        values = np.clip(values, premises.low, premises.high)
        if variance_at_most is None:
            return coarsened(np.sort(values))
        steps = np.minimum(np.abs(values[1::2] - values[:-1:2]) / premises.deviation, 1e100)
        variance_doubter.play(coarsened(np.sort(steps**2 / 2)))
        if variance_doubter.rejected:
            raise InputError(f"{_name(sample)} has a variance above variance_at_most={variance_at_most!r}")
        return values, np.ones(len(values))

    return _decide(requirement, sample, summarise, alpha, max_samples, seed)


def samples_for_probability(
    truth: float,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    equals: float | None = None,
    alpha: float = _ALPHA,
    tolerance: float | None = None,
) -> int:
    """About how many samples `assert_probability` draws when the probability is `truth`."""
    return on_probability(at_most, at_least, equals, tolerance).samples_needed(truth, error_rate(alpha))


def samples_for_mean(
    truth: float,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    equals: float | None = None,
    within: tuple[float, float] | None = None,
    variance_at_most: float | None = None,
    alpha: float = _ALPHA,
    tolerance: float | None = None,
) -> int:
    """About how many samples `assert_mean` draws from the widest law allowed whose mean is `truth`."""
    premises = Premises.read(within, variance_at_most)
    return on_mean(at_most, at_least, equals, tolerance, premises).samples_needed(truth, error_rate(alpha))


def _decide(
    requirement: Requirement,
    sampler: Sampler,
    summarise: Callable[[NDArray[Any]], Batch],
    alpha: float,
    max_samples: int,
    seed: int,
) -> Established:
    __tracebackhide__ = True
    global alpha_spent
    alpha, rng, total = error_rate(alpha), seeded(seed), 0.0
    alpha_spent += alpha
    previous = np.empty(0)

    def draw(size: int) -> Batch:
        nonlocal total, previous
        drawn = _drawn(sampler, rng, size)
        values, counts = summarise(drawn)
        if _repeats(drawn, previous):
            raise InputError(
                f"{_name(sampler)} returned the same values twice. It must draw from the rng it is given"
            )
        previous = drawn.copy()
        total += float(values @ counts)
        return values, counts

    contest = requirement.contest(alpha)
    samples = contest.run(draw, whole_number("max_samples", max_samples, 1))
    estimate = total / samples
    if contest.established:
        edges = {limit.side: limit.edge for limit in requirement.limits}
        low, high = edges.get(-1, -math.inf), edges.get(1, math.inf)
        return Established(str(requirement), low, high, estimate, samples, alpha, seed)
    seen = f"{samples:,} samples gave {estimate:.6g} (alpha={alpha:g}, seed={seed})"
    if contest.refuted:
        raise AssertionError(f"{requirement} is refuted: {seen}")
    at_limit = max(requirement.samples_needed(limit.value, alpha) for limit in requirement.limits)
    at_pace = samples / min(progress, 0.9) if (progress := contest.progress()) else at_limit
    raise Inconclusive(
        f"{requirement} is neither refuted nor established: {seen}. About {_rounded(at_pace)} samples are "
        f"needed at this pace, and up to {_rounded(max(at_limit, at_pace))} if it holds with equality. "
        "Raise max_samples or tolerance."
    )


def _rounded(count: float) -> str:
    return f"{float(f'{count:.2g}'):,.0f}"


def _drawn(sampler: Sampler, rng: np.random.Generator, size: int) -> NDArray[Any]:
    try:
        values = np.asarray(sampler(rng, size))
    except Exception as error:
        # assume() steers Hypothesis by raising. Any other exception must not pass for a refutation.
        if type(error).__module__.startswith("hypothesis."):
            raise
        raise InputError(
            f"{_name(sampler)}, called as (rng, {size}), raised {type(error).__name__}: {error}"
        ) from error
    if values.shape != (size,) or values.dtype.kind not in "biuf":
        raise InputError(
            f"{_name(sampler)} must return a value for each sample, in shape ({size},), "
            f"but returned {values.dtype} of shape {values.shape}"
        )
    return values


def _repeats(drawn: NDArray[Any], previous: NDArray[Any]) -> bool:
    """Whether two batches begin alike for so long that chance would do it less than once in 1e30."""
    common = drawn[: len(previous)]
    if not (common.any() and (common == previous[: len(common)]).all()):
        return False
    # No law makes these values likelier than their own frequencies do.
    counts = np.unique(common, return_counts=True)[1]
    return bool(counts @ np.log10(counts / len(common)) < -30)


def _name(sampler: Sampler) -> str:
    if code := getattr(sampler, "__code__", None):
        return f"{code.co_filename}:{code.co_firstlineno}: the sampler {code.co_name}"
    return f"the sampler {sampler!r}"


def _spelled(value: float) -> str:
    return "NaN" if math.isnan(value) else str(value)
