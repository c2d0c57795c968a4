"""What a code host should show beside the source: the same list for SARIF and for annotations."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from theorems.reports import wording
from theorems.reports.document import CHECKED, Entry, Problem, Run
from theorems.results import Result

Level = Literal["error", "warning", "note"]
RULES = (
    {verdict: wording.MEANINGS[verdict] for verdict in ("refuted", "doubted", "inconclusive", "unread")}
    | {flag: wording.FLAGS[flag].capitalize() + "." for flag in ("vacuous", "loose")}
    | {
        "missed": "A known misstatement was not caught.",
        "broken": "The claim cannot be checked as written.",
        "input": "Some of the input could not be read or checked.",
    }
)


@dataclass(frozen=True)
class Finding:
    rule: str
    level: Level
    title: str
    message: str
    at: Result | Problem
    entry: Entry | None = None

    @property
    def line(self) -> int | None:
        """A notebook's lines are counted within a cell, which no code host understands."""
        return self.at.line if self.at.cell is None else None


def problems(run: Run) -> list[Problem]:
    """The run's problems, with anything else that must not look like a clean run."""
    return run.problems + ([Problem(wording.conclusion(run))] if run.pending or run.checked_nothing else [])


def findings(run: Run) -> Iterator[Finding]:
    for entry in run.worst_first():
        result = entry.result
        if rule := _rule(result):
            level: Level = "note" if rule in ("unread", "inconclusive", "loose") else "warning"
            if result.error or run.fails(entry):
                level = "error"
            title = wording.inert(wording.headline(result))
            yield Finding(rule, level, title, wording.explanation(entry), result, entry)
    for problem in problems(run):
        yield Finding(
            "input", "error" if problem.fatal else "warning", "theorems", wording.inert(str(problem)), problem
        )


def _rule(result: Result) -> str | None:
    if result.error:
        return "broken"
    if result.expected == "false":
        return None if result.as_expected else "missed"
    if result.verdict not in CHECKED or not result.as_expected:
        return result.verdict
    return next((flag for flag in result.flags if flag in RULES), None)
