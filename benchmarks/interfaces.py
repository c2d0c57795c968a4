"""Wall time and peak memory through the command line and pytest, beside their budgets.

Run it on an idle machine: python benchmarks/interfaces.py [--without-catalogue]
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CORE = (
    "gaussian-lipschitz",
    "johnson-lindenstrauss",
    "sauer-shelah",
    "sauer-shelah-polynomial",
    "epsilon-net",
    "spherical-cap",
)
THEOREMS = (sys.executable, "-m", "theorems")
# Each is true for every k, and differs with it, so that no statement is answered from another's result.
STATEMENTS = (
    r"Let $Z \sim N(0, {k})$. Then for all $t > 0$, $P(Z \ge t) \le \exp(-t^2/(2 \cdot {k}))$.",
    r"Let $X_1, \dots, X_n$ be independent random variables with values in $[0, {k}]$, and let "
    r"$S = \sum_{{i=1}}^n X_i$. Then for all $t > 0$, $P(S - E[S] \ge t) \le \exp(-2t^2/(n {k}^2))$.",
    r"Let $X$ be a nonnegative random variable. Then for all $t > 0$, $P(X \ge {k} t) \le E[X]/({k} t)$.",
)
AUDITED = 30
Row = tuple[str, str, str]


@dataclass(frozen=True)
class Timing:
    seconds: float
    #: Of the largest single process, workers included.
    megabytes: float
    output: bytes


def timed(*command: str, repeats: int = 1) -> Timing:
    """The run with the median time."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            output = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit(f"{' '.join(command)} failed")
        runs.append(Timing(time.perf_counter() - start, usage.ru_maxrss / 1024, output))
    median = statistics.median_low(run.seconds for run in runs)
    return next(run for run in runs if run.seconds == median)


def start_up() -> Iterator[Row]:
    yield "`theorems --help`", f"{timed(*THEOREMS, '--help', repeats=9).seconds:.3f} s", "0.2 s"
    Path("test_empty.py").write_text("def test_nothing():\n    assert 1 + 1 == 2\n")
    pytest = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    added = statistics.median(
        timed(*pytest).seconds - timed(*pytest, "-p", "no:theorems").seconds for _ in range(15)
    )
    yield "added to a pytest run that has no claims", f"{added * 1000:.0f} ms", "50 ms"


def core() -> Iterator[Row]:
    yield (
        "the six core claims, one process",
        f"{timed(*THEOREMS, 'check', *CORE, repeats=3).seconds:.1f} s",
        "10 s",
    )
    heavy = (*THEOREMS, "check", CORE[0], "--effort", "thorough")
    one, two = timed(*heavy), timed(*heavy, "-n", "2")
    yield (
        f"`{CORE[0]}`, thorough, two workers against one",
        f"{one.seconds / two.seconds:.2f}x ({one.seconds:.1f} s)",
        "",
    )


def audit() -> Iterator[Row]:
    texts = (STATEMENTS[k % len(STATEMENTS)].format(k=k + 2) for k in range(AUDITED))
    Path("notes.md").write_text("".join(f"**Theorem.** {text}\n\n" for text in texts))
    first = timed(*THEOREMS, "audit", "notes.md", "--json")
    again = timed(*THEOREMS, "audit", "notes.md", "--json", repeats=5)
    checked = json.loads(first.output)["summary"]["checked"]
    yield (
        f"an audit that checks {checked} statements, mean for each",
        f"{first.seconds / checked:.2f} s",
        "0.5 s",
    )
    yield (
        "the same audit, unchanged",
        f"{first.seconds / again.seconds:.0f}x faster ({again.seconds:.2f} s)",
        "10x",
    )


def catalogue() -> Iterator[Row]:
    one, two = timed(*THEOREMS, "check", "--json"), timed(*THEOREMS, "check", "--json", "-n", "2")
    if one.output != two.output:
        sys.exit("the results differ with the number of workers")
    claims = json.loads(one.output)["summary"]["found"]
    yield f"the catalogue's {claims} claims, two workers", f"{two.seconds:.0f} s", "120 s"
    yield "two workers against one", f"{one.seconds / two.seconds:.2f}x", "1.7x"
    yield "the largest worker's memory", f"{two.megabytes:.0f} MB", "500 MB"


def main() -> None:
    print("| Work | Measured | Budget |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for rows in (start_up, core, audit, *([] if "--without-catalogue" in sys.argv else [catalogue])):
            for row in rows():
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()
