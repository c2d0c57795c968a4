"""The statements of a set of notes, each with its place and its identity."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from theorems.notes.files import real
from theorems.notes.loading import load
from theorems.notes.passages import FORMULA, Passage
from theorems.notes.reading import Reading, read
from theorems.notes.statements import Notes, Statement, digest

_QUOTED_CHARACTERS = 1000
_INEQUALITY = re.compile(r"[<>]|\\[lg]eq?(?:slant)?(?![a-z])")


def _readings(passage: Passage) -> list[Reading]:
    try:
        return read(passage)
    except Exception as error:  # a fault of ours in one passage must not cost the others their results
        reason = f"the reader failed here ({type(error).__name__}), which is a fault in theorems"
        formulas = (match for match in FORMULA.finditer(passage.text) if _INEQUALITY.search(match[0]))
        return [Reading(match.start(), match[0].strip("$"), unread=reason) for match in formulas]


def _numbered(name: str, uses: Counter[str]) -> str:
    uses[name] += 1
    return name if uses[name] == 1 else f"{name}#{uses[name]}"


def find_statements(paths: Sequence[str | Path], side_file: str | Path | None = None) -> Notes:
    """Read the notes at `paths`, files or folders, and search nothing.

    Raises `InputError` for a missing path or a malformed side file. Other faults are listed as problems.
    """
    loaded = load(paths, side_file)
    working, is_absolute = real(Path.cwd()), all(map(os.path.isabs, paths))

    def shown(file: Path) -> Path:
        return (
            file if is_absolute and not file.is_relative_to(working) else Path(os.path.relpath(file, working))
        )

    statements, ignored = [], 0
    uses: Counter[str] = Counter()
    names = {file: shown(file) for file in loaded.files}
    for passage in loaded.passages:
        readings = _readings(passage) if "$" in passage.text else []
        if any(line.verb == "ignore" for line in passage.help):
            ignored += len(readings)
            continue
        wording = digest("".join(passage.text.split())) if readings else ""
        help_lines = tuple(
            line.text if line.verb == "read" else f"{line.verb} {line.text}".strip() for line in passage.help
        )
        for position, reading in enumerate(readings):
            origin = passage.origin_at(reading.offset)
            file = names.get(origin.file) or shown(origin.file)
            cell = "" if origin.cell is None else f":cell{origin.cell}"
            statements.append(
                Statement(
                    id=_numbered(f"{file.as_posix()}{cell}:{origin.line}", uses),
                    file=file,
                    line=origin.line,
                    cell=origin.cell,
                    source=origin.source.strip()[:_QUOTED_CHARACTERS],
                    title=passage.title,
                    fingerprint=_numbered(digest(wording, position), uses),
                    reading=reading,
                    help=help_lines,
                )
            )
    problems = tuple(replace(problem, file=shown(problem.file)) for problem in loaded.problems)
    return Notes(tuple(statements), problems, tuple(names.values()), ignored)
