"""The commands that give results: check, audit, replay and merge."""

import shlex
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from theorems.cli.reporting import Reporter, display, warn
from theorems.errors import InputError
from theorems.reports.document import Command, Run
from theorems.reports.merging import merged
from theorems.running import no_option, runner, witnesses
from theorems.running.config import Config, find_config
from theorems.running.jobs import Work, claims_to_check, statements_to_audit
from theorems.running.performing import entry
from theorems.settings import Settings

MOST_WARNINGS = 3


def _config(arguments: Namespace) -> Config:
    return find_config(Path.cwd(), getattr(arguments, "config", None)).overridden(vars(arguments))


def check(arguments: Namespace, out: TextIO) -> int:
    checking = Checking("check", arguments, out)
    work = claims_to_check(arguments.targets, dict(arguments.set), checking.config.seconds)
    return checking.reporter.report(checking.run(work))


def audit(arguments: Namespace, out: TextIO) -> int:
    checking = Checking("audit", arguments, out)
    config, cache = checking.config, checking.cache
    if not config.paths:
        raise InputError(
            "name the notes to audit, as in `theorems audit notes/`, or set `paths` in theorems.toml"
        )

    def afresh() -> tuple[Run, Work]:
        work = statements_to_audit(config.paths, config.side_file, arguments.only)
        return checking.run(work), work

    if cache and not arguments.save_witnesses:
        options = (config.side_file, arguments.only, arguments.shard, arguments.witnesses)
        run, work = cache.whole_audit(config.paths, options, afresh)
        checking.reporter.protect(work.inputs)
    else:
        run, work = afresh()
    for warning in cache.warnings[:MOST_WARNINGS] if cache else []:
        warn(warning)
    return checking.reporter.report(run, work.fingerprints)


class Checking:
    """What the options and the settings file ask of a run."""

    def __init__(self, command: Command, arguments: Namespace, out: TextIO) -> None:
        self.command, self.arguments = command, arguments
        self.config = config = _config(arguments)
        self.reporter = Reporter(arguments, config, out)
        # A shard does not know whether `merge` will be asked for a page.
        curve = bool(arguments.html or arguments.shard)
        self.settings, self.cache = runner.prepared(config, command, curve=curve)

    def run(self, work: Work) -> Run:
        arguments, config = self.arguments, self.config
        self.reporter.protect(work.inputs)
        local = config.worker_count if arguments.tx or config.worker_count > 1 else 0
        means = runner.Means(
            config.seconds, [*(arguments.tx or []), *["popen"] * local], arguments.shard, self.cache
        )
        with _progress_bar() as progress:
            run = runner.run(self.command, work, self.settings, means, progress)
        if arguments.witnesses:
            # A search without them may not find the same case.
            again = shlex.join(["--witnesses", no_option(str(arguments.witnesses))])
            run = replace(run, entries=[replace(e, replay=f"{e.replay} {again}") for e in run.entries])
        if arguments.save_witnesses:
            with self.reporter.writing():
                run = _with_saved_witnesses(run, work, self.settings, arguments.save_witnesses)
        return run


@contextmanager
def _progress_bar() -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = ("checking", progress.BarColumn(), progress.MofNCompleteColumn())
    # It is redrawn as results come in: a thread of its own would make it unsafe to fork.
    options = {"transient": True, "auto_refresh": False, "redirect_stdout": False, "redirect_stderr": False}
    with progress.Progress(*columns, console=Console(file=sys.stderr), **options) as bar:  # type: ignore[arg-type]
        task = bar.add_task("", total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total, refresh=True)


def _with_saved_witnesses(run: Run, work: Work, settings: Settings, folder: Path) -> Run:
    entries = []
    for each in run.entries:
        if each.result.witness:
            path = witnesses.save(folder, work.jobs[each.position], each.result, settings)
            each = replace(each, replay=shlex.join(["theorems", "replay", no_option(str(path))]))
        entries.append(each)
    return replace(run, entries=entries)


def replay(arguments: Namespace, out: TextIO) -> int:
    saved, seconds = witnesses.SavedWitness.read(arguments.file), _config(arguments).seconds
    with chdir(saved.origin):
        job = saved.address.find()
        result = witnesses.replay(job, saved, seconds)
    if result.statement != saved.statement:
        warn(f"the claim has changed since this witness was saved; it was: {saved.statement}")
    shown = replace(entry(job, result, saved.settings), replay=None)
    run = Run("replay", saved.settings.seed, saved.settings.alpha, 0, [shown])
    display(run, out, as_json=arguments.json)
    return run.exit_code


def merge(arguments: Namespace, out: TextIO) -> int:
    reporter = Reporter(arguments, _config(arguments), out)
    reporter.protect(arguments.files)
    return reporter.report(merged(arguments.files))
