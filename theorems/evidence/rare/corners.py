"""Where several faces of the event meet at its nearest point, as for a minimum or a ReLU network.

A gradient stalls on the ridge between two faces. Cutting planes do not: each round takes the tangent plane at
the current point, and moves to the nearest point that satisfies all the planes so far.
"""

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.ascent import gradients
from theorems.evidence.rare.blackbox import BlackBox, lengths, unit
from theorems.evidence.rare.lines import tolerance
from theorems.evidence.rare.proposals import Corner


def find_corner(box: BlackBox, start: Floats, rng: Generator, budget: int) -> Corner | None:
    """The nearest corner on the event's boundary that the search comes to, or else its last guess."""
    stop_at = box.evaluations + budget
    normals, offsets = np.empty((0, box.dimension)), np.empty(0)
    point, corner, best = start, None, None
    for _ in range(min(2 * box.dimension + 20, 300)):
        if box.evaluations + box.dimension > stop_at or len(offsets) >= box.rows(200):
            break
        # Off the ridge by a hair, so that the differences are all taken on one face.
        radius = lengths(point)
        beside = point + 1e-5 * radius * unit(rng.standard_normal((1, box.dimension)))
        value = box(beside)
        slope = gradients(box, beside, value, box.dimension, 1e-8)[0]
        if not 0 < (steepness := float(lengths(slope))) < np.inf or not np.isfinite(value[0]):
            break
        normal = slope / steepness
        offset = normal @ beside[0] + (box.threshold - value[0]) / steepness
        short, near = offset - normal @ point, tolerance(radius)
        if corner and short < near:
            if best and lengths(best.apex) < radius + near:
                break
            best = corner
            if short > -near:
                break
            # The point is well inside, so planes from elsewhere have cut off too much: start afresh here.
            normals, offsets = normals[:0], offsets[:0]
        normals, offsets = _binding(np.vstack([normals, normal]), np.append(offsets, offset))
        if len(offsets) == 0:
            break
        corner = Corner(normals, offsets)
        point = corner.apex
    return best or corner


def _binding(normals: Floats, offsets: Floats) -> tuple[Floats, Floats]:
    """Drop planes until the rest are independent and each of them holds the nearest point back."""
    while len(offsets):
        gram = normals @ normals.T
        pushes = np.linalg.solve(gram + 1e-10 * np.eye(len(gram)), offsets)
        if pushes.min() > 0 and np.linalg.eigvalsh(gram)[0] > 1e-7:
            break
        dropped = pushes.argmin() if pushes.min() <= 0 else 0
        normals, offsets = np.delete(normals, dropped, axis=0), np.delete(offsets, dropped)
    return normals, offsets
