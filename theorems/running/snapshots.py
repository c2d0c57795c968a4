"""Telling that no file which an audit could read has changed, without reading the notes.

On real notes, reading takes as long as searching. Notes can include any file of their project, and a chapter
is read within a root file that may lie above it, so all of those are watched.
"""

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

# In a larger project, it is quicker to read the notes again.
MOST_FILES, MOST_BYTES = 5000, 200_000_000
# Reports, and what LaTeX makes. They change from one run to the next.
PRODUCTS = (".json", ".html", ".xml", ".sarif", ".pdf", ".png", ".jpg", ".svg", ".aux", ".log", ".gz", ".pyc")
# Above a project, only root files and the marks of a project matter.
ABOVE = (".tex", ".ltx", ".latex", ".toml", ".yml", ".git", ".hg")


@dataclass(frozen=True)
class Snapshot:
    projects: Sequence[str]
    digest: str
    #: The files whose contents it covers.
    files: frozenset[Path]


def projects_of(paths: Sequence[str]) -> list[str]:
    from theorems.notes.files import project_folder

    return sorted({str(project_folder(Path(path))) for path in paths})


def names_unwatched(message: str) -> bool:
    """Whether a warning may be about a missing file whose arrival no snapshot would notice."""
    hidden = re.search(r"[ /]\.\w", message)
    return bool(hidden) or any(word.endswith(PRODUCTS) for word in message.lower().split())


def _inside(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.lower().endswith(PRODUCTS) and (path.name[0] != "." or path.name in ABOVE):
            yield path
            if path.is_dir() and not (
                path.is_symlink() or path.name[0] == "." or (path / "pyvenv.cfg").exists()
            ):
                yield from _inside(path)


def _watched(paths: Sequence[str], projects: Sequence[str]) -> Iterator[Path]:
    for project in map(Path, projects):
        yield from _inside(project)
        for parent in project.parents:
            yield from sorted(path for path in parent.glob("*") if path.name.lower().endswith(ABOVE))
    # What was named may be hidden, or a link.
    for path in map(Path, paths):
        yield path.resolve()
        if path.is_dir() and any(part[0] == "." for part in path.resolve().parts):
            yield from _inside(path.resolve())


def snapshot(paths: Sequence[str], projects: Sequence[str]) -> Snapshot | None:
    """None if the projects are too large, or cannot be read."""
    digest = hashlib.sha256()
    try:
        watched = list(islice(_watched(paths, projects), MOST_FILES + 1))
        files = {path for path in watched if path.is_file() and not path.is_symlink()}
        if len(watched) > MOST_FILES or sum(path.stat().st_size for path in files) > MOST_BYTES:
            return None
        for path in watched:
            if path in files or path.is_symlink() or path.name in ABOVE or str(path) in projects:
                content = path.read_bytes() if path in files else os.fsencode(os.path.realpath(path))
                digest.update(os.fsencode(path) + b"\0" + hashlib.sha256(content).digest())
    except (OSError, RuntimeError):
        return None
    return Snapshot(projects, digest.hexdigest(), frozenset(files))
