"""The largest and the smallest of independent copies of one random variable."""

import math
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from flint import acb, arb, ctx, fmpq
from scipy import special

from theorems.laws import numbers
from theorems.laws.algebra import affine, clipped, exponentiated, logarithm, powered
from theorems.laws.base import Floats, Law, NotExact
from theorems.laws.continuous import Normal, Uniform
from theorems.laws.density import Continuous
from theorems.laws.enclosing import monotone, probability
from theorems.laws.exact import bisect_median
from theorems.laws.expectation import add_up, by_tails, integrate
from theorems.laws.finite import FEW, Finite
from theorems.laws.images import Absolute, Affine, Clipped, Exponentiated, Logarithm, Powered
from theorems.laws.kernels import Kernel
from theorems.laws.lattice import Lattice
from theorems.laws.maps import Chain, Linear
from theorems.laws.numbers import HALF, ONE, ZERO, Number, Undefined, ball
from theorems.laws.shaped import Beta, Gamma
from theorems.laws.sums import Repeated


def _all_or_any(miss: Number, n: int, every: bool) -> Number:
    """The chance that none of n independent events happens if `every`, else that one does."""

    def exact(miss: Number) -> Number:
        if miss <= 0 or miss >= 1:
            return ONE if (miss <= 0) == every else ZERO
        if isinstance(miss, fmpq) and n * miss.height_bits() <= (12_000 if numbers.is_rigorous() else 500):
            return (1 - miss) ** n if every else 1 - (1 - miss) ** n
        exponent = n * ball(numbers.log(1 - miss) if miss > HALF else (-ball(miss)).log1p())
        return exponent.exp() if every else -exponent.expm1()

    return monotone(exact, (miss, -1 if every else 1))


class ExtremeKernel(Kernel):
    def __init__(self, base: Kernel, n: int, largest: bool, centre: float) -> None:
        self.base, self.n, self.largest, self.centre = base, n, largest, centre
        self.width = base.width / (1 + math.sqrt(math.log(n)))

    def point(self, u: Any) -> Any:
        return self.base.point(u)

    def coordinate(self, x: float) -> float:
        return self.base.coordinate(x)

    def log_density(self, u: Any) -> Any:
        outside = self.base.beyond(u, self.largest)
        inside = np.log1p(-outside)
        far = outside > 0.99
        inside[far] = np.log(self.base.beyond(u[far], not self.largest))
        return math.log(self.n) + self.base.log_density(u) + (self.n - 1) * inside

    def mass_bound(self, u: arb, upper: bool) -> arb:
        return self.n * self.base.mass_bound(u, upper)

    def density(self, u: acb) -> acb:
        outside = self.base.beyond(u, self.largest)
        if self.n > 8 and abs(outside) < 0.9:
            others = ((self.n - 1) * (-outside).log1p()).exp()
        else:
            others = self.base.beyond(u, not self.largest) ** (self.n - 1)
        return acb(self.n * self.base.density(u) * others)


