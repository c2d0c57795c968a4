"""The law of f(X) for an elementary map f, where no named law is the answer."""

import numpy as np
from flint import fmpq

from theorems.laws import numbers
from theorems.laws.base import Atoms, Floats, Law, NotExact
from theorems.laws.continuous import Laplace, Normal, Uniform
from theorems.laws.enclosing import between, monotone, probability
from theorems.laws.exact import ExactLaw
from theorems.laws.finite import Finite
from theorems.laws.lattice import Poisson
from theorems.laws.maps import Abs, Chain, Clip, Exp, Linear, Log, Map, Power
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, ball, is_infinite, plus, times
from theorems.laws.shaped import Beta, Gamma

TWO = fmpq(2)


class Image(ExactLaw):
    def __init__(self, base: Law, step: Map, *, increasing: bool | None = True) -> None:
        """`increasing` is None for a map that is not monotone."""
        self.base, self.step, self.increasing = base, step, increasing
        self.smooth, self.terms = base.smooth, base.terms

    def expect(self, chain: Chain) -> Number:
        return self.base.expect((self.step, *chain))

    def median(self) -> Number:
        if self.increasing is not None:
            middle = self.base.median()
            # A decreasing map takes the greatest median to the least.
            if (
                self.increasing
                or self.base.smooth
                or (isinstance(middle, fmpq) and self.base.head(middle) > HALF)
            ):
                return self.step(middle)
            if isinstance(middle, fmpq) and self.base.head(middle) == HALF and (few := self.atoms(2000)):
                return Finite(few).median()
        return Finite(few).median() if (few := self.atoms(64)) else super().median()

    def atoms(self, limit: int) -> Atoms | None:
        atoms = self.base.atoms(limit)
        return atoms and Finite([(self.step(x), p) for x, p in atoms]).pairs

    def support(self) -> tuple[Number, Number]:
        return self.step.image(*self.base.support())

    @property
    def latent_size(self) -> int | None:
        return self.base.latent_size

    @property
    def cost(self) -> int:
        return self.base.cost

    def from_gaussian(self, z: Floats) -> Floats:
        return self._mapped(self.base.from_gaussian(-z if self.increasing is False else z))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self._mapped(self.base.sample(rng, size))

    def _mapped(self, draws: Floats) -> Floats:
        with np.errstate(over="ignore", divide="ignore"):
            return self.step.floats(draws)

    def __str__(self) -> str:
        return self.step.describe(str(self.base))


class Affine(Image):
    def __init__(self, base: Law, scale: Number, shift: Number) -> None:
        self.scale, self.shift = scale, shift
        super().__init__(
            base, Linear(scale, shift), increasing=True if scale > 0 else False if scale < 0 else None
        )
        self.smooth = base.smooth and self.increasing is not None

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if self.increasing is None:
            return numbers.hull(ZERO, ONE)
        return self.base.beyond((t - self.shift) / self.scale, upper == self.increasing, strict)

    def mean(self) -> Number:
        return self.step(self.base.mean())

    def variance(self) -> Number:
        return times(numbers.power(self.scale, TWO), self.base.variance())

    def variance_bound(self) -> Number:
        return times(numbers.power(self.scale, TWO), self.base.variance_bound())

    def mgf(self, s: Number) -> Number:
        return times(numbers.exp(s * self.shift), self.base.mgf(s * self.scale))

    def moment(self, p: Number) -> Number:
        if self.shift == 0 and (self.increasing or Power(p).whole):
            return times(numbers.power(self.scale, p), self.base.moment(p))
        return super().moment(p)

    def absolute_moment(self, p: Number) -> Number:
        if self.shift == 0:
            return times(numbers.power(numbers.magnitude(self.scale), p), self.base.absolute_moment(p))
        return super().absolute_moment(p)

    def cumulants(self, order: int) -> list[Number]:
        first, *rest = self.base.cumulants(order)
        return [self.step(first), *(each * self.scale ** (k + 2) for k, each in enumerate(rest))]

    def excess(self, t: Number, upper: bool = True) -> Number:
        if self.increasing is None:
            raise NotExact
        return times(
            numbers.magnitude(self.scale),
            self.base.excess((t - self.shift) / self.scale, upper == self.increasing),
        )


