"""Gamma and beta laws."""

import math

import numpy as np
from flint import arb, ctx, fmpq
from scipy import special

from theorems.laws import numbers, quantiles
from theorems.laws.base import Floats
from theorems.laws.density import Continuous, converges
from theorems.laws.enclosing import between, extra_bits, monotone, positive
from theorems.laws.exact import bisect_median, cumulants_from
from theorems.laws.incomplete import beta_head, gamma_side
from theorems.laws.kernels import BetaKernel, GammaKernel, Kernel
from theorems.laws.maps import Power
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, ball, exact_text, to_float

TWO = fmpq(2)


def rising(a: Number, p: Number) -> Number:
    """Γ(a + p) / Γ(a)."""
    if 0 < Power(p).whole <= 40:
        return math.prod((a + k for k in range(1, Power(p).whole)), start=a)
    with ctx.workprec(extra_bits(a, p)):
        return (ball(a + p).lgamma() - ball(a).lgamma()).exp()


def _drawable(shape: Number) -> float:
    """Past these shapes, floats show no difference."""
    return min(max(to_float(shape), 1e-150), 1e150)


class Gamma(Continuous):
    closed_moments = True

    def __init__(self, shape: Number, scale: Number) -> None:
        # `shape` is taken: it is the shape of a draw.
        self.order = positive("a gamma law's shape", shape)
        super().__init__(ZERO, positive("a scale", scale, or_zero=True))

    def _standard(self, y: Number, upper: bool) -> Number:
        return gamma_side(self.order, y, upper)

    def kernel(self, exact: bool) -> Kernel:
        return GammaKernel(ball(self.order) if exact else to_float(self.order))

    def _pull(self, y: Number) -> Number:
        if y <= 0:
            return ZERO
        with ctx.workprec(extra_bits(self.order, y)):
            y = between(ZERO, y, INFINITY)
            return numbers.power(ball(y), ball(self.order)) * ball(-y - ball(self.order).lgamma()).exp()

    def mean(self) -> Number:
        return self.order * self.spread

    def variance(self) -> Number:
        return self.order * self.spread * self.spread

    def median(self) -> Number:
        def standard(a: Number) -> Number:
            return bisect_median(Gamma(a, ONE), float(special.gammaincinv(to_float(a), 0.5)))

        return self.spread * (numbers.log(TWO) if self.order == 1 else monotone(standard, (self.order, 1)))

    def mgf(self, s: Number) -> Number:
        room = 1 - s * self.spread
        return numbers.power(room, -self.order) if converges(room) else INFINITY

    def moment(self, p: Number) -> Number:
        if not converges(self.order + p):
            return INFINITY
        return rising(self.order, p) * numbers.power(self.spread, p)

    def cumulants(self, order: int) -> list[Number]:
        return [self.order * math.factorial(k) * self.spread ** (k + 1) for k in range(order)]

    def support(self) -> tuple[Number, Number]:
        return ZERO, ZERO if self.spread == 0 else INFINITY

    def from_gaussian(self, z: Floats) -> Floats:
        a, z = _drawable(self.order), z[:, 0]
        if a == 1:
            return self._placed(-special.log_ndtr(-z))
        draws = quantiles.by_sides(
            z, lambda p, up: (special.gammainccinv if up else special.gammaincinv)(a, p)
        )
        standard = Gamma(arb(a), ONE)

        def score(log_x: float) -> float:
            return quantiles.gaussian_score(standard, math.exp(log_x))

        def log_quantile(z: float) -> float:
            start = math.log(a) + math.copysign(math.log1p(abs(z) / math.sqrt(a)), z)
            return quantiles.solve(score, z, start, a**-0.5, 700)

        if (far := np.abs(z) > (quantiles.CENTRAL if a > 1e4 else 36)).any():
            draws[far] = np.exp(quantiles.far_quantiles(z[far], log_quantile))
        return self._placed(draws)

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self._placed(rng.standard_gamma(_drawable(self.order), size))

    def __str__(self) -> str:
        if self.spread == 2:
            return f"ChiSquare({exact_text(2 * self.order)})"
        if self.order == 1 and self.smooth:
            return f"Exponential({exact_text(1 / self.spread)})"
        return f"Gamma({exact_text(self.order)}, {exact_text(self.spread)})"


