"""Functions of two independent random variables."""

import operator
from collections.abc import Callable
from functools import cached_property, reduce

import numpy as np
from flint import fmpq

from theorems.laws import numbers
from theorems.laws.algebra import affine, clipped, exponentiated, powered
from theorems.laws.base import Atoms, Floats, Law, NotExact
from theorems.laws.continuous import Normal, Uniform
from theorems.laws.enclosing import probability, total
from theorems.laws.exact import ExactLaw
from theorems.laws.expectation import by_tails
from theorems.laws.finite import FEW, Finite
from theorems.laws.images import Affine, Exponentiated
from theorems.laws.lattice import Binomial, Poisson
from theorems.laws.maps import Chain, Power
from theorems.laws.numbers import INFINITY, ONE, ZERO, Number, is_infinite, is_rigorous, plus, times
from theorems.laws.shaped import Gamma


def affordable(terms: int) -> bool:
    """Whether a value may take this many elementary tails."""
    return terms <= (5000 if is_rigorous() else 160)


class Pair(ExactLaw):
    """An operation on X and Y. If one of them has few values, this is a mixture over those."""

    on_numbers: "staticmethod[[Number, Number], Number]"
    on_floats: np.ufunc
    template: str

    def __init__(self, a: Law, b: Law) -> None:
        self.a, self.b = a, b

    def given(self, value: Number, other: Law) -> Law:
        """The law once one of the two has taken this value."""
        raise NotImplementedError

    @cached_property
    def _condition(self) -> tuple[Atoms, Law] | None:
        """The values of one variable, and the law of the other."""
        for limit in (4, FEW, 1000 if is_rigorous() else 160):
            options = [(x, b) for a, b in ((self.a, self.b), (self.b, self.a)) if (x := a.atoms(limit))]
            if options:
                return min(options, key=lambda option: len(option[0]) * option[1].terms)
        return None

    @property
    def terms(self) -> int:  # type: ignore[override]
        return len(self._condition[0]) * self._condition[1].terms if self._condition else 2

    def _mixed(self, value: Callable[[Law], Number], weight: int = 1) -> Number:
        if self._condition is None or not affordable(weight * self.terms):
            raise NotExact
        atoms, other = self._condition
        return total(times(p, value(self.given(x, other))) for x, p in atoms)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        return probability(self._mixed(lambda law: law.beyond(t, upper, strict)))

    def expect(self, chain: Chain) -> Number:
        return self._mixed(lambda law: law.expect(chain), weight=1 if self.terms > 1000 else 4)

    def excess(self, t: Number, upper: bool = True) -> Number:
        return self._mixed(lambda law: law.excess(t, upper))

    def atoms(self, limit: int) -> Atoms | None:
        first = self.a.atoms(limit)
        second = self.b.atoms(limit // len(first)) if first and limit >= len(first) else None
        return combine(first, second, self.on_numbers).pairs if first and second else None

    @property
    def latent_size(self) -> int | None:
        first, second = self.a.latent_size, self.b.latent_size
        return None if first is None or second is None else first + second

    @property
    def cost(self) -> int:
        return self.a.cost + self.b.cost

    def from_gaussian(self, z: Floats) -> Floats:
        cut = self.a.latent_size
        return np.asarray(self.on_floats(self.a.from_gaussian(z[:, :cut]), self.b.from_gaussian(z[:, cut:])))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return np.asarray(self.on_floats(self.a.sample(rng, size), self.b.sample(rng, size)))

    def __str__(self) -> str:
        return self.template.format(self.a, self.b)


def combine(first: Atoms, second: Atoms, operation: Callable[[Number, Number], Number]) -> Finite:
    return Finite([(operation(x, y), p * q) for x, p in first for y, q in second])


class Added(Pair):
    on_numbers, on_floats, template = staticmethod(operator.add), np.add, "({}) + ({})"

    def given(self, value: Number, other: Law) -> Law:
        return Affine(other, ONE, value)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if self._condition is None:
            # Averaging a tail over an interval gives a difference of excesses.
            for flat, other in ((self.a, self.b), (self.b, self.a)):
                if isinstance(flat, Uniform) and flat.smooth:
                    gain = other.excess(t - flat.high, upper) - other.excess(t - flat.centre, upper)
                    return probability((gain if upper else -gain) / flat.spread)
        return super()._beyond(t, upper, strict)

    def mean(self) -> Number:
        return plus(self.a.mean(), self.b.mean())

    def variance(self) -> Number:
        return plus(self.a.variance(), self.b.variance())

    def variance_bound(self) -> Number:
        return plus(self.a.variance_bound(), self.b.variance_bound())

    def mgf(self, s: Number) -> Number:
        return times(self.a.mgf(s), self.b.mgf(s))

    def cumulants(self, order: int) -> list[Number]:
        return [x + y for x, y in zip(self.a.cumulants(order), self.b.cumulants(order), strict=True)]

    def support(self) -> tuple[Number, Number]:
        (a, b), (c, d) = self.a.support(), self.b.support()
        return plus(a, c), plus(b, d)


class Multiplied(Pair):
    on_numbers, on_floats, template = staticmethod(operator.mul), np.multiply, "({}) · ({})"

    def given(self, value: Number, other: Law) -> Law:
        return affine(other, value, ZERO)

    def mean(self) -> Number:
        return self.moment(ONE)

    def variance(self) -> Number:
        first, second = self.a.variance(), self.b.variance()
        return plus(times(first, self.b.moment(fmpq(2))), times(second, Power(fmpq(2))(self.a.mean())))

    def moment(self, p: Number) -> Number:
        if not Power(p).whole:
            return self.absolute_moment(p)
        first, second = self.a.moment(p), self.b.moment(p)
        if (is_infinite(first) or is_infinite(second)) and not self.support()[0] >= 0 and Power(p).whole % 2:
            raise NotExact
        return times(first, second)

    def absolute_moment(self, p: Number) -> Number:
        return times(self.a.absolute_moment(p), self.b.absolute_moment(p))

    def mgf(self, s: Number) -> Number:
        for normal, other in ((self.a, self.b), (self.b, self.a)):
            if isinstance(normal, Normal) and normal.centre == 0 and not self._condition:
                return powered(other, fmpq(2)).mgf(s * s * normal.squared / 2)
        return ONE if s == 0 else self._mixed(lambda law: law.mgf(s))

    def support(self) -> tuple[Number, Number]:
        corners = [times(x, y) for x in self.a.support() for y in self.b.support()]
        if not all(numbers.is_finite(x) or is_infinite(x) for x in corners):
            return -INFINITY, INFINITY
        return reduce(numbers.minimum, corners), reduce(numbers.maximum, corners)


class Larger(Pair):
    on_numbers, on_floats, template = staticmethod(numbers.maximum), np.maximum, "max({}; {})"

    def given(self, value: Number, other: Law) -> Law:
        return clipped(other, value, INFINITY)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        first, second = self.a.beyond(t, upper, strict), self.b.beyond(t, upper, strict)
        return probability(first + second * (1 - first)) if upper else first * second

    def mean(self) -> Number:
        return self._mixed(lambda law: law.mean()) if self._condition else self.expect(())

    def expect(self, chain: Chain) -> Number:
        return super().expect(chain) if self._condition else by_tails(self, chain, [(self.a, 1), (self.b, 1)])

    excess = ExactLaw.excess

    def variance_bound(self) -> Number:
        return numbers.minimum(
            super().variance_bound(), plus(self.a.variance_bound(), self.b.variance_bound())
        )

    def support(self) -> tuple[Number, Number]:
        (a, b), (c, d) = self.a.support(), self.b.support()
        return numbers.maximum(a, c), numbers.maximum(b, d)


def _paired(kind: type[Pair], a: Law, b: Law) -> Law:
    if isinstance(a, Finite) and isinstance(b, Finite) and len(a.pairs) * len(b.pairs) <= 2 * FEW:
        return combine(a.pairs, b.pairs, kind.on_numbers)
    pair = kind(a, b)
    for fixed, other in ((a, b), (b, a)):
        if isinstance(fixed, Finite) and len(fixed.pairs) == 1:
            value = fixed.pairs[0][0]
            return affine(other, ONE, value) if kind is Added else pair.given(value, other)
    return pair


def unscaled(law: Law) -> tuple[Law, Number, Number]:
    """A law as (core, scale, shift), where a two-point core is a binomial and a gamma has scale 1."""
    if isinstance(law, Affine):
        core, scale, shift = unscaled(law.base)
        return core, law.scale * scale, law.scale * shift + law.shift
    if isinstance(law, Finite) and len(law.pairs) == 2:
        (low, q), (high, p) = law.pairs
        return Binomial(1, p, q), high - low, low
    if isinstance(law, Gamma):
        return Gamma(law.order, ONE), law.spread, ZERO
    return law, ONE, ZERO


def added(a: Law, b: Law) -> Law:
    if isinstance(a, Normal) and isinstance(b, Normal):
        return Normal(a.centre + b.centre, a.squared + b.squared)
    if isinstance(a, Finite) and isinstance(b, Finite):
        return _paired(Added, a, b)
    (first, scale, shift), (second, other_scale, other_shift) = unscaled(a), unscaled(b)
    if isinstance(first, Binomial) and isinstance(second, Binomial) and scale == -other_scale:
        second, other_scale, other_shift = (
            Binomial(second.n, second.q, second.p),
            scale,
            other_shift - scale * second.n,
        )
    if scale == other_scale and (merged := _merged(first, second)):
        return affine(merged, scale, shift + other_shift)
    # Gather like with like, which keeps a mixture short.
    for nested, single in ((a, b), (b, a)):
        if isinstance(nested, Added):
            for kept, joined in ((nested.a, nested.b), (nested.b, nested.a)):
                if not isinstance(joined, Added) and not isinstance(joint := added(joined, single), Added):
                    return Added(kept, joint)
    return _paired(Added, a, b)


def _merged(a: Law, b: Law) -> Law | None:
    if isinstance(a, Gamma) and isinstance(b, Gamma):
        return Gamma(a.order + b.order, ONE)
    if isinstance(a, Poisson) and isinstance(b, Poisson):
        return Poisson(a.rate + b.rate)
    if isinstance(a, Binomial) and isinstance(b, Binomial) and a.p == b.p:
        return Binomial(a.n + b.n, a.p, a.q)
    return None


def multiplied(a: Law, b: Law) -> Law:
    if isinstance(a, Exponentiated) and isinstance(b, Exponentiated):
        return exponentiated(added(a.base, b.base))
    return _paired(Multiplied, a, b)


def larger(a: Law, b: Law) -> Law:
    return _paired(Larger, a, b)


def smaller(a: Law, b: Law) -> Law:
    return negated(larger(negated(a), negated(b)))


def negated(law: Law) -> Law:
    return affine(law, -ONE, ZERO)
