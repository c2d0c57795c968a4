"""`estimate_tail` beside OpenTURNS, on Gaussian tails that are known exactly.

Each entry gives the median evaluations and CPU time, the median of estimate ÷ exact, and its RMS error over
the seeds. OpenTURNS gets the cheapest settings that were found to keep that error within 40% over
20 seeds. With the default of 5 seeds, the errors shown are rough.
"""

import argparse
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np
import openturns as ot
from scipy import stats

from theorems.evidence.rare import estimate_tail

FUNCTIONS = {
    "linear": lambda x: x.sum(axis=1) / math.sqrt(x.shape[1]),
    "norm": lambda x: np.sqrt(np.einsum("ij,ij->i", x, x)),
    "max": lambda x: x.max(axis=1),
}
RARITIES = (1e-6, 1e-12, 1e-30)
SUBSET_SIZES = dict(zip(RARITIES, (2000, 5000, 15_000), strict=True))
# These cells miss 40% at the usual size, and need four times as much.
SUBSET_HARD = {("norm", 10, 1e-12), ("norm", 10, 1e-30), ("norm", 100, 1e-12)} | set(
    product(["max"], (10, 100), (1e-6, 1e-12))
)
CROSS_ENTROPY_SIZES = dict(zip(RARITIES, (500, 2000, 2000), strict=True))


@dataclass(frozen=True)
class Cell:
    name: str
    dimension: int
    p: float

    @property
    def threshold(self) -> float:
        if self.name == "norm":
            return float(stats.chi.isf(self.p, self.dimension))
        each = self.p if self.name == "linear" else -math.expm1(math.log1p(-self.p) / self.dimension)
        return float(stats.norm.isf(each))

    def __str__(self) -> str:
        return f"| {self.name} | {self.dimension} | {self.p:g}"


@dataclass(frozen=True)
class Figures:
    evaluations: float
    seconds: float
    ratios: np.ndarray
    lower_ratios: np.ndarray

    def __str__(self) -> str:
        error = math.sqrt(np.mean((self.ratios - 1) ** 2))
        cost = f"{self.evaluations:,.0f}, {self.seconds * 1e3:,.1f} ms"
        return f"{cost}, ×{np.median(self.ratios):.2f} ±{error:.0%}"


Function = Callable[[np.ndarray], np.ndarray]
# A method returns its estimate, and its certified lower bound or NaN.
Method = Callable[[Cell, Function, float, int], tuple[float, float]]


def measure(method: Method, cell: Cell, seeds: int) -> Figures:
    evaluations, threshold, runs = 0, cell.threshold, []

    def counted(x: np.ndarray) -> np.ndarray:
        nonlocal evaluations
        evaluations += len(x)
        return FUNCTIONS[cell.name](x)

    for seed in range(seeds):
        evaluations, began = 0, time.process_time()
        estimate, lower = method(cell, counted, threshold, seed)
        runs.append((evaluations, time.process_time() - began, estimate / cell.p, lower / cell.p))
    counts, seconds, ratios, lower_ratios = np.array(runs).T
    return Figures(np.median(counts), np.median(seconds), ratios, lower_ratios)


def ours(cell: Cell, f: Function, threshold: float, seed: int) -> tuple[float, float]:
    tail = estimate_tail(f, cell.dimension, threshold, seed=seed)
    return math.exp(tail.log_estimate), math.exp(tail.log_lower)


def peer_event(cell: Cell, f: Function, threshold: float, seed: int) -> ot.ThresholdEvent:
    ot.RandomGenerator.SetSeed(seed)
    function = ot.PythonFunction(cell.dimension, 1, func_sample=lambda x: f(np.asarray(x))[:, None])
    output = ot.CompositeRandomVector(function, ot.RandomVector(ot.Normal(cell.dimension)))
    return ot.ThresholdEvent(output, ot.Greater(), threshold)


def peer_run(algorithm: ot.EventSimulation, blocks: int, block_size: int) -> tuple[float, float]:
    algorithm.setMaximumOuterSampling(blocks)
    algorithm.setBlockSize(block_size)
    algorithm.run()
    return algorithm.getResult().getProbabilityEstimate(), math.nan