def exponential(rate: Number) -> Gamma:
    return Gamma(ONE, 1 / positive("a rate", rate))


def chi_square(degrees: Number) -> Gamma:
    return Gamma(ONE, ZERO) if degrees == 0 else Gamma(degrees / 2, TWO)


class Beta(Continuous):
    closed_moments = True

    def __init__(self, a: Number, b: Number) -> None:
        self.a, self.b = positive("a beta law's shape", a), positive("a beta law's shape", b)
        super().__init__(ZERO, ONE)

    def _standard(self, y: Number, upper: bool) -> Number:
        return beta_head(self.b, self.a, 1 - y, y) if upper else beta_head(self.a, self.b, y)

    def kernel(self, exact: bool) -> Kernel:
        convert = ball if exact else to_float
        return BetaKernel(convert(self.a), convert(self.b))

    def _pull(self, y: Number) -> Number:
        if y <= 0 or y >= 1:
            return ZERO
        a, b = self.a, self.b
        with ctx.workprec(extra_bits(a, b)):
            y = between(ZERO, y, ONE)
            norm = (ball(a + b).lgamma() - ball(a).lgamma() - ball(b).lgamma()).exp()
            return numbers.power(ball(y), ball(a)) * numbers.power(ball(1 - y), ball(b)) * norm / (a + b)

    def mean(self) -> Number:
        return self.a / (self.a + self.b)

    def variance(self) -> Number:
        both = self.a + self.b
        return self.a * self.b / (both * both * (both + 1))

    def median(self) -> Number:
        def exact(a: Number, b: Number) -> Number:
            return bisect_median(Beta(a, b), float(special.betaincinv(to_float(a), to_float(b), 0.5)))

        if self.b == 1:
            return numbers.power(HALF, 1 / self.a)
        return HALF if self.a == self.b else monotone(exact, (self.a, 1), (self.b, -1))

    def mgf(self, s: Number) -> Number:
        if s != 0 and abs(ball(s)) < 20:
            value = ball(s).hypgeom_1f1(self.a, self.a + self.b)
            if value.rel_accuracy_bits() > ctx.prec - 20:
                return value
        return super().mgf(s)

    def moment(self, p: Number) -> Number:
        if not converges(self.a + p):
            return INFINITY
        return self.a / (self.a + p) if self.b == 1 else rising(self.a, p) / rising(self.a + self.b, p)

    def cumulants(self, order: int) -> list[Number]:
        return cumulants_from([self.moment(fmpq(k + 1)) for k in range(order)])

    def support(self) -> tuple[Number, Number]:
        return ZERO, ONE

    def from_gaussian(self, z: Floats) -> Floats:
        a, b, z = _drawable(self.a), _drawable(self.b), z[:, 0]
        if b == 1:
            return np.asarray(np.exp(special.log_ndtr(z) / a))
        draws = quantiles.by_sides(
            z, lambda p, up: (special.betainccinv if up else special.betaincinv)(a, b, p)
        )

        def log_odds(z: float) -> float:
            return quantiles.solve(
                Beta(arb(a), arb(b))._score, z, math.log(a / b), abs(z) * math.sqrt(1 / a + 1 / b), 700
            )

        if (far := (np.abs(z) > 8) | np.isnan(draws)).any():
            draws[far] = special.expit(quantiles.far_quantiles(z[far], log_odds))
        return draws

    def _score(self, log_odds: float) -> float:
        if log_odds < 0:
            return quantiles.gaussian_score(self, float(special.expit(log_odds)))
        return -quantiles.gaussian_score(Beta(self.b, self.a), float(special.expit(-log_odds)))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return rng.beta(_drawable(self.a), _drawable(self.b), size)

    def __str__(self) -> str:
        return f"Beta({exact_text(self.a)}, {exact_text(self.b)})"
