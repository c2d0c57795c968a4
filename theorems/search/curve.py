"""Both sides along one variable, through a witness or the closest case."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from flint import fmpq

from theorems.claims.variables import Numeric
from theorems.evidence.spans import ends
from theorems.laws import numbers
from theorems.results import Curve
from theorems.search.dials import Following
from theorems.search.domains import Domain
from theorems.search.trials import SEARCH_BITS, SKIPPED, Trial, Trials

# Each variable is tried at a few points, and the most telling one at many.
FEW_POINTS, POINTS, FEWEST_POINTS, BISECTIONS = 7, 41, 3, 14
# The curve runs this far each way, in the logarithmic coordinate, and costs at most about this much.
SPREAD, MAX_SPREAD, BUDGET = 2.0, 9.0, 600


@dataclass(frozen=True)
class _Point:
    x: fmpq
    lhs: float | None
    rhs: float | None
    violated: bool


def curve(trials: Trials, case: Trial) -> Curve | None:
    offered = case.case.chooser.offered
    names = [
        each.name
        for each in trials.claim.variables
        if isinstance(each, Numeric) and each.length is None and each.name in offered
    ]
    share = BUDGET / 2 / max(1, len(names))
    sketches = {
        name: _points(trials, case, name, _values(case, name, FEW_POINTS, MAX_SPREAD / 2), share)
        for name in names
    }
    if not sketches:
        return None
    name = max(sketches, key=lambda each: _interest(sketches[each]))
    points: list[_Point] = []
    for spread in (SPREAD, MAX_SPREAD / 2, MAX_SPREAD):
        count = int(max(FEW_POINTS, min(POINTS, BUDGET / 2 / case.cost)))
        wider = _points(trials, case, name, _values(case, name, count, spread), BUDGET / 2)
        points = wider if not points or _crosses(wider) else points
        if _crosses(points) or not case.violated or case.evidence != "exact":
            break
    if len(points) < FEWEST_POINTS:
        return None
    crossing = _crossing(trials, case, name, points)
    x = [_plotted(point.x) for point in points]
    return Curve(name, x, [point.lhs for point in points], [point.rhs for point in points], crossing)


def _values(case: Trial, name: str, count: int, spread: float) -> list[fmpq]:
    """Values around the case's own, which comes first; then outward, so a budget cuts off the far ones."""
    domain, value = case.case.chooser.offered[name], case.choices[name]
    assert isinstance(domain, Domain) and isinstance(value, fmpq)
    steps = sorted(np.linspace(-1, 1, count).tolist(), key=abs)
    if domain.low is None and domain.high is None:
        width = max(abs(value), fmpq(count // 2 if domain.whole else 1)) * numbers.number(spread)
        found = [value + numbers.rational(width) * fmpq(round(step * 1000), 1000) for step in steps]
        found = [fmpq(x.floor()) for x in found] if domain.whole else found
    else:
        centre = domain.coordinate(value)
        if math.isinf(centre):
            # From an end of the domain there is only one way to go.
            centre = 0.0 if domain.low is not None and domain.high is not None else 1.5 * domain.whole
        found = [domain.at(centre + spread * step) for step in steps]
    plottable = (x for x in (value, *found) if x == 0 or abs(numbers.log_size(x)) < 690)
    return list(dict.fromkeys(plottable))


def _points(trials: Trials, case: Trial, name: str, values: list[fmpq], budget: float) -> list[_Point]:
    stop = trials.workspace.work + budget
    points = (_point(trials, case, name, x) for x in values if trials.workspace.work < stop)
    return sorted(filter(None, points), key=lambda point: point.x)


def _point(trials: Trials, case: Trial, name: str, x: fmpq) -> _Point | None:
    chooser = Following(case.case.chooser, {name: x})
    try:
        trial = trials.quick(chooser, sample=case.evidence != "exact", rare=case.estimator.went_rare)
    except SKIPPED:
        return None
    if trial.choices.get(name) != x:
        return None
    sides = trials.sides
    with numbers.arithmetic(SEARCH_BITS):
        # Of an interval, the end that is least favourable to a violation, as in a witness.
        pair = [ends(trial.judgement.small)[0], ends(trial.judgement.large)[1]][:: -1 if sides.swapped else 1]
        lhs, rhs = (_log10(1 - side if sides.complemented else side) for side in pair)
    return _Point(x, *((rhs, lhs) if trials.claim.relation.is_random else (lhs, rhs)), trial.violated)


def _log10(side: numbers.Number) -> float | None:
    size = numbers.log_size(side) / math.log(10) if side > 0 and numbers.is_finite(side) else math.nan
    return size if math.isfinite(size) else None


def _crosses(points: list[_Point]) -> bool:
    return len({point.violated for point in points}) > 1


def _interest(points: list[_Point]) -> tuple[bool, bool, int, float]:
    """A curve tells most if it crosses, if both sides show and move, and if they move far."""
    shown = [(point.lhs, point.rhs) for point in points if point.lhs is not None and point.rhs is not None]
    moves = [max(side) - min(side) for side in zip(*shown, strict=True)]
    return (
        len(points) >= FEWEST_POINTS,
        _crosses(points),
        sum(move > 0.01 for move in moves) * len(shown),
        sum(moves),
    )


def _crossing(trials: Trials, case: Trial, name: str, points: list[_Point]) -> float | None:
    """Where the relation starts or stops failing, nearest to the case. For whole numbers, the failing one."""
    value, domain = case.choices[name], case.case.chooser.offered[name]
    assert isinstance(domain, Domain) and isinstance(value, fmpq)
    changes = [(a, b) if a.violated else (b, a) for a, b in pairwise(points) if a.violated != b.violated]
    if not changes or not case.violated:
        return None
    fails, holds = (point.x for point in min(changes, key=lambda pair: abs(pair[0].x - value)))
    for _ in range(BISECTIONS + 10 * domain.whole if case.evidence == "exact" else 0):
        middle = fmpq(((fails + holds) / 2).floor()) if domain.whole else (fails + holds) / 2
        point = None if middle in (fails, holds) else _point(trials, case, name, middle)
        if point is None:
            break
        fails, holds = (middle, holds) if point.violated else (fails, middle)
    return _plotted(fails)


def _plotted(x: fmpq) -> float:
    return int(x.p) / int(x.q)
