"""Sets of distinct points, as the rows of an array."""

import numpy as np
from hypothesis import strategies as st

from theorems.laws.base import Floats

from .sizes import checked_size, dimensions, seeds, sizes

MAX_ENTRIES = 20_000_000
KINDS = (
    "simplex",
    "collinear",
    "cube",
    "scattered",
    "moment curve",
    "clustered",
    "near-duplicate",
    "badly scaled",
)


def _filled(kind: str, count: int, dimension: int, seed: int) -> Floats:
    rng = np.random.default_rng(seed)
    steps = np.arange(count)

    def scattered(rows: int, spread: float = 5) -> Floats:
        return np.rint(spread * rng.standard_normal((rows, dimension)))

    match kind:
        case "simplex":
            # The basis vectors, then the origin, then their multiples.
            points = np.zeros((count, dimension))
            rest = steps - (steps > dimension)
            points[steps, rest % dimension] = (1 + rest // dimension) * (steps != dimension)
            return points
        case "collinear":
            return np.outer(steps, scattered(1) if seed % 2 else np.ones(dimension))
        case "cube":
            return rng.integers(0, 2, (count, dimension)).astype(float)
        case "moment curve":
            return np.asarray((steps[:, np.newaxis] - count // 2.0) ** (1 + np.arange(dimension) % 4))
        case "clustered":
            return scattered(2 + seed % 3, 1000)[steps % (2 + seed % 3)] + scattered(count, 2)
        case "near-duplicate":
            return scattered((count + 1) // 2)[steps // 2] + steps[:, np.newaxis] % 2 * 1e-9 * scattered(
                count
            )
        case "badly scaled":
            shape = (count, 1) if seed % 2 else (1, dimension)
            return scattered(count) * 10.0 ** rng.integers(-8, 9, shape)
    return scattered(count)


def _distinct(points: Floats) -> Floats:
    """Move each repeated point out along the first axis, past all the others."""
    points = points + 0.0
    first = {point.tobytes(): at for at, point in reversed(list(enumerate(points)))}
    repeats = sorted(set(range(len(points))) - set(first.values()))
    points[repeats, 0] = np.floor(points[:, 0].max()) + 1 + np.arange(len(repeats))
    return points


def point_sets(
    dimension: int | None = None, *, min_points: int = 2, max_points: int | None = None
) -> st.SearchStrategy[Floats]:
    """Arrays (points, dimension) of distinct points: simplices, collinear, clustered, near-duplicate...

    Unless they are given, there are at most 40 points and 64 dimensions.
    """
    least = checked_size("min_points", min_points)
    most = max(40, least) if max_points is None else checked_size("max_points", max_points, at_least=least)
    checked_size("the number of points", most, at_most=MAX_ENTRIES // 64)
    widths = sizes("dimension", dimension, 64, MAX_ENTRIES // most)

    def build(choices: tuple[str, int, int, int, int]) -> Floats:
        kind, share, count, width, seed = choices
        # The fewest and the most points are extremal for many bounds, so each gets a quarter of the draws.
        count = (least, count, count, most)[share]
        if kind == "simplex" and dimension is None:
            width = max(width, min(count - 1, 64))
        return _distinct(_filled(kind, count, width, seed))

    return st.tuples(st.sampled_from(KINDS), st.integers(0, 3), dimensions(least, most), widths, seeds).map(
        build
    )
