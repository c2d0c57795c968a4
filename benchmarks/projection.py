"""Johnson–Lindenstrauss on 100 points in 100,000 dimensions: the QR factor against a dense projection.

Both draw the worst distortion over all pairs. Times are CPU seconds; ours include the factorisation.
Run `python benchmarks/projection.py`.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import time

import numpy as np
from flint import fmpq
from scipy.spatial.distance import pdist

from theorems.laws import GaussianMatrix
from theorems.quantities.projections import distortion

POINTS, DIMENSION, DRAWS, DENSE_DRAWS = 100, 100_000, 1000, 5
BLOCK = 100


def dense(points: np.ndarray, k: int, rng: np.random.Generator) -> tuple[float, float]:
    """Seconds for DRAWS draws, scaled up from a few, and the mean distortion."""
    squares, worst = pdist(points, "sqeuclidean"), []
    start = time.process_time()
    for _ in range(DENSE_DRAWS):
        # In blocks of rows, since the whole matrix can take a gigabyte.
        images = np.hstack([points @ rng.standard_normal((DIMENSION, BLOCK)) for _ in range(k // BLOCK)])
        worst.append(np.abs(pdist(images, "sqeuclidean") / (k * squares) - 1).max())
    return (time.process_time() - start) * DRAWS / DENSE_DRAWS, float(np.mean(worst))


def reduced(points: np.ndarray, k: int, rng: np.random.Generator) -> tuple[float, float]:
    start = time.process_time()
    worst = distortion.law(GaussianMatrix(k, DIMENSION, fmpq(1, k)), points).sample(rng, DRAWS)
    return time.process_time() - start, float(worst.mean())


def main() -> None:
    rng = np.random.default_rng(0)
    points = rng.standard_normal((POINTS, DIMENSION))
    print(f"{DRAWS} draws; the dense time is scaled up from {DENSE_DRAWS}.\n")
    print("| k | dense numpy (s) | theorems (s) | speed-up | mean distortion, dense | theorems |")
    print("| --- | --- | --- | --- | --- | --- |")
    for k in (100, 300, 1000):
        (theirs, their_mean), (ours, our_mean) = dense(points, k, rng), reduced(points, k, rng)
        print(
            f"| {k} | {theirs:.0f} | {ours:.2f} | {theirs / ours:.0f}x | {their_mean:.3f} | {our_mean:.3f} |"
        )


if __name__ == "__main__":
    main()
