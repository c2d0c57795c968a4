"""Expectations with no closed form: floats for search, and otherwise a ball that contains the truth.

Floats first find the stretch that matters. It is then widened until Hölder's inequality shows that the
rest is negligible, and that bound joins the radius.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

import numpy as np
from flint import acb, arb, ctx, fmpq

from theorems.laws import maps, numbers, quadrature
from theorems.laws.base import Floats, Law, NotExact
from theorems.laws.ceilings import Ceilings, Parts
from theorems.laws.enclosing import probability, total
from theorems.laws.kernels import Kernel, integral
from theorems.laws.maps import Chain, Linear
from theorems.laws.meter import meter
from theorems.laws.numbers import ONE, ZERO, Number, ball, is_rigorous, to_float
from theorems.laws.quadrature import Estimate

# Integrals and sums aim at this many bits.
BITS = 56
# Search integrates a sum that is longer than this.
MAX_ROUGH_TERMS = 3000
IDENTITY = Linear(ONE, ZERO)


def _widened(
    start: float, step: float, mass: Callable[[float], Number], ceiling: tuple[arb, Number], size: arb
) -> tuple[float, arb]:
    """A point past `start` beyond which little of the expectation lies, and how much at most."""
    factor, exponent = ceiling
    for _ in range(60):
        start, step = start + step, step * 1.3
        left_out = ball(factor * numbers.power(ball(mass(start)).abs_upper(), exponent))
        if left_out < size * arb(2) ** -BITS:
            return start, arb(0, left_out.abs_upper())
    raise NotExact


def integrate(
    law: Law, kernel: Callable[[bool], Kernel], place: Linear, chain: Chain, parts: Parts | None = None
) -> Number:
    """E f(X), where X is `place` of a variable with the kernel's density."""
    whole = (place, *chain)
    meter.ticks += 5
    rough = quadrature.estimate(kernel(False), whole)
    if not is_rigorous():
        return rough.value
    ceiling = Ceilings(law.support(), parts or [(law, 1)]).outside(chain)
    with ctx.workprec(min(ctx.prec, 128) + 64):
        exact = kernel(True)
        step = exact.width
        low, below = _widened(
            rough.low, -step, lambda u: exact.mass_bound(arb(u), False), ceiling, rough.size
        )
        high, above = _widened(
            rough.high, step, lambda u: exact.mass_bound(arb(u), True), ceiling, rough.size
        )

        def integrand(u: acb, analytic: bool) -> acb:
            x = exact.point(u)
            for each in whole:
                x = each.complex(x, analytic)
            return acb(x * exact.density(u)) if x.is_finite() else acb(x)

        # Parameters that are wide balls limit what the integral can reach.
        probes = (integrand(acb(u), False) for u in np.linspace(rough.low, rough.high, 9)[1:-1].tolist())
        noise = sum((each.rad() for each in probes if each.is_finite()), arb(0)) * (rough.high - rough.low)
        bits = int(max(2, min(BITS, -numbers.log_size(noise / rough.size) / math.log(2))))
        cuts = pairwise([low, rough.low, rough.high, high])
        pieces = (integral(integrand, start, stop, bits, rough.size) for start, stop in cuts)
        return _usable(total(pieces) + below + above)


def _usable(value: Number) -> Number:
    if not numbers.is_finite(value):
        raise NotExact
    return value


class _Interpolated(Kernel):
    """A law on the whole numbers, with its masses extended to the reals."""

    def __init__(
        self, log_masses: Callable[[Floats], Floats], top: float, centre: float, width: float
    ) -> None:
        self.log_masses, self.top, self.centre, self.width = log_masses, top, centre, width

    def point(self, u: Floats) -> Floats:
        return np.clip(u, 0, self.top)

    def coordinate(self, x: float) -> float:
        return x

    def log_density(self, u: Floats) -> Floats:
        inside = self.point(u)
        return np.asarray(self.log_masses(inside.ravel()).reshape(u.shape) - (u - inside) ** 2)


def _rough_sum(kernel: _Interpolated, chain: Chain) -> Estimate:
    def between(low: float, high: float) -> Estimate:
        first, last = max(0.0, np.floor(low)), min(kernel.top, np.ceil(high))
        # A few far terms too, in case the function outgrows the masses there.
        far = np.unique(np.clip(np.rint(kernel.centre + kernel.width * quadrature.EDGES), 0, kernel.top))
        k = np.concatenate([np.arange(first, last + 1), far[(far < first) | (far > last)]])
        with np.errstate(all="ignore"):
            signs, logs = quadrature.log_terms(chain, k)
            return quadrature.summed(signs, logs + kernel.log_masses(k), k)

    reach = 11 * kernel.width + 30
    if 2 * reach < MAX_ROUGH_TERMS:
        with suppress(NotExact):
            found = between(kernel.centre - reach, kernel.centre + reach)
            if kernel.centre - reach + 1 < found.low and found.high < kernel.centre + reach - 1:
                return found
    if kernel.top < MAX_ROUGH_TERMS:
        return between(0, kernel.top)
    smooth = quadrature.estimate(kernel, chain)
    return (
        between(smooth.low - 10, smooth.high + 10) if smooth.high - smooth.low < MAX_ROUGH_TERMS else smooth
    )


