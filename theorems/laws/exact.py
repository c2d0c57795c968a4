"""What our own laws share: one function for both tails, and defaults that follow from other methods."""

from math import comb

from flint import arb, fmpq

from theorems.laws import numbers
from theorems.laws.base import Law, NotExact
from theorems.laws.enclosing import between, end, total
from theorems.laws.maps import Abs, Clip, Exp, Linear, Power
from theorems.laws.numbers import HALF, INFINITY, ONE, ZERO, Number, ball, is_finite, is_infinite, is_rigorous

# Whole moments up to this order come from cumulants.
MAX_ORDER = 40


class ExactLaw(Law):
    def tail(self, t: Number, strict: bool = False) -> Number:
        return self.beyond(t, True, strict)

    def head(self, t: Number, strict: bool = False) -> Number:
        return self.beyond(t, False, strict)

    def beyond(self, t: Number, upper: bool, strict: bool = False) -> Number:
        if is_finite(t):
            return self._beyond(t, upper, strict)
        return (ZERO if (t > 0) == upper else ONE) if is_infinite(t) else numbers.hull(ZERO, ONE)

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        raise NotExact

    def mean(self) -> Number:
        return self.expect(())

    def variance(self) -> Number:
        mean = self.mean()
        if is_infinite(mean):
            return INFINITY
        centre = mean if isinstance(mean, fmpq) else mean.mid()
        second = self.expect((Linear(ONE, -centre), Power(fmpq(2))))
        return numbers.plus(second, -numbers.power(mean - centre, fmpq(2)))

    def mgf(self, s: Number) -> Number:
        return ONE if s == 0 else self.expect((Linear(s, ZERO), Exp()))

    def moment(self, p: Number) -> Number:
        order = Power(p).whole
        if order in (1, 2):
            return super().moment(p)
        if 0 < order <= MAX_ORDER:
            try:
                return moments_from(self.cumulants(order))[-1]
            except NotExact:
                pass
        return self.expect((Power(p),))

    def absolute_moment(self, p: Number) -> Number:
        if self.support()[0] >= 0 or (Power(p).whole or 1) % 2 == 0:
            return self.moment(p)
        if p == 1:
            return numbers.plus(self.excess(ZERO, True), self.excess(ZERO, False))
        return self.expect((Abs(), Power(p)))

    def excess(self, t: Number, upper: bool = True) -> Number:
        return self.expect((Linear(ONE, -t) if upper else Linear(-ONE, t), Clip(ZERO, INFINITY)))

    def median(self) -> Number:
        return bisect_median(self)

    def variance_bound(self) -> Number:
        low, high = self.support()
        popoviciu = (high - low) * (high - low) / 4 if is_finite(low) and is_finite(high) else INFINITY
        return numbers.minimum(super().variance_bound(), popoviciu)


def moments_from(cumulants: list[Number]) -> list[Number]:
    moments: list[Number] = [ONE]
    for n in range(len(cumulants)):
        moments.append(total(comb(n, k) * cumulants[k] * moments[n - k] for k in range(n + 1)))
    return moments[1:]


def cumulants_from(moments: list[Number]) -> list[Number]:
    found: list[Number] = []
    for n, moment in enumerate(moments):
        found.append(moment - total(comb(n, k) * found[k] * moments[n - k - 1] for k in range(n)))
    return found


def bisect_median(law: Law, guess: float | None = None) -> Number:
    """A ball around the least median. A good guess saves the bisection."""
    if guess and is_finite(near := arb(guess)):
        if not is_rigorous():
            return near
        low, high = (near - abs(near) * 1e-12).mid(), (near + abs(near) * 1e-12).mid()
        if law.head(low) < HALF <= law.head(high):
            return _narrowed(law, low, high, 12)
    bottom, top = law.support()
    if is_finite(bottom) and law.head(bottom) >= HALF:
        return bottom
    for doubling in range(0, 400, 4):
        low = ball(numbers.maximum(end(bottom, False), -fmpq(2**doubling))).lower()
        high = ball(numbers.minimum(end(top, True), fmpq(2**doubling))).upper()
        if law.head(low) < HALF <= law.head(high):
            return between(bottom, _narrowed(law, low, high, 60 if is_rigorous() else 40), top)
    raise NotExact


def _narrowed(law: Law, low: Number, high: Number, steps: int) -> Number:
    # Off centre, since a round median would leave the comparison at the midpoint undecided.
    for _ in range(steps):
        middle = ball(low + (high - low) * fmpq(4999, 10007)).mid()
        below = law.head(middle)
        if below < HALF:
            low = middle
        elif below >= HALF:
            high = middle
        else:
            break
    return numbers.hull(low, high)
