"""The settings file: `theorems.toml`, or `[tool.theorems]` in `pyproject.toml`."""

import difflib
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any, Self

from theorems.errors import InputError
from theorems.running.limits import default_limit
from theorems.settings import Settings

# Gateways and output files are left out on purpose: auditing a stranger's repository must neither start
# programs nor overwrite files.
KEYS: dict[str, tuple[tuple[type, ...], str]] = {
    "paths": ((list,), "a list of paths"),
    "seed": ((int,), "a whole number"),
    "alpha": ((float,), "a number between 0 and 1"),
    "effort": ((str, int), "a name or a number of evaluations"),
    "sharp": ((bool,), "true or false"),
    "mutate": ((bool,), "true or false"),
    "prove": ((bool,), "true or false"),
    "workers": ((int, str), 'a number of workers, or "auto"'),
    "timeout": ((int, float), "a number of seconds"),
    "cache": ((bool,), "true or false"),
    "cache-dir": ((str,), "a path"),
    "baseline": ((str,), "a path"),
    "side-file": ((str,), "a path"),
    "witnesses": ((str,), "a path"),
}
LONGEST_TIMEOUT = 1e8


@dataclass(frozen=True)
class Config:
    #: The notes that `theorems audit` reads when it is given none.
    paths: tuple[str, ...] = ()
    seed: int = Settings.seed
    alpha: float = Settings.alpha
    effort: str | int = Settings.effort
    sharp: bool = False
    mutate: bool = False
    prove: bool = True
    workers: int | str = 0
    timeout: float | None = None
    cache: bool = True
    cache_dir: Path = Path(".theorems_cache")
    baseline: Path | None = None
    side_file: Path | None = None
    witnesses: Path | None = None

    def __post_init__(self) -> None:
        self.settings()
        if self.workers != "auto" and not (isinstance(self.workers, int) and self.workers >= 0):
            raise InputError(f'workers must be a whole number or "auto", not {self.workers!r}')
        if self.timeout is not None and not 0 <= self.timeout <= LONGEST_TIMEOUT:
            raise InputError(f"timeout must be a number of seconds, or 0 for no limit, not {self.timeout!r}")

    def overridden(self, options: Mapping[str, Any]) -> Self:
        """With the options that were given on a command line."""
        given = {each.name: options.get(each.name) for each in fields(self)}
        return replace(self, **{name: value for name, value in given.items() if value not in (None, [])})

    def settings(self, *, notes: bool = False) -> Settings:
        return Settings(
            seed=self.seed,
            alpha=self.alpha,
            effort=self.effort,
            sharp=self.sharp,
            mutate=self.mutate,
            prove=self.prove,
            repair=self.sharp or notes,
        )

    @property
    def seconds(self) -> float:
        return default_limit(self.settings()) if self.timeout is None else self.timeout

    @property
    def worker_count(self) -> int:
        if isinstance(self.workers, int):
            return self.workers
        return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def find_config(start: Path, explicit: Path | None = None) -> Config:
    """The nearest settings file at or above `start`, looking no higher than the repository's root."""
    if explicit:
        return _config(explicit, _table(explicit) or {})
    for folder in (start, *start.parents):
        candidates = (folder / "theorems.toml", folder / "pyproject.toml")
        tables = {
            path: table for path in candidates if path.is_file() and (table := _table(path)) is not None
        }
        if len(tables) > 1:
            raise InputError(f"{folder}: theorems.toml and pyproject.toml both have settings; keep one")
        if tables:
            return _config(*tables.popitem())
        if (folder / ".git").exists():
            break
    return Config()


def _table(path: Path) -> dict[str, Any] | None:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise InputError(f"{path}: cannot be read as TOML in UTF-8: {error}") from error
    tools = document.get("tool")
    if (
        isinstance(tools, dict)
        and "theorems" in tools
        and (path.name == "pyproject.toml" or len(document) == 1)
    ):
        if not isinstance(tools["theorems"], dict):
            raise InputError(f"{path}: tool.theorems must be a table")
        return tools["theorems"]
    return None if path.name == "pyproject.toml" else document


def _config(path: Path, table: dict[str, Any]) -> Config:
    def resolved(name: str) -> str:
        return os.path.relpath(path.parent / name)

    config = Config(cache_dir=Path(resolved(str(Config.cache_dir))))
    for key, value in table.items():
        try:
            if key not in KEYS:
                close = difflib.get_close_matches(key, KEYS, n=1)
                hint = f"did you mean {close[0]}?" if close else f"the settings are {', '.join(KEYS)}"
                raise InputError(f"unknown setting {key!r}; {hint}")
            types, wanted = KEYS[key]
            if type(value) not in types or (key == "paths" and not all(isinstance(x, str) for x in value)):
                raise InputError(f"{key} must be {wanted}, not {value!r}")
            if key == "paths":
                value = tuple(map(resolved, value))
            elif wanted == "a path":
                value = Path(resolved(value))
            config = replace(config, **{key.replace("-", "_"): value})
        except InputError as error:
            raise InputError(f"{path}{_line_of(key, path)}: {error}") from None
    return config


def _line_of(key: str, path: Path) -> str:
    text = path.read_text(encoding="utf-8-sig")
    pattern = re.compile(rf"^[ \t]*[\"']?{re.escape(key)}[\"']?[ \t]*=", re.MULTILINE)
    found = pattern.search(text, max(0, text.find("[tool.theorems]")))
    return ":" + str(text.count("\n", 0, found.start()) + 1) if found else ""
