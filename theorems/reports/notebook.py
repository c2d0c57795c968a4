"""How a claim and a result show themselves in a notebook."""

from __future__ import annotations

import io
from typing import TYPE_CHECKING

from theorems.errors import InputError
from theorems.reports import charts
from theorems.reports.document import Entry
from theorems.reports.html import templates

if TYPE_CHECKING:
    from matplotlib.figure import Figure

    from theorems.claims.claim import Claim
    from theorems.results import Result


def claim_html(claim: Claim) -> str:
    return templates().get_template("cell.html").render(claim=claim, entry=None)


def result_html(result: Result) -> str:
    return templates().get_template("cell.html").render(claim=None, entry=Entry(result))


def plot(result: Result) -> Figure:
    """Both sides against one variable, on a log scale, with the crossing marked."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import FuncFormatter

    class Shown(Figure):
        def _repr_png_(self) -> bytes:
            """A notebook shows a bare figure only once pyplot has been used."""
            image = io.BytesIO()
            self.savefig(image, format="png")
            return image.getvalue()

    curve = result.curve
    if curve is None:
        raise InputError(
            f"{result.id} has no curve to plot; `check(claim, Settings(curve=True))` traces one, "
            "if the claim has a numeric variable"
        )
    figure = Shown(figsize=(6, 4), layout="constrained")
    axes = figure.add_subplot()
    for values, label, style in zip(
        (curve.lhs, curve.rhs), charts.side_labels(result), ("-", "--"), strict=True
    ):
        axes.plot(curve.x, [float("nan") if value is None else value for value in values], style, label=label)
    if curve.crossing is not None:
        axes.axvline(
            curve.crossing, color="tab:red", linestyle=":", label=f"they cross at {curve.crossing:.4g}"
        )
    # The values are logarithms already, since 1e-400 is no float.
    axes.yaxis.set_major_formatter(FuncFormatter(lambda power, _: f"$10^{{{power:g}}}$"))
    axes.set_xscale("log" if charts.is_wide(curve) else "linear")
    axes.set_xlabel(curve.variable, parse_math=False)
    axes.set_title(f"{result.id}: {result.verdict}", parse_math=False)
    axes.legend()
    return figure
