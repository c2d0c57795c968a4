"""The range of a symbol that is not random, and what is assumed where the text gives none."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from theorems import claims
from theorems.claims import Expr
from theorems.claims.expressions import expression
from theorems.claims.variables import Bound, Numeric
from theorems.notes.reading.context.hypotheses import LAWS
from theorems.notes.reading.notation.formulas import law_of
from theorems.notes.reading.notation.trees import (
    EULER,
    INFINITY,
    ONE,
    ZERO,
    Refusal,
    Tree,
    bare,
    has_call,
    is_call,
    is_symbol,
    latex,
    listed,
    stems,
    walk,
)
from theorems.notes.reading.prose.facts import Fact

if TYPE_CHECKING:
    from theorems.notes.reading.meaning.model import Model

_COUNTS, _CHANCES = (
    {("binomial", 0), ("chi-square", 0)},
    {("bernoulli", 0), ("binomial", 1)},
)
_OFTEN_COUNTING = ("k", "K", "T", "D", "r")
_COUNTING_LETTERS = ("n", "N", "m", "d")


def variable(model: Model, key: str) -> Expr:
    signature = model.signature
    if model.take(key, "universal") or _is_said_to_exist(model, key):
        if not signature.has(key, "universal") and not _comes_first(model, key):
            model.doubts.append(f"the constant {key} may depend on the hypotheses")
        model.pending = [
            f for f in model.pending if not (f.terms[0] == ZERO and signature.keys(*f.terms) == {key})
        ]
        return claims.some_constant(key)
    facts = [fact for fact in signature.facts if key in signature.keys(*fact.terms)]
    length = model.translate.afresh(signature.length(key), "first") if key in signature.families else None
    if model.take(key, "unit") and length is not None:
        return claims.unit_vector(model.name(key), length)
    _check_meaning(model, key, facts)
    is_whole = bool(model.take(key, "integer")) or _is_counted(model, key) or _looks_whole(model, key, facts)
    lower, upper = _bounds(model, key)
    roles = {(law, at) for law, at, parameter in _law_parameters(model) if _is_this(model, key, parameter)}
    if roles & _CHANCES:
        lower, upper = (
            lower or [Bound(expression(0), strict=False)],
            upper or [Bound(expression(1), strict=False)],
        )
    elif not any(_bounds_below(model, key, fact) for fact in facts):
        lower += _usual_lower_bound(model, key, facts, is_whole=is_whole)
    elif is_whole and not lower and _is_counted(model, key):
        is_length = any(key in stems(signature.length(family)) for family in signature.families)
        lower.append(Bound(expression(int(is_length)), strict=False))
    if not upper and _is_a_failure_probability(model, key):
        upper.append(Bound(expression(1), strict=True))
        model.assumptions.append(f"{key} < 1")
    is_unranged = (
        key in ("δ", "ε") and model.is_probabilistic and all(f.kind in ("mention", "any") for f in facts)
    )
    if is_unranged and not upper and model.choices.convention(f"{key} may exceed 1", f"{key} < 1"):
        upper.append(Bound(expression(1), strict=True))
    return Numeric(model.name(key), is_whole, tuple(lower), tuple(upper), length)


def _law_parameters(model: Model) -> Iterator[tuple[str, int, Tree]]:
    """Each parameter of a named law, with the law and its position."""
    signature = model.signature
    for fact in signature.facts:
        law, parameters = (law_of(fact.terms[1]) if fact.kind == "~" else None) or ("", ())
        if fact.kind == "parameter" and is_symbol(fact.terms[0]):
            law = next(
                (each.kind for each in signature.about(signature.key(fact.terms[0]), *LAWS)),
                "bernoulli" if signature.has(signature.key(fact.terms[0]), "in") else "",
            )
            parameters = listed(fact.terms[1:])
        elif fact.kind == "=":
            for chance, value in (fact.terms, fact.terms[::-1]):
                law, parameters = ("bernoulli", (value,)) if is_call(bare(chance), "P") else (law, parameters)
        yield from ((law, at, parameter) for at, parameter in enumerate(parameters))


def _is_this(model: Model, key: str, tree: Tree) -> bool:
    tree = bare(tree)
    is_general = (
        tree.op == "symbol"
        or key not in model.signature.families
        or (tree.args[-1:] and tree.args[-1] in model.signature.indices)
    )
    return is_symbol(tree) and model.signature.key(tree) == key and bool(is_general)


def _is_said_to_exist(model: Model, key: str) -> bool:
    """Whether it is "some constant" of the conclusion, rather than a parameter of the hypotheses."""
    signature = model.signature
    is_free = not any(
        len(signature.keys(*f.terms)) > 1 and key in signature.keys(*f.terms) for f in signature.facts
    )
    if key[0] not in "cCK" and not signature.has(key, "fixed"):
        return False
    is_glossed = key[0] in "cCK" and signature.has(key, "fixed") and not signature.has(key, "any")
    return is_free and (signature.has(key, "exists") or (is_glossed and not _is_on_both_sides(model, key)))


def _comes_first(model: Model, key: str) -> bool:
    """Whether the constant is said to exist before anything is said that it might depend on."""
    starts = [fact.clause.start for fact in model.signature.about(key, "exists")]
    return bool(starts) and all(
        fact.clause.start >= starts[0] for fact in model.signature.facts if fact.clause.text
    )


def _is_on_both_sides(model: Model, key: str) -> bool:
    return sum(key in model.signature.primitives(side) for side in model.sides) > 1


def _check_meaning(model: Model, key: str, facts: list[Fact]) -> None:
    """A symbol that the text never introduces is taken as free only if it is on both sides."""
    signature = model.signature
    is_length = any(key in stems(signature.length(family)) for family in signature.families)
    is_length = is_length or any(
        key in stems(*p.args[1:])
        for side in model.sides
        for p in walk(side)
        if is_call(p, "largest of copies")
    )
    is_tied = any(
        len(signature.primitives(*f.terms)) > 1 or any(has_call(t, "VC", "largest norm") for t in f.terms)
        for f in facts
    )
    if not model.is_probabilistic and not _is_surely_a_number(model, key, facts):
        model.doubts.append(f"the text does not say that {key} is a number")
    is_tied = is_tied or any(key in stems(parameter) for _, _, parameter in _law_parameters(model))
    if key.endswith("_0") and not signature.primitives(*model.sides) & {key}:
        model.doubts.append(f"{key} may be a threshold that is only said to exist")
    if model.take(key, "weights") and not any(
        fact.kind in ("<", "<=", "=", "location", "real") for fact in facts
    ):
        model.doubts.append(f"the weights {key}i may be meant to add up to 1")
    if is_length or is_tied or signature.has(key, "scale", "chance"):
        return
    name = key + "i" if key.endswith("_") else key
    if not _is_on_both_sides(model, key):
        if all(fact.kind == "mention" for fact in facts) and not (
            model.is_probabilistic and key in ("t", "x")
        ):
            raise Refusal(f"the text does not say what {name} is", remedy=f"${latex(key)} = ...$")
        if not signature.has(key, "any"):
            model.doubts.append(f"nothing ties {name} to the other symbols")
    elif key in "xytuz" and signature.has(key, "any"):
        return
    elif (
        not model.is_probabilistic
        and not _is_counted(model, key)
        and all(fact.kind in ("mention", "any") for fact in facts)
    ):
        model.doubts.append(f"the text gives no range for {name}")


def _is_surely_a_number(model: Model, key: str, facts: list[Fact]) -> bool:
    """`A <= M` may also be said of groups, matrices or ordinals."""
    if any(fact.kind in ("real", "location", "integer", "scale", "chance", "family") for fact in facts):
        return True
    terms = [*model.sides, *(term for fact in facts for term in fact.terms)]
    is_analytic = any(
        part.op in ("call", "factorial", "over") or part == EULER for tree in terms for part in walk(tree)
    )
    return is_analytic or (
        key[0].islower() and any(part.op == "number" for tree in terms for part in walk(tree))
    )


def _is_counted(model: Model, key: str) -> bool:
    """Whether it is a length, the end of a sum, or in a binomial coefficient or a factorial."""
    signature = model.signature
    places = [signature.length(family) for family in signature.families]
    places += (parameter for law, at, parameter in _law_parameters(model) if (law, at) in _COUNTS)
    places += (side for fact in signature.facts if fact.kind == "matrix" for side in fact.terms[-1].args)
    for tree in (*model.sides, *(term for fact in signature.facts for term in fact.terms)):
        for part in walk(tree):
            if is_call(part, "choose", "growth") or part.op == "factorial":
                places += part.args
            elif part.op == "big" and part.text in ("sum", "product"):
                places += (part.args[1], *part.args[0].args[1:])
    terms = [
        term for place in map(bare, places) for term in (place.args if place.op == "times" else (place,))
    ]
    return any(_is_this(model, key, term) for term in terms)


def _looks_whole(model: Model, key: str, facts: list[Fact]) -> bool:
    if any(
        f.kind == "location"
        or "real" in f.clause.text
        or model.signature.keys(*f.terms) & model.signature.random
        for f in facts
    ):
        return False
    is_whole = key in _COUNTING_LETTERS or (
        key in _OFTEN_COUNTING and model.choices.is_unusual(f"{key} is whole")
    )
    if is_whole:
        model.assumptions.append(f"{key} is an integer")
    return is_whole


def _bounds(model: Model, key: str) -> tuple[list[Bound], list[Bound]]:
    """The bounds that are plain numbers. The others are left to be hypotheses of the claim."""
    lower: list[Bound] = []
    upper: list[Bound] = []
    for fact in list(model.pending):
        if fact.kind in ("<", "<=") and not fact.over:
            low, high = fact.terms
            for side, other, bounds in ((low, high, upper), (high, low, lower)):
                if _is_this(model, key, side) and not stems(other) and INFINITY not in walk(other):
                    bounds.append(Bound(model.translate.afresh(other, "first"), fact.kind == "<"))
                    model.pending.remove(fact)
    return lower, upper


def _bounds_below(model: Model, key: str, fact: Fact) -> bool:
    """Whether the fact gives the symbol a lower bound, or shows that it is meant to take either sign."""
    if fact.kind == "in":
        return _is_this(model, key, fact.terms[0])
    if fact.kind not in ("<", "<="):
        return False
    low, high = map(bare, fact.terms)
    if low.text == "||" and model.signature.keys(low) == {key}:
        return True
    is_negative = not stems(high) and (high == ZERO or high.op == "negative")
    if _is_this(model, key, low):
        return is_negative
    is_a_size = low.text == "||" or is_call(low, "Var") or low.op == "big"
    return _is_this(model, key, high) and not is_a_size and not _is_only_an_upper_end(model, low)


def _is_only_an_upper_end(model: Model, low: Tree) -> bool:
    """Whether in `low <= b` the letter b is a size, as in Bernstein's `X <= b` with no lower end."""
    signature = model.signature
    if not is_symbol(low) or signature.key(low) not in signature.random:
        return False
    return not any(fact.kind in ("<", "<=") and fact.terms[1] == low for fact in signature.facts)


