"""Results of earlier audits, one file each, keyed by the claim, the settings and this release's code.

Python claims are never cached: they may call any code, which no key could cover.
"""

import hashlib
import json
import os
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import theorems
from theorems.errors import InputError
from theorems.reports.document import Run
from theorems.reports.files import header, stored, write_atomically
from theorems.results import Result
from theorems.running.jobs import Job, StatementJob, Work
from theorems.running.snapshots import names_unwatched, projects_of, snapshot
from theorems.settings import Settings

SCHEMA = 1
T = TypeVar("T")


@cache
def code_digest() -> str:
    """The version, and the code too, since installs from git share a version."""
    package = Path(theorems.__file__).parent
    digest = hashlib.sha256(theorems.__version__.encode())
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.lark")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]


class Cache:
    """Trouble with the cache is noted in `warnings`, and costs only time."""

    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder = folder
        self.salt = _digest([code_digest(), asdict(settings)])
        self.warnings: list[str] = []
        self.writable = True

    def _load(self, subject: object, decode: Callable[[Any], T]) -> T | None:
        key = _digest([self.salt, subject])
        if not os.path.isfile(path := self.folder / f"{key}.json"):
            return None
        try:
            with stored(path, "cache", SCHEMA) as document:
                if document["checksum"] != _digest([key, document["content"]]):
                    raise ValueError("its checksum differs")
                return decode(document["content"])
        except InputError as error:
            self.warnings.append(f"{error}; its work was done again")
            return None

    def _store(self, subject: object, content: object) -> None:
        key = _digest([self.salt, subject])
        document = header("cache", SCHEMA) | {"checksum": _digest([key, content]), "content": content}
        try:
            if self.writable and not os.path.exists(self.folder):
                write_atomically(self.folder / ".gitignore", "*\n")
            if self.writable:
                write_atomically(self.folder / f"{key}.json", json.dumps(document))
        except InputError as error:
            self.writable = False
            self.warnings.append(f"{error}; results are not being cached")

    def get(self, job: Job) -> Result | None:
        known = self._load(job.identity, Result.from_json) if isinstance(job, StatementJob) else None
        return known and job.located(known)

    def put(self, job: Job, result: Result) -> None:
        if isinstance(job, StatementJob) and not result.error:
            self._store(job.identity, result.to_json())

    def whole_audit(
        self, paths: Sequence[str], options: object, audit: Callable[[], tuple[Run, Work]]
    ) -> tuple[Run, Work]:
        """The last run with these paths and options if no file has changed since; otherwise `audit()`."""
        subject = [os.getcwd(), paths, str(options)]

        def unchanged(last: dict[str, Any]) -> tuple[Run, Work] | None:
            now = snapshot(paths, last["projects"])
            if now is None or now.digest != last["digest"]:
                return None
            work = Work(inputs=list(map(Path, last["inputs"])), fingerprints=dict(last["fingerprints"]))
            return Run.from_json(last["run"]), work

        if known := self._load(subject, unchanged):
            return known
        # Taken first, so that an edit during the run counts as a change.
        before = snapshot(paths, projects_of(paths))
        run, work = audit()
        settled = not run.pending and not any(entry.result.error for entry in run.entries)
        settled = settled and not any(names_unwatched(problem.message) for problem in run.problems)
        if before and settled and {path.resolve() for path in work.inputs} <= before.files:
            read = {"inputs": list(map(str, work.inputs)), "fingerprints": list(work.fingerprints.items())}
            self._store(
                subject, {"projects": before.projects, "digest": before.digest, "run": run.to_json()} | read
            )
        return run, work
