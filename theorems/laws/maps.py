"""Elementary maps of the line, on numbers, on arrays and on complex balls (for Arb's integrator)."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from flint import acb, fmpq

from theorems.laws import numbers
from theorems.laws.base import Floats
from theorems.laws.numbers import INFINITY, ZERO, Number, exact_text, is_infinite, maximum, minimum, to_float

Interval: TypeAlias = tuple[Number, Number]


class Map:
    def __call__(self, x: Number) -> Number:
        """The value, or the limit at an infinite x."""
        raise NotImplementedError

    def floats(self, x: Floats) -> Floats:
        raise NotImplementedError

    def complex(self, x: acb, analytic: bool) -> acb:
        """The value, which is not finite if `analytic` and the map has a kink or a cut in the ball."""
        raise NotImplementedError

    def logs(self, x: Floats) -> tuple[Floats | float, Floats]:
        """The sign and the logarithm of the size, which stay finite where the value overflows."""
        values = self.floats(x)
        return np.sign(values), np.log(np.abs(values))

    def image(self, low: Number, high: Number) -> Interval:
        return self(low), self(high)

    def preimages(self, y: float) -> list[float]:
        raise NotImplementedError

    def kinks(self) -> list[float]:
        """Where it is not analytic."""
        return [0.0]

    def describe(self, inner: str) -> str:
        raise NotImplementedError


Chain: TypeAlias = tuple[Map, ...]


@dataclass(frozen=True)
class Linear(Map):
    scale: Number
    shift: Number

    def __call__(self, x: Number) -> Number:
        return numbers.plus(numbers.times(self.scale, x), self.shift)

    def floats(self, x: Floats) -> Floats:
        return to_float(self.scale) * x + to_float(self.shift)

    def complex(self, x: acb, analytic: bool) -> acb:
        return x * self.scale + self.shift

    def image(self, low: Number, high: Number) -> Interval:
        if self.scale > 0:
            return self(low), self(high)
        return (self(high), self(low)) if self.scale < 0 else (-INFINITY, INFINITY)

    def preimages(self, y: float) -> list[float]:
        scale = to_float(self.scale)
        return [(y - to_float(self.shift)) / scale] if scale else []

    def kinks(self) -> list[float]:
        return []

    def describe(self, inner: str) -> str:
        scale = "" if self.scale == 1 else "-" if self.scale == -1 else f"{exact_text(self.scale)}·"
        sign, size = "-" if self.shift < 0 else "+", exact_text(numbers.magnitude(self.shift))
        shift = "" if self.shift == 0 else f" {sign} {size}"
        return f"{scale}{inner}{shift}"


class Abs(Map):
    def __call__(self, x: Number) -> Number:
        return numbers.magnitude(x)

    def floats(self, x: Floats) -> Floats:
        return np.abs(x)

    def complex(self, x: acb, analytic: bool) -> acb:
        return x.real_abs(analytic)

    def image(self, low: Number, high: Number) -> Interval:
        return maximum(maximum(low, -high), ZERO), maximum(-low, high)

    def preimages(self, y: float) -> list[float]:
        return [y, -y] if y > 0 else []

    def describe(self, inner: str) -> str:
        return f"|{inner}|"


@dataclass(frozen=True)
class Power(Map):
    """x^p, where x >= 0 unless p is a positive whole number."""

    exponent: Number

    @property
    def whole(self) -> int:
        """The exponent if it is a positive whole number, else 0."""
        p = self.exponent
        return int(p.p) if isinstance(p, fmpq) and p.q == 1 and p > 0 else 0

    def __call__(self, x: Number) -> Number:
        if is_infinite(x):
            return ZERO if self.exponent < 0 else x if self.whole % 2 else INFINITY
        return INFINITY if x == 0 and self.exponent < 0 else numbers.power(x, self.exponent)

    def floats(self, x: Floats) -> Floats:
        return x ** to_float(self.exponent)

    def complex(self, x: acb, analytic: bool) -> acb:
        if self.whole:
            return x**self.whole
        if not analytic and self.exponent > 0 and x.real.contains(0):
            return acb(self(x.real.nonnegative_part()))
        return x.pow(acb(self.exponent), analytic)

    def logs(self, x: Floats) -> tuple[Floats | float, Floats]:
        return np.sign(x) if self.whole % 2 else 1.0, to_float(self.exponent) * np.log(np.abs(x))

    def image(self, low: Number, high: Number) -> Interval:
        if self.whole % 2 == 0:
            low, high = Abs().image(low, high)
        return (self(low), self(high)) if self.exponent > 0 else (self(high), self(low))

    def preimages(self, y: float) -> list[float]:
        root = float(np.abs(y) ** to_float(1 / self.exponent))
        return [root, -root]

    def kinks(self) -> list[float]:
        return [] if self.whole else [0.0]

    def describe(self, inner: str) -> str:
        return f"sqrt({inner})" if self.exponent == numbers.HALF else f"({inner})^{exact_text(self.exponent)}"


class Exp(Map):
    def __call__(self, x: Number) -> Number:
        return (x if x > 0 else ZERO) if is_infinite(x) else numbers.exp(x)

    def floats(self, x: Floats) -> Floats:
        return np.exp(x)

    def complex(self, x: acb, analytic: bool) -> acb:
        return x.exp()

    def logs(self, x: Floats) -> tuple[Floats | float, Floats]:
        return 1.0, x

    def preimages(self, y: float) -> list[float]:
        return [float(np.log(y))] if y > 0 else []

    def kinks(self) -> list[float]:
        return []

    def describe(self, inner: str) -> str:
        return f"exp({inner})"


class Log(Map):
    def __call__(self, x: Number) -> Number:
        return -INFINITY if x <= 0 else x if is_infinite(x) else numbers.log(x)

    def floats(self, x: Floats) -> Floats:
        return np.log(x)

    def complex(self, x: acb, analytic: bool) -> acb:
        return x.log(analytic)

    def image(self, low: Number, high: Number) -> Interval:
        return self(low) if low > 0 else -INFINITY, self(high)

    def preimages(self, y: float) -> list[float]:
        return [float(np.exp(y))]

    def describe(self, inner: str) -> str:
        return f"log({inner})"


@dataclass(frozen=True)
class Clip(Map):
    low: Number
    high: Number

    def __call__(self, x: Number) -> Number:
        return minimum(maximum(x, self.low), self.high)

    def floats(self, x: Floats) -> Floats:
        return np.clip(x, to_float(self.low), to_float(self.high))

    def complex(self, x: acb, analytic: bool) -> acb:
        if not is_infinite(self.low):
            x = x.real_max(acb(self.low), analytic)
        return x if is_infinite(self.high) else x.real_min(acb(self.high), analytic)

    def preimages(self, y: float) -> list[float]:
        return [y]

    def kinks(self) -> list[float]:
        return [to_float(end) for end in (self.low, self.high) if not is_infinite(end)]

    def describe(self, inner: str) -> str:
        if not is_infinite(self.low):
            inner = f"max({inner}, {exact_text(self.low)})"
        return inner if is_infinite(self.high) else f"min({inner}, {exact_text(self.high)})"


def through(chain: Chain, x: Number) -> Number:
    for step in chain:
        x = step(x)
    return x


def image(chain: Chain, interval: Interval) -> Interval:
    for step in chain:
        interval = step.image(*interval)
    return interval


def kinks(chain: Chain) -> list[float]:
    """Points among which are all those where the composition is not analytic."""
    points: list[float] = []
    for step in reversed(chain):
        points = [x for y in points for x in step.preimages(y)] + step.kinks()
    return points