def _usual_lower_bound(model: Model, key: str, facts: list[Fact], *, is_whole: bool) -> Iterator[Bound]:
    name = model.name(key)
    if is_whole:
        is_length = any(key in stems(model.signature.length(family)) for family in model.signature.families)
        if not is_length:
            model.assumptions.append(f"{name} ≥ 1")
        yield Bound(expression(1), strict=False)
        return
    is_scale = any(
        f.kind in ("parameter", "proxy", "lipschitz", "scale", "differences") for f in facts
    ) or key.startswith("σ")
    is_weight = key in model.signature.families and not any(f.kind in ("<", "<=", "=") for f in facts)
    if not is_scale and (is_weight or any(_is_a_location(model, key, fact) for fact in facts)):
        return
    if not model.is_probabilistic and not is_scale:
        if (
            model.choices.convention(
                "a letter with no lower bound may be negative", "every letter is positive"
            )
            == 0
        ):
            return
    else:
        model.assumptions.append(f"{name} > 0")
    yield Bound(expression(0), strict=True)


def _is_a_location(model: Model, key: str, fact: Fact) -> bool:
    """Whether it is said to be real, or is a mean or the lower end of a range."""
    if fact.kind == "real":
        return "real" in fact.clause.text
    if fact.kind in ("=", "<=", "<"):
        one, other = map(bare, fact.terms)
        if fact.kind == "=":
            return any(
                is_call(a, "E") and is_symbol(bare(a.args[0])) and _is_this(model, key, b)
                for a, b in ((one, other), (other, one))
            )
        return (
            _is_this(model, key, one)
            and is_symbol(other)
            and model.signature.key(other) in model.signature.random
        )
    return fact.kind == "location"


def _is_a_failure_probability(model: Model, key: str) -> bool:
    for side in map(bare, model.sides):
        is_complement = side.op == "add" and side.args[0] == ONE and len(side.args) == 2
        if is_complement and side.args[1].op == "negative" and _is_this(model, key, side.args[1].args[0]):
            return model.is_probabilistic
    return (
        model.is_probabilistic
        and key in ("δ", "α")
        and any(_is_this(model, key, side) for side in model.sides)
    )
