"""Lecture notes, as they are written: `find_statements` reads them and `audit` checks one statement."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from theorems.notes.statements import Notes, Problem, Statement

__all__ = ["Notes", "Problem", "Statement", "audit", "find_statements"]


def find_statements(paths: Sequence[str | Path], side_file: str | Path | None = None) -> Notes:
    raise NotImplementedError


def audit(statement: Statement, settings: Any) -> Any:
    raise NotImplementedError
