"""How far the empirical distribution function F_n of a sample lies from the true F."""

from functools import partial
from typing import Literal, TypeAlias

import numpy as np
from flint import fmpq
from scipy import special

from theorems import laws
from theorems.claims import Expr, function, law_of
from theorems.laws import Law, NotExact, VectorLaw, numbers
from theorems.laws.base import Floats
from theorems.laws.numbers import INFINITY, ONE, ZERO
from theorems.quantities.kolmogorov import KolmogorovDistance, largest_gaps

Side: TypeAlias = Literal["both", "above", "below"]
NAMES = {"both": "Kolmogorov_distance", "above": "largest_excess", "below": "largest_shortfall"}
MAX_ATOMS = 64


def empirical_distance(sample: Expr, side: Side = "both") -> Expr:
    """Of an i.i.d. sample: sup |F_n - F|; "above" gives sup (F_n - F), and "below" sup (F - F_n)."""
    distance = function(
        partial(_distances, side),
        NAMES[side],
        law=partial(_law, side),
        within=(0, 1),
        variance_at_most=lambda _, law: fmpq(1, 4 * _common_law(law)[1]),
    )
    return distance(sample, law_of(sample))


def _common_law(sample: VectorLaw) -> tuple[Law, int]:
    runs = sample.independent_runs()
    if runs is None or len(runs) != 1:
        raise NotExact
    return runs[0]


def _law(side: Side, _: VectorLaw, sample: VectorLaw) -> Law | None:
    law, size = _common_law(sample)
    if law.smooth:
        return KolmogorovDistance(size, side == "both")
    atoms = law.atoms(2)
    if atoms is None:
        return None
    # F_n and F differ only between the two values.
    chance = min(atoms, key=lambda atom: numbers.rational(atom[0]))[1] if len(atoms) == 2 else ONE
    gap = laws.affine(laws.sum_of(laws.bernoulli(chance), size), fmpq(1, size), -chance)
    if side == "both":
        return laws.absolute(gap)
    return laws.clipped(gap if side == "above" else laws.affine(gap, -ONE, ZERO), ZERO, INFINITY)


def _levels(law: Law, points: Floats) -> Floats:
    """F at each point, for the continuous laws whose F is quick in floats."""
    if not (isinstance(law, laws.Normal | laws.Uniform | laws.Gamma) and law.smooth):
        raise NotExact
    standard = (points - numbers.to_float(law.centre)) / numbers.to_float(law.spread)
    # Far from 0, floats are too coarse to tell the points apart.
    if numbers.magnitude(law.centre) > 10**5 * law.spread:
        raise NotExact
    if isinstance(law, laws.Gamma):
        return np.asarray(special.gammainc(numbers.to_float(law.order), standard))
    return np.asarray(special.ndtr(standard) if isinstance(law, laws.Normal) else standard)


def _distances(side: Side, samples: Floats, sample: VectorLaw) -> Floats:
    law, _ = _common_law(sample)
    atoms = law.atoms(MAX_ATOMS)
    if atoms is not None:
        values = np.array(sorted(numbers.to_float(value) for value, _ in atoms))
        if np.any(np.diff(values) <= 1e-9 * np.abs(values).max()):
            raise NotExact
        chances = [
            numbers.to_float(chance) for _, chance in sorted(atoms, key=lambda a: numbers.rational(a[0]))
        ]
        between = np.append((values[:-1] + values[1:]) / 2, np.inf)
        gaps = np.stack([(samples < level).mean(axis=1) for level in between], axis=1) - np.cumsum(chances)
        above, below = gaps.max(axis=1), -gaps.min(axis=1)
    else:
        above, below = largest_gaps(_levels(law, samples))
    distances = {"both": np.maximum(above, below), "above": above, "below": below}
    return np.asarray(np.clip(distances[side], 0, 1))