class Absolute(Image):
    def __init__(self, base: Law) -> None:
        super().__init__(base, Abs(), increasing=None)
        self.terms = 2 * base.terms

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if t < 0 or (t <= 0 and upper != strict):
            return ONE if upper else ZERO
        if not (t > 0 or t == 0):
            return monotone(lambda t: self._beyond(t, upper, strict), (t, -1 if upper else 1))
        base = self.base
        if upper:
            return probability(base.tail(t, strict) + base.head(-t, strict))
        if isinstance(base, Normal) and base.centre == 0 and base.smooth:
            return (ball(t) / ball(2 * base.squared).sqrt()).erf()
        # Subtract whichever pair of tails is the smaller.
        below = base.head(t, strict)
        if 4 * below < 3:
            return probability(below - base.head(-t, not strict))
        return probability(base.tail(-t, strict) - base.tail(t, not strict))

    def mean(self) -> Number:
        return self.base.absolute_moment(ONE)

    def variance(self) -> Number:
        # With m = E X and g the excess on the far side of 0, E|X| = |m| + 2g. This form does not cancel.
        mean, variance = self.base.mean(), self.base.variance()
        if is_infinite(variance):
            return variance
        upper = not numbers.lower(mean) + numbers.upper(mean) > 0
        far = self.base.excess(ZERO, upper)
        return variance - 4 * far * (far + (-mean if upper else mean))

    def variance_bound(self) -> Number:
        return numbers.minimum(super().variance_bound(), self.base.variance_bound())

    def moment(self, p: Number) -> Number:
        return self.base.absolute_moment(p)

    def mgf(self, s: Number) -> Number:
        base = self.base
        if s == 0:
            return ONE
        if isinstance(base, Normal):
            right, left = (Normal(base.centre + way * base.squared, base.squared) for way in (s, -s))
            return base.mgf(s) * right.tail(ZERO) + base.mgf(-s) * left.head(ZERO)
        if s > 0 and (is_infinite(base.mgf(s)) or is_infinite(base.mgf(-s))):
            return INFINITY
        return super().mgf(s)

    def median(self) -> Number:
        if isinstance(self.base, Normal) and self.base.centre == 0:
            return ball(HALF).erfinv() * ball(2 * self.base.squared).sqrt()
        return super().median()


class Powered(Image):
    """X^p, for a law that is never negative or an odd p."""

    def __init__(self, base: Law, exponent: Number) -> None:
        self.exponent, self.odd = exponent, Power(exponent).whole % 2 == 1
        super().__init__(base, Power(exponent), increasing=exponent > 0)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if not t > 0:
            if not t <= 0:
                return monotone(lambda t: self._beyond(t, upper, strict), (t, -1 if upper else 1))
            if self.odd:
                return self.base.beyond(-root(-t, self.exponent), upper, strict)
            if t < 0 or not self.increasing:
                return ONE if upper else ZERO
        return self.base.beyond(root(t, self.exponent), upper == self.increasing, strict)

    def mean(self) -> Number:
        return self.base.moment(self.exponent)

    def moment(self, p: Number) -> Number:
        return self.base.moment(p * self.exponent)

    def absolute_moment(self, p: Number) -> Number:
        return self.base.absolute_moment(p * self.exponent)

    def variance(self) -> Number:
        return _variance_from_moments(self)

    def mgf(self, s: Number) -> Number:
        inner = self.base.base if isinstance(self.base, Absolute) else self.base
        if isinstance(inner, Normal) and self.exponent == 2:
            centred = Gamma(HALF, 2 * inner.squared).mgf(s)
            if is_infinite(centred):
                return centred
            return centred * numbers.exp(s * inner.centre * inner.centre / (1 - 2 * s * inner.squared))
        if s > 0 and self.exponent > _decay(inner):
            return INFINITY
        if (
            s > 0
            and self.exponent < 0
            and isinstance(inner, Normal | Gamma | Beta | Laplace)
            and inner.smooth
        ):
            return INFINITY
        return super().mgf(s)


