"""What an audit finds in notes before any search: statements, and problems with the files."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True, slots=True)
class Problem:
    """Something wrong with the input. The other statements are still checked.

    `unreadable` marks a whole file that could not be read, as against a fault inside one.
    """

    file: Path
    line: int | None
    message: str
    cell: int | None = None
    unreadable: bool = False

    def __str__(self) -> str:
        cell = "" if self.cell is None else f" cell {self.cell}"
        line = "" if self.line is None else f":{self.line}"
        return f"{self.file}{cell}{line}: {self.message}"


@dataclass(frozen=True, eq=False)
class Statement:
    """One inequality of the notes, or one link of a chain.

    `id` is unique in a run and the same in the next. `fingerprint` is unique too: it survives moved lines
    and reflowed text, and changes with the statement. `cache_key` changes with the claim as understood.
    """

    id: str
    file: Path
    line: int
    cell: int | None
    source: str
    title: str
    fingerprint: str
    cache_key: str
    reading: Any = field(repr=False)


@dataclass(frozen=True)
class Notes:
    """`files` are those that were read, and `ignored` counts the statements that a help line left out."""

    statements: tuple[Statement, ...]
    problems: tuple[Problem, ...]
    files: tuple[Path, ...]
    ignored: int = 0
