"""Sending a run to the terminal and to the files that were asked for."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import TextIO

from theorems.errors import InputError
from theorems.reports import github, wording
from theorems.reports.baseline import baseline_text, compared, read_baseline
from theorems.reports.document import Run, place
from theorems.reports.files import write_atomically
from theorems.running.config import Config

# Each is an option, and a module of `reports` with a function `render`.
FORMATS = ("junit", "sarif", "html")
SOURCES = {
    ".py",
    ".toml",
    ".yml",
    ".yaml",
    ".ipynb",
    ".tex",
    ".ltx",
    ".latex",
    ".sty",
    ".cls",
    ".bib",
    ".pdf",
}
SOURCES |= {".md", ".markdown", ".mdx", ".qmd", ".rmd", ".myst"}


def warn(message: str, kind: str = "warning") -> None:
    print(f"theorems: {kind}: {wording.inert(message)}", file=sys.stderr)


def print_json(document: object, out: TextIO) -> None:
    # ASCII, so that it is the same document whatever the terminal's encoding.
    out.write(json.dumps(document, indent=1) + "\n")


def display(run: Run, out: TextIO, *, as_json: bool, verbose: bool = False) -> None:
    annotating = os.environ.get("GITHUB_ACTIONS") == "true"
    log = sys.stderr if as_json else out
    with github.commands_ignored(log) if annotating else nullcontext():
        for problem in run.problems:
            warn(str(problem), "error" if problem.fatal else "warning")
        if as_json:
            print_json(run.to_json(), out)
            for result in (entry.result for entry in run.entries if entry.result.error):
                warn(f"{place(result)}: {result.id}: {result.error}", "error")
            if run.pending or run.checked_nothing:
                warn(wording.conclusion(run), "error")
        else:
            from theorems.reports.terminal import Screen

            Screen(out).run(run, verbose)
        out.flush()
    if annotating:
        log.writelines(github.annotations(run))


class Reporter:
    """Made before the run, so that a bad path or baseline is refused before any time is spent."""

    def __init__(self, arguments: Namespace, config: Config, out: TextIO) -> None:
        self.arguments, self.out = arguments, out
        options = (*FORMATS, "write_baseline")
        self.paths: dict[str, Path] = {name: path for name in options if (path := getattr(arguments, name))}
        for path in self.paths.values():
            if path.as_posix() in ("-", "/dev/stdout"):
                raise InputError(f"{path}: standard output has the table or --json; give the name of a file")
            if path.is_dir():
                raise InputError(f"{path}: this is a folder; give the name of a file to write")
            if path.suffix.lower() in SOURCES and path.is_file():
                # As in `theorems check --html claims.py`, where the report's own name was forgotten.
                raise InputError(f"{path}: this looks like a source file, and will not be overwritten")
            if sum(other.resolve() == path.resolve() for other in self.paths.values()) > 1:
                raise InputError(f"{path}: two reports cannot be written to one file")
        if arguments.write_baseline and (
            getattr(arguments, "shard", None) or getattr(arguments, "only", None)
        ):
            raise InputError(
                "a baseline records a whole run: leave out --only, and give shards to `theorems merge`"
            )
        source = None if arguments.write_baseline else config.baseline
        self.baseline = read_baseline(source) if source else None
        self.protect([source] if source else [])
        self.unwritten = False

    def protect(self, inputs: Iterable[Path]) -> None:
        outputs = {path.resolve() for path in self.paths.values()}
        for path in inputs:
            if path.resolve() in outputs:
                raise InputError(f"{path}: this file is an input of the run, and will not be overwritten")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """A file that cannot be written costs neither the other files nor the results on screen."""
        try:
            yield
        except InputError as error:
            warn(str(error), "error")
            self.unwritten = True

    def report(self, run: Run, fingerprints: dict[str, str] | None = None) -> int:
        if path := self.paths.get("write_baseline"):
            with self.writing():
                if run.incomplete:
                    raise InputError(f"{path}: not written, since some of the input went unchecked")
                write_atomically(path, baseline_text(run))
                self.baseline = read_baseline(path)
        if self.baseline is not None:
            run = compared(run, self.baseline, fingerprints)
        for name in FORMATS:
            if name in self.paths:
                with self.writing():
                    write_atomically(self.paths[name], import_module(f"theorems.reports.{name}").render(run))
        display(run, self.out, as_json=self.arguments.json, verbose=self.arguments.verbose)
        return 2 if self.unwritten and not run.pending else run.exit_code
