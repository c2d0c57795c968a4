"""The law of a random variable as a value, and independent copies of the variable."""

from typing import Any

import numpy as np

from theorems.claims import Expr, distributed, function
from theorems.claims.expressions import Node
from theorems.evidence import rules
from theorems.evidence.values import Runs


def _law(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        starts = [0, *(np.flatnonzero(value[1:] != value[:-1]) + 1).tolist(), len(value)]
        value = Runs(tuple((value[a], b - a) for a, b in zip(starts, starts[1:], strict=False)))
    return rules.law_of(value)


_LAW = function(_law, "law", exact=True)


def law_of(variable: Expr) -> Expr:
    tree = Node("call", (variable,), _LAW)
    tree.is_random = False
    return tree


def independent_copy(name: str, variable: Expr) -> Expr:
    """A variable or vector with the same law, independent of everything else."""
    return distributed(name, lambda law: law, law_of(variable), label="copy")
