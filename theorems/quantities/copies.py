"""The law of a random variable as a value, and independent copies of the variable."""

from theorems.claims import Expr, distributed, function
from theorems.claims.expressions import Node
from theorems.evidence import rules
from theorems.evidence.values import Runs

_law_of_runs = function(lambda runs: rules.law_of(Runs(runs)), "law")


def law_of(variable: Expr) -> Expr:
    is_family = getattr(variable, "length", None) is not None
    part = Node("attribute", (variable,), "items" if is_family else "law")
    part.is_random = False
    return _law_of_runs(part) if is_family else part


def independent_copy(name: str, variable: Expr) -> Expr:
    """A variable or vector with the same law, independent of everything else."""
    return distributed(name, lambda law: law, law_of(variable), label="copy")