class Extreme(Repeated):
    def __init__(self, base: Law, n: int, largest: bool) -> None:
        super().__init__(base, n)
        self.largest, self.smooth, self.terms = largest, base.smooth, base.terms
        self.reduction = np.maximum if largest else np.minimum
        # These laws' `from_gaussian` is a quantile function, so one draw stands for all n.
        self.direct = isinstance(base, Continuous | Lattice | Finite)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        every = upper != self.largest
        escape = self.base.beyond(t, self.largest, strict != every)
        if every and escape > HALF:
            return numbers.power(self.base.beyond(t, upper, strict), fmpq(self.n))
        return _all_or_any(escape, self.n, every)

    def mass(self, x: Number) -> Number:
        """P(X = x), as the difference of whichever two tails are small."""
        below = self.head(x)
        gap = below - self.head(x, True) if 4 * below < 3 else self.tail(x) - self.tail(x, True)
        return probability(gap)

    def expect(self, chain: Chain) -> Number:
        base, parts = self.base, [(self.base, self.n)]
        if isinstance(base, Lattice):
            return add_up(self, lambda k: self.mass(fmpq(k)), self._log_masses, chain, parts)
        if isinstance(base, Continuous) and base.smooth:
            place = Linear(base.spread, base.centre)

            def kernel(exact: bool) -> Kernel:
                single = base.kernel(exact)
                found = [] if exact else place.preimages(self._middle)
                centre = single.coordinate(found[0]) if found else 0.0
                return ExtremeKernel(single, self.n, self.largest, centre if math.isfinite(centre) else 0.0)

            try:
                with ctx.workprec(ctx.prec + self.n.bit_length()):
                    return integrate(self, kernel, place, chain, parts)
            except NotExact:
                pass
        return by_tails(self, chain, parts)

    def _log_masses(self, k: Floats) -> Floats:
        assert isinstance(self.base, Lattice)
        # With F the chance of k or a less extreme value, the mass is F^n (1 - (1 - mass/F)^n).
        cut = k + 1 if self.largest else k
        real = (cut >= 1) & (cut <= numbers.to_float(self.base.support()[1]))
        outside, inside = np.zeros(len(k)), np.ones(len(k))
        outside[real], inside[real] = (
            self.base.float_split(cut[real], up == self.largest) for up in (True, False)
        )
        logs = np.where(outside < 0.5, np.log1p(-outside), np.log(inside))
        share = np.minimum(self.base.log_masses(k) - logs, 0)
        any_at = np.where(
            share < -600, math.log(self.n) + share, np.log(-np.expm1(self.n * np.log1p(-np.exp(share))))
        )
        return np.asarray(self.n * logs + any_at)

    @cached_property
    def _middle(self) -> float:
        return float(self.from_gaussian(np.zeros((1, 1)))[0])

    def median(self) -> Number:
        if self.direct and self.smooth:
            return bisect_median(self, self._middle)
        if self.direct and self.head(value := fmpq(int(self._middle))) >= HALF > self.head(value, True):
            return value
        return super().median()

    def variance_bound(self) -> Number:
        if isinstance(self.base, Normal):
            return self.base.squared
        return numbers.minimum(
            super().variance_bound(), numbers.times(fmpq(self.n), self.base.variance_bound())
        )

    def support(self) -> tuple[Number, Number]:
        return self.base.support()

    @property
    def latent_size(self) -> int | None:
        return 1 if self.direct else super().latent_size

    @property
    def cost(self) -> int:
        return 4 if self.direct else super().cost

    def from_gaussian(self, z: Floats) -> Floats:
        if not self.direct:
            return super().from_gaussian(z)
        sign = 1 if self.largest else -1
        # Far out, 1 - (1 - p)^(1/n) is p/n, which only its logarithm can hold.
        near = special.ndtri_exp(special.log_ndtr(sign * z) / self.n)
        far = -special.ndtri_exp(special.log_ndtr(-sign * z) - math.log(self.n))
        return self.base.from_gaussian(sign * np.where(sign * z > 8, far, near))

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return (
            self.from_gaussian(rng.standard_normal((size, 1))) if self.direct else super().sample(rng, size)
        )

    def __str__(self) -> str:
        return f"the {'largest' if self.largest else 'smallest'} of {self.n} copies of {self.base}"


def _extreme(law: Law, n: int, largest: bool) -> Law:
    if n < 1:
        raise Undefined("the largest or smallest of no values")
    if n == 1:
        return law
    if atoms := law.atoms(10**6 if isinstance(law, Finite) else FEW // 4):
        listed = Finite(atoms)
        if all(x < y for (x, _), (y, _) in pairwise(listed.pairs)):
            ranks = Extreme(Finite([(fmpq(k), p) for k, (_, p) in enumerate(listed.pairs)]), n, largest)
            return Finite([(x, ranks.mass(fmpq(k))) for k, (x, _) in enumerate(listed.pairs)])
    if isinstance(law, Uniform):
        return affine(Beta(fmpq(n), ONE) if largest else Beta(ONE, fmpq(n)), law.spread, law.centre)
    if isinstance(law, Gamma) and law.order == 1 and not largest:
        return Gamma(ONE, law.spread / n)
    if isinstance(law, Absolute) and isinstance(law.base, Normal) and law.base.centre == 0:
        law = Powered(powered(law, fmpq(2)), HALF)
    # A monotone map commutes with taking the extreme.
    if isinstance(law, Affine | Powered | Exponentiated | Logarithm | Clipped) and law.increasing is not None:
        inner = _extreme(law.base, n, largest == law.increasing)
        if isinstance(law, Affine):
            return affine(inner, law.scale, law.shift)
        if isinstance(law, Clipped):
            return clipped(inner, law.low, law.high)
        if isinstance(law, Powered):
            return powered(inner, law.exponent)
        return exponentiated(inner) if isinstance(law, Exponentiated) else logarithm(inner)
    if isinstance(law, Extreme) and law.largest == largest:
        return Extreme(law.base, n * law.n, largest)
    return Extreme(law, n, largest)


def max_of(law: Law, n: int) -> Law:
    """The law of the largest of n independent copies."""
    return _extreme(law, n, True)


def min_of(law: Law, n: int) -> Law:
    """The law of the smallest of n independent copies."""
    return _extreme(law, n, False)
