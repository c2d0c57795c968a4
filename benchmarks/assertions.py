"""Samples and CPU time to decide "p <= b" with both errors at 1e-9, beside pytest-stochastic.

The peer is told p, its variance and the best sub-Gaussian parameter. Its threshold is placed between p and b
so that both errors are budgeted at the least sample size. Its Catoni bound is left out, as it is unsound.
We are told neither p nor the gap.
"""

import argparse
import contextlib
import math
import statistics
import time

import numpy as np
from pytest_stochastic import stochastic_test
from pytest_stochastic.selection import select_bound
from scipy.special import rel_entr

from theorems.assertions import assert_probability

ALPHA = 1e-9
PAIRS = [(0.05, 0.1), (0.16, 0.61), (0.01, 0.02), (1e-3, 2e-3), (1e-4, 1e-3)]


def information_limit(p: float, bound: float) -> float:
    rival = bound if p > bound else bound + 0.1 * min(bound, 1 - bound)
    return -math.log(ALPHA) / float(rel_entr(p, rival) + rel_entr(1 - p, 1 - rival))


def ours(p: float, bound: float, seed: int) -> tuple[int, float]:
    drawn = 0

    def trial(rng: np.random.Generator, size: int) -> np.ndarray:
        nonlocal drawn
        drawn += size
        return rng.random(size) < p

    began = time.process_time()
    try:
        assert_probability(trial, at_most=bound, alpha=ALPHA, seed=seed)
        passed = True
    except AssertionError:
        passed = False
    spent = time.process_time() - began
    assert passed == (p <= bound)
    return drawn, spent


def declared(p: float) -> dict[str, object]:
    sub_gaussian = math.sqrt((1 - 2 * p) / (2 * math.log((1 - p) / p)))
    return {"bounds": (0, 1), "variance": p * (1 - p), "sub_gaussian_param": sub_gaussian}


def peer_design(low: float, high: float) -> tuple[int, float]:
    """The least size, and the threshold, at which the peer's own selector tells `low` from `high`."""

    def sizes(threshold: float) -> list[int]:
        return [
            select_bound(declared(low), threshold - low, ALPHA, "less")[1],
            select_bound(declared(high), high - threshold, ALPHA, "greater")[1],
        ]

    left, right = low, high
    for _ in range(24):
        threshold = (left + right) / 2
        for_low, for_high = sizes(threshold)
        left, right = (threshold, right) if for_low > for_high else (left, threshold)
    return min((max(sizes(each)), each) for each in (left, right))


def peer_time(p: float, low: float, threshold: float, seed: int) -> float:
    @stochastic_test(
        expected=low, atol=threshold - low, failure_prob=ALPHA, side="less", seed=seed, **declared(low)
    )
    def test(rng: np.random.Generator) -> float:
        return 1.0 if rng.random() < p else 0.0

    began = time.process_time()
    with contextlib.suppress(AssertionError):
        test()
    return time.process_time() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1001, help="seeds for each of our cells")
    runs = parser.parse_args().runs
    print(
        "| p | b | claim | limit | our median samples | over limit | peer's samples | fewer by "
        "| our ms | peer's ms | faster by |"
    )
    print("|--:|--:|---|" + "--:|" * 8)
    for p, bound in PAIRS + [pair[::-1] for pair in PAIRS]:
        low, high = sorted((p, bound))
        size, threshold = peer_design(low, high)
        peer = statistics.median(peer_time(p, low, threshold, seed) for seed in range(5))
        drawn, spent = np.median([ours(p, bound, seed) for seed in range(runs)], axis=0)
        limit = information_limit(p, bound)
        print(
            f"| {p:g} | {bound:g} | {'holds' if p <= bound else 'false'} | {limit:,.0f} | {drawn:,.0f} "
            f"| {drawn / limit:.2f}x | {size:,} | {size / drawn:.1f}x "
            f"| {spent * 1e3:.2f} | {peer * 1e3:.2f} | {peer / spent:.1f}x |"
        )


if __name__ == "__main__":
    main()
