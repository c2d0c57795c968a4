"""One run's results, what they add up to, and the JSON document that holds them."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any, Literal, Self, get_args

from theorems import __version__
from theorems.reports.files import header, stored
from theorems.results import Result, Verdict

SCHEMA = 1
CHECKED = ("refuted", "doubted", "proved", "survived")
# The order in which verdicts are counted and listed: the worst news first.
VERDICTS = ("refuted", "doubted", "inconclusive", "unread", "survived", "proved")
INTERRUPTED = 130
Command = Literal["check", "audit", "replay"]


@dataclass(frozen=True)
class Entry:
    """A result, with what the run knows about it."""

    result: Result
    title: str = ""
    note: str = ""
    #: A command that gives this result again.
    replay: str | None = None
    #: Against a baseline: a `known` or `new` finding, or a statement that was checked and is now `lost`.
    baseline: Literal["known", "new", "lost"] | None = None
    #: Its place among all the claims of the run, whichever shard checked it.
    position: int = 0

    def to_json(self) -> dict[str, Any]:
        own = {each.name: getattr(self, each.name) for each in fields(self) if each.name != "result"}
        return self.result.to_json() | own

    @classmethod
    def from_json(cls, record: dict[str, Any]) -> Self:
        if record["verdict"] not in get_args(Verdict):
            raise ValueError(f"{record['verdict']!r} is no verdict")
        return cls(Result.from_json(_fields_of(Result, record)), **_fields_of(cls, record))


@dataclass(frozen=True)
class Problem:
    """A fault in the input. It is `fatal` if a whole file went unchecked."""

    message: str
    file: str | None = None
    line: int | None = None
    cell: int | None = None
    fatal: bool = True

    def __str__(self) -> str:
        return ": ".join(filter(None, (place(self), self.message)))


@dataclass(frozen=True)
class Shard:
    """Part `index` of `count`, from 1. Shards of one run have the same `digest` and `total` of claims."""

    index: int
    count: int
    total: int
    digest: str


@dataclass(frozen=True)
class Run:
    command: Command
    seed: int
    alpha: float
    effort: str | int
    entries: list[Entry]
    problems: list[Problem] = field(default_factory=list)
    #: The ids that an interrupt left unchecked.
    pending: list[str] = field(default_factory=list)
    #: How many statements a help line left out.
    ignored: int = 0
    shard: Shard | None = None

    @property
    def false_alarm_bound(self) -> float:
        return min(1.0, sum(entry.result.false_alarm_bound for entry in self.entries))

    @property
    def counts(self) -> dict[str, int]:
        counted = Counter(entry.result.verdict for entry in self.entries)
        return {verdict: count for verdict in VERDICTS if (count := counted[verdict])}  # type: ignore[index]

    @property
    def checked(self) -> int:
        return sum(entry.result.verdict in CHECKED for entry in self.entries)

    @property
    def checked_nothing(self) -> bool:
        """An audit that must not look clean. One shard may well be empty: `merge` judges them together."""
        one_of_several = self.shard is not None and self.shard.count > 1 and self.shard.total > 0
        return self.command == "audit" and not self.checked and not one_of_several and not self.pending

    def fails(self, entry: Entry) -> bool:
        if entry.baseline:
            return entry.baseline != "known"
        return is_finding(entry.result, self.command)

    def needs_attention(self, entry: Entry) -> bool:
        result = entry.result
        if result.error or self.fails(entry):
            return True
        remarkable = result.flags or result.lead or result.verdict in ("doubted", "inconclusive")
        return self.command == "audit" and entry.baseline != "known" and bool(remarkable)

    @property
    def incomplete(self) -> bool:
        """Whether some of the input went unchecked."""
        broken = any(entry.result.error for entry in self.entries)
        return broken or self.checked_nothing or bool(self.pending) or any(p.fatal for p in self.problems)

    @property
    def exit_code(self) -> int:
        failed = any(map(self.fails, self.entries))
        if self.pending:
            return INTERRUPTED
        if failed and self.command == "audit" and not self.checked_nothing:
            return 1
        return 2 if self.incomplete else int(failed)

    def worst_first(self) -> list[Entry]:
        """False statements, then edge cases, vacuous and loose bounds, what went unchecked, and the rest."""

        def rank(entry: Entry) -> tuple[bool, ...]:
            result = entry.result
            accused = result.verdict in ("refuted", "doubted") and result.expected == "true"
            return (
                self.fails(entry),
                accused and "edge" not in result.flags,
                accused,
                "vacuous" in result.flags,
                "loose" in result.flags and self.command == "audit",
                result.verdict not in CHECKED,
            )

        return sorted(self.entries, key=rank, reverse=True)

    def to_json(self) -> dict[str, Any]:
        return header("result", SCHEMA) | {
            "version": __version__,
            "command": self.command,
            "seed": self.seed,
            "alpha": self.alpha,
            "effort": self.effort,
            "false_alarm_bound": self.false_alarm_bound,
            "exit_code": self.exit_code,
            "summary": {"found": len(self.entries) + len(self.pending), "checked": self.checked}
            | self.counts,
            "ignored": self.ignored,
            "pending": self.pending,
            "shard": self.shard and asdict(self.shard),
            "problems": [asdict(problem) for problem in self.problems],
            "claims": [entry.to_json() for entry in self.entries],
        }

    @classmethod
    def from_json(cls, document: dict[str, Any]) -> Self:
        parts: dict[str, Any] = {
            "entries": [Entry.from_json(record) for record in document["claims"]],
            "problems": [Problem(**record) for record in document["problems"]],
            "shard": document["shard"] and Shard(**document["shard"]),
        }
        return cls(**_fields_of(cls, document) | parts)

    @classmethod
    def read(cls, path: Path) -> Self:
        with stored(path, "result", SCHEMA) as document:
            return cls.from_json(document)


def is_finding(result: Result, command: Command) -> bool:
    """Whether a result fails a run that has no baseline."""
    if result.error:
        return False
    return not result.as_expected if command == "check" else result.verdict == "refuted"


def place(located: Result | Problem) -> str:
    cell = "" if located.cell is None else f" cell {located.cell}"
    line = "" if located.line is None else f":{located.line}"
    # A line break in a file's name would start what looks like another finding.
    return f"{located.file}{cell}{line}".replace("\n", r"\n") if located.file else ""


def _fields_of(kind: type[Any], record: dict[str, Any]) -> dict[str, Any]:
    return {each.name: record[each.name] for each in fields(kind) if each.name in record}
