"""The geometry of a result's plot: both sides on a log scale and, beneath them, their ratio.

A constant that is 1% off barely parts the two curves, but shows plainly in the ratio. The page draws this
as SVG itself, which follows its theme and is far quicker than one matplotlib figure for each claim.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from theorems.reports.mathml import letter, split_statement
from theorems.results import Curve, Result

WIDTH, HEIGHT = 400, 300
LEFT, RIGHT = 62, 388
SIDES_PANEL, RATIO_PANEL = (176, 10), (256, 196)
# A variable that spans this factor is drawn on a log scale too.
WIDE_SPAN = 50
Values = Sequence[float | None]


@dataclass(frozen=True)
class Tick:
    """A label `text`, or 10 to the `power`."""

    at: float
    text: str
    power: str = ""


@dataclass(frozen=True)
class Scale:
    low: float
    high: float
    pixels: tuple[float, float]

    @classmethod
    def of(cls, values: Values, pixels: tuple[float, float], margin: float = 0.0) -> "Scale":
        known = [value for value in values if value is not None]
        low, high = min(known), max(known)
        padding = (
            (high - low) * margin if high - low > 1e-9 * max(1, abs(high)) else max(0.5, abs(high) / 100)
        )
        return cls(low - padding, high + padding, pixels)

    def __call__(self, value: float) -> float:
        start, end = self.pixels
        return round(start + (value - self.low) / (self.high - self.low) * (end - start), 1)

    def ticks(self, count: int) -> list[Tick]:
        return [Tick(self(value), _short(value)) for value in _round_numbers(self.low, self.high, count)]

    def log_ticks(self, count: int) -> list[Tick]:
        """For an axis that holds log10 of its quantity."""
        if self.high - self.low < 2.2 and abs(self.high) < 6:
            values = _round_numbers(10**self.low, 10**self.high, count)
            if self.high - self.low > 0.7:
                decades = range(math.floor(self.low), math.ceil(self.high))
                values = [
                    digit * 10.0**power for power in decades for digit in ((1, 2, 5) if count > 3 else (1, 3))
                ]
            shown = (value for value in values if value > 0 and self.low <= math.log10(value) <= self.high)
            return [Tick(self(math.log10(value)), _short(value)) for value in shown]
        powers = _round_numbers(self.low, self.high, count, least_step=1 if self.high - self.low >= 2 else 0)
        return [Tick(self(power), "10", _short(power)) if power else Tick(self(0), "1") for power in powers]


@dataclass(frozen=True)
class Chart:
    variable: str
    labels: tuple[str, str]
    #: SVG path data.
    lhs: str
    rhs: str
    ratio: str
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    ratio_ticks: list[Tick]
    #: Where the ratio is 1.
    level: float
    crossing: Tick | None


def _short(value: float) -> str:
    return f"{value:.6g}".replace("e+0", "e").replace("e+", "e").replace("e-0", "e-").replace("-", "−")


def _round_numbers(low: float, high: float, count: int, least_step: float = 0) -> list[float]:
    rough = (high - low) / count
    unit = 10.0 ** math.floor(math.log10(rough))
    step = max(least_step, next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough))
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _path(xs: Sequence[float], ys: Values, x: Scale, y: Scale) -> str:
    steps = []
    for index, (along, value) in enumerate(zip(xs, ys, strict=True)):
        if value is not None:
            point = f"{x(along)} {y(value)}"
            # A point with no neighbour is a line of no length, which a round cap makes a dot.
            steps.append(f"L{point}" if index and ys[index - 1] is not None else f"M{point}h0")
    return "".join(steps)


def is_wide(curve: Curve) -> bool:
    return min(curve.x) > 0 and max(curve.x) >= WIDE_SPAN * min(curve.x)


def side_labels(result: Result) -> tuple[str, str]:
    if split_statement(result.latex)[1].startswith((r"\mathbb{P}", r"\mathbb{E}", r"\mathrm{Var}")):
        return "true value", "bound"
    return "left side", "right side"


def chart(result: Result) -> Chart | None:
    curve = result.curve
    if curve is None:
        return None
    lhs, rhs = (
        [v if v is not None and math.isfinite(v) else None for v in side] for side in (curve.lhs, curve.rhs)
    )
    if all(value is None for value in lhs + rhs):
        return None
    along = math.log10 if is_wide(curve) else float
    xs = [along(value) for value in curve.x]
    ratios = [None if a is None or b is None else a - b for a, b in zip(lhs, rhs, strict=True)]
    x = Scale.of(xs, (LEFT, RIGHT))
    y = Scale.of(lhs + rhs, SIDES_PANEL, margin=0.04)
    ratio = Scale.of([*ratios, 0.0], RATIO_PANEL, margin=0.12)
    crossing = None
    if curve.crossing is not None and min(curve.x) <= curve.crossing <= max(curve.x):
        crossing = Tick(x(along(curve.crossing)), _short(float(f"{curve.crossing:.4g}")))
    return Chart(
        letter(curve.variable),
        side_labels(result),
        _path(xs, lhs, x, y),
        _path(xs, rhs, x, y),
        _path(xs, ratios, x, ratio),
        x.log_ticks(6) if is_wide(curve) else x.ticks(6),
        y.log_ticks(5),
        [Tick(ratio(0), "1"), *(tick for tick in ratio.log_ticks(3) if abs(tick.at - ratio(0)) > 14)],
        ratio(0),
        crossing,
    )
