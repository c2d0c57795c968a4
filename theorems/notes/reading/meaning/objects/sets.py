"""Set families, nets and sets of vectors. `restating` has left calls in their place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from theorems import claims
from theorems.claims import Expr
from theorems.notes.reading.notation.trees import Tree, is_call

if TYPE_CHECKING:
    from theorems.notes.reading.meaning.translation import Translator


def set_family(translate: Translator, tree: Tree) -> Expr | None:
    if not is_call(tree, "VC", "growth", "points", "members"):
        return None
    from theorems.quantities.shattering import growth, vc_dimension
    from theorems.strategies import set_families

    objects = translate.model.objects
    if "class" not in objects:
        objects["class"] = claims.drawn("class", set_families())
    family = objects["class"]
    if tree.text == "growth":
        return growth(family, translate(tree.args[0]))
    return (
        vc_dimension(family)
        if tree.text == "VC"
        else getattr(family, "points" if tree.text == "points" else "size")
    )


def packing(translate: Translator, tree: Tree) -> Expr | None:
    """A net is no larger than a greedy separated set, and no smaller than its balls' volume allows."""
    if not is_call(tree, "packing", "net", "least net"):
        return None
    from theorems.quantities.point_sets import largest_norm, separation
    from theorems.strategies import packings

    dimension, radius = map(translate, tree.args)
    sizes = ("the net is any ε-separated set", "the net is as small as volume allows")
    if tree.text == "least net" or (tree.text == "net" and translate.model.choices.convention(*sizes)):
        return claims.let("least_net", claims.ceil((1 / radius) ** dimension))
    points = claims.drawn("points", packings, dimension, radius)
    translate.model.given += (separation(points) >= radius, largest_norm(points) <= 1)
    return points.size


def vector_set(translate: Translator, tree: Tree) -> Expr | None:
    if not is_call(
        tree, "vectors", "their length", "largest norm", "largest product", "largest absolute product"
    ):
        return None
    from theorems.quantities.point_sets import columns, largest_norm, rows
    from theorems.strategies import vector_classes

    objects = translate.model.objects
    if "vectors" not in objects:
        objects["vectors"] = claims.drawn("vectors", vector_classes)
    if not tree.args:
        return {"vectors": rows, "their length": columns, "largest norm": largest_norm}[tree.text](
            objects["vectors"]
        )
    products = objects["vectors"] @ translate.afresh(tree.args[0], "each")
    return claims.maximum(abs(products) if "absolute" in tree.text else products)
