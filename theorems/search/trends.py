"""Where a sequence is heading. It points away only if even a generous forecast leaves it short."""

from itertools import takewhile
from typing import Literal

from flint import arb

from theorems.laws import numbers
from theorems.search.sequences import FORMULA_BITS, Sequence, Step

Heading = Literal["towards", "away", "unclear"]
# The fall still to come is forecast from the last two falls, and then multiplied by this.
GENEROSITY = 4
# Falls that shrink by this ratio a decade follow a power. Slower ones are compared as the digits double.
POWER_RATIO = 0.45
# A sampled distance this small, beside the target's size or 1, has arrived.
NEAR = 0.1
FEWEST_STEPS, STEADY_STEPS = 3, 4


def heading(sequence: Sequence) -> Heading:
    with numbers.arithmetic(FORMULA_BITS):
        return _heading(sequence)


def settles(sequence: Sequence) -> bool:
    """Whether it ends by heading steadily for its target. An oscillation may do so briefly."""
    values = [step.low for step in sequence.steps[-STEADY_STEPS:]]
    return heading(sequence) != "away" and values in (sorted(values), sorted(values, reverse=True))


def _heading(sequence: Sequence) -> Heading:
    op, goal = sequence.op, sequence.goal
    if op in ("<", ">", "!="):
        # A strict relation fails if its opposite holds, and also where the limit seems to be the target.
        last = _heading(Sequence("==", goal, "", sequence.steps, []))
        if op == "!=" or last != "away":
            return "towards" if last == "away" else "away" if _arrived(sequence) else "unclear"
    steps = [(step.decade, *_distance(step, op, goal)) for step in sequence.steps]
    steps = [step for step in steps if step[2].is_finite() or step[1] > 0]
    if len(steps) < FEWEST_STEPS:
        return "unclear"
    least = steps[-1][1]
    scale = abs(goal) if goal.is_finite() and goal != 0 else arb(1)
    if least == 0:
        # Samples shrink as draws get dearer, so the last interval may be too wide to add anything.
        arrived = takewhile(lambda step: step[1] == 0, reversed(steps))
        return "towards" if any(step[2] <= NEAR * scale for step in arrived) else "unclear"
    if not least.is_finite():
        return "away"
    if sequence.steps[-1].sampled:
        return _sampled_heading(steps)
    recent = [step[1] for step in steps[-3:]]
    if recent != sorted(recent) and recent != sorted(recent, reverse=True):
        # It wobbles, as on a lattice, so the largest wobbles are compared.
        earlier = max(step[2] for step in steps[-6:-3] or steps[:1])
        return "away" if 2 * max(recent) > earlier else "towards"
    short = least > GENEROSITY * _fall_to_come(steps) and GENEROSITY * least > max(recent)
    return "away" if short else "towards"


def _sampled_heading(steps: list[tuple[float, arb, arb]]) -> Heading:
    """Away, if it stays clear of the target and shows no fall over the last steps."""
    _, least, most = steps[-1]
    earlier = steps[-4:][0]
    highest = earlier[2] if earlier[2].is_finite() else earlier[1]
    if most >= earlier[1] and 2 * (highest - max(step[1] for step in steps[-3:])) < least:
        return "away"
    return "towards" if 2 * most < max(step[1] for step in steps) else "unclear"


def _arrived(sequence: Sequence) -> bool:
    last = sequence.steps[-1]
    return not last.sampled and _distance(last, "==", sequence.goal)[1] < 1e-40


def _distance(step: Step, op: str, goal: arb) -> tuple[arb, arb]:
    """The least and greatest distance from a value that meets the relation."""
    low, high, zero = step.low, step.high, arb(0)
    if not goal.is_finite():
        # Distances from infinity are reciprocals, and a value on the wrong side of 0 is 1 away.
        sign = 1 if goal > 0 else -1
        if op[0] == ("<" if sign > 0 else ">"):
            return zero, zero
        near, far = (high, low) if sign > 0 else (-low, -high)
        return tuple((1 / (1 + x.max(zero))).mid() if x.is_finite() else arb(int(x < 0)) for x in (near, far))  # type: ignore[return-value]
    above = (low - goal.upper(), high - goal.lower()) if op[0] != ">" else (zero, zero)
    below = (goal.lower() - high, goal.upper() - low) if op[0] != "<" else (zero, zero)
    least, most = (max(zero, a.mid(), b.mid()) for a, b in zip(above, below, strict=True))
    return least, most


def _fall_to_come(steps: list[tuple[float, arb, arb]]) -> arb:
    """The sum of the falls to come, if they go on shrinking as they have."""

    def near(decade: float) -> tuple[float, arb, arb]:
        return min(steps, key=lambda step: abs(step[0] - decade))

    last = steps[-1][0]
    for chosen in (steps[-3:], [near(last / 4), near(last / 2), steps[-1]]):
        (start, first, _), (middle, second, most), (end, third, _) = chosen
        earlier, later = first - second, most - third
        if later <= 0:
            return arb(0)
        if not earlier > later:
            continue
        ratio = later / earlier
        if chosen[0] is not steps[-3] or ratio < POWER_RATIO ** (middle - start) or end >= 2 * middle:
            return later * ratio / (1 - ratio)
    # The falls are not shrinking, so nothing bounds them but their own size.
    return GENEROSITY * later
