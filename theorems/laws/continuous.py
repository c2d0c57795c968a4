"""Gaussian, uniform and Laplace laws."""

import math

import numpy as np
from flint import arb, fmpq
from scipy import special

from theorems.laws import numbers
from theorems.laws.base import Floats
from theorems.laws.density import Continuous, converges
from theorems.laws.enclosing import finite, monotone, positive
from theorems.laws.incomplete import normal_tail
from theorems.laws.kernels import Kernel, NormalKernel
from theorems.laws.maps import Abs, Chain, Linear, Power
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, Undefined, ball, exact_text, to_float
from theorems.laws.shaped import TWO, Beta, Gamma


class Normal(Continuous):
    def __init__(self, mean: Number, variance: Number) -> None:
        self.squared = positive("a variance", variance, or_zero=True)
        self.centre, self.smooth = finite("a mean", mean), variance > 0

    @property
    def spread(self) -> Number:  # type: ignore[override]
        # Not stored, so that it follows the working precision.
        return numbers.sqrt(self.squared)

    def _standard(self, y: Number, upper: bool) -> Number:
        return normal_tail(y if upper else -y)

    def kernel(self, exact: bool) -> Kernel:
        return NormalKernel()

    def _pull(self, y: Number) -> Number:
        return numbers.exp(-y * y / 2) / (2 * arb.pi()).sqrt()

    def mean(self) -> Number:
        return self.centre

    median = mean

    def variance(self) -> Number:
        return self.squared

    def mgf(self, s: Number) -> Number:
        return numbers.exp(s * (self.centre + s * self.squared / 2))

    def cumulants(self, order: int) -> list[Number]:
        return [self.centre, self.squared, *[ZERO] * order][:order]

    def absolute_moment(self, p: Number) -> Number:
        if self.centre == 0 and self.smooth:
            return Gamma(HALF, 2 * self.squared).moment(p / 2)
        return INFINITY if self.smooth and p <= -1 else super().absolute_moment(p)

    def from_gaussian(self, z: Floats) -> Floats:
        return self._placed(z[:, 0])

    def __str__(self) -> str:
        return f"N({exact_text(self.centre)}, {exact_text(self.squared)})"


class Uniform(Continuous):
    def __init__(self, low: Number, high: Number) -> None:
        if finite("an end of an interval", high) < finite("an end of an interval", low):
            raise Undefined("a uniform law's interval is empty")
        self.high = high
        super().__init__(low, high - low)

    def _standard(self, y: Number, upper: bool) -> Number:
        return numbers.minimum(ONE, numbers.maximum(ZERO, 1 - y if upper else y))

    def kernel(self, exact: bool) -> Kernel:
        return Beta(ONE, ONE).kernel(exact)

    def _pull(self, y: Number) -> Number:
        return self._standard(y, True) * self._standard(y, False) / 2

    def mean(self) -> Number:
        return self.centre + self.spread / 2

    median = mean

    def variance(self) -> Number:
        return self.spread * self.spread / 12

    def mgf(self, s: Number) -> Number:
        half = ball(s * self.spread / 2)
        if half == 0:
            return numbers.exp(s * self.centre)
        ratio = numbers.hull(ONE, half.cosh()) if half.contains(0) else half.sinh() / half
        return numbers.exp(s * self.mean()) * ratio

    def cumulants(self, order: int) -> list[Number]:
        return [self.mean(), *(fmpq.bernoulli(k) * self.spread**k / k for k in range(2, order + 1))]

    def absolute_moment(self, p: Number) -> Number:
        if self.smooth and p > 0:
            low, high = (x * numbers.power(numbers.magnitude(x), p) for x in self.support())
            return (high - low) / ((p + 1) * self.spread)
        if self.smooth and self.centre == 0:
            return numbers.times(numbers.power(self.spread, p), Beta(ONE, ONE).moment(p))
        if self.smooth and p <= -1 and self.centre <= 0 <= self.high:
            return INFINITY
        return self.expect((Abs(), Power(p)))

    def moment(self, p: Number) -> Number:
        return self.absolute_moment(p) if self.centre >= 0 and self.smooth else super().moment(p)

    def support(self) -> tuple[Number, Number]:
        return self.centre, self.high

    def from_gaussian(self, z: Floats) -> Floats:
        inward: Floats = to_float(self.spread) * special.ndtr(-np.abs(z[:, 0]))
        return np.where(z[:, 0] > 0, to_float(self.high) - inward, to_float(self.centre) + inward)

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self._placed(rng.random(size))

    def __str__(self) -> str:
        return f"Uniform({exact_text(self.centre)}, {exact_text(self.high)})"


class Laplace(Continuous):
    def __init__(self, mean: Number, scale: Number) -> None:
        super().__init__(finite("a mean", mean), positive("a scale", scale, or_zero=True))

    def _standard(self, y: Number, upper: bool) -> Number:
        def tail(y: Number) -> Number:
            return numbers.exp(-y) / 2 if y >= 0 else 1 - numbers.exp(y) / 2

        return monotone(tail, (y if upper else -y, -1))

    def _pull(self, y: Number) -> Number:
        size = numbers.magnitude(y)
        return (size + 1) * numbers.exp(-size) / 2

    def expect(self, chain: Chain) -> Number:
        right, left = (
            Gamma(ONE, self.spread).expect((Linear(way, self.centre), *chain)) for way in (ONE, -ONE)
        )
        return numbers.times(HALF, numbers.plus(right, left))

    def mean(self) -> Number:
        return self.centre

    median = mean

    def variance(self) -> Number:
        return 2 * self.spread * self.spread

    def mgf(self, s: Number) -> Number:
        room = 1 - s * s * self.spread * self.spread
        return numbers.exp(s * self.centre) / room if converges(room) else INFINITY

    def cumulants(self, order: int) -> list[Number]:
        one_side = Gamma(TWO, self.spread).cumulants(order)
        return [self.centre, *(one_side[k] if k % 2 else ZERO for k in range(1, order))]

    def absolute_moment(self, p: Number) -> Number:
        return Gamma(ONE, self.spread).moment(p) if self.centre == 0 else super().absolute_moment(p)

    def from_gaussian(self, z: Floats) -> Floats:
        return self._placed(-np.sign(z[:, 0]) * (special.log_ndtr(-np.abs(z[:, 0])) + math.log(2)))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self._placed(rng.laplace(size=size))

    def __str__(self) -> str:
        return f"Laplace({exact_text(self.centre)}, {exact_text(self.spread)})"
