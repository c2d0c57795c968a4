"""Set families and separated sets. `restating` has already found them, and left calls in their place."""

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
    if not is_call(tree, "packing"):
        return None
    from theorems.quantities.point_sets import largest_norm, separation
    from theorems.strategies import packings

    dimension, radius = map(translate, tree.args)
    points = claims.drawn("points", packings, dimension, radius)
    translate.model.given += (separation(points) >= radius, largest_norm(points) <= 1)
    return points.size
