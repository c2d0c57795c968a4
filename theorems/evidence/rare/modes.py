"""The event's geometry: a ball, or the places where it comes nearest the origin."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from theorems.evidence.confidence import Floats
from theorems.evidence.rare.ascent import ascend, polish
from theorems.evidence.rare.blackbox import BlackBox, Indices, across, lengths, log_sum, unit
from theorems.evidence.rare.corners import find_corner
from theorems.evidence.rare.lines import NEAREST, crossings, precision, ray_crossings, tolerance
from theorems.evidence.rare.proposals import Corner, Shell, Shifts


@dataclass
class Modes:
    """Directions in which the event is locally nearest, the nearest first, with their distances."""

    directions: Floats
    distances: Floats
    flat: bool = False  # near each of them, the event is a half-space
    exhausted: bool = False  # further starts led to nothing new that mattered
    complete: bool = False  # the half-spaces account for the event on every ray that was tried

    @property
    def log_mass(self) -> float:
        """Roughly the probability of the half-spaces."""
        if len(self.distances) == 0:
            return -math.inf
        return float(log_sum(-(self.distances**2) / 2 - np.log(2 + 2.5 * self.distances)))

    @property
    def rivals(self) -> int:
        """How many of them matter about as much as the nearest."""
        return int((self.distances**2 <= self.distances[:1] ** 2 + 6).sum())

    def add(self, directions: Floats, distances: Floats) -> int:
        """Keep those that are not within a standard deviation of a nearer one, and count the gain."""
        before = len(self.distances)
        directions, distances = np.vstack([self.directions, directions]), np.append(self.distances, distances)
        order = np.argsort(distances, kind="stable")
        directions, distances = directions[order], distances[order]
        close = 2 - 2 * directions @ directions.T < np.clip(distances[:, None], 4, 50) ** -2.0
        kept = ~np.tril(close, -1).any(axis=1)
        self.directions, self.distances = directions[kept], distances[kept]
        return len(self.distances) - before

    def nearest_point(self, default: Floats) -> Floats:
        located = len(self.distances) and self.distances[0] > NEAREST
        return self.distances[0] * self.directions[0] if located else default

    def half_spaces(self) -> Shifts:
        return Shifts(self.directions, np.maximum(self.distances - precision(self.distances), 0), beyond=0.9)


def survey(box: BlackBox, rng: Generator, count: int) -> Floats:
    """Starting points: the highest at the least scale where f varies, and at the least where it hits."""
    varied = None
    for scale in 4.0 ** np.arange(7):
        points = scale * rng.standard_normal((box.rows(32), box.dimension))
        values = box(points)
        highest = points[np.argsort(-values)[:count]]
        if varied is None and values.max() > values.min():
            varied = highest
        if values.max() >= box.threshold:
            break
    if values.max() < box.threshold:
        # Like the axes, the diagonal is a direction that random points never come near.
        diagonal = np.repeat([[1.0], [-1.0]], box.dimension, axis=1)
        if (hit := box.hits(scale * diagonal)).any():
            return np.asarray(diagonal[hit])
    if varied is None or varied is highest:
        return np.asarray(highest)
    pair = [highest, varied] if values.max() >= box.threshold else [varied, highest]
    return np.stack(pair, axis=1).reshape(-1, box.dimension)[:count]


def find_shell(box: BlackBox, rng: Generator, probes: int) -> Shell | None:
    """The event as the outside or the inside of a ball about the origin, if that is what it is."""
    typical = math.sqrt(box.dimension)
    for side in (1, -1):

        def radius(depth: Floats, side: int = side) -> Floats:
            return np.asarray(typical + depth if side == 1 else typical * np.exp(-depth / typical))

        direction = unit(rng.standard_normal(box.dimension))

        def values_at(_: Indices, depths: Floats, direction: Floats = direction) -> Floats:
            return box(radius(depths).reshape(-1, 1) * direction)[None]

        depth, found = crossings(values_at, 1, box.threshold)
        short, past = radius(depth - tolerance(depth))[0], radius(depth + tolerance(depth))[0]
        if not found[0] or past < 1e-150:
            continue
        round_edge = _share_hit(box, rng, past, 8) == 1 and _share_hit(box, rng, short, probes) == 0
        if round_edge and len(_axis_hits(box, short, probes * 8)) == 0:
            return Shell(box.dimension, float(radius(depth - precision(depth))[0]), side)
    return None


def find_modes(box: BlackBox, starts: Floats, rng: Generator, budget: int, curved_budget: int) -> Modes:
    """Ascend from ever more starts, chosen where the half-spaces found so far leave the event uncovered."""
    modes, began = Modes(np.empty((0, box.dimension)), np.empty(0)), box.evaluations
    most = min(box.rows(2500), budget // (box.dimension + 50))
    flat_count = checked = 0
    while True:
        mass = modes.log_mass
        directions, distances, found = ascend(box, starts, began + (budget if modes.flat else curved_budget))
        gained = modes.add(directions[found], distances[found])
        if len(modes.distances) == 0:
            return modes
        flat_count += _count_flat(box, rng, directions[found], distances[found])
        checked += int(found.sum())
        modes.flat = flat_count >= 0.75 * checked
        left = began + (budget if modes.flat else curved_budget) - box.evaluations
        scouts = min(max(300, 12 * len(modes.distances)), max(left // 4, 32))
        uncovered, covered_share = _scout(box, modes, rng, scouts)
        modes.complete = modes.flat and len(uncovered) == 0
        stale = gained <= 0 or (not modes.flat and modes.log_mass < mass + 0.1)
        modes.exhausted = modes.complete or stale
        wanted = min(
            max(len(modes.distances), 6), left // (2 * box.dimension + 100), most - len(modes.distances)
        )
        countless = len(modes.distances) >= 12 and len(modes.distances) > most * covered_share
        if modes.exhausted or countless or wanted < 1:
            return modes
        starts = uncovered[:wanted] if len(uncovered) else rng.standard_normal((wanted, box.dimension))


def refine_modes(
    box: BlackBox, modes: Modes, start: Floats, rng: Generator, count: int, budget: int
) -> list[Corner]:
    """Take the nearest modes on past whatever stopped their ascent, and return the corners found."""

    def adopt(points: list[Floats]) -> None:
        if points:
            distances, found = ray_crossings(box, directions := unit(np.array(points)))
            modes.add(directions[found], distances[found])

    def nearest() -> list[Floats]:
        points = modes.distances[:count, None] * modes.directions[:count]
        return list(points[modes.distances[:count] > NEAREST]) if len(points) else [start]

    share = budget // (2 * count)
    adopt([polish(box, unit(point), float(lengths(point)), rng, share) for point in nearest()])
    corners = [corner for point in nearest() if (corner := find_corner(box, point, rng, share))]
    adopt([corner.apex for corner in corners])
    return corners


def is_stepped(box: BlackBox, point: Floats, rng: Generator) -> bool:
    """Whether f is locally constant, as a count is, on both sides of where this ray meets the event."""
    distance, found = ray_crossings(box, unit(point)[None])
    centre = distance[0] * unit(point) if found[0] and distance[0] > NEAREST else point
    jitter = 1 + 1e-5 * rng.standard_normal((box.rows(4), box.dimension))
    return all(np.ptp(box(side * centre * jitter)) == 0 for side in (0.99, 1.01))


def gauge(box: BlackBox) -> BlackBox:
    """The same event, as seen from the origin, through a function with slopes even where f has only steps."""

    def reach(points: Floats) -> Floats:
        directions = unit(points)
        high, found = ray_crossings(box, directions)
        low, high, directions = high[found] - precision(high[found]), high[found], directions[found]
        for _ in range(16):
            hit = box.hits((middle := (low + high) / 2)[:, None] * directions)
            low, high = np.where(hit, low, middle), np.where(hit, middle, high)
        values = np.zeros(len(points))
        values[found] = lengths(points[found]) / high
        return values

    return BlackBox(reach, box.dimension, 1)


def curved_shifts(box: BlackBox, directions: Floats, rng: Generator, rounds: int) -> list[Shifts]:
    """The shifts and the scale nearest to the standard Gaussian for which about half the draws hit.

    A curved boundary is met by typical points well before or after it is met by the ray itself.
    """
    noise = rng.standard_normal((min(2, box.rows(2)), box.dimension))
    free = box.dimension - 1

    def offsets(along: Floats, scales: Floats) -> Floats:
        def values_at(lines: Indices, grid: Floats) -> Floats:
            values = []
            for vector in noise:
                sideways = math.sqrt(free) * unit(across(vector, along[lines]))
                width = np.broadcast_to(scales[lines, None], grid.shape)
                values += [box.combined(along[lines], sideways, grid, sign * width) for sign in (1, -1)]
            return np.asarray(np.median(values, axis=0))

        positions, found = crossings(values_at, len(along), box.threshold)
        return np.where(found, positions, np.inf)

    def cost(log_scale: float) -> float:
        offset = offsets(directions[:1], np.exp([log_scale]))[0]
        return float(offset**2 / 2 + free * (math.expm1(2 * log_scale) / 2 - log_scale))

    log_scale, least = 0.0, cost(0)
    if least == math.inf:
        log_scale, least = min(((s, cost(s)) for s in (-1.0, -3.0, -8.0, 1.0)), key=lambda pair: pair[1])
    # The first try shrinks a shifted draw back to its usual length, which is best if f ignores length.
    step = -max(math.log1p(2 * min(least, 1e9) / box.dimension) / 2, 1 / math.sqrt(box.dimension))
    for _ in range(rounds if free else 0):
        if (trial := cost(log_scale + step)) < least:
            log_scale, least, step = log_scale + step, trial, max(-2, min(2, 2 * step))
        else:
            step /= -2
        if abs(step) < 0.1 / math.sqrt(box.dimension):
            break
    positions = offsets(directions, np.full(len(directions), math.exp(log_scale)))
    reached = positions < np.inf
    return [Shifts(directions[reached], positions[reached], math.exp(log_scale))] if reached.any() else []


def _count_flat(box: BlackBox, rng: Generator, directions: Floats, distances: Floats) -> int:
    """How many planes have typical points outside the event just before them, and inside just after."""
    flat = np.ones(len(distances), bool)
    along = distances[:, None] + tolerance(distances)[:, None] * np.array([-1, 1, -1, 1])
    for _ in range(2 if len(distances) else 0):
        noise = across(rng.standard_normal(directions.shape), directions)
        values = box.combined(directions, noise, along, np.broadcast_to([1.0, 1, -1, -1], along.shape))
        flat &= ((values >= box.threshold) == [False, True, False, True]).all(axis=1)
    return int(flat.sum())


def _scout(box: BlackBox, modes: Modes, rng: Generator, count: int) -> tuple[Floats, float]:
    """Points of the event that lie in no known half-space, and the share of random rays without one."""
    short = np.maximum(modes.distances - tolerance(modes.distances), NEAREST / 2)
    far = 30 * max(short[0], 1) * math.sqrt(box.dimension)
    uncovered = [_axis_hits(box, short[0], 8 * count)]
    scores, total = [np.full(len(uncovered[0]), np.inf)], 0
    for rows in box.batches(count):
        rays = unit(rng.standard_normal((rows.stop - rows.start, box.dimension)))
        points = rays / np.maximum((rays @ modes.directions.T / short).max(axis=1), 1 / far)[:, None]
        values = box(points)
        hit = values >= box.threshold
        if total < box.rows(count):
            uncovered.append(points[hit])
            scores.append(values[hit])
        total += int(hit.sum())
    return np.vstack(uncovered)[np.argsort(-np.concatenate(scores), kind="stable")], 1 - total / count


def _axis_hits(box: BlackBox, radius: float, most: int) -> Floats:
    """The few highest points of the event on the axes at this radius. Random rays never come near an axis."""
    columns, sign = np.divmod(np.arange(min(2 * box.dimension, most)), 2)
    entries = radius * (1.0 - 2 * sign)
    values = box.replaced(np.zeros((1, box.dimension)), np.zeros_like(columns), columns, entries)
    best = np.argsort(-values)[: min(box.rows(3), int((values >= box.threshold).sum()))]
    points = np.zeros((len(best), box.dimension))
    points[np.arange(len(best)), columns[best]] = entries[best]
    return points


def _share_hit(box: BlackBox, rng: Generator, radius: float, count: int) -> float:
    def build(rows: slice) -> Floats:
        return radius * unit(rng.standard_normal((rows.stop - rows.start, box.dimension)))

    return float((box.over(count, build) >= box.threshold).mean())
