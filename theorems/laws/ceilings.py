"""Crude upper bounds on E |f(X)|^p. With Hölder's inequality they bound what an integral leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass

from flint import arb, fmpq

from theorems.laws import maps, numbers
from theorems.laws.base import Law, NotExact
from theorems.laws.enclosing import total
from theorems.laws.maps import Abs, Chain, Clip, Exp, Interval, Linear, Log, Power
from theorems.laws.numbers import ONE, ZERO, Number, ball, is_finite

# Laws and counts such that E g(X) <= sum of count · E g(Y) for every g >= 0, as for a maximum.
Parts = Sequence[tuple[Law, int]]
UNBOUNDED = arb.nan()


@dataclass(frozen=True)
class Ceilings:
    """Each bound is a ball that is not finite where no rule applies."""

    support: Interval
    parts: Parts

    def outside(self, chain: Chain) -> tuple[arb, Number]:
        """(C, r) with E[|f(X)|; A] <= C · P(A)^r for every event A."""
        low, high = maps.image(chain, self.support)
        if is_finite(low) and is_finite(high):
            return abs(ball(low)) + abs(ball(high)), ONE
        for p in (fmpq(4), fmpq(3, 2), fmpq(9, 8), fmpq(65, 64)):
            if (bound := self.moment(chain, p)).is_finite():
                return bound.abs_upper() ** (1 / p), 1 - 1 / p
        raise NotExact

    def moment(self, chain: Chain, p: Number) -> arb:
        """At least E |f(X)|^p."""
        least, most = Abs().image(*maps.image(chain, self.support))
        if p > 0 and is_finite(most):
            return ball(most).abs_upper() ** p
        if p < 0 and least > 0 and is_finite(least):
            return ball(least) ** p
        if not (p > 0 or p < 0):
            return UNBOUNDED
        if not chain:
            return self._from_mgf(p) if p > 0 else self._negative(p)
        rest = chain[:-1]
        match chain[-1]:
            case Abs():
                return self.moment(rest, p)
            case Power(exponent):
                return self.moment(rest, p * exponent)
            case Exp():
                return self.mgf(rest, p)
            case Linear(scale, shift) if p > 0:
                size = (abs(ball(scale)) + abs(ball(shift))).abs_upper()
                return size**p * (self.moment(rest, p) + 1)
            case Linear(scale, shift) if shift == 0:
                return abs(ball(scale)) ** p * self.moment(rest, p)
            case Clip(low, high) if p > 0:
                ends = (ball(end).abs_upper() ** p for end in (low, high) if not numbers.is_infinite(end))
                return sum(ends, self.moment(rest, p))
            case Log() if p > 0:
                # |log x|^p <= (p / δ)^p (x^δ + x^-δ).
                small = fmpq(1, 64)
                return ball(p / small) ** p * (self.moment(rest, small) + self.moment(rest, -small))
        return UNBOUNDED

    def _from_mgf(self, p: Number) -> arb:
        reach = total(abs(ball(law.mean())) + numbers.sqrt(law.variance()) for law, _ in self.parts)
        for shrink in (4, 256, 2**30):
            s = (1 / (shrink * ball(reach + 1))).mid()
            if (bound := (p / s) ** p * (self.mgf((), s) + self.mgf((), -s))).is_finite():
                return arb(bound)
        return UNBOUNDED

    def _negative(self, p: Number) -> arb:
        if not all(law.closed_moments for law, _ in self.parts):
            return UNBOUNDED
        return ball(total(count * law.moment(p) for law, count in self.parts))

    def mgf(self, chain: Chain, s: Number) -> arb:
        """At least E exp(s f(X))."""
        if not (s > 0 or s < 0):
            reach = ball(s).abs_upper()
            return self.mgf(chain, reach) + self.mgf(chain, -reach) if reach > 0 else arb(1)
        end = maps.image(chain, self.support)[s > 0]
        if is_finite(end):
            return ball(s * end).exp()
        if not chain:
            return ball(total(count * law.mgf(s) for law, count in self.parts))
        rest = chain[:-1]
        match chain[-1]:
            case Linear(scale, shift):
                return ball(s * shift).exp() * self.mgf(rest, s * scale)
            case Abs():
                return self.mgf(rest, s) + self.mgf(rest, -s)
            case Clip(low, high):
                ends = (ball(s * end).exp() for end in (low, high) if not numbers.is_infinite(end))
                return sum(ends, self.mgf(rest, s))
            case Log():
                return self.moment(rest, s)
            case Power(q) if ZERO < q < 1 and s > 0:
                # A concave function lies below its tangents.
                touch = arb(1)
                for _ in range(40):
                    bound = (s * (1 - q) * touch**q).exp() * self.mgf(rest, s * q * touch ** (q - 1))
                    if bound.is_finite():
                        return arb(bound)
                    touch *= 2 + touch.log() * 2
        return UNBOUNDED
