"""Annotations for GitHub Actions, which reads commands from a job's log."""

import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from theorems.reports.document import Run
from theorems.reports.findings import findings
from theorems.reports.wording import inert

DATA = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
PROPERTY = DATA | str.maketrans({":": "%3A", ",": "%2C"})


@contextmanager
def commands_ignored(log: TextIO) -> Iterator[None]:
    """Within the block, a line of the notes that looks like a command is only text."""
    token = secrets.token_hex(16)
    print(f"::stop-commands::{token}", file=log, flush=True)
    try:
        yield
    finally:
        sys.stderr.flush()
        print(f"::{token}::", file=log, flush=True)


def annotations(run: Run) -> Iterator[str]:
    for finding in findings(run):
        if finding.entry and finding.entry.baseline == "known":
            continue
        values = {"file": finding.at.file, "line": finding.line, "title": finding.title}
        properties = ",".join(
            f"{key}={inert(str(value)).translate(PROPERTY)}" for key, value in values.items() if value
        )
        level = "notice" if finding.level == "note" else finding.level
        yield f"::{level} {properties}::{finding.message.translate(DATA)}\n"
