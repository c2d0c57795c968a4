"""What the named laws with a density share. A zero variance or width makes each a constant."""

from theorems.laws import numbers
from theorems.laws.base import Atoms, Floats, NotExact
from theorems.laws.enclosing import between
from theorems.laws.exact import ExactLaw
from theorems.laws.expectation import integrate
from theorems.laws.finite import constant
from theorems.laws.kernels import Kernel
from theorems.laws.maps import Chain, Linear
from theorems.laws.numbers import INFINITY, ONE, ZERO, Number, to_float


class Continuous(ExactLaw):
    """centre + spread · Y, for a standard Y."""

    def __init__(self, centre: Number, spread: Number) -> None:
        self.centre, self.spread, self.smooth = centre, spread, spread > 0

    def _standard(self, y: Number, upper: bool) -> Number:
        raise NotImplementedError

    def kernel(self, exact: bool) -> Kernel:
        """The density of Y, for balls or else for floats."""
        raise NotExact

    def _beyond(self, t: Number, upper: bool, strict: bool) -> Number:
        if self.smooth:
            return self._standard((t - self.centre) / self.spread, upper)
        point = constant(self.centre).beyond(t, upper, strict)
        if self.spread == 0:
            return point
        if not (t < self.centre or t > self.centre):
            return numbers.hull(ZERO, ONE)
        return numbers.hull(point, self._standard((t - self.centre) / numbers.upper(self.spread), upper))

    def expect(self, chain: Chain) -> Number:
        if self.spread == 0:
            return constant(self.centre).expect(chain)
        return integrate(self, self.kernel, Linear(self.spread, self.centre), chain)

    def atoms(self, limit: int) -> Atoms | None:
        return [(self.centre, ONE)] if self.spread == 0 else None

    def support(self) -> tuple[Number, Number]:
        return (self.centre, self.centre) if self.spread == 0 else (-INFINITY, INFINITY)

    def excess(self, t: Number, upper: bool = True) -> Number:
        if not self.smooth:
            return super().excess(t, upper)
        y = (t - self.centre) / self.spread
        lean = self.mean() - t
        excess = self.spread * self._pull(y) + (lean if upper else -lean) * self._standard(y, upper)
        return between(ZERO, excess, INFINITY)

    def _pull(self, y: Number) -> Number:
        """E[Y - EY; Y > y]."""
        raise NotImplementedError

    @property
    def latent_size(self) -> int:
        return 1

    def _placed(self, standard: Floats) -> Floats:
        if self.centre == 0 and self.spread == 1:
            return standard
        return to_float(self.centre) + to_float(self.spread) * standard


def converges(margin: Number) -> bool:
    """Whether an integral is finite, which it is if the margin is positive."""
    if not (margin > 0 or margin <= 0):
        raise NotExact
    return margin > 0
