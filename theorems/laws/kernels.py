"""Densities in a coordinate u that covers the whole line and makes them log-concave, with the mode at 0.

A kernel with float parameters takes arrays, for search. One with ball parameters takes complex balls.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from flint import acb, arb
from scipy import special

from theorems.laws.base import NotExact
from theorems.laws.meter import meter

# Bounds the time of one integral. Past it, Arb returns a wider ball.
MAX_EVALUATIONS = 10_000


def integral(
    integrand: Callable[[acb, bool], acb], start: arb | float, stop: arb | float, bits: int, size: arb
) -> arb:
    """Arb's rigorous integral, aiming at this many bits of `size`."""
    errors: list[BaseException] = []

    # flint would carry on past an exception, even Ctrl-C, and then report a SystemError.
    def guarded(u: acb, analytic: bool) -> acb:
        meter.ticks += 1
        try:
            return acb(0) if errors else integrand(u, analytic)
        except BaseException as error:
            errors.append(error)
            return acb(0)

    tolerance = arb(2) ** -bits
    value = acb.integral(
        guarded,
        start,
        stop,
        rel_tol=tolerance,
        abs_tol=(tolerance * size).mid(),
        eval_limit=MAX_EVALUATIONS,
        use_heap=True,
    )
    if errors:
        raise errors[0]
    return value.real


def _call(name: str, x: Any) -> Any:
    return getattr(x, name)() if isinstance(x, arb | acb) else getattr(np, name)(x)


class Kernel:
    #: The scale of the peak, and where it is.
    width: float = 1.0
    centre: float = 0.0

    def point(self, u: Any) -> Any:
        """The value of the variable."""
        raise NotImplementedError

    def coordinate(self, x: float) -> float:
        """The inverse of `point`, which is not finite outside the support."""
        raise NotImplementedError

    def log_density(self, u: Any) -> Any:
        raise NotImplementedError

    def slope(self, u: Any) -> Any:
        raise NotImplementedError

    def curvature(self, u: Any) -> Any:
        raise NotImplementedError

    def beyond(self, u: Any, upper: bool) -> Any:
        """The mass above or below u, where a library function gives it."""
        raise NotExact

    def density(self, u: acb) -> acb:
        if u.rad() < self.width * 1e-12:
            return acb(self.log_density(u).exp())
        # On a wide ball the terms of the exponent would not cancel, so use Taylor's theorem.
        middle = u.real.mid()
        step = u - middle
        exponent = self.log_density(middle) + step * (self.slope(middle) + step * self.curvature(u) / 2)
        return acb(exponent.exp())

    def mass_bound(self, u: arb, upper: bool) -> arb:
        """At least the mass above or below u: a log-concave density lies below its tangent exponential."""
        fall = -self.slope(u) if upper else self.slope(u)
        return arb(self.log_density(u).exp() / fall) if fall > 0 else arb(1)

    def mass_beyond(self, u: arb, upper: bool, bits: int) -> arb:
        """The mass above or below u, which should be the side away from the mode."""
        sign, start = 1 if upper else -1, u.mid()
        height = self.log_density(start)
        step = (1 / (abs(self.slope(start)) + abs(self.curvature(start)).sqrt() + 0.5)).mid()
        reach = step
        for _ in range(200):
            if height - self.log_density(start + sign * reach) > 0.7 * bits + 10:
                break
            reach = (reach * 1.5).mid()
        stop = start + sign * reach
        body = integral(lambda v, _: self.density(v), start, stop, bits, step * height.exp())
        rest = arb(0).union(self.mass_bound(stop, upper))
        return arb(sign * body + rest + arb(0, u.rad()) * self.density(acb(u)).real)


class NormalKernel(Kernel):
    def point(self, u: Any) -> Any:
        return u

    def coordinate(self, x: float) -> float:
        return x

    def log_density(self, u: Any) -> Any:
        return -(u * u + ((2 * arb.pi()).log() if isinstance(u, arb | acb) else math.log(2 * math.pi))) / 2

    def slope(self, u: Any) -> Any:
        return -u

    def curvature(self, u: Any) -> Any:
        return -1

    def beyond(self, u: Any, upper: bool) -> Any:
        z = u if upper else -u
        return (z / arb(2).sqrt()).erfc() / 2 if isinstance(u, arb | acb) else special.ndtr(-z)


def _stirling(a: Any) -> Any:
    """log(a^a e^-a / Γ(a))."""
    if not 1e-150 < float(a) < 1e150:
        raise NotExact
    if isinstance(a, arb):
        return a * a.log() - a - a.lgamma()
    if a < 100:
        return a * math.log(a) - a - math.lgamma(a)
    return math.log(a / (2 * math.pi)) / 2 - (1 - 1 / (30 * a * a)) / (12 * a)


class GammaKernel(Kernel):
    """x = a e^u."""

    def __init__(self, a: Any) -> None:
        self.a, self.peak, self.width = a, _stirling(a), min(1.0, float(a) ** -0.5)

    def point(self, u: Any) -> Any:
        return self.a * _call("exp", u)

    def coordinate(self, x: float) -> float:
        return math.log(x) - math.log(float(self.a)) if x > 0 else -math.inf

    def log_density(self, u: Any) -> Any:
        return self.peak + self.a * (u - _call("expm1", u))

    def slope(self, u: Any) -> Any:
        return -self.a * u.expm1()

    def curvature(self, u: Any) -> Any:
        return -self.point(u)

    def beyond(self, u: Any, upper: bool) -> Any:
        x = self.point(u)
        if isinstance(x, np.ndarray):
            return (special.gammaincc if upper else special.gammainc)(self.a, x)
        if self.a == 0.5:
            root = (u / 2).exp() * self.a.sqrt()
            return root.erfc() if upper else root.erf()
        if not self.a < 25:
            raise NotExact
        # The functions have a cut along the negative axis.
        if not abs(u.imag) < 3:
            return acb(arb.nan())
        return (x.gamma_upper if upper else x.gamma_lower)(self.a, regularized=1)


class BetaKernel(Kernel):
    """x / (1 - x) = (a / b) e^u."""

    def __init__(self, a: Any, b: Any) -> None:
        self.peak = _stirling(a) + _stirling(b) - _stirling(a + b)
        self.a, self.b, self.odds = a, b, _call("log", a / b)
        self.width = min(1.0, float(1 / a + 1 / b) ** 0.5)

    def point(self, u: Any) -> Any:
        return 1 / (1 + _call("exp", -u - self.odds))

    def coordinate(self, x: float) -> float:
        return float(special.logit(x)) - float(self.odds)

    def log_density(self, u: Any) -> Any:
        small, large, v = (self.a, self.b, u) if float(self.odds) < 0 else (self.b, self.a, -u)
        growth = _call("log1p", small / (small + large) * _call("expm1", v))
        if isinstance(growth, np.ndarray):
            growth = np.where(v > 700, v + math.log(small / (small + large)), growth)
        return self.peak + small * v - (small + large) * growth

    def slope(self, u: Any) -> Any:
        return self.a - (self.a + self.b) * self.point(u)

    def curvature(self, u: Any) -> Any:
        half = ((u + self.odds) / 2).sech()
        return -(self.a + self.b) * half * half / 4

    def beyond(self, u: Any, upper: bool) -> Any:
        if not isinstance(u, np.ndarray):
            raise NotExact
        if upper:
            return special.betainc(self.b, self.a, special.expit(-u - self.odds))
        return special.betainc(self.a, self.b, special.expit(u + self.odds))
