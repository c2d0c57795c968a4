"""Drawn objects as a reader of a witness needs them: by value, on one line."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


class Printed:
    """Shows its `str` everywhere, Hypothesis's reports included."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))


def listed(values: ArrayLike) -> str:
    """An array as nested lists, with no digit lost."""
    array = np.asarray(values)
    if array.ndim:
        return f"[{', '.join(map(listed, array))}]"
    return str(array.item()).removesuffix(".0")


def braced(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"
