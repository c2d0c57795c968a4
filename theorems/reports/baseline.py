"""A baseline records each statement's verdict, so that a later run fails only on what got worse."""

from dataclasses import asdict, dataclass, replace
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

from theorems.reports.document import CHECKED, Run, is_finding
from theorems.reports.files import header, json_text, stored
from theorems.results import Result

SCHEMA = 1
# How alike two source lines must be for one to count as an edit of the other.
ALIKE = 0.5


@dataclass(frozen=True, order=True)
class Record:
    """No line number is kept, so that moving text leaves the file as it is."""

    file: str
    id: str
    fingerprint: str
    verdict: str
    text: str


def _record(result: Result) -> Record:
    text = " ".join((result.source or result.statement).split())
    return Record(
        result.file or "" if result.source else "", result.id, result.fingerprint or "", result.verdict, text
    )


def baseline_text(run: Run) -> str:
    records = sorted(_record(entry.result) for entry in run.entries if not entry.result.error)
    return json_text(header("baseline", SCHEMA) | {"statements": [asdict(record) for record in records]})


def read_baseline(path: Path) -> list[Record]:
    with stored(path, "baseline", SCHEMA) as document:
        return [Record(**{key: str(value) for key, value in each.items()}) for each in document["statements"]]


def compared(run: Run, baseline: list[Record], present: set[str] | None = None) -> Run:
    """Mark each entry against the baseline. `present` covers the statements of other shards too."""
    before = {record.fingerprint: record for record in baseline}
    now = [_record(entry.result) for entry in run.entries]
    present = present or {record.fingerprint for record in now}
    gone = [record for record in baseline if record.fingerprint not in present]
    edited = _edits(gone, [record for record in now if record.fingerprint not in before])

    def mark(result: Result, record: Record) -> Literal["known", "new", "lost"] | None:
        same = before.get(record.fingerprint)
        if is_finding(result, run.command):
            return "known" if same and same.verdict == result.verdict else "new"
        earlier = same or edited.get(record)
        was_checked = earlier is not None and earlier.verdict in CHECKED
        return "lost" if was_checked and result.verdict not in CHECKED and not result.error else None

    marked = (replace(e, baseline=mark(e.result, record)) for e, record in zip(run.entries, now, strict=True))
    return replace(run, entries=list(marked))


def _edits(gone: list[Record], new: list[Record]) -> dict[Record, Record]:
    """For each new statement, the vanished one of its file that it replaces: the likeliest pairs first."""
    files = {record.file for record in new if record.verdict not in CHECKED}
    pairs = [
        (_likeness(old, fresh), fresh, old)
        for fresh in new
        if fresh.file in files
        for old in gone
        if old.file == fresh.file
    ]
    edits: dict[Record, Record] = {}
    taken = set()
    for likeness, fresh, old in sorted(pairs, reverse=True):
        if likeness >= ALIKE and fresh not in edits and old not in taken:
            edits[fresh] = old
            taken.add(old)
    return edits


def _likeness(old: Record, fresh: Record) -> float:
    texts = SequenceMatcher(None, old.text[:400], fresh.text[:400], autojunk=False)
    return texts.ratio() + (ALIKE if old.id == fresh.id else 0)
