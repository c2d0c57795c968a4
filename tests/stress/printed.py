"""A witness's printed values, read as a person would, in fractions and mpmath.

None of the product is imported. Text in a form that is not known here is an error, so nothing passes unread.
"""

import math
import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

import mpmath

mp = mpmath.mp.clone()
mp.dps = 60


def real(x):
    return mp.convert(x)


def number(text):
    return Fraction(str(text).replace(" ", ""))


def vector(text):
    """(1, 0.5), or (1 (20 times), 0.5)."""
    runs = (re.fullmatch(r"(\S+)(?: \((\d+) times\))?", run).groups(1) for run in text[1:-1].split(", "))
    return [number(value) for value, count in runs for _ in range(int(count))]


def _convolved(first, second):
    result = Counter()
    for x, p in first.items():
        for y, q in second.items():
            result[x + y] += p * q
    return result


@dataclass(frozen=True)
class Law:
    """A finite law plus independent noise: a centred Gaussian, centred uniforms or multiples of Exp(1)."""

    atoms: dict
    gaussian_variance: Fraction = Fraction(0)
    widths: tuple = ()
    scales: tuple = ()

    def __add__(self, other):
        return Law(
            _convolved(self.atoms, other.atoms),
            self.gaussian_variance + other.gaussian_variance,
            self.widths + other.widths,
            self.scales + other.scales,
        )

    def __neg__(self):
        atoms = {-x: p for x, p in self.atoms.items()}
        return Law(atoms, self.gaussian_variance, self.widths, tuple(-s for s in self.scales))

    @property
    def is_finite(self):
        return not (self.gaussian_variance or self.widths or self.scales)

    @property
    def mean(self):
        return sum(x * p for x, p in self.atoms.items()) + sum(self.scales)

    @property
    def variance(self):
        centre = self.mean - sum(self.scales)
        noise = self.gaussian_variance + sum(w**2 / 12 for w in self.widths) + sum(s**2 for s in self.scales)
        return sum((x - centre) ** 2 * p for x, p in self.atoms.items()) + noise

    def lies_in(self, low, high):
        reach = Fraction(sum(self.widths), 2)
        bounded = not (self.gaussian_variance or self.scales)
        return bounded and low <= min(self.atoms) - reach and max(self.atoms) + reach <= high

    def mgf(self, s):
        if any(s * scale >= 1 for scale in self.scales):
            return mp.inf
        factors = [mp.sinh(s * w / 2) / real(s * w / 2) for w in self.widths if s]
        factors += [real(1 / (1 - s * scale)) for scale in self.scales]
        finite = mp.fsum(real(p) * mp.exp(s * x) for x, p in self.atoms.items())
        return finite * mp.exp(s**2 * self.gaussian_variance / 2) * mp.fprod(factors)

    def is_sub_gaussian(self, proxy):
        """On a fine grid of s, from 1e-4 to 1e4 over the deviation that is claimed."""
        grid = (
            sign * Fraction(10 ** (k / 20) / math.sqrt(proxy)) for k in range(-80, 81) for sign in (1, -1)
        )
        # A Gaussian may meet the bound with equality, so the last digits are left out.
        return all(mp.log(self.mgf(s)) - real(s * self.mean + proxy * s**2 / 2) < 1e-40 for s in grid)

    def above(self, x, *, strictly=False):
        """P(X >= x), or P(X > x)."""
        if self.is_finite:
            return real(sum(p for atom, p in self.atoms.items() if atom > x or (atom == x and not strictly)))
        return mp.fsum(real(p) * self._noise_above(x - atom) for atom, p in self.atoms.items())

    def below(self, x, *, strictly=False):
        return (-self).above(-x, strictly=strictly)

    def away(self, centre, distance, *, strictly=False):
        """P(|X - centre| >= distance), for a positive distance."""
        assert distance > 0
        return self.above(centre + distance, strictly=strictly) + self.below(
            centre - distance, strictly=strictly
        )

    def _noise_above(self, x):
        assert sum(map(bool, (self.gaussian_variance, self.widths, self.scales))) == 1, "mixed noise"
        if self.gaussian_variance:
            return mp.ncdf(-real(x) / mp.sqrt(self.gaussian_variance))
        if self.scales:
            (scale,) = set(self.scales)
            ends = (max(x / scale, 0), mp.inf) if scale > 0 else (0, max(x / scale, 0))
            return mp.gammainc(len(self.scales), *map(real, ends), regularized=True)
        # The volume of a box beneath a plane, by inclusion and exclusion over its corners.
        corners = reduce(_convolved, ({0: 1, w: -1} for w in self.widths))
        n, level = len(self.widths), sum(self.widths) / 2 - x
        volume = sum(sign * (level - corner) ** n for corner, sign in corners.items() if corner < level)
        return real(volume / (math.factorial(n) * math.prod(self.widths)))


def law(text):
    if found := re.fullmatch(r"(\S+) always", text):
        return Law({number(found[1]): Fraction(1)})
    if found := re.fullmatch(r"N\((\S+), (\S+)\)", text):
        return Law({number(found[1]): Fraction(1)}, gaussian_variance=number(found[2]))
    if found := re.fullmatch(r"Uniform\((\S+), (\S+)\)", text):
        low, high = map(number, found.groups())
        return Law({(low + high) / 2: Fraction(1)}, widths=(high - low,))
    if found := re.fullmatch(r"Exponential\((\S+)\)(?: ([+-] \S+))?", text):
        return Law({number(found[2] or 0): Fraction(1)}, scales=(1 / number(found[1]),))
    assert " w.p. " in text, f"no reader for the law {text!r}"
    atoms = dict(map(number, atom.split(" w.p. ")) for atom in text.split(", "))
    assert min(atoms.values()) > 0 and sum(atoms.values()) == 1, text
    return Law(atoms)


def blocks(text):
    """A family as independent blocks, each (law, how many entries are copies of one draw)."""
    found = []
    for run in text.split("; then, independently, "):
        pattern = r"(?:(\d+) (independent|copies of one variable) with law |one with law )?(.+)"
        count, joint, each = re.fullmatch(pattern, run).groups()
        count = int(count or 1)
        found += [(law(each), 1)] * count if joint == "independent" else [(law(each), count)]
    return found


def independent(text, n):
    """The laws of n independent entries."""
    family = blocks(text)
    assert [copies for _, copies in family] == [1] * n, text
    return [each for each, _ in family]


def identical(text, n):
    laws = independent(text, n)
    assert all(each == laws[0] for each in laws), text
    return laws


def total(laws):
    return reduce(Law.__add__, laws)


def mean_of_largest(laws):
    """E max of independent variables, as the integral of its tail."""
    cuts = {0}
    for each in laws:
        spread = [0, *(w / 2 for w in each.widths), 4 * Fraction(math.sqrt(each.gaussian_variance))]
        cuts |= {x + sign * step for x in each.atoms for step in spread for sign in (1, -1)}
    counts = [(each, laws.count(each)) for at, each in enumerate(laws) if each not in laws[:at]]

    def integrand(x):
        x = Fraction(float(x))
        return int(x > 0) - mp.fprod(each.below(x) ** count for each, count in counts)

    with mp.workdps(12):
        return mp.quad(integrand, [-mp.inf, *map(real, sorted(cuts)), mp.inf])
