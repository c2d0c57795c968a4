"""A proposal with independent coordinates, each tilted by its own effect on f.

For a sum of functions of single coordinates this is the exponential tilt, and it needs no gradient, so it
serves discrete inputs. At a corner, as for a minimum, it truncates each coordinate.
"""

import math

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.blackbox import BlackBox, Indices
from theorems.evidence.rare.proposals import Product


def find_tilts(box: BlackBox, base: Floats, rng: Generator, budget: int) -> list[Product]:
    """Tilt at `base`, then at a hit of that tilt, for as long as the hits become likelier."""
    stop_at = box.evaluations + budget
    best, least = None, math.inf
    for _ in range(6):
        began = box.evaluations
        law = _tilted(box, *_effects(box, base, rng, stop_at - began), rng)
        if law is None:
            break
        points = law.sample(rng, box.rows(32))
        values = box(points)
        hit = values >= box.threshold
        cost = float(law.log_ratio(points[hit]).mean()) if hit.any() else math.inf
        improved = cost < 0.97 * least or least == math.inf
        if cost <= least:
            best, least = law, cost
        if not improved or 2 * box.evaluations - began > stop_at:
            break
        base = points[np.where(hit, values, np.inf).argmin() if hit.any() else values.argmax()]
    if best is None or least == math.inf:
        return []
    laws = [best, best.pooled()] if len(best.heights) > 1 else [best]
    return laws + [law.mirrored() for law in laws]


def _effects(box: BlackBox, base: Floats, rng: Generator, budget: int) -> tuple[Floats, Floats]:
    """Knots, and f as each coordinate of `base` runs over them: a row each, or one row for all.

    A few coordinates are traced in full. The others are taken to be combinations of those curves,
    and are measured only at as many knots as tell the curves apart.
    """

    def table(columns: Indices, entries: Floats) -> Floats:
        pairs = np.repeat(columns, len(entries)), np.tile(entries, len(columns))
        values = box.replaced(base[None], np.zeros_like(pairs[0]), *pairs)
        return values.reshape(len(columns), len(entries))

    reach = max(9.0, 1.5 * np.abs(base).max() + 4)
    stop_at = box.evaluations + budget
    tried = rng.permutation(box.dimension)[: max(budget // 12, 8)]
    ends = table(tried, np.array([-reach, 0.01, reach]))
    strongest = tried[np.argsort(-np.nan_to_num(np.ptp(ends, axis=1)), kind="stable")]
    count = int(np.clip(budget // 1000, 2, 8))
    traced = np.unique(np.append(strongest[: count // 2], tried[: count // 2]))

    far = np.geomspace(16, max(reach, 16), 1 + int(math.log(max(reach / 16, 1)) / 0.06))
    half = np.append(np.arange(1.0, min(reach, 16)), far if reach > 16 else [])
    knots = np.concatenate([-half[::-1], [0], half])
    curves = table(traced, knots)
    errors = np.full(len(knots) - 1, np.inf)
    for _ in range(18):
        # Halve the cells where a chord was worst, which closes in on jumps and kinks.
        worst = np.argsort(-errors)[: len(errors) if errors.min() == np.inf else 4 * count]
        cells = np.sort(worst[errors[worst] > 1e-5 * np.ptp(_finite(curves), axis=1).max()])
        if len(cells) == 0:
            break
        middles = (knots[cells] + knots[cells + 1]) / 2
        values = table(traced, middles)
        errors[cells] = np.nan_to_num(
            np.abs(values - (curves[:, cells] + curves[:, cells + 1]) / 2).max(axis=0)
        )
        knots, errors = np.insert(knots, cells + 1, middles), np.insert(errors, cells + 1, errors[cells])
        curves = np.insert(curves, cells + 1, values, axis=1)

    curves = _finite(curves)
    pivots, shapes = _interpolation(curves, (stop_at - box.evaluations) // box.dimension)
    if len(pivots) < 2 or box.rows(len(knots)) < len(knots):
        return knots, curves.mean(axis=0, keepdims=True)
    measured = _finite(table(np.arange(box.dimension), knots[pivots]))
    return knots, (measured - measured[:, :1]) @ shapes


def _interpolation(curves: Floats, most: int) -> tuple[list[int], Floats]:
    """Knots whose values fix any combination of the curves and a constant, and the map from those values."""
    middle = curves.shape[1] // 2
    residual = curves - curves[:, middle, None]
    size = np.abs(residual).max()
    pivots, basis = [middle], [np.ones(curves.shape[1])]
    while len(pivots) < most and np.abs(residual).max() > 1e-5 * size:
        row, knot = np.unravel_index(np.abs(residual).argmax(), residual.shape)
        pivots.append(int(knot))
        basis.append(residual[row] / residual[row, knot])
        residual = residual - residual[:, knot, None] * basis[-1]
    shapes = np.array(basis)
    return pivots, np.linalg.solve(shapes[:, pivots], shapes).astype(float)


def _tilted(box: BlackBox, knots: Floats, effects: Floats, rng: Generator) -> Product | None:
    """The weakest tilt under which half the draws hit, or the strongest if there is none."""
    spread = np.ptp(effects, axis=1).max()
    if not 0 < spread < np.inf:
        return None
    effects = (effects - effects.max(axis=1, keepdims=True)) / spread
    seed = rng.integers(2**63)

    def law(log_strength: float) -> Product:
        return Product(box.dimension, knots, math.exp(log_strength) * effects - knots**2 / 2)

    weak, strong = -6.0, 18.0
    for _ in range(14):
        middle = (weak + strong) / 2
        if box.hits(law(middle).sample(np.random.default_rng(seed), box.rows(12))).mean() >= 0.5:
            strong = middle
        else:
            weak = middle
    return law(strong)


def _finite(values: Floats) -> Floats:
    """Infinities moved to the ends of the finite range, as a quantile transform gives them far out."""
    finite = values[np.isfinite(values)]
    return np.asarray(np.clip(values, finite.min(), finite.max())) if len(finite) else np.zeros_like(values)
