"""Differentiable functions on R^d, each with its gradient and, where there are rules for them, exact laws."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import numpy as np
from flint import fmpq
from hypothesis import strategies as st
from scipy import special

from theorems import laws
from theorems.laws import Law, NotExact, VectorLaw
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, ONE, ZERO, number, sqrt

from .printing import Printed, listed
from .sizes import sizes


@dataclass(frozen=True)
class Profile:
    """A function g of one variable. It is bounded, or `laws` gives those of g(Y) and |g'(Y)|."""

    formula: str
    value: Callable[[Floats], Floats]
    slope: Callable[[Floats], Floats]
    laws: Callable[[Law], tuple[Law, Law]] | None = None


def _power(order: int) -> Profile:
    def images(law: Law) -> tuple[Law, Law]:
        slope = laws.affine(laws.powered(laws.absolute(law), fmpq(order - 1)), fmpq(order), ZERO)
        return laws.powered(law, fmpq(order)), slope

    formula = "{}" if order == 1 else f"({{}})^{order}"
    return Profile(formula, lambda y: y**order, lambda y: order * y ** (order - 1), images)


# The last three, and their slopes, lie in [-1, 1].
PROFILES = (
    *map(_power, (1, 2, 3, 4)),
    Profile("exp({})", np.exp, np.exp, lambda law: (laws.exponentiated(law),) * 2),
    Profile("sin({})", np.sin, np.cos),
    Profile("tanh({})", np.tanh, lambda y: 1 - np.tanh(y) ** 2),
    Profile("logistic({})", special.expit, lambda y: special.expit(y) * special.expit(-y)),
)


@dataclass(frozen=True, eq=False, repr=False)
class SmoothFunction(Printed):
    """With y_i = rate x_i + shift: the sum of g(y_i) if `separate`, else g of the mean of the y_i."""

    dimension: int
    profile: Profile = PROFILES[0]
    separate: bool = False
    rate: float = 1
    shift: float = 0

    def _inputs(self, x: Floats) -> Floats:
        return self.rate * (x if self.separate else x.mean(axis=1, keepdims=True)) + self.shift

    def __call__(self, x: Floats) -> Floats:
        return np.asarray(self.profile.value(self._inputs(x)).sum(axis=1))

    def gradient(self, x: Floats) -> Floats:
        slopes = self.rate * self.profile.slope(self._inputs(x))
        return np.broadcast_to(slopes if self.separate else slopes / self.dimension, x.shape)

    def _images(self, vector: VectorLaw) -> list[tuple[Law, Law, int]]:
        """For each run of terms: the laws of g and of |g'|, and how many there are."""
        average = [(fmpq(1, self.dimension), self.dimension)]
        runs = vector.independent_runs() if self.separate else [(vector.linear_form(average), 1)]
        if runs is None or self.profile.laws is None:
            raise NotExact
        rate, shift = number(self.rate), number(self.shift)
        return [(*self.profile.laws(laws.affine(law, rate, shift)), count) for law, count in runs]

    def law(self, vector: VectorLaw) -> Law:
        """The exact law of f(X). It raises `NotExact` where there is no rule."""
        return reduce(laws.added, (laws.sum_of(value, count) for value, _, count in self._images(vector)))

    def gradient_norm_law(self, vector: VectorLaw) -> Law:
        """The exact law of ‖∇f(X)‖, likewise."""
        squares = (laws.sum_of(laws.powered(slope, fmpq(2)), n) for _, slope, n in self._images(vector))
        scale = number(self.rate) / (ONE if self.separate else sqrt(fmpq(self.dimension)))
        return laws.affine(laws.powered(reduce(laws.added, squares), HALF), scale, ZERO)

    def within(self, vector: object) -> tuple[float, float]:
        reach = np.inf if self.profile.laws else self.dimension if self.separate else 1
        return -reach, reach

    @property
    def largest_gradient(self) -> float:
        steepest = np.inf if self.profile.laws else self.rate * (1 + 1e-12)
        return float(steepest * self.dimension ** (0.5 if self.separate else -0.5))

    def __str__(self) -> str:
        inner = ("" if self.rate == 1 else f"{listed(self.rate)} ") + ("x_i" if self.separate else "mean(x)")
        formula = self.profile.formula.format(f"{inner} + {listed(self.shift)}" if self.shift else inner)
        return f"x ↦ {'Σ_i ' * self.separate}{formula} on R^{self.dimension}"


def smooth_functions(dimension: int | None = None) -> st.SearchStrategy[SmoothFunction]:
    """Polynomials, exponentials and bounded waves, by default on R^100 at most. They shrink to x ↦ x."""
    choices = st.tuples(_PROFILE, sizes("dimension", dimension, 100), *_CHOICES)
    return choices.map(lambda c: SmoothFunction(c[1], PROFILES[c[0]], c[2], c[3], c[4]))


_PROFILE = st.integers(0, len(PROFILES) - 1)
_CHOICES = (st.booleans(), st.sampled_from([1, 2, 0.5, 0.125]), st.sampled_from([0, 0, 1, 0.5, 10]))