def add_up(
    law: Law,
    mass: Callable[[int], Number],
    log_masses: Callable[[Floats], Floats],
    chain: Chain,
    parts: Parts | None = None,
) -> Number:
    """E f(X) for a law on 0, 1, 2, ..."""
    if not law.support()[1] < 2**52 and not (parts[0][0] if parts else law).mean() < 2**50:
        raise NotExact
    single, top = parts[0][0] if parts else law, to_float(law.support()[1])
    meter.ticks += 10
    width = max(1.0, math.sqrt(to_float(single.variance())))
    rough = _rough_sum(_Interpolated(log_masses, top, to_float(single.mean()), width), chain or (IDENTITY,))
    if not is_rigorous():
        return rough.value
    ceiling = Ceilings(law.support(), parts or [(law, 1)]).outside(chain)
    low, below = _widened(rough.low, -width, lambda k: law.head(arb(k)), ceiling, rough.size)
    high, above = _widened(rough.high, width, lambda k: law.tail(arb(k)), ceiling, rough.size)
    counts = range(max(0, math.floor(low) + 1), int(min(top + 1, math.ceil(high))))
    if len(counts) > (1000 if parts else 60_000):
        raise NotExact
    meter.ticks += len(counts) // 2
    return _usable(total(maps.through(chain, fmpq(k)) * mass(k) for k in counts) + below + above)


def by_tails(law: Law, chain: Chain, parts: Parts) -> Number:
    """E f(X) from tails alone, for a law with a density: about six digits in search, three for certain."""
    if not all(part.smooth for part, _ in parts) or law.terms > 8:
        raise NotExact
    with numbers.arithmetic(64, rigorous=False):
        centre, width = _location(law)
        bottom, top = (math.asinh((to_float(end) - centre) / width) for end in law.support())
        low, high = (_far_end(law, chain, centre, width, end) for end in (bottom, top))
    cells = 900 if is_rigorous() else 48
    meter.ticks += cells
    grid = centre + width * np.sinh(np.linspace(low, high, cells + 1))
    with numbers.arithmetic(40, rigorous=is_rigorous()):
        points = [arb(x) for x in grid.tolist()]
        # Distribution functions less 1 above the centre, so that small masses do not cancel.
        levels = [-law.tail(x) if x > centre else law.head(x) for x in points]
    steps = zip(pairwise(levels), pairwise(points), strict=True)
    masses = [after - before + int(a <= centre < b) for (before, after), (a, b) in steps]
    if not is_rigorous():
        return _extrapolated(chain, grid, np.array([to_float(mass) for mass in masses]))
    values = (numbers.hull(*maps.image(chain, cell)) for cell in pairwise(points))
    factor, exponent = Ceilings(law.support(), parts).outside(chain)
    outside = ball(law.head(points[0]) + law.tail(points[-1])).abs_upper()
    left_out = ball(factor * numbers.power(outside, exponent)).abs_upper()
    return _usable(total(x * probability(p) for x, p in zip(values, masses, strict=True)) + arb(0, left_out))


def _location(law: Law) -> tuple[float, float]:
    """A point near the median, and the scale of the law about it, from a few fixed draws."""
    if law.cost > 10_000:
        raise NotExact
    draws = np.sort(law.sample(np.random.default_rng(0), 15))
    if not 0 < float(draws[12]) - float(draws[2]) < math.inf:
        raise NotExact
    return float(draws[7]), float(draws[12] - draws[2]) / 2


def _far_end(law: Law, chain: Chain, centre: float, width: float, end: float) -> float:
    for reach in np.arange(2.5, 12, 0.75):
        if reach >= abs(end):
            return end
        x = arb(centre + width * math.sinh(math.copysign(reach, end)))
        sizes = [abs(ball(maps.through(chain, at))) for at in (x, arb(centre), arb(centre + width / 8))]
        if law.beyond(x, end > 0) * (1 + sizes[0] / (sizes[1] + sizes[2] + 1e-300)) < 1e-12:
            return math.copysign(reach, end)
    raise NotExact


def _extrapolated(chain: Chain, grid: Floats, masses: Floats) -> Number:
    """Romberg's method on the trapezoid rule for the Stieltjes integral."""
    with np.errstate(all="ignore"):
        if any(grid[0] < kink < grid[-1] for kink in maps.kinks(chain)):
            raise NotExact
        signs, logs = quadrature.log_terms(chain or (IDENTITY,), grid)
        values = signs * np.exp(logs)
        fine, middle, coarse = (
            float((values[k::k] + values[:-k:k]) @ masses.reshape(-1, k).sum(axis=1)) / 2 for k in (1, 2, 3)
        )
        if not abs(fine - middle) <= 0.01 * float(np.abs(values[1:]) @ masses):
            raise NotExact
    return _usable(arb(1.5 * fine - 0.6 * middle + 0.1 * coarse))