def subset(cell: Cell, f: Function, threshold: float, seed: int) -> tuple[float, float]:
    size = SUBSET_SIZES[cell.p] * (4 if (cell.name, cell.dimension, cell.p) in SUBSET_HARD else 1)
    proposal_range = 1.0 if (cell.dimension, cell.p) == (100, 1e-30) else 2.0
    return peer_run(
        ot.SubsetSampling(peer_event(cell, f, threshold, seed), proposal_range, 0.1), 10, size // 10
    )


def form(cell: Cell, f: Function, threshold: float, seed: int) -> tuple[float, float]:
    event, solver = peer_event(cell, f, threshold, seed), ot.AbdoRackwitz()
    solver.setStartingPoint(ot.Normal(cell.dimension).getRealization())
    analysis = ot.FORM(solver, event)
    analysis.run()
    algorithm = ot.PostAnalyticalImportanceSampling(analysis.getResult())
    algorithm.setMaximumCoefficientOfVariation(0.3)
    return peer_run(algorithm, 1000, 100)


def cross_entropy(cell: Cell, f: Function, threshold: float, seed: int) -> tuple[float, float]:
    algorithm = ot.StandardSpaceCrossEntropyImportanceSampling(peer_event(cell, f, threshold, seed), 0.25)
    return peer_run(algorithm, 1, CROSS_ENTROPY_SIZES[cell.p])


def best_peer(cell: Cell, by_subset: Figures, seeds: int) -> str:
    """FORM is right only on a plane. Cross-entropy fails on a maximum, and is slow at d = 100."""
    if cell.name == "linear":
        return f"FORM + IS: {measure(form, cell, seeds)}"
    if (cell.name, cell.dimension) == ("norm", 10):
        return f"cross-entropy: {measure(cross_entropy, cell, seeds)}"
    return f"subset: {by_subset}"


def compare(seeds: int) -> None:
    print("| f | d | p | ours | least bound ÷ exact | subset | fewer by | faster by | peer's best |")
    print("|---|--:|--:|---|--:|---|--:|--:|---|")
    gains, overshoots = [], 0
    for cell in (Cell(*each) for each in product(FUNCTIONS, (10, 100), RARITIES)):
        mine, theirs = measure(ours, cell, seeds), measure(subset, cell, seeds)
        gains.append((theirs.evaluations / mine.evaluations, theirs.seconds / mine.seconds))
        overshoots += int((mine.lower_ratios > 1).sum())
        print(
            f"{cell} | {mine} | {mine.lower_ratios.min():.2f} | {theirs} | {gains[-1][0]:.1f}x "
            f"| {gains[-1][1]:.1f}x | {best_peer(cell, theirs, seeds)} |",
            flush=True,
        )
    fewer, faster = stats.gmean(gains)
    print(
        f"\nGeometric mean over subset sampling, {seeds} seeds: {fewer:.0f}x fewer evaluations and "
        f"{faster:.0f}x less time. Least gain in time: {min(gain for _, gain in gains):.1f}x. "
        f"Lower bounds above the exact value: {overshoots}."
    )


def go_deeper(seeds: int) -> None:
    print("\n| f | d | p | ours | estimate ÷ exact | lower bound ÷ exact |\n|---|--:|--:|---|--:|--:|")
    for cell in (Cell(*each) for each in product(FUNCTIONS, (10, 100, 1000), (1e-6, 1e-100))):
        mine = measure(ours, cell, 2 if (cell.name, cell.dimension) == ("max", 1000) else seeds)
        spans = (f"{each.min():.2f}–{each.max():.2f}" for each in (mine.ratios, mine.lower_ratios))
        print(f"{cell} | {mine} | {' | '.join(spans)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    seeds = parser.parse_args().seeds
    ot.Log.Show(ot.Log.NONE)
    ot.TBB.Disable()
    compare(seeds)
    go_deeper(4 * seeds)


if __name__ == "__main__":
    main()
