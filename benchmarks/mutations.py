"""Tightens every constant of the catalogue in turn, and reports the smallest change that is caught.

python benchmarks/mutations.py            writes docs/smallest-changes.md
python benchmarks/mutations.py ID ...     prints the rows of these entries
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from theorems import catalogue

PAGE = Path(__file__).parents[1] / "docs" / "smallest-changes.md"
HEADING = ("| entry | constant | caught at |", "| --- | --- | ---: |")
OPENING = """# Smallest changes

For each named constant of the [catalogue](catalogue.md), the smallest tightening that a check refuted.
Of {total} constants, {one} were caught at 1% or less, {ten} more at 10% or less, and {none} not at all.

A large figure has one of two causes: the constant is not sharp, or its witness lies beyond the objects
and sizes that the search reaches. The extremal case, where one is known, tells them apart. Constants
that are only said to exist have no value to tighten, and are left out. For a constant of 0, the
figure is the change itself.

`python benchmarks/mutations.py` writes this page, from `theorems check --mutate` at seed 0 and the default
effort. Effort is counted in evaluations, so the figures do not depend on the machine's speed.
"""


def mutated(ids: list[str]) -> dict[str, dict[str, Any]]:
    command = [sys.executable, "-m", "theorems", "check", *ids, "--mutate", "--json", "-n", "2"]
    run = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=False)
    if run.returncode:
        sys.exit(f"`theorems check --mutate` exited with {run.returncode}: run `theorems check` to see why")
    return {record["id"]: record for record in json.loads(run.stdout)["claims"]}


def changes(record: dict[str, Any]) -> dict[str, float | None]:
    """Each change as a share of its constant; for a constant of 0, the change itself."""
    return {name: change and float(change) for name, change in record["mutations"].items()}


def rows(record: dict[str, Any]) -> Iterator[str]:
    for name, change in changes(record).items():
        value = record["constants"][name]
        caught = "none" if change is None else f"{change:g}" if value == "0" else f"{100 * change:g}%"
        yield f"| `{record['id']}` | {name} = {value} | {caught} |"


def tables(records: dict[str, dict[str, Any]]) -> str:
    lines = []
    for topic in catalogue.topics():
        if found := [row for claim in topic.claims if claim.id in records for row in rows(records[claim.id])]:
            lines += ["", f"## {topic.title}", "", *HEADING, *found]
    return "\n".join(lines) + "\n"


def page() -> str:
    theorems = (claim for claim in catalogue.entries().values() if claim.expected == "true")
    records = mutated([claim.id for claim in theorems if claim.constants and not claim.unspecified])
    found = [change for record in records.values() for change in changes(record).values()]
    one, ten = (sum(change is not None and change <= limit for change in found) for limit in (0.01, 0.1))
    return OPENING.format(total=len(found), one=one, ten=ten - one, none=found.count(None)) + tables(records)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(tables(mutated(sys.argv[1:])))
    else:
        PAGE.write_text(text := page(), encoding="utf-8")
        print(text)
