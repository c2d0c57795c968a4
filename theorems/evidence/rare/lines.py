"""Where lines first enter the event."""

from collections.abc import Callable

import numpy as np

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, Flags, Indices

NEAREST, FARTHEST = 2.0**-4, 2.0**16
_FIRST_GRID = np.array([NEAREST, 1, 4, 16, 64, 256, 2048, FARTHEST])


def tolerance(distances: Floats) -> Floats:
    """A step that hardly matters: it changes a Gaussian tail by a fifth, or its log by 0.002%."""
    return np.asarray(np.maximum(0.2 / np.maximum(distances, 1), 1e-5 * distances))


def precision(distances: Floats) -> Floats:
    """How far a crossing may lie inside the event."""
    return np.asarray(0.02 / np.maximum(distances, 1))


def crossings(
    values_at: Callable[[Indices, Floats], Floats], count: int, threshold: float
) -> tuple[Floats, Flags]:
    """For each of `count` lines, a position just inside the event, and whether there is one.

    `values_at(lines, positions)` has a row of positions for each line. A line that never enters gives
    the position of its highest value.
    """
    answer, found = np.empty(count), np.zeros(count, bool)
    lines = np.arange(count)
    grid = np.tile(_FIRST_GRID, (count, 1))
    values = values_at(lines, grid)
    for _ in range(24):
        row, last = np.arange(len(lines)), grid.shape[1] - 1
        hit = values >= threshold
        inside = hit.any(axis=1)
        best = np.where(inside, hit.argmax(axis=1), values.argmax(axis=1))
        answer[lines], found[lines] = grid[row, best], inside
        before, after = np.maximum(best - 1, 0), np.where(inside, best, np.minimum(best + 1, last))
        low, high, below, above = grid[row, before], grid[row, after], values[row, before], values[row, after]
        # A line with no hit is followed only while a peak between its points could reach the threshold.
        peak = values[row, best]
        promising = (peak > above) & (peak + 8 * (peak - np.minimum(below, above)) >= threshold)
        fine = precision(high)
        going = np.where(inside, high - low > fine, promising & (high - low > fine / 1e3))
        if not going.any():
            break
        secant = np.nan_to_num(low + (high - low) * (threshold - below) / (above - below))
        guesses = np.where(
            inside, [secant - fine / 3, secant + fine / 3], [grid[row, best], (low + high) / 2]
        )
        thirds = [(2 * low + high) / 3, (low + 2 * high) / 3]
        inner = np.sort(np.clip([*guesses, *thirds], low, high).T[going], axis=1)
        lines = lines[going]
        grid = np.column_stack([low[going], inner, high[going]])
        values = np.column_stack([below[going], values_at(lines, inner), above[going]])
    return answer, found


def ray_crossings(box: BlackBox, directions: Floats) -> tuple[Floats, Flags]:
    def values_at(lines: Indices, radii: Floats) -> Floats:
        owner, flat = np.repeat(lines, radii.shape[1]), radii.reshape(-1, 1)
        return box.over(radii.size, lambda rows: flat[rows] * directions[owner[rows]]).reshape(radii.shape)

    return crossings(values_at, len(directions), box.threshold)
