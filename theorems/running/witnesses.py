"""Saved witnesses: plain JSON that says where a claim is, and the case that breaks it."""

import hashlib
import os
import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self

from theorems import __version__
from theorems.errors import InputError
from theorems.reports.files import header, json_text, stored, write_atomically
from theorems.results import Result
from theorems.running.jobs import Address, ClaimJob, Job
from theorems.running.performing import JobFailed, failed, guarded
from theorems.settings import Settings

SCHEMA = 1


@dataclass(frozen=True)
class SavedWitness:
    address: Address
    statement: str
    choices: dict[str, Any]
    settings: Settings
    #: The folder from which the address's paths start.
    origin: Path

    @classmethod
    def read(cls, path: Path) -> Self:
        from theorems.search.choosers import from_json

        with stored(path, "witness", SCHEMA) as document:
            address = Address(**document["claim"])
            if address.kind not in ("catalogue", "file", "notes") or (address.kind != "catalogue") != bool(
                address.paths
            ):
                raise ValueError("it does not say where the claim is")
            choices = dict(document["witness"]["choices"])
            from_json(choices)
            settings = Settings(seed=document["seed"], alpha=document["alpha"])
            origin = path.resolve().parent / document.get("origin", Path.cwd())
            # A witness that was copied somewhere else starts from the working folder.
            moved = not address.paths or not all(os.path.exists(origin / each) for each in address.paths)
            return cls(address, document["statement"], choices, settings, Path.cwd() if moved else origin)


def save(folder: Path, job: Job, result: Result, settings: Settings) -> Path:
    assert result.witness
    name = re.sub(r"[^\w.-]+", "-", result.id).strip(".-")[:80]
    # Two files may state claims that print alike.
    tag = hashlib.sha256(ascii((job.address, job.fingerprint)).encode()).hexdigest()[:8]
    path = folder / f"{name}-{tag}.json"
    document = header("witness", SCHEMA) | {
        "version": __version__,
        "claim": asdict(job.address),
        "origin": Path(os.path.relpath(Path.cwd(), folder.resolve())).as_posix(),
        "statement": result.statement,
        "constants": result.constants,
        "seed": settings.seed,
        "alpha": settings.alpha,
        "evidence": result.evidence,
        "witness": asdict(result.witness),
    }
    write_atomically(path, json_text(document))
    return path


def choices_in(folder: Path) -> tuple[dict[str, Any], ...]:
    """The cases of a folder of witnesses, or of one file. Nothing that they name is imported."""
    if not folder.exists():
        raise InputError(f"{folder}: no such folder of witnesses")
    paths = sorted(folder.glob("*.json")) if folder.is_dir() else [folder]
    return tuple(SavedWitness.read(path).choices for path in paths)


def replay(job: Job, saved: SavedWitness, seconds: float) -> Result:
    """Evaluate the saved case against the claim as it is now. The saved sides are not trusted."""

    def step() -> Result:
        if isinstance(job, ClaimJob):
            from theorems import search

            return search.replay(job.claim, saved.choices, saved.settings)
        from theorems.notes import audit

        return audit(
            job.statement, replace(saved.settings, effort=0, prove=False, witnesses=(saved.choices,))
        )

    try:
        result = job.located(guarded(job, seconds, step))
    except JobFailed as error:
        return failed(job, str(error))
    if result.statement == saved.statement and "does not fit" in (result.reason or ""):
        # The claim is as it was, so this must not read as its having been mended.
        return replace(result, error=result.reason)
    return result
