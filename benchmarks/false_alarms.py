"""Checks every true catalogue entry and every true statement of the test notes, over many seeds.

python benchmarks/false_alarms.py [--verdicts 10000] [--effort quick] [--first-seed 1] [--workers 2]

It prints each accusation as it comes, and exits with 1 if there was any.
"""

import argparse
import json
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from theorems import Settings, catalogue, check
from theorems.notes import audit, find_statements

CASES = Path(__file__).parents[1] / "tests" / "notes" / "cases"


@cache
def true_claims():
    """For each true claim, a function from settings to its result."""
    runs = [partial(check, claim) for claim in catalogue.entries().values() if claim.expected == "true"]
    rows = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
    for statement in find_statements(sorted({CASES / row["entry"] for row in rows})).statements:
        if any(
            row["truth"] == "true"
            and (CASES / row["file"]).resolve() == statement.file.resolve()
            and row.get("cell") == statement.cell
            and row["lines"][0] <= statement.line <= row["lines"][1]
            for row in rows
        ):
            runs.append(partial(audit, statement))
    return runs


def verdict(index, effort, first_seed):
    seed, which = divmod(index, len(true_claims()))
    result = true_claims()[which](Settings(first_seed + seed, effort=effort, prove=False))
    if result.verdict in ("refuted", "doubted") or result.error:
        print(f"{result.verdict} at seed {first_seed + seed}: {result.id} {result.error or ''}", flush=True)
    return "error" if result.error else result.verdict


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--verdicts", type=int, default=10_000)
    parser.add_argument("--effort", type=lambda text: int(text) if text.isdigit() else text, default="quick")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    count = len(true_claims())
    seeds = math.ceil(options.verdicts / count)
    with ProcessPoolExecutor(options.workers) as pool:
        run = partial(verdict, effort=options.effort, first_seed=options.first_seed)
        verdicts = Counter(pool.map(run, range(seeds * count), chunksize=8))
    print("| true claims | seeds | effort | verdicts |\n| ---: | ---: | --- | --- |")
    found = ", ".join(f"{number:,} {name}" for name, number in verdicts.most_common())
    print(f"| {count} | {seeds} | {options.effort} | {found} |")
    return int(any(verdicts[name] for name in ("refuted", "doubted", "error")))


if __name__ == "__main__":
    sys.exit(main())
