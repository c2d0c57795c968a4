"""Sub-Gaussian and sub-exponential hypotheses, whether named or written out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from theorems.notes.reading.context.conventions import MomentBound, moment_bound, tail_bound
from theorems.notes.reading.notation.trees import (
    NOTHING,
    ONE,
    TWO,
    ZERO,
    Refusal,
    Tree,
    bare,
    call,
    has_call,
    latex,
    listed,
    substituted,
    uses_freely,
    walk,
)
from theorems.notes.reading.prose.facts import Fact

if TYPE_CHECKING:
    from theorems.notes.reading.meaning.randomness import Source


def gather(source: Source, law: str, parameters: Sequence[Tree]) -> None:
    model = source.model
    _written_out(source)
    for term, read in (("sub-gaussian", _sub_gaussian), ("sub-exponential", _sub_exponential)):
        if model.take(source.key, term) or law == term:
            if term.replace("-", "_") in source.hypotheses:
                # The statement has said what it means by the term.
                model.take(source.key, "parameter", "proxy")
            else:
                read(source, parameters or source.parameters())
    _bernstein(source)


def _written_out(source: Source) -> None:
    model = source.model
    for fact in list(model.pending):
        limits = [each for each in (fact.over[1] if fact.over else ()) if each.kind in ("<", "<=")]
        bound = (moment_bound(*fact.terms) or tail_bound(*fact.terms)) if fact.kind == "<=" else None
        if (
            bound
            and source.is_this(bound.variable)
            and (fact.over or bound.argument.text in "λst")
            and _fits(source, bound)
        ):
            model.pending.remove(fact)
            if not fact.over and not any(uses_freely(side, bound.argument) for side in model.sides):
                limits = [
                    each
                    for each in model.pending
                    if bound.argument.text in each.stems and each.kind in ("<", "<=")
                ]
                model.pending = [each for each in model.pending if each not in limits]
            limits = [each for each in limits if each.terms[0] != ZERO or len(limits) == 1]
            reach = (
                bare(limits[0].terms[1])
                if len(limits) == 1
                and bare(limits[0].terms[0]) in (bound.argument, Tree("bracket", (bound.argument,), "||"))
                else NOTHING
            )
            if reach.op == "over" and bare(reach.args[0]) == ONE and not has_call(fact.terms[0], "P"):
                source.hypotheses["sub_exponential"] = (
                    source.value(bound.proxy),
                    source.value(reach.args[1]),
                )
                continue
            source.hypotheses["sub_gaussian"] = source.value(bound.proxy)
            if limits or has_call(fact.terms[0], "P"):
                model.assumptions.append(
                    f"the laws tried for {source.name} are sub-Gaussian, and so meet its bound"
                )


def _bernstein(source: Source) -> None:
    """A bounded variable meets Bernstein's moment condition."""
    model = source.model
    for fact in model.take(source.key, "bernstein"):
        *deviation, scale = map(source.value, listed(fact.terms[1:]))
        if deviation:
            source.hypotheses["variance_at_most"] = (
                deviation[0] if _is_square(listed(fact.terms[1:])[0]) else deviation[0] ** 2
            )
        model.pending.append(
            Fact("<=", (_distance_from_mean(fact.terms[0]), listed(fact.terms[1:])[-1]), fact.clause)
        )
        model.assumptions.append(f"the laws tried for {source.name} lie within {scale} of their mean")


def _distance_from_mean(variable: Tree) -> Tree:
    return Tree("bracket", (Tree("add", (variable, Tree("negative", (call("E", variable),)))),), "||")


def _fits(source: Source, bound: MomentBound) -> bool:
    """Whether what the bound subtracts can be the variable's mean, as the bound implies that it is."""
    if "sub_gaussian" in source.hypotheses or not source.is_fixed(bound.proxy):
        return False
    if not source.is_fixed(bound.centre):
        definition = source.signature.definition(bound.centre) if bound.centre.op == "symbol" else None
        return source.is_moment(definition.body if definition else bound.centre, "E")
    centre = source.value(bound.centre)
    return source.hypotheses.setdefault("mean", centre) is centre


def _squared(tree: Tree) -> Tree:
    return Tree("power", (tree, TWO))


def _is_square(tree: Tree) -> bool:
    return bare(tree).op == "power" and bare(tree).args[1] == TWO


def _sub_gaussian(source: Source, parameters: Sequence[Tree]) -> None:
    model = source.model
    defined = model.conventions.sub_gaussian
    proxies = [fact.terms[1] for fact in model.take(source.key, "proxy")]
    if len(proxies) + len(parameters) != 1:
        remedy = f"${latex(source.key)}$ is sub-Gaussian with variance proxy $...$"
        raise Refusal(f"the sub-Gaussian parameter of {source.name} is not given", remedy=remedy)
    given = (proxies or parameters)[0]
    if model.conventions.has_unread_definition:
        model.doubts.append("the notes define “sub-Gaussian” in a way that was not understood")
    if defined and (defined.is_proxy or not proxies) and defined.is_square == _is_square(given):
        proxy = substituted(
            defined.proxy, {defined.parameter: bare(given).args[0] if defined.is_square else given}
        )
        model.assumptions.append(f"sub-Gaussian as the notes define it: {defined.quote}")
    elif proxies or given == ONE or _is_square(given):
        proxy = given
    elif defined and defined.is_proxy:
        proxy = given
        if model.choices.convention(
            "the parameter is the variance proxy", "the parameter squared is the proxy"
        ):
            proxy = _squared(given)
    else:
        is_proxy = model.choices.convention(
            "the parameter squared is the variance proxy", "the parameter is the proxy"
        )
        proxy = given if is_proxy else _squared(given)
    source.hypotheses["sub_gaussian"] = source.value(proxy)
    _centre(source, "sub-Gaussian", defined.is_centred if defined else None)


def _sub_exponential(source: Source, parameters: Sequence[Tree]) -> None:
    if len(parameters) != 2:
        remedy = f"${latex(source.key)}$ is sub-exponential with parameters $(\\nu^2, b)$"
        raise Refusal(f"{source.name} is not given two sub-exponential parameters", remedy=remedy)
    proxy, scale = parameters
    labels = (
        "the first parameter squared is the variance proxy",
        "the first parameter is the variance proxy",
    )
    if not _is_square(proxy) and not source.model.choices.convention(*labels):
        proxy = _squared(proxy)
    source.hypotheses["sub_exponential"] = (source.value(proxy), source.value(scale))
    source.model.assumptions.append(
        "sub-exponential (v, b) bounds the moment generating function for |s| < 1/b"
    )
    _centre(source, "sub-exponential", None)


def _centre(source: Source, term: str, is_centred: bool | None) -> None:
    if source.model.take(source.key, "any mean") or "mean" in source.hypotheses:
        return
    named = (each.body for each in source.signature.definitions.values())
    if is_centred is None and any(
        source.is_moment(part, "E") for tree in (*source.model.sides, *named) for part in walk(tree)
    ):
        # A statement that speaks of the mean does not take it to be 0.
        return
    if is_centred is None:
        is_centred = not source.model.choices.convention(f"{term} implies mean 0", f"{term} allows any mean")
    if is_centred:
        source.hypotheses["mean"] = source.value(ZERO)
