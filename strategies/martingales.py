"""Rules for martingales with steps in [-1, 1]: each step's law depends on the walk so far."""

from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

import numpy as np
from flint import fmpq
from hypothesis import strategies as st
from scipy.special import ndtri

from theorems.laws.base import Floats

from .printing import Printed
from .sizes import dimensions

# Steps are whole multiples of 1/UNIT, so that a walk is followed in integers.
UNIT = 256


@dataclass(frozen=True)
class Step:
    """A step of -down/UNIT or +up/UNIT, with the chances that give it mean 0."""

    down: int
    up: int

    @property
    def atoms(self) -> list[tuple[int, fmpq]]:
        """Each value, in those units, with its chance."""
        if not (width := self.down + self.up):
            return [(0, fmpq(1))]
        return [(-self.down, fmpq(self.up, width)), (self.up, fmpq(self.down, width))]

    def from_gaussian(self, z: Floats) -> Floats:
        return np.where(z > ndtri(float(self.atoms[0][1])), float(self.up), -float(self.down))

    def __str__(self) -> str:
        if self.down == self.up:
            return f"±{Fraction(self.up, UNIT)}" if self.up else "0"
        return f"-{Fraction(self.down, UNIT)} or +{Fraction(self.up, UNIT)}"


FAIR, STILL = Step(UNIT, UNIT), Step(0, 0)
STEPS = (FAIR, STILL, Step(128, 128), Step(UNIT, 64), Step(64, UNIT), Step(UNIT, 1), Step(1, UNIT))


@dataclass(frozen=True, repr=False)
class MartingaleRule(Printed):
    """Takes the step `below` while what it watches is under `level`, and the step `above` otherwise."""

    below: Step = FAIR
    above: Step = FAIR
    level: int = 1
    #: Whether it watches the last step (0 at the start), and not the sum of all steps.
    forgetful: bool = False
    unit: ClassVar[int] = UNIT

    @property
    def is_stopped(self) -> bool:
        """Whether this is a simple walk that stops on reaching a positive level."""
        return self.level > 0 and self == MartingaleRule(FAIR, STILL, self.level)

    def __str__(self) -> str:
        if self.below == self.above:
            return f"independent centred steps of {self.below}"
        watched = "the last step" if self.forgetful else "the sum of the steps"
        return f"centred steps of {self.below} while {watched} is below {self.level}, else of {self.above}"


def martingale_rules() -> st.SearchStrategy[MartingaleRule]:
    """Independent steps, stopped walks, and steps that turn on the past. They shrink to fair signs."""
    steps = st.sampled_from(STEPS[:1] + STEPS[2:])
    return st.one_of(
        st.just(MartingaleRule()),
        steps.map(lambda step: MartingaleRule(step, step)),
        dimensions().map(lambda level: MartingaleRule(FAIR, STILL, level)),
        st.builds(MartingaleRule, steps, st.sampled_from(STEPS), st.integers(-2, 3)),
        st.builds(MartingaleRule, steps, steps, st.just(0), st.just(True)),
    )
