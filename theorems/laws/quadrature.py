"""Adaptive Gauss–Legendre quadrature in log space, for search and to place rigorous integrals."""

import math
from dataclasses import dataclass

import numpy as np
from flint import arb
from numpy.polynomial import legendre

from theorems.laws import maps
from theorems.laws.base import Floats, NotExact
from theorems.laws.kernels import Kernel
from theorems.laws.maps import Chain

NODES, WEIGHTS = legendre.leggauss(14)
# The two highest Legendre coefficients of the values at the nodes, which measure a cell's error.
ROUGHNESS = legendre.legvander(NODES, 13)[:, -2:] * WEIGHTS[:, None] * 13
_STEPS = np.array([1.5, 3, 4.5, 6.5, 9, 13, 20, 32, 50, 100, 300, 1e3, 1e4, 1e6])
EDGES = np.concatenate([-_STEPS[::-1], [0.0], _STEPS])
# Cells shrink towards a kink, where the integrand may behave like a fractional power.
GRADED = np.concatenate([-(6.0 ** -np.arange(8)), [0.0], 6.0 ** -np.arange(8)])
SPLIT = np.array([-5, -3, -1, 1, 3, 5]) / 6
# A term this many nats below the largest is negligible.
DEPTH = 32.0


@dataclass(frozen=True)
class Estimate:
    value: arb
    #: The integral of the absolute value.
    size: arb
    #: The stretch outside which the integrand is negligible.
    low: float
    high: float


def log_terms(chain: Chain, x: Floats) -> tuple[Floats | float, Floats]:
    """The sign and the log size of f(x)."""
    for step in chain[:-1]:
        x = step.floats(x)
    return chain[-1].logs(x)


def summed(signs: Floats | float, logs: Floats, points: Floats) -> Estimate:
    peak = float(logs.max())
    if not math.isfinite(peak):
        raise NotExact
    terms, kept, scale = np.exp(logs - peak), points[logs >= peak - DEPTH], arb(peak).exp()
    return Estimate(scale * float((signs * terms).sum()), scale * float(terms.sum()), kept.min(), kept.max())


def estimate(kernel: Kernel, chain: Chain) -> Estimate:
    """E f(X). An integral that diverges, or that floats cannot hold, raises `NotExact`."""
    with np.errstate(all="ignore"):
        edges = kernel.centre + kernel.width * EDGES
        kinks = [u for x in maps.kinks(chain) if math.isfinite(u := kernel.coordinate(x))]
        if kinks:
            edges = np.unique(np.concatenate([edges, *(u + kernel.width * GRADED for u in kinks)]))
        middles, halves = (edges[1:] + edges[:-1]) / 2, (edges[1:] - edges[:-1]) / 2
        done: list[tuple[Floats, Floats, Floats]] = []
        peak = -math.inf
        for _ in range(14):
            u = middles[:, None] + halves[:, None] * NODES
            signs, logs = _integrand(kernel, chain, u)
            logs += np.log(halves)[:, None]
            ranked = np.sort(logs, axis=1)
            peak = max(peak, float(ranked[:, -1].max()))
            rough = np.abs((signs * np.exp(logs - peak)) @ ROUGHNESS).sum(axis=1) > 1e-6
            # A narrow peak can hide between the nodes of a wide cell.
            fall = ranked[:, -1] - ranked[:, -3]
            rough |= (fall > 8) & (fall < math.inf) & (ranked[:, -1] + fall > peak - DEPTH / 2)
            logs += np.log(WEIGHTS)
            if not rough.any():
                done.append((signs, logs, u))
                break
            if rough.sum() > 200:
                raise NotExact
            done.append((signs[~rough], logs[~rough], u[~rough]))
            middles = (middles[rough, None] + halves[rough, None] * SPLIT).ravel()
            halves = np.repeat(halves[rough] / len(SPLIT), len(SPLIT))
        else:
            raise NotExact
        result = summed(*(done[0] if len(done) == 1 else map(np.concatenate, zip(*done, strict=True))))
    if result.low < edges[1] or result.high > edges[-2]:
        raise NotExact
    return result


def _integrand(kernel: Kernel, chain: Chain, u: Floats) -> tuple[Floats, Floats]:
    density = kernel.log_density(u)
    signs, logs = log_terms(chain, kernel.point(u))
    logs = logs + density
    # Far out the variable over- or underflows. That is harmless only where the density has long died.
    broken = ~(logs < math.inf)
    if broken.any():
        if (density[broken] > -200).any():
            raise NotExact
        logs[broken] = -math.inf
    return np.where(broken, 0.0, signs), logs
