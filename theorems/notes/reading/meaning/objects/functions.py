"""Functions that the text describes rather than defines, and the few whose letters are standard."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from theorems import claims
from theorems.claims import Expr
from theorems.notes.reading.notation.formulas import law_of
from theorems.notes.reading.notation.trees import (
    ZERO,
    Refusal,
    Tree,
    bare,
    is_symbol,
    latex,
    spelling,
    stem,
    symbol,
    walk,
)
from theorems.notes.reading.prose.facts import as_family

if TYPE_CHECKING:
    from theorems.notes.reading.meaning.model import Model
    from theorems.notes.reading.meaning.translation import Translator


def applied(translate: Translator, head: Tree, arguments: Sequence[Tree]) -> Expr:
    model, name = translate.model, spelling(head)
    signature = model.signature
    if signature.has(name, "lipschitz"):
        return _lipschitz(translate, name, arguments)
    if signature.has(name, "differences"):
        return _with_bounded_differences(translate, name, arguments)
    if len(arguments) == 1:
        if signature.has(name, "increasing") and not signature.has(name, "concave"):
            return _increasing(model, name, translate(arguments[0]))
        if signature.has(name, "convex", "concave"):
            return _convex(model, name, translate(arguments[0]))
        if model.take(name, "normal cdf") or signature.has(name, "normal cdf"):
            return claims.normal_cdf(translate(arguments[0]))
        if name in ("Φ", "Γ") and not signature.has(name, "function", "maps"):
            meaning = "the standard normal distribution function" if name == "Φ" else "Euler's gamma function"
            model.assumptions.append(f"{name} is {meaning}")
            return (claims.normal_cdf if name == "Φ" else claims.gamma)(translate(arguments[0]))
        if name in ("ρ", "λ_max") and (covariance := model.objects.get(arguments[0].text)) is not None:
            model.assumptions.append(f"{name}({arguments[0].text}) is the largest eigenvalue")
            return covariance.operator_norm  # type: ignore[attr-defined,no-any-return]
    if name in ("D", "d", "D_KL", "d_KL") and len(arguments) == 2:
        return divergence(translate, arguments)
    raise Refusal(f"the text does not say what the function {name} is", remedy=f"${latex(name)}(x) = ...$")


def divergence(translate: Translator, arguments: Sequence[Tree]) -> Expr:
    from theorems.quantities.divergences import relative_entropy

    if len(arguments) != 2 or any(
        name[0].isupper() and not translate.signature.has(name, "chance")
        for name in translate.signature.primitives(*arguments) - translate.signature.random
    ):
        raise Refusal("only the divergence between two Bernoulli laws is read")
    translate.model.assumptions.append("the divergence is between Bernoulli laws, in nats")
    laws = [law_of(argument) for argument in arguments]
    chances = [
        law[1][0] if law and law[0] == "bernoulli" and law[1] else each
        for law, each in zip(laws, arguments, strict=True)
    ]
    return relative_entropy(*map(translate, chances))


def _whole_vector(translate: Translator, arguments: Sequence[Tree]) -> tuple[Expr, Expr]:
    """The vector that is written X or X_1, ..., X_n, and its length."""
    signature = translate.signature
    family = as_family(arguments[0]) if len(arguments) == 1 else None
    if family and is_symbol(family.args[0]) and family.args[2] == signature.length(stem(family.args[0])):
        key = stem(family.args[0])
    elif (
        len(arguments) == 1 and arguments[0].op == "symbol" and arguments[0].text + "_" in signature.families
    ):
        key = arguments[0].text + "_"
    else:
        raise Refusal("a function is applied to something other than a whole random vector")
    return translate.model.variable(key), translate.afresh(signature.length(key), "first")


def _check_real_valued(model: Model, name: str) -> None:
    for fact in model.take(name, "maps"):
        if fact.terms[2].text != "reals":
            raise Refusal(f"{name} is not real-valued", fact.clause.text)


def _lipschitz(translate: Translator, name: str, arguments: Sequence[Tree]) -> Expr:
    from theorems.strategies import covariances, lipschitz_functions

    model = translate.model
    if name not in model.objects:
        _check_real_valued(model, name)
        constant = translate.afresh(model.take(name, "lipschitz")[0].terms[1], "first")
        covariance = _covariance_of(model, arguments[0])
        if covariance:
            shape = claims.drawn(f"{name}_0", lipschitz_functions())
            model.objects[covariance] = claims.drawn(covariance, covariances, shape.dimension)
            point: Expr = claims.correlated_gaussian(arguments[0].text, model.objects[covariance])
            model.variables[arguments[0].text] = point
        elif arguments[0].op == "symbol" and arguments[0].text + "_" not in model.signature.families:
            raise Refusal("a Lipschitz function is applied to something that is not said to be a vector")
        else:
            point, length = _whole_vector(translate, arguments)
            shape = claims.drawn(f"{name}_0", lipschitz_functions, length)
        model.variables[name] = shape
        model.objects[name] = claims.let(name, constant / shape.lipschitz * shape(point))
        model.arguments[name] = tuple(arguments)
        model.assumptions.append("Lipschitz means in the Euclidean norm")
    return _same_call(model, name, arguments)


def _same_call(model: Model, name: str, arguments: Sequence[Tree]) -> Expr:
    def key(trees: Sequence[Tree]) -> str:
        family = as_family(trees[0])
        return (family.args[0].args[0] if family else bare(trees[0])).text

    if len(arguments) != 1 or not key(arguments) or key(arguments) != key(model.arguments[name]):
        raise Refusal(f"{name} is applied to two different things")
    return model.objects[name]


def _covariance_of(model: Model, argument: Tree) -> str:
    """The name of the covariance, if the argument is a centred Gaussian vector with any covariance."""
    for fact in model.signature.about(argument.text, "~"):
        law = law_of(fact.terms[1])
        if (
            law
            and law[0] == "normal"
            and law[1] == (ZERO, symbol("Σ"))
            and not model.signature.definition(law[1][1])
        ):
            model.take(argument.text, "~")
            return "Σ"
    return ""


def _with_bounded_differences(translate: Translator, name: str, arguments: Sequence[Tree]) -> Expr:
    from theorems.quantities.bounded_differences import with_bounded_differences

    model = translate.model
    if name not in model.objects:
        _check_real_valued(model, name)
        point, length = _whole_vector(translate, arguments)
        bound = translate.afresh(model.take(name, "differences")[0].terms[1], "each")
        model.objects[name] = model.variables[name] = with_bounded_differences(name, point, length, bound)
        model.arguments[name] = tuple(arguments)
    return _same_call(model, name, arguments)


def _coefficients(model: Model, name: str, form: str, **least: int | None) -> list[Expr]:
    """The numbers in the family of functions that is tried for `name`, each above its `least`."""
    if name not in model.variables:
        model.assumptions.append(f"{name} is tried among the functions {form}")
        for part, bound in least.items():
            model.objects[f"{name}_{part}"] = model.variables[name] = claims.real(
                f"{name}_{part}", above=bound
            )
    return [model.objects[f"{name}_{part}"] for part in least]


def _convex(model: Model, name: str, x: Expr) -> Expr:
    _check_real_valued(model, name)
    model.take(name, "convex", "concave", "continuous")
    a, b, c, d = _coefficients(model, name, "±(a x² + b|x - c|) + d x", a=0, b=0, c=None, d=None)
    curved = a * x**2 + b * abs(x - c)
    return d * x + curved if model.signature.has(name, "convex") else d * x - curved


def _increasing(model: Model, name: str, x: Expr) -> Expr:
    """These functions are also positive, convex and continuous."""
    for fact in model.take(name, "maps"):
        if not any(part.text in ("reals", "infinity") for part in walk(fact.terms[2])):
            raise Refusal(f"{name} is bounded", fact.clause.text)
    model.take(name, "increasing", "convex", "continuous")
    model.pending = [fact for fact in model.pending if fact.terms != (ZERO, symbol(name))]
    a, b = _coefficients(model, name, "exp(a x) + b max(x, 0)", a=0, b=0)
    return claims.exp(a * x) + b * claims.maximum(x, 0)
