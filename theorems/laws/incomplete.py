"""The Gaussian, gamma and beta distribution functions, to full relative precision at any size.

Search uses scipy near the centre and continued fractions (DLMF 8.9.2, 8.17.22) in the tails, where scipy
underflows or loses digits. Rigorous values come from a series where that is short, or else an integral.
"""

import math
from collections.abc import Callable
from functools import partial

from flint import acb, arb, ctx, fmpq, fmpz
from scipy.special import cython_special

from theorems.laws import numbers
from theorems.laws.base import NotExact
from theorems.laws.enclosing import extra_bits, monotone, probability
from theorems.laws.kernels import BetaKernel, GammaKernel, Kernel
from theorems.laws.numbers import HALF, ONE, ZERO, Number, ball, is_infinite, is_rigorous, to_float

# Past this many standard deviations a continued fraction converges in a few dozen steps.
FAR = 4.0
# The gamma series and Arb's upper function are quick for shapes up to this. Its lower one can take seconds.
SMALL_SHAPE = 600
# Floats cannot place a threshold within a law larger than this.
FLOAT_SHAPE = 10**15
# Search keeps a binomial sum rational up to this many terms.
FEW_TERMS = 16
MAX_SERIES = 5000
TINY = 1e-280


def normal_tail(z: Number) -> Number:
    """P(Z >= z)."""
    if isinstance(z, arb) and z.rel_accuracy_bits() < 30:
        return monotone(_normal_tail, (z, -1))
    return _normal_tail(z)


def _normal_tail(z: Number) -> Number:
    if is_infinite(z):
        return ZERO if z > 0 else ONE
    if z == 0:
        return HALF
    with ctx.workprec(extra_bits(z * z) if abs(ball(z)) > 100 else ctx.prec):
        return (ball(z) / arb(2).sqrt()).erfc() / 2


def gamma_side(shape: Number, x: Number, upper: bool) -> Number:
    """P(G >= x) if `upper`, else P(G <= x), for G gamma with unit scale."""
    sign = 1 if upper else -1
    return monotone(lambda a, x: _gamma_side(a, x, upper), (shape, sign), (x, -sign))


def _gamma_side(a: Number, x: Number, upper: bool) -> Number:
    if x <= 0 or is_infinite(a):
        return ONE if upper else ZERO
    if is_infinite(x) or a <= 0:
        return ZERO if upper else ONE
    if a == 1:
        with ctx.workprec(extra_bits(x)):
            return (-ball(x)).exp() if upper else -(-ball(x)).expm1()
    if not is_rigorous() and a < FLOAT_SHAPE:
        return _estimate_gamma(a, x, upper)
    goal = ctx.prec
    with ctx.workprec(extra_bits(a, x)):
        if a <= SMALL_SHAPE and x > a + 1:
            if (value := _accurate(lambda: ball(x).gamma_upper(a, regularized=1), goal)) is not None:
                return value if upper else 1 - value
        elif a <= SMALL_SHAPE:

            def series() -> arb:
                below = (a * ball(x).log() - x - ball(a + 1).lgamma()).exp() * _series(None, a + 1, x)
                return arb(1 - below if upper else below)

            if (value := _accurate(series, goal)) is not None:
                return value
        return _integrated(GammaKernel(ball(a)), (ball(x) / a).log(), upper, goal)


def _estimate_gamma(shape: Number, point: Number, upper: bool) -> Number:
    a, x = to_float(shape), min(to_float(point), 1e300)
    above = x > a
    if abs(x - a) < FAR * math.sqrt(a) + (FAR if above else 0) and x > 1e-3 * a:
        return arb((cython_special.gammaincc if upper else cython_special.gammainc)(a, x))
    with ctx.workprec(extra_bits(shape, point)):
        weight = (shape * ball(point).log() - point - ball(shape).lgamma()).exp().mid()
        gap = to_float(point - shape)
    if x == 1e300:
        far = weight / point
    elif above:
        far = weight / _fraction(gap + 1, lambda k: (k * (a - k), gap + 2 * k + 1))
    else:
        far = weight / _fraction(-gap, lambda k: (k * x, k - gap))
    return far if above == upper else 1 - far


def _fraction(first: float, term: Callable[[int], tuple[float, float]]) -> float:
    """first + a_1/(b_1 + a_2/(b_2 + ...)) by Lentz's method."""
    value = c = first or TINY
    d = 0.0
    for k in range(1, 5000):
        top, bottom = term(k)
        d = 1 / (bottom + top * d or TINY)
        c = bottom + top / c or TINY
        value *= c * d
        if abs(c * d - 1) < 1e-13:
            return value
    raise NotExact


def beta_head(a: Number, b: Number, x: Number, rest: Number | None = None) -> Number:
    """P(B <= x) for B ~ Beta(a, b). `rest` is 1 - x, for a caller who knows it better than x."""
    if rest is not None and isinstance(rest, arb) and rest < HALF:
        return monotone(lambda a, b, y: _beta_head(a, b, y, True), (a, -1), (b, 1), (rest, -1))
    return monotone(lambda a, b, x: _beta_head(a, b, x, False), (a, -1), (b, 1), (x, 1))


