"""What an assertion requires of a probability or a mean, as a contest between sequential tests."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from theorems.errors import InputError
from theorems.evidence.arguments import real_number
from theorems.evidence.sequential import (
    Batch,
    Bets,
    Contest,
    Gambler,
    bets_on_probability,
    bets_on_range,
    bets_on_variance,
)


@dataclass(frozen=True)
class Limit:
    name: str  # the argument that gave it
    value: float
    side: int  # 1 if the quantity must not be above the value, -1 if not below
    slack: float

    @property
    def edge(self) -> float:
        """A pass certifies that the quantity is on the right side of this."""
        return self.value + self.side * self.slack


@dataclass(frozen=True)
class Requirement:
    quantity: str
    limits: list[Limit]
    # Given a null value, the side to bet on and the gap to detect.
    bets: Callable[[float, int, float], list[Bets]]
    premises: "Premises"

    def samples_needed(self, truth: float, alpha: float) -> int:
        return self.contest(alpha).samples_needed(self.premises.widest_law(real_number("truth", truth)))

    def contest(self, alpha: float) -> Contest:
        # Either limit can raise a false alarm, so they share alpha. A false pass needs one wrong test alone.
        share = alpha / len(self.limits)
        return Contest(
            [Gambler(self.bets(limit.value, limit.side, limit.slack), share) for limit in self.limits],
            [Gambler(self.bets(limit.edge, -limit.side, limit.slack), alpha) for limit in self.limits],
        )

    def __str__(self) -> str:
        signs = {"at_most": "<=", "at_least": ">=", "equals": "=="}
        parts = (f"{self.quantity} {signs[limit.name]} {limit.value:.12g}" for limit in self.limits)
        return " and ".join(dict.fromkeys(parts))


@dataclass(frozen=True)
class Premises:
    """What the caller vouches for about a law. No test of a mean is valid without one of them."""

    low: float
    high: float
    deviation: float

    @classmethod
    def read(cls, within: tuple[float, float] | None, variance_at_most: float | None) -> "Premises":
        try:
            first, second = (-math.inf, math.inf) if within is None else within
        except (TypeError, ValueError):
            raise InputError(f"within={within!r} must be a pair (low, high)") from None
        low, high = (real_number("within", end, finite=False) for end in (first, second))
        if not low < high:
            raise InputError(f"within={within!r} must have its low end first, and below the high end")
        if variance_at_most is None:
            if math.isinf(high - low):
                raise InputError(
                    "a mean cannot be tested without a finite range within=(low, high) or variance_at_most=: "
                    "a value too rare to be drawn could move it anywhere"
                )
            return cls(low, high, math.inf)
        if real_number("variance_at_most", variance_at_most) <= 0:
            raise InputError(f"variance_at_most={variance_at_most!r} must be positive")
        return cls(low, high, math.sqrt(variance_at_most))

    def widest_law(self, mean: float) -> Batch:
        """A two-point law with this mean and all the variance allowed, which is the hardest to test."""
        if not self.low <= mean <= self.high:
            raise InputError(f"truth={mean!r} must lie between {self.low!r} and {self.high!r}")
        down, up = mean - self.low, self.high - mean
        if down and up and (down / self.deviation) * (up / self.deviation) > 1:
            down = min(down, max(self.deviation, self.deviation * (self.deviation / up)))
            up = self.deviation * (self.deviation / down)
        down, up = min(down, 1e300), min(up, 1e300)
        return np.clip([mean - down, mean + up], self.low, self.high), np.array([up, down]) / (up + down)

    def bets(self, null: float, side: int, gap: float) -> list[Bets]:
        bets = []
        if math.isfinite(self.deviation):
            bets.append(bets_on_variance(null, side, self.deviation, gap))
        if math.isfinite(span := self.high - self.low):
            # The best stake is least for a law on the two ends, where it is gap / (room on the far side).
            bets.append(
                bets_on_range(null, side, self.low if side == 1 else self.high, min(gap / span, 1) / 2)
            )
        return bets


def on_probability(
    at_most: float | None, at_least: float | None, equals: float | None, tolerance: float | None
) -> Requirement:
    share = _positive_tolerance(0.1 if tolerance is None else tolerance)
    limits = _limits(at_most, at_least, equals, lambda value: share * min(value, 1 - value))
    for limit in limits:
        if not 0 < limit.value < 1:
            raise InputError(
                f"{limit.name}={limit.value!r} must lie strictly between 0 and 1. Sampling cannot show that "
                "something never or always happens: give a bound such as 1e-4, or assert on each sample"
            )
        if not 0 < limit.edge < 1 or limit.edge == limit.value:
            raise InputError(f"tolerance={share!r} leaves nothing to test for {limit.name}={limit.value!r}")
    return Requirement(
        "probability", limits, lambda *test: [bets_on_probability(*test)], Premises(0, 1, math.inf)
    )


def on_mean(
    at_most: float | None,
    at_least: float | None,
    equals: float | None,
    tolerance: float | None,
    premises: Premises,
) -> Requirement:
    default = 0.01 * min(premises.high - premises.low, premises.deviation)
    slack = _positive_tolerance(default if tolerance is None else tolerance)
    limits = _limits(at_most, at_least, equals, lambda _: slack)
    for limit in limits:
        if not premises.low <= limit.value <= premises.high:
            raise InputError(
                f"{limit.name}={limit.value!r} lies outside within=({premises.low!r}, {premises.high!r}), "
                "so no sample has any bearing on it"
            )
        if limit.edge == limit.value:
            raise InputError(f"tolerance={slack!r} is lost in rounding beside {limit.name}={limit.value!r}")
    return Requirement("mean", limits, premises.bets, premises)


def _limits(
    at_most: float | None, at_least: float | None, equals: float | None, slack: Callable[[float], float]
) -> list[Limit]:
    if (equals is None) == (at_most is None and at_least is None):
        raise InputError("give at_most=, at_least= or both, or else equals= alone")
    given = [
        ("at_least", at_least, -1),
        ("at_most", at_most, 1),
        ("equals", equals, -1),
        ("equals", equals, 1),
    ]
    numbers = [(name, real_number(name, value), side) for name, value, side in given if value is not None]
    if numbers[0][1] > numbers[-1][1]:
        raise InputError(f"at_least={at_least!r} is above at_most={at_most!r}")
    return [Limit(name, value, side, slack(value)) for name, value, side in numbers]


def _positive_tolerance(tolerance: float) -> float:
    if real_number("tolerance", tolerance) <= 0:
        raise InputError(f"tolerance={tolerance!r} must be positive: no sample settles an exact boundary")
    return float(tolerance)
