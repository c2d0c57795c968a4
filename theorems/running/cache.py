"""Results of earlier audits, one file each, keyed by the claim, the settings and this release's code.

Python claims are never cached: they may call any code, which no key could cover.
"""

import hashlib
import json
from dataclasses import asdict
from functools import cache
from pathlib import Path

import theorems
from theorems.errors import InputError
from theorems.reports.files import header, stored, write_atomically
from theorems.results import Result
from theorems.running.jobs import Job, StatementJob
from theorems.settings import Settings

SCHEMA = 1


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

    def _key(self, job: StatementJob) -> str:
        return _digest([self.salt, job.statement.cache_key])

    def get(self, job: Job) -> Result | None:
        if (
            not isinstance(job, StatementJob)
            or not (path := self.folder / f"{self._key(job)}.json").is_file()
        ):
            return None
        try:
            with stored(path, "cache", SCHEMA) as document:
                if document["checksum"] != _digest([self._key(job), document["result"]]):
                    raise ValueError("its checksum differs")
                return job.located(Result.from_json(document["result"]))
        except InputError as error:
            self.warnings.append(f"{error}; the statement was checked again")
            return None

    def put(self, job: Job, result: Result) -> None:
        if not isinstance(job, StatementJob) or result.error or not self.writable:
            return
        record = result.to_json()
        document = header("cache", SCHEMA) | {"checksum": _digest([self._key(job), record]), "result": record}
        try:
            if not self.folder.exists():
                write_atomically(self.folder / ".gitignore", "*\n")
            write_atomically(self.folder / f"{self._key(job)}.json", json.dumps(document))
        except InputError as error:
            self.writable = False
            self.warnings.append(f"{error}; results are not being cached")