def _beta_head(a: Number, b: Number, given: Number, flipped: bool) -> Number:
    if given <= 0 or given >= 1:
        return ONE if (given <= 0) == flipped else ZERO
    if a <= 0 or b <= 0:
        return ONE if a <= 0 else ZERO
    if given == HALF and a == b:
        return HALF
    if isinstance(given, fmpq) and (exact := _binomial_sum(a, b, given)) is not None:
        return exact
    goal = ctx.prec
    with ctx.workprec(extra_bits(a, b)):
        x, y = (1 - given, given) if flipped else (given, 1 - given)
        if not is_rigorous() and a + b < FLOAT_SHAPE:
            return _estimate_beta(a, b, x, y)
        # The series about 0 has positive terms. The one about 1 is subtracted, which may take more bits.
        for p, q, near, far, direct in ((a, b, x, y, True), (b, a, y, x, False)):
            if 5 * near < 4 and (p + q) * near < numbers.maximum(p / 2, fmpq(100)):
                value = _accurate(partial(_beta_series, p, q, near, far, direct), goal)
                if value is not None:
                    return value
        return _integrated(BetaKernel(ball(a), ball(b)), (ball(x) * b / (ball(y) * a)).log(), False, goal)


def _series(top: Number | None, bottom: Number, x: Number) -> arb:
    """The sum over k of (top)_k x^k / (bottom)_k, with Arb's bound on the remainder."""
    over, under, ratio = None if top is None else to_float(top), to_float(bottom), max(to_float(x), TINY)
    terms, fall = 0, 0.0
    while fall < 0.7 * ctx.prec and terms < MAX_SERIES:
        terms += 8
        fall = max(
            0.0, fall - 8 * math.log(ratio * (over + terms - 8 if over else 1) / (under + terms - 8) + TINY)
        )
    # Arb's bound on the remainder of the confluent series holds only well past x terms.
    terms = terms if over else max(terms, int(2 * ratio))
    # Without a count of terms Arb may turn to integration, which takes seconds.
    return acb(x).hypgeom([1] if top is None else [top, 1], [bottom], n=terms + 8).real


def _beta_series(a: Number, b: Number, x: Number, y: Number, direct: bool) -> arb:
    logs = (
        a * ball(x).log() + b * ball(y).log() + ball(a + b).lgamma() - ball(a + 1).lgamma() - ball(b).lgamma()
    )
    below = logs.exp() * _series(a + b, a + 1, x)
    return arb(below if direct else 1 - below)


def _binomial_sum(a: Number, b: Number, x: fmpq) -> fmpq | None:
    """P(Binomial(a + b - 1, x) >= a) as a rational, if that is cheap."""
    if not (isinstance(a, fmpq) and isinstance(b, fmpq) and a.q == 1 == b.q):
        return None
    n, terms = int(a.p + b.p) - 1, int(min(a, b).p)
    if n * x.height_bits() > numbers.MAX_EXACT_BITS:
        return None
    if not is_rigorous() and (terms > FEW_TERMS or n * x.height_bits() > 1000):
        return None
    # The chance of fewer than `terms` rare outcomes, by Horner's rule.
    rare, common = (x.p, x.q - x.p) if a < b else (x.q - x.p, x.p)
    term, result = fmpz(1), fmpz(0)
    for k in range(terms):
        result = result * common + term
        term = term * rare * (n - k) // (k + 1)
    few = fmpq(result * common ** (n - terms + 1), x.q**n)
    return 1 - few if a < b else few


def _estimate_beta(first: Number, second: Number, point: Number, rest: Number) -> Number:
    a, b, x, y = to_float(first), to_float(second), to_float(point), to_float(rest)
    # How far x lies below the mean, without cancellation.
    gap = to_float(first * rest - second * point)
    if min(x, y) > TINY and abs(gap) < FAR * (math.sqrt((a + b) * x * y) + 1):
        near = cython_special.betainc(a, b, x) if x < y else cython_special.betaincc(b, a, y)
        if near > TINY:
            return arb(near)
    logs = first * ball(point).log() + second * ball(rest).log() + ball(first + second).lgamma()
    weight = (logs - ball(first).lgamma() - ball(second).lgamma()).exp().mid()
    if min(x, y) <= TINY:
        return weight / first if x < y else 1 - weight / second
    if gap > 0:
        return weight / _beta_fraction(a, b, x, gap)
    return 1 - weight / _beta_fraction(b, a, y, -gap)


def _beta_fraction(a: float, b: float, x: float, gap: float) -> float:
    """The even part of the fraction, in the form of DiDonato and Morris, which does not cancel."""

    def term(k: int) -> tuple[float, float]:
        middle = a + 2 * k - 1
        share = k * (b - k) * x / middle
        top = (a + k - 1) * (a + b + k - 1) * x * share / middle
        return top, k + share + (a + k) * (gap + 1 + k * (2 - x)) / (middle + 2)

    return _fraction(a * (gap + 1) / (a + 1), term)


def _accurate(builtin: Callable[[], arb], goal: int) -> Number | None:
    """A probability, if modest extra precision brings it to the goal."""
    for factor in (1, 3):
        with ctx.workprec(ctx.prec * factor):
            value = builtin()
        if value.rel_accuracy_bits() >= goal - 8:
            return probability(value)
    return None


def _integrated(kernel: Kernel, u: arb, upper: bool, goal: int) -> Number:
    outward = u.mid() > 0
    far = kernel.mass_beyond(u, outward, goal)
    return probability(far if outward == upper else 1 - far)
