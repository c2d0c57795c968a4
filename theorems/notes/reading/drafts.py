"""One link and its hypotheses, made into a claim under each convention that it may be following."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from theorems.claims import Claim, Expr
from theorems.claims.printing import text
from theorems.claims.random_variables import RandomVariable
from theorems.claims.variables import Numeric
from theorems.errors import ClaimError
from theorems.notes.reading.choices import Choices
from theorems.notes.reading.constants import with_named_constants
from theorems.notes.reading.conventions import Conventions
from theorems.notes.reading.facts import Fact
from theorems.notes.reading.model import Model
from theorems.notes.reading.readings import Alternative
from theorems.notes.reading.trees import Refusal, Tree


@dataclass
class Draft:
    alternative: Alternative
    assumptions: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def drafted(relation: Tree, facts: Sequence[Fact], conventions: Conventions, choices: Choices) -> Draft:
    model = Model(facts, relation.args, conventions, choices)
    try:
        stated = model.translate.afresh(relation, "first", is_event=True)
        model.settle()
        claim = Claim("statement", with_named_constants(stated), tuple(dict.fromkeys(model.given)))
    except ClaimError as error:
        raise Refusal(str(error).removeprefix("statement: ")) from None
    if stated.is_random:
        model.doubts.append("it compares random quantities, and may be meant only on some event")
    narrowing = _narrowing(claim)
    narrowed = Claim(claim.id, claim.relation, (*claim.given, *narrowing)) if narrowing else None
    alternative = Alternative(claim, choices.label, narrowed, " and ".join(map(text, narrowing)))
    return Draft(alternative, model.assumptions, model.doubts)


def _narrowing(claim: Claim) -> list[Expr]:
    """Conditions that leave out the values that a statement admits but hardly means."""
    conditions: list[Expr] = []
    is_probabilistic = any(isinstance(each, RandomVariable) for each in claim.variables)
    levels = {part for event in claim.relation.nodes if event.op == "P" for part in event.nodes}
    parameters = {part for each in claim.variables for need in each.needs() for part in need.nodes}
    for variable in claim.variables:
        if not isinstance(variable, Numeric) or variable.length is not None or variable.whole:
            continue
        is_open_at_zero = any(bound.strict or text(bound.value) != "0" for bound in variable.lower)
        is_level = variable in levels and variable not in parameters
        if not is_open_at_zero and (is_level or (variable.lower and is_probabilistic)):
            conditions.append(variable > 0)
    if claim.relation.op in ("<", ">"):
        conditions.append(claim.lhs != claim.rhs)
    return conditions
