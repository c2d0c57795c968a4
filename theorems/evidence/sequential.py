"""Sequential tests by betting, which stay valid however often they are looked at.

A gambler who doubts a hypothesis spreads one unit over several bets, each of them fair or losing if the
hypothesis is true. By Ville's inequality the total then ever reaches 1/alpha with probability at most alpha.
If the hypothesis is false, the best bet grows at nearly the highest rate that any test can achieve.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from theorems.evidence.confidence import Floats, variance_bet

# A batch is given as values and their counts. A bet maps it to the log of the factor that each stake gains.
Batch = tuple[Floats, Floats]
Bets = Callable[[Floats, Floats], Floats]

_FIRST_BATCH, _LARGEST_BATCH = 24, 2**14


def bets_on_probability(null: float, side: int, gap: float) -> Bets:
    """Likelihood ratios against p <= null (side 1) or p >= null (side -1), for batches of values (0, 1).

    The alternatives are spaced to detect any distance from about half of `gap` upwards.
    """
    odds = math.log(null) - math.log1p(-null)
    nearest = max(abs(math.log1p(side * gap / null) - math.log1p(-side * gap / (1 - null))), 1e-12)
    farthest = 5 + max(0, -side * odds)
    steps = np.arange(-2, max(math.log(farthest / nearest) / 0.3, 0) + 1)
    # A claim that holds with equality is the commonest and dearest case, so its bet is placed thrice.
    shifts = side * nearest * np.exp(0.3 * np.append(steps, (0, 0)))
    miss = np.logaddexp(0, odds) - np.logaddexp(0, odds + shifts)
    table = np.array([miss, miss + shifts])
    return lambda _, counts: counts @ table


def bets_on_range(null: float, side: int, end: float, least_share: float) -> Bets:
    """Stakes against mean <= null for values of at least `end` (side 1), or the mirror image (side -1)."""
    room = side * (null - end)
    if room < 0:
        return lambda _values, _counts: np.array([math.inf])
    shares = 1 / (1 + np.exp(-np.arange(math.log(max(least_share, 1e-12)), 4, 0.45)))

    def gains(values: Floats, counts: Floats) -> Floats:
        with np.errstate(over="ignore"):
            excess = np.minimum(side * (values - null) / max(room, 5e-324), 1e300)
        return np.asarray(np.log1p(shares[:, None] * excess) @ counts)

    return gains


def bets_on_variance(null: float, side: int, deviation: float, gap: float) -> Bets:
    """Stakes against mean <= null (side 1) or mean >= null (side -1), given a bound on the deviation."""
    stakes = np.exp(np.arange(math.log(min(max(gap / deviation / 2, 1e-12), 0.5)), 1, 0.6))
    prices = np.log1p(stakes**2 / 3)

    def gains(values: Floats, counts: Floats) -> Floats:
        scaled = side * (values - null) / deviation
        winnings = [variance_bet(stake * scaled) @ counts for stake in stakes]
        return np.asarray(winnings - counts.sum() * prices)

    return gains


class Gambler:
    """One test. Once it has rejected its hypothesis, it stays so."""

    def __init__(self, bets: Sequence[Bets], alpha: float) -> None:
        self.rejected = False
        self._bets, self._goal = bets, -math.log(alpha)
        self._wealth = np.zeros(1)
        self._best = 0.0

    def play(self, batch: Batch) -> None:
        if self.rejected:
            return
        self._wealth = self._wealth + self._gains(batch)
        self._best = float(self._wealth.max())
        if self._best >= self._goal:
            total = np.logaddexp.reduce(self._wealth) - math.log(len(self._wealth))
            self.rejected = bool(total >= self._goal)

    def progress(self) -> float:
        """The share of the way to rejection that the samples so far have covered."""
        return math.inf if self.rejected else max(self._best, 0) / self._price(self._wealth)

    def pace(self, law: Batch) -> float:
        """The progress that one draw from this law brings on average."""
        gains = self._gains(law)
        return max(float(gains.max()), 0) / self._price(gains)

    def _gains(self, batch: Batch) -> Floats:
        if len(self._bets) == 1:
            return self._bets[0](*batch)
        return np.concatenate([bets(*batch) for bets in self._bets])

    def _price(self, bets: Floats) -> float:
        # The best bet's neighbours contribute about as much again as it does.
        return self._goal + math.log(max(len(bets) / 2, 1))


@dataclass(frozen=True)
class Contest:
    """A claim is refuted when any of `against` rejects, and established when all of `towards` have."""

    against: Sequence[Gambler]
    towards: Sequence[Gambler]

    @property
    def refuted(self) -> bool:
        return any(gambler.rejected for gambler in self.against)

    @property
    def established(self) -> bool:
        return not self.refuted and all(gambler.rejected for gambler in self.towards)

    def run(self, draw: Callable[[int], Batch], max_samples: int) -> int:
        """Draw until the claim is decided or the limit is reached, and return the number drawn."""
        drawn, size = 0, _FIRST_BATCH
        while drawn < max_samples:
            size = min(size, max_samples - drawn)
            batch = draw(size)
            drawn += size
            for gambler in (*self.against, *self.towards):
                gambler.play(batch)
            if self.refuted or self.established:
                break
            # Go a quarter of the way that seems to be left, so that the last batch overshoots little.
            growth = 0.25 * (1 / (self.progress() + 0.04) - 1)
            size = min(max(int(drawn * min(max(growth, 0.03), 0.5)), 8), _LARGEST_BATCH)
        return drawn

    def progress(self) -> float:
        return self._nearer_end(Gambler.progress)

    def samples_needed(self, law: Batch) -> int:
        """About the median number of draws from this law that decide the claim."""
        return math.ceil(1 / min(max(self._nearer_end(lambda gambler: gambler.pace(law)), 1e-300), 1))

    def _nearer_end(self, measure: Callable[[Gambler], float]) -> float:
        return max(*map(measure, self.against), min(map(measure, self.towards)))
