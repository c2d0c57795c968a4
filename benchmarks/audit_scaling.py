"""How an audit's CPU time and peak memory grow with the notes, and what an unchanged audit costs.

    python benchmarks/audit_scaling.py [--statements 10] [--paragraphs 2000]

Each row runs the `theorems` command in a fresh folder, with one worker.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# `%d` differs in each statement, so that none is answered from another's result.
STATEMENTS = (
    r"Let $X$ be a non-negative random variable. For every $t>0$, $\Pr(X \ge t) \le %d\,\mathbb{E}[X]/t$.",
    r"Let $X_1,\dots,X_n$ be i.i.d. with values in $[0,1]$ and mean $\mu$. For every $t>0$,"
    r"\[ \Pr\left(\frac1n\sum_{i=1}^n X_i-\mu \ge t\right) \le %d e^{-2nt^2}. \]",
    r"Let $Z \sim N(0,1)$. For every $t>0$, \[ \Pr(Z \ge t) \le %d e^{-t^2/2}. \]",
    r"For all $x \ge 0$, $\log(1+x) \le %d x$.",
    r"Let $X \sim \mathrm{Bin}(n,p)$. For every $t>0$, $\Pr(X \ge np+t) \le %d e^{-2t^2/n}$.",
)
PARAGRAPH = (
    r"The \emph{average} $\bar X_n$ of many observations varies less than any one of them~\cite{a}, "
    "and this section explains by how much. % a comment\n"
    r"We write $S_n = \sum_i X_i$ for their sum, as in Section~\ref{sums}."
    "\n\n"
)


def notes(statements: int, paragraphs: int) -> str:
    lemmas = (STATEMENTS[index % len(STATEMENTS)] % (index + 2) for index in range(statements))
    prose = PARAGRAPH * (paragraphs // statements)
    return "".join(
        f"{prose}\\section{{Next}}\n\\begin{{lemma}}\n{lemma}\n\\end{{lemma}}\n\n" for lemma in lemmas
    )


def run(folder: str, statements: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes of one audit, which must check every statement."""
    command = [str(Path(sys.executable).with_name("theorems")), "audit", "notes.tex", "--json", "-n", "1"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        verdicts = [claim["verdict"] for claim in json.load(process.stdout)["claims"]]
        usage = os.wait4(process.pid, 0)[2]
    if sum(verdict in ("proved", "survived") for verdict in verdicts) != statements:
        sys.exit(f"expected {statements} statements to hold, and got {verdicts}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def measure(statements: int, paragraphs: int, runs: int = 1) -> list[tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "notes.tex").write_text(notes(statements, paragraphs), encoding="utf-8")
        return [run(folder, statements) for _ in range(runs)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--statements", type=int, default=10)
    parser.add_argument("--paragraphs", type=int, default=2000)
    arguments = parser.parse_args()
    statements, paragraphs = arguments.statements, arguments.paragraphs
    (base,) = measure(statements, paragraphs)
    more, unchanged = measure(10 * statements, paragraphs, runs=2)
    (longer,) = measure(statements, 10 * paragraphs)
    print("| notes | CPU seconds | peak MB | time ratio | memory ratio |\n| --- | --- | --- | --- | --- |")
    for name, (seconds, megabytes), against in (
        (f"{statements} statements, {paragraphs} paragraphs", base, base),
        ("10x the statements", more, base),
        ("10x the prose", longer, base),
        ("10x the statements, unchanged (against its first run)", unchanged, more),
    ):
        ratios = f"{seconds / against[0]:.2f} | {megabytes / against[1]:.2f}"
        print(f"| {name} | {seconds:.2f} | {megabytes:.0f} | {ratios} |")


if __name__ == "__main__":
    main()
