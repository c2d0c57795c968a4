"""Functions of one random variable. Each keeps a named law where there is one."""

from flint import fmpq

from theorems.laws import numbers
from theorems.laws.base import Law, NotExact
from theorems.laws.continuous import Laplace, Normal, Uniform
from theorems.laws.enclosing import finite
from theorems.laws.finite import Finite, constant
from theorems.laws.images import TWO, Absolute, Affine, Clipped, Exponentiated, Logarithm, Powered
from theorems.laws.maps import Clip, Power
from theorems.laws.numbers import HALF, ONE, ZERO, Number, Undefined
from theorems.laws.shaped import Beta, Gamma


class SphereCoordinate(Affine):
    """`radius` times one coordinate of a uniform point of the unit sphere in R^d, for d >= 2."""

    def __init__(self, dimension: Number, radius: Number = ONE) -> None:
        self.dimension, self.radius = dimension, radius
        super().__init__(Beta((dimension - 1) / 2, (dimension - 1) / 2), 2 * radius, -radius)

    def squared(self) -> Law:
        return affine(Beta(HALF, (self.dimension - 1) / 2), self.radius * self.radius, ZERO)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if self.dimension == 3 or not self.radius > 0:
            return super()._beyond(t, upper, strict)
        t = t if upper else -t
        if not (t >= 0 or t < 0):
            return super()._beyond(t, True, strict)
        cap = self.squared().tail(t * t) / 2
        return cap if t >= 0 else 1 - cap

    def mean(self) -> Number:
        return ZERO

    median = mean

    def absolute_moment(self, p: Number) -> Number:
        return self.squared().moment(p / 2)

    def support(self) -> tuple[Number, Number]:
        return -self.radius, self.radius

    def __str__(self) -> str:
        scale = "" if self.radius == 1 else f"{numbers.exact_text(self.radius)}·"
        return f"{scale}SphereCoordinate({numbers.exact_text(self.dimension)})"


def _listed(law: Law) -> Finite | None:
    """The law as a list, if it is one already or is degenerate."""
    if isinstance(law, Finite):
        return law
    single = None if law.smooth else law.atoms(1)
    return Finite(single) if single else None


def affine(law: Law, scale: Number, shift: Number) -> Law:
    """The law of scale · X + shift."""
    finite("a factor", scale)
    finite("a shift", shift)
    if scale == 1 and shift == 0:
        return law
    if scale == 0:
        return constant(shift)
    if isinstance(law, Finite):
        return law.mapped(lambda x: scale * x + shift)
    if isinstance(law, Normal):
        return Normal(scale * law.centre + shift, numbers.power(scale, TWO) * law.squared)
    if isinstance(law, Laplace):
        return Laplace(scale * law.centre + shift, numbers.magnitude(scale) * law.spread)
    if isinstance(law, Uniform) and scale != 0:
        return Uniform(*Affine(law, scale, shift).support())
    if isinstance(law, Gamma) and shift == 0 and scale > 0:
        return Gamma(law.order, scale * law.spread)
    if isinstance(law, SphereCoordinate) and shift == 0:
        return SphereCoordinate(law.dimension, numbers.magnitude(scale) * law.radius)
    if isinstance(law, Affine):
        return affine(law.base, scale * law.scale, scale * law.shift + shift)
    return Affine(law, scale, shift)


def absolute(law: Law) -> Law:
    if isinstance(law, Finite):
        return law.mapped(numbers.magnitude)
    low, high = law.support()
    if low >= 0:
        return law
    if high <= 0:
        return affine(law, -ONE, ZERO)
    if isinstance(law, Laplace) and law.centre == 0:
        return Gamma(ONE, law.spread)
    if isinstance(law, Uniform) and low == -high:
        return Uniform(ZERO, high)
    if isinstance(law, SphereCoordinate):
        return Uniform(ZERO, high) if law.dimension == 3 else Powered(law.squared(), HALF)
    return Absolute(law)


def powered(law: Law, exponent: Number) -> Law:
    """The law of X^exponent."""
    if finite("an exponent", exponent) == 1:
        return law
    if exponent == 0:
        return constant(ONE)
    if listed := _listed(law):
        return listed.mapped(lambda x: numbers.power(x, exponent))
    if not (exponent > 0 or exponent < 0):
        raise NotExact
    if isinstance(law, Exponentiated):
        return exponentiated(affine(law.base, exponent, ZERO))
    whole = Power(numbers.magnitude(exponent)).whole
    if whole and whole % 2 == 0:
        law = absolute(law)
    elif whole and not law.support()[0] >= 0:
        if exponent > 0:
            return Powered(law, exponent)
        if not law.support()[1] <= 0:
            raise NotExact
        return affine(powered(absolute(law), exponent), -ONE, ZERO)
    _require_positive(law, "a power", or_zero=exponent > 0)
    return _positive_power(law, exponent)


def _positive_power(law: Law, exponent: Number) -> Law:
    if isinstance(law, Absolute) and isinstance(law.base, Normal) and law.base.centre == 0:
        return powered(Gamma(HALF, 2 * law.base.squared), exponent / 2)
    if isinstance(law, Powered) and law.base.support()[0] >= 0:
        return powered(law.base, law.exponent * exponent)
    if isinstance(law, Affine) and law.shift == 0 and law.increasing:
        return affine(powered(law.base, exponent), numbers.power(law.scale, exponent), ZERO)
    if isinstance(law, Beta) and law.b == 1 and exponent > 0:
        return Beta(law.a / exponent, ONE)
    return Powered(law, exponent)


def _require_positive(law: Law, what: str, *, or_zero: bool) -> None:
    low = law.support()[0]
    if low > 0 or (low >= 0 and (or_zero or law.smooth)):
        return
    outside = law.head(ZERO, strict=or_zero)
    if outside > 0:
        raise Undefined(f"{what} of a variable that can be {'negative' if or_zero else 'zero or negative'}")
    if not numbers.is_zero(outside):
        raise NotExact


def exponentiated(law: Law) -> Law:
    if isinstance(law, Finite):
        return law.mapped(numbers.exp)
    if isinstance(law, Affine) and isinstance(law.base, Logarithm):
        return affine(powered(law.base.base, law.scale), numbers.exp(law.shift), ZERO)
    return law.base if isinstance(law, Logarithm) else Exponentiated(law)


def logarithm(law: Law) -> Law:
    if listed := _listed(law):
        return listed.mapped(numbers.log)
    if isinstance(law, Exponentiated):
        return law.base
    _require_positive(law, "the logarithm", or_zero=False)
    if isinstance(law, Absolute) and isinstance(law.base, Normal) and law.base.centre == 0:
        return affine(Logarithm(powered(law, fmpq(2))), HALF, ZERO)
    if isinstance(law, Powered) and law.base.support()[0] >= 0:
        return affine(logarithm(law.base), law.exponent, ZERO)
    if isinstance(law, Uniform) and law.centre == 0:
        return affine(Gamma(ONE, ONE), -ONE, numbers.log(law.high))
    return Logarithm(law)


def clipped(law: Law, low: Number, high: Number) -> Law:
    """The law of min(max(X, low), high). Either end may be infinite."""
    if isinstance(law, Finite):
        return law.mapped(Clip(low, high))
    bottom, top = law.support()
    if high <= low or high <= bottom:
        return constant(high)
    if top <= low:
        return constant(numbers.minimum(low, high))
    if not low <= high:
        return clipped(clipped(law, low, numbers.INFINITY), -numbers.INFINITY, high)
    return law if low <= bottom and top <= high else Clipped(law, low, high)
