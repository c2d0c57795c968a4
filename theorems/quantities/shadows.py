"""How far from round a convex body's projection on a uniform k-dimensional subspace is.

The measure is the ratio of the projection's largest width to its smallest, which is 1 for a ball.
"""

from functools import cache

import numpy as np
from hypothesis import strategies as st

from theorems import laws
from theorems.claims import Expr, distributed, simulated
from theorems.laws.base import Floats
from theorems.laws.numbers import HALF, ONE, Number

DIRECTIONS = 32
# Half the width of each body in a direction u is this norm of u.
DUAL_NORMS = {"cross-polytope": np.inf, "cube": 1}


def polytopes() -> st.SearchStrategy[str]:
    """The bodies that `polytope_shadow` knows, by name. Both are in Löwner's position."""
    return st.sampled_from(list(DUAL_NORMS))


def stretched_ratio(dimension: Number, kept: Number, stretch: Number) -> laws.Law:
    """The projection is a ball, stretched along the image of the long axis, whose squared length is beta."""
    share = laws.Beta(kept / 2, (dimension - kept) / 2)
    return laws.powered(laws.affine(share, stretch * stretch - 1, ONE), HALF)


def ellipsoid_shadow(name: str, dimension: Expr, kept: Expr, stretch: Expr) -> Expr:
    """For the ellipsoid with semi-axes `stretch`, 1, ..., 1, and 2 <= kept < dimension. The law is exact."""
    return distributed(
        name, stretched_ratio, dimension, kept, stretch, label="WidthRatioOfProjectedEllipsoid"
    )


@cache
def _directions(kept: int) -> Floats:
    if kept == 2:
        angles = np.pi * np.arange(DIRECTIONS) / DIRECTIONS
        return np.stack([np.cos(angles), np.sin(angles)], axis=1)
    points = np.random.default_rng(0).standard_normal((DIRECTIONS, kept))
    return np.asarray(points / np.linalg.norm(points, axis=1, keepdims=True))


def width_ratio(rng: np.random.Generator, size: int, dimension: int, kept: int, body: str) -> Floats:
    frames = np.linalg.qr(rng.standard_normal((size, dimension, kept)))[0]
    widths = np.linalg.norm(_directions(kept) @ frames.transpose(0, 2, 1), DUAL_NORMS[body], axis=2)
    return np.asarray(widths.max(axis=1) / widths.min(axis=1))


def polytope_shadow(name: str, dimension: Expr, kept: Expr, body: Expr) -> Expr:
    """For one of `polytopes`. Widths are taken in 32 directions, so the ratio is never overstated."""
    return simulated(
        name, width_ratio, dimension, kept, body, within=(1, None), cost=dimension * (8 + 2 * kept)
    )
