"""Importing users' files of claims as Python would run them, with their neighbours importable."""

import hashlib
import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import ModuleType

from theorems.errors import InputError
from theorems.running.limits import TimedOut, users_line

# Files that are run for their effects, and folders that hold other people's code.
NOT_CLAIMS = ("conftest.py", "setup.py", "noxfile.py", "__main__.py")
NOT_SOURCES = ("__pycache__", "node_modules", "build", "dist", "site-packages")

_neighbours: dict[Path, dict[str, ModuleType]] = {}


class ImportFailed(InputError):
    def __init__(self, path: Path, error: BaseException) -> None:
        self.file, self.line = str(path), None
        if isinstance(error, SyntaxError) and error.filename:
            self.file, self.line = error.filename, error.lineno
        elif frame := users_line(
            traceback.StackSummary.from_list(traceback.extract_tb(error.__traceback__)[1:])
        ):
            self.file, self.line = frame.filename, frame.lineno
        cause = error.msg if isinstance(error, SyntaxError) else error
        kind = "" if isinstance(error, InputError | TimedOut) else f"{type(error).__name__}: "
        self.file = shown(self.file)
        self.cause = f"{'' if self.file == shown(path) else f'{path} '}cannot be imported: {kind}{cause}"
        super().__init__(f"{self.file}{f':{self.line}' if self.line else ''}: {self.cause}")


def shown(path: str | Path) -> str:
    """A path relative to the working folder, if it lies inside it."""
    with suppress(ValueError):
        return Path(os.path.abspath(path)).relative_to(Path.cwd()).as_posix()
    return str(path)


def python_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in NOT_CLAIMS + NOT_SOURCES:
            continue
        if path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from python_files(path)
        elif path.suffix == ".py" and path.is_file():
            yield path


def _root(path: Path) -> Path:
    """The folder from which the file's package, or the file itself, is imported."""
    return next(folder for folder in path.parents if not (folder / "__init__.py").exists())


@contextmanager
def beside(path: Path) -> Iterator[None]:
    """Put the file's folder first on the import path. Two folders may each have a `helpers.py`."""
    root, cwd = _root(path.resolve()), os.getcwd()
    own = _neighbours.setdefault(root, {})
    before, writes_bytecode = set(sys.modules) - set(own), sys.dont_write_bytecode
    sys.modules.update(own)
    sys.path.insert(0, str(root))
    sys.path.append(cwd)
    # Bytecode is dated to the second, so a constant that was edited just now could be read stale.
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_bytecode
        for entry in (str(root), cwd):
            with suppress(ValueError):
                sys.path.remove(entry)
        new = set(sys.modules) - before
        tops = {name for name in new if "." not in name and _lives_in(root, name)}
        own.update({name: sys.modules.pop(name) for name in new if name.partition(".")[0] in tops})


def _lives_in(root: Path, name: str) -> bool:
    spec = getattr(sys.modules[name], "__spec__", None)
    places = spec.submodule_search_locations or [spec.origin] if spec else []
    return any(each and Path(each).parent == root for each in places)


def forget_imports() -> None:
    _neighbours.clear()
    _imported.cache_clear()


def import_file(path: Path) -> ModuleType:
    try:
        with beside(path):
            return _imported(path.resolve())
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        raise ImportFailed(path, error) from error


@cache
def _imported(path: Path) -> ModuleType:
    parts = path.relative_to(_root(path)).with_suffix("").parts
    parts = parts[:-1] if parts[-1] == "__init__" else parts
    importlib.invalidate_caches()
    if parts[0] != "__main__" and not any("." in part for part in parts):
        # Under its own name where that is free, so that a neighbour's import of it gives the same claims.
        top = importlib.util.find_spec(parts[0])
        if top and top.origin and Path(top.origin) in (path, _root(path) / parts[0] / "__init__.py"):
            return importlib.import_module(".".join(parts))
    name = f"claims_{hashlib.sha256(os.fsencode(path)).hexdigest()[:12]}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
