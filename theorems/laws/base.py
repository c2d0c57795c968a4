"""What the engine asks of a law: exact values where they are known, and samples always."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from theorems.laws.numbers import INFINITY, Number

if TYPE_CHECKING:
    from theorems.laws.maps import Chain

Floats: TypeAlias = NDArray[np.float64]
# (value, probability) pairs.
Atoms: TypeAlias = Sequence[tuple[Number, Number]]


class NotExact(Exception):
    """No rule gives this value at a reasonable cost, so the engine samples instead."""


class Sampler:
    """Anything that can be drawn. Draws have shape (size, *shape)."""

    shape: tuple[int, ...] = ()

    def __repr__(self) -> str:
        return object.__repr__(self) if type(self).__str__ is object.__str__ else str(self)

    @property
    def latent_size(self) -> int | None:
        """How many standard Gaussians `from_gaussian` takes for one draw; None if it is not available."""
        return None

    def from_gaussian(self, z: Floats) -> Floats:
        """Draws as a function of standard Gaussians (size, latent_size), right far into both tails."""
        raise NotImplementedError(f"{self} cannot be sampled")

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return self.from_gaussian(rng.standard_normal((size, self.latent_size or 0)))

    @property
    def cost(self) -> int:
        """Roughly how many floats one draw touches. Budgets count this, not time."""
        return max(1, int(np.prod(self.shape)))


class Law(Sampler):
    """The law of a real random variable. `str` names it as a reader of a witness would want.

    Parameters and arguments may be balls, even wide ones; the result then contains every possible value.
    Each method raises `NotExact` where it has no rule.
    """

    #: Whether it is certain to have a density that is positive on one interval and zero elsewhere.
    smooth: bool = False
    #: Whether `moment` is a closed form for every real order.
    closed_moments: bool = False
    #: How many elementary tails one of its tails takes.
    terms: int = 1

    def tail(self, t: Number, strict: bool = False) -> Number:
        """P(X >= t), or P(X > t) if strict, to full relative precision however small."""
        raise NotExact

    def head(self, t: Number, strict: bool = False) -> Number:
        """P(X <= t), or P(X < t) if strict."""
        raise NotExact

    def beyond(self, t: Number, upper: bool, strict: bool = False) -> Number:
        """The tail if `upper`, else the head."""
        return self.tail(t, strict) if upper else self.head(t, strict)

    def mean(self) -> Number:
        raise NotExact

    def variance(self) -> Number:
        raise NotExact

    def median(self) -> Number:
        """The least median."""
        raise NotExact

    def mgf(self, s: Number) -> Number:
        """E exp(sX), which may be infinite."""
        raise NotExact

    def moment(self, p: Number) -> Number:
        """E X^p, for a whole p or a law that is never negative."""
        if p == 1:
            return self.mean()
        if p == 2:
            return self.variance() + self.mean() * self.mean()
        raise NotExact

    def absolute_moment(self, p: Number) -> Number:
        """E |X|^p."""
        raise NotExact

    def cumulants(self, order: int) -> list[Number]:
        """The first `order` cumulants."""
        raise NotExact

    def excess(self, t: Number, upper: bool = True) -> Number:
        """E max(X - t, 0), or E max(t - X, 0) if not `upper`."""
        raise NotExact

    def expect(self, chain: "Chain") -> Number:
        """E f(X), where f applies the maps in turn."""
        raise NotExact

    def atoms(self, limit: int) -> Atoms | None:
        """The whole law, if it has at most `limit` values."""
        return None

    def support(self) -> tuple[Number, Number]:
        """An interval that holds every value. The ends may be infinite."""
        return -INFINITY, INFINITY

    def variance_bound(self) -> Number:
        """A certified upper bound on the variance, or infinity."""
        try:
            return self.variance()
        except NotExact:
            return INFINITY


class VectorLaw(Sampler):
    """The law of a random vector or matrix. Each method gives the exact law of a function of it."""

    def independent_runs(self) -> Sequence[tuple[Law, int]] | None:
        """If the coordinates are independent: their laws, as (law, how many in a row)."""
        return None

    def coordinate(self, index: int) -> Law:
        raise NotExact

    def linear_form(self, weights: Sequence[tuple[Number, int]]) -> Law:
        """The inner product with a vector, given as (value, how many in a row)."""
        raise NotExact

    def norm(self) -> Law:
        raise NotExact

    def times(self, vector: Sequence[tuple[Number, int]]) -> "VectorLaw":
        """For a matrix: its product with a vector."""
        raise NotExact

    def poincare(self) -> Number:
        """A bound on Var f(X) over all 1-Lipschitz f, or infinity."""
        return INFINITY

    def support(self) -> tuple[Number, Number]:
        """An interval that holds every entry."""
        return -INFINITY, INFINITY


@dataclass(frozen=True)
class Simulated(Law):
    """A law known only by simulation: `draw(rng, size)`, with whatever is certain about it."""

    draw: Callable[[np.random.Generator, int], Any]
    name: str = "simulated"
    within: tuple[Number, Number] = (-INFINITY, INFINITY)
    variance_at_most: Number = INFINITY
    floats_per_draw: int = 1

    def sample(self, rng: np.random.Generator, size: int) -> Floats:
        return np.asarray(self.draw(rng, size), dtype=float)

    def support(self) -> tuple[Number, Number]:
        return self.within

    def variance_bound(self) -> Number:
        return self.variance_at_most

    @property
    def cost(self) -> int:
        return self.floats_per_draw

    def __str__(self) -> str:
        return self.name
