"""The named laws that have a density. A zero variance or width makes each a constant."""

import math

import numpy as np
from flint import arb, ctx, fmpq
from scipy import special

from theorems.laws import numbers, quantiles
from theorems.laws.base import Atoms, Floats, NotExact
from theorems.laws.enclosing import between, extra_bits, finite, monotone, positive
from theorems.laws.exact import ExactLaw, bisect_median, cumulants_from
from theorems.laws.expectation import integrate
from theorems.laws.finite import constant
from theorems.laws.incomplete import beta_head, gamma_side, normal_tail
from theorems.laws.kernels import BetaKernel, GammaKernel, Kernel, NormalKernel
from theorems.laws.maps import Abs, Chain, Linear, Power
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, Undefined, ball, decimal, to_float

TWO = fmpq(2)


class Continuous(ExactLaw):
    """centre + spread · Y, for a standard Y."""

    def __init__(self, centre: Number, spread: Number) -> None:
        self.centre, self.spread, self.smooth = centre, spread, spread > 0

    def _standard(self, y: Number, upper: bool) -> Number:
        raise NotImplementedError

    def kernel(self, exact: bool) -> Kernel:
        """The density of Y, for balls or else for floats."""
        raise NotExact

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if self.smooth:
            return self._standard((t - self.centre) / self.spread, upper)
        point = constant(self.centre).beyond(t, upper, strict)
        if self.spread == 0:
            return point
        if not (t < self.centre or t > self.centre):
            return numbers.hull(ZERO, ONE)
        return numbers.hull(point, self._standard((t - self.centre) / numbers.upper(self.spread), upper))

    def expect(self, chain: Chain) -> Number:
        if self.spread == 0:
            return constant(self.centre).expect(chain)
        return integrate(self, self.kernel, Linear(self.spread, self.centre), chain)

    def atoms(self, limit: int) -> Atoms | None:
        return [(self.centre, ONE)] if self.spread == 0 else None

    def support(self) -> tuple[Number, Number]:
        return (self.centre, self.centre) if self.spread == 0 else (-INFINITY, INFINITY)

    def excess(self, t: Number, upper: bool = True) -> Number:
        if not self.smooth:
            return super().excess(t, upper)
        y = (t - self.centre) / self.spread
        lean = self.mean() - t
        excess = self.spread * self._pull(y) + (lean if upper else -lean) * self._standard(y, upper)
        return between(ZERO, excess, INFINITY)

    def _pull(self, y: Number) -> Number:
        """E[Y - EY; Y > y]."""
        raise NotImplementedError

    @property
    def latent_size(self) -> int:
        return 1

    def _placed(self, standard: Floats) -> Floats:
        if self.centre == 0 and self.spread == 1:
            return standard
        return to_float(self.centre) + to_float(self.spread) * standard


def rising(a: Number, p: Number) -> Number:
    """Γ(a + p) / Γ(a)."""
    if 0 < Power(p).whole <= 40:
        return math.prod((a + k for k in range(1, Power(p).whole)), start=a)
    with ctx.workprec(extra_bits(a, p)):
        return (ball(a + p).lgamma() - ball(a).lgamma()).exp()


def _converges(margin: Number) -> bool:
    """Whether an integral is finite, which it is if the margin is positive."""
    if not (margin > 0 or margin <= 0):
        raise NotExact
    return margin > 0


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
        return f"N({decimal(self.centre)}, {decimal(self.squared)})"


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
        return numbers.power(room, -self.order) if _converges(room) else INFINITY

    def moment(self, p: Number) -> Number:
        if not _converges(self.order + p):
            return INFINITY
        return rising(self.order, p) * numbers.power(self.spread, p)

    def cumulants(self, order: int) -> list[Number]:
        return [self.order * math.factorial(k) * self.spread ** (k + 1) for k in range(order)]

    def support(self) -> tuple[Number, Number]:
        return ZERO, ZERO if self.spread == 0 else INFINITY

    def from_gaussian(self, z: Floats) -> Floats:
        a, z = to_float(self.order), z[:, 0]
        if a == 1:
            return self._placed(-special.log_ndtr(-z))
        draws = quantiles.by_sides(
            z, lambda p, up: (special.gammainccinv if up else special.gammaincinv)(a, p)
        )
        standard = Gamma(self.order, ONE)

        def score(log_x: float) -> float:
            return quantiles.gaussian_score(standard, math.exp(log_x))

        def log_quantile(z: float) -> float:
            start = math.log(a) + math.copysign(math.log1p(abs(z) / math.sqrt(a)), z)
            return quantiles.solve(score, z, start, a**-0.5, 700)

        if (far := np.abs(z) > (quantiles.CENTRAL if a > 1e4 else 36)).any():
            draws[far] = np.exp(quantiles.far_quantiles(z[far], log_quantile))
        return self._placed(draws)

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self._placed(rng.standard_gamma(to_float(self.order), size))

    def __str__(self) -> str:
        if self.spread == 2:
            return f"ChiSquare({decimal(2 * self.order)})"
        if self.order == 1 and self.smooth:
            return f"Exponential({decimal(1 / self.spread)})"
        return f"Gamma({decimal(self.order)}, {decimal(self.spread)})"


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
        if not _converges(self.a + p):
            return INFINITY
        return self.a / (self.a + p) if self.b == 1 else rising(self.a, p) / rising(self.a + self.b, p)

    def cumulants(self, order: int) -> list[Number]:
        return cumulants_from([self.moment(fmpq(k + 1)) for k in range(order)])

    def support(self) -> tuple[Number, Number]:
        return ZERO, ONE

    def from_gaussian(self, z: Floats) -> Floats:
        a, b, z = to_float(self.a), to_float(self.b), z[:, 0]
        if b == 1:
            return np.asarray(np.exp(special.log_ndtr(z) / a))
        draws = quantiles.by_sides(
            z, lambda p, up: (special.betainccinv if up else special.betaincinv)(a, b, p)
        )

        def log_odds(z: float) -> float:
            return quantiles.solve(self._score, z, math.log(a / b), abs(z) * math.sqrt(1 / a + 1 / b), 700)

        if (far := (np.abs(z) > 8) | np.isnan(draws)).any():
            draws[far] = special.expit(quantiles.far_quantiles(z[far], log_odds))
        return draws

    def _score(self, log_odds: float) -> float:
        if log_odds < 0:
            return quantiles.gaussian_score(self, float(special.expit(log_odds)))
        return -quantiles.gaussian_score(Beta(self.b, self.a), float(special.expit(-log_odds)))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return rng.beta(to_float(self.a), to_float(self.b), size)

    def __str__(self) -> str:
        return f"Beta({decimal(self.a)}, {decimal(self.b)})"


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
        return f"Uniform({decimal(self.centre)}, {decimal(self.high)})"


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
        return numbers.exp(s * self.centre) / room if _converges(room) else INFINITY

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
        return f"Laplace({decimal(self.centre)}, {decimal(self.spread)})"
