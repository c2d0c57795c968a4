"""Local search for the points of the event that are nearest the origin.

It alternates between raising f on a sphere and moving the sphere to where the ray enters the event.
"""

import math

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, Flags, across, dots, lengths, unit
from theorems.evidence.rare.lines import NEAREST, ray_crossings

# Multiples of the angle to the gradient. The first is exact for a plane; those above it hurry a slow climb.
_TURNS = np.array([1, 0.5, 0.2, 0.05, 0.01, 0.002, 2, 6])
_FINER = np.array([0.5, 0.7, 0.85, 1.2, 1.5, 2])


def ascend(box: BlackBox, starts: Floats, stop_at: int) -> tuple[Floats, Floats, Flags]:
    """From each start: the direction reached, its distance to the event, and whether it meets it at all."""
    directions = unit(starts)
    distances, found = ray_crossings(box, directions)
    radii = np.where(found & (distances > NEAREST), distances, lengths(starts))
    active = np.arange(len(starts))
    for _ in range(40):
        allowance = (stop_at - box.evaluations) // len(active)
        # Just short of the event, since f may be clipped at the threshold.
        moved, settled = _step(box, directions[active], 0.997 * radii[active], allowance)
        directions[active] = moved
        distances[active], found[active] = ray_crossings(box, moved)
        # Where f levels off, a distant sphere shows no slope, so a ray that misses moves out gradually.
        before = radii[active]
        wanted = np.where(
            found[active], distances[active], np.clip(distances[active], before / 2, before * 2)
        )
        radii[active] = np.where(distances[active] > NEAREST, wanted, before)
        searching = ~found[active] & (radii[active] > 1.5 * before) & (before < 4096)
        active = active[~settled | searching]
        if len(active) == 0 or box.evaluations + len(active) * min(box.dimension, allowance) > stop_at:
            break
    return directions, distances, found


def polish(box: BlackBox, direction: Floats, radius: float, rng: Generator, budget: int) -> Floats:
    """Raise f on a sphere by an evolution strategy, which gets over the ripples that stop a gradient."""
    dimension, brood = box.dimension, box.rows(32)
    weights = np.log(brood // 2 + 1) - np.log(np.arange(1, brood // 2 + 1))
    weights /= weights.sum()
    parents = 1 / (weights @ weights)
    memory = (parents + 2) / (dimension + parents + 5)
    path, step = np.zeros(dimension), 0.1 / math.sqrt(dimension)
    best, highest = direction, box(radius * direction[None])[0]
    for _ in range(budget // (brood + 1)):
        noise = across(rng.standard_normal((brood, dimension)), direction)
        values = box(radius * unit(np.vstack([direction + step * noise, direction])))
        if values[-1] > highest:
            best, highest = direction, values[-1]
        move = weights @ noise[np.argsort(-values[:-1])[: len(weights)]]
        direction = unit(direction + step * move)
        path = (1 - memory) * path + math.sqrt(memory * (2 - memory) * parents) * move
        step = min(1.0, step * math.exp(memory / 2 * (math.sqrt(path @ path / max(dimension - 1, 1)) - 1)))
        if step * math.sqrt(dimension) < 1e-4:
            break
    return best


def _step(box: BlackBox, directions: Floats, radii: Floats, allowance: int) -> tuple[Floats, Flags]:
    """Turn towards the gradient, to the best point on that great circle. Also say who has arrived."""
    points = radii[:, None] * directions
    values = box(points)
    slopes = gradients(box, points, values, allowance, 1e-3)
    steepness = np.maximum(np.abs(slopes).max(axis=1), 1e-300)
    heading = slopes / steepness[:, None]
    sideways = across(heading, directions)
    angle, tangents = np.arctan2(lengths(sideways), dots(heading, directions)), unit(sideways)
    row, radius = np.arange(len(points)), radii[:, None]

    def tried(angles: Floats) -> Floats:
        return box.combined(directions, tangents, radius * np.cos(angles), radius * np.sin(angles))

    angles = np.minimum(angle[:, None] * _TURNS, math.pi)
    heights = tried(angles)
    promised = steepness * radii * lengths(heading) * (1 - np.cos(angle))
    planar = (np.abs(heights[:, 0] - values - promised) <= 1e-4 * promised) & (heights.argmax(axis=1) == 0)
    if not planar.all():
        finer = angles[row, heights.argmax(axis=1), None] * _FINER
        angles, heights = np.hstack([angles, finer]), np.hstack([heights, tried(finer)])
    best = np.where(planar, 0, heights.argmax(axis=1))
    turn = np.where(heights[row, best] > values, angles[row, best], 0)[:, None]
    return unit(np.cos(turn) * directions + np.sin(turn) * tangents), planar | (turn[:, 0] < 2e-3)


def gradients(box: BlackBox, points: Floats, values: Floats, allowance: int, step: float) -> Floats:
    count, dimension = points.shape
    steps = step * lengths(points) / math.sqrt(dimension)
    if dimension > max(allowance, 64):
        blocks = max(allowance // 3, 32)
        rises = np.array(
            [_block_rises(box, *each, blocks) for each in zip(points, values, steps, strict=True)]
        )
    else:
        owner, columns = np.divmod(np.arange(points.size), dimension)
        nudged = box.replaced(points, owner, columns, points.ravel() + steps[owner])
        rises = nudged.reshape(count, dimension) - values[:, None]
    return np.asarray(np.nan_to_num(rises / steps[:, None], posinf=0, neginf=0))


def _block_rises(box: BlackBox, point: Floats, value: float, step: float, blocks: int) -> Floats:
    """Differences over runs of coordinates, for when there are too many to nudge one at a time.

    Runs that do not move f are dropped and the rest split again, which finds a sparse gradient exactly.
    """
    active = np.arange(box.dimension)
    while True:
        rises = np.zeros(box.dimension)
        for run in np.array_split(active, min(blocks, len(active))):
            nudged = point.copy()
            nudged[run] += step
            rises[run] = (box(nudged[None])[0] - value) / len(run)
        moving = np.flatnonzero(rises)
        if len(active) <= blocks or not 0 < len(moving) <= len(active) / 4:
            return rises
        active = moving