def _decay(law: Law) -> Number:
    """A p for which E exp(s X^q) is infinite for all s > 0 and q > p."""
    while isinstance(law, Affine) and law.increasing:
        law = law.base
    if not is_infinite(law.support()[1]) or not (law.smooth or (isinstance(law, Poisson) and law.rate > 0)):
        return INFINITY
    return TWO if isinstance(law, Normal) else ONE if isinstance(law, Gamma | Laplace | Poisson) else INFINITY


def root(t: Number, exponent: Number) -> Number:
    """t^(1/exponent), as a rational if it is one, so that ties at atoms show."""
    if isinstance(t, fmpq) and isinstance(exponent, fmpq) and 2 < (degree := abs(int(exponent.p))) <= 64:
        candidate = fmpq(t.p.root(degree), t.q.root(degree))
        if candidate**degree == t:
            return numbers.power(candidate, degree / exponent)
    return numbers.power(t, 1 / exponent)


def _variance_from_moments(law: ExactLaw) -> Number:
    """E X² - (E X)², with enough precision for the cancellation, or else by integration."""
    with numbers.arithmetic(numbers.precision() + 64, rigorous=numbers.is_rigorous()):
        second = law.moment(TWO)
        if is_infinite(second):
            return second
        mean = law.mean()
        variance = second - mean * mean
    if isinstance(variance, fmpq) or (variance.rel_accuracy_bits() > 30 and 10**20 * variance > second):
        return variance
    try:
        return ExactLaw.variance(law)
    except NotExact:
        return between(ZERO, variance, INFINITY)


class Exponentiated(Image):
    def __init__(self, base: Law) -> None:
        super().__init__(base, Exp())

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if not (t > 0 or t <= 0):
            return monotone(lambda t: self._beyond(t, upper, strict), (t, -1 if upper else 1))
        return self.base.beyond(Log()(t), upper, strict)

    def mean(self) -> Number:
        return self.base.mgf(ONE)

    def moment(self, p: Number) -> Number:
        return self.base.mgf(p)

    def variance(self) -> Number:
        return _variance_from_moments(self)

    def mgf(self, s: Number) -> Number:
        return INFINITY if s > 0 and not is_infinite(_decay(self.base)) else super().mgf(s)


class Logarithm(Image):
    def __init__(self, base: Law) -> None:
        super().__init__(base, Log())

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        return self.base.beyond(numbers.exp(t), upper, strict)

    def mean(self) -> Number:
        base = self.base
        if isinstance(base, Gamma):
            return ball(base.order).digamma() + numbers.log(base.spread)
        if isinstance(base, Beta):
            return ball(base.a).digamma() - ball(base.a + base.b).digamma()
        if isinstance(base, Uniform) and base.centre == 0:
            return numbers.log(base.high) - 1
        return super().mean()

    def mgf(self, s: Number) -> Number:
        return ONE if s == 0 else self.base.moment(s)


class Clipped(Image):
    def __init__(self, base: Law, low: Number, high: Number) -> None:
        self.low, self.high = low, high
        super().__init__(base, Clip(low, high))
        self.smooth = False

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        near, far = (self.low, self.high) if upper else (self.high, self.low)
        always, possible = (_passes(end, t, upper, strict) for end in (near, far))
        if always == 1 or possible == 0:
            return always if always == 1 else ZERO
        return numbers.maximum(always, numbers.minimum(possible, self.base.beyond(t, upper, strict)))

    def mean(self) -> Number:
        base, low, high = self.base, self.low, self.high
        if is_infinite(high):
            return plus(low, base.excess(low))
        if is_infinite(low):
            return plus(high, -base.excess(high, False))
        over = base.excess(high)
        return super().mean() if is_infinite(over) else between(low, low + base.excess(low) - over, high)

    def variance_bound(self) -> Number:
        return numbers.minimum(super().variance_bound(), self.base.variance_bound())

    def mgf(self, s: Number) -> Number:
        unclipped = (s > 0 and is_infinite(self.high)) or (s < 0 and is_infinite(self.low))
        return INFINITY if unclipped and is_infinite(self.base.mgf(s)) else super().mgf(s)


def _passes(value: Number, t: Number, upper: bool, strict: bool) -> Number:
    return Finite([(value, ONE)]).beyond(t, upper, strict)
