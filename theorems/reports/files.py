"""Stored files: written whole or not at all, and read only in a version that is known."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from theorems.errors import InputError


def write_atomically(path: Path, text: str) -> None:
    """Replace the file in one step, so that a failure or a second run never leaves half of it."""
    content = text.encode("utf-8", "backslashreplace")
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device, such as /dev/null, must be written to and never replaced.
            path.write_bytes(content)
            return
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".theorems-{secrets.token_hex(6)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            # Absent, or on a file system that has no modes.
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error


def json_text(document: object) -> str:
    return json.dumps(document, indent=1, ensure_ascii=False) + "\n"


@contextmanager
def stored(path: Path, kind: str, version: int) -> Iterator[dict[str, Any]]:
    """Open a JSON file of ours. A field that the block finds missing or misshapen is reported as damage."""
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: the {kind} file cannot be read: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}:{error.lineno}: the {kind} file is cut short or damaged: {error.msg}"
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: the {kind} file is damaged: {error}") from error
    if not isinstance(document, dict) or document.get("format") != f"theorems-{kind}":
        raise InputError(f"{path}: this is not a {kind} file")
    if document.get("schema") not in range(1, version + 1):
        raise InputError(
            f"{path}: this {kind} file has schema {document.get('schema')!r}, and this release reads up to "
            f"{version}; upgrade theorems"
        )
    try:
        yield document
    except InputError as error:
        raise InputError(f"{path}: the {kind} file is damaged: {error}") from error
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise InputError(f"{path}: the {kind} file is damaged: {type(error).__name__}: {error}") from error


def header(kind: str, version: int) -> dict[str, Any]:
    """The fields by which `stored` knows a file."""
    return {"format": f"theorems-{kind}", "schema": version}
