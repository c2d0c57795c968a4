"""Claims and statements of notes, as items of a user's own pytest run."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import chdir
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from theorems.errors import InputError
from theorems.reports import wording
from theorems.reports.baseline import Record, compared, read_baseline
from theorems.reports.document import CHECKED, Command, Problem, Run
from theorems.running.cache import Cache
from theorems.running.config import Config, find_config
from theorems.running.importing import shown
from theorems.running.jobs import Address, ClaimJob, Job, keyed, statements_to_audit
from theorems.running.performing import entry, perform
from theorems.running.runner import prepared
from theorems.settings import Settings

if TYPE_CHECKING:
    from theorems.claims.claim import Claim

Terms = tuple[Settings, Cache | None, list[Record] | None]
CONFIG = pytest.StashKey[Config]()
TERMS = pytest.StashKey[dict[Command, Terms]]()
# A module's claims that have no item yet, with their keys.
UNCOLLECTED = pytest.StashKey[dict["Claim", str]]()
VERDICT = "theorems_verdict"
# The plugin's ledger adds up the reports' properties of this name.
SPENT = "theorems_false_alarm_bound"


def config_of(config: pytest.Config) -> Config:
    if CONFIG not in config.stash:
        options = {
            name: config.getoption(f"theorems_{name}")
            for name in ("seed", "alpha", "effort", "timeout", "side_file")
        }
        if str(options["effort"]).isdecimal():
            options["effort"] = int(options["effort"])
        try:
            config.stash[CONFIG] = find_config(config.invocation_params.dir).overridden(options)
        except InputError as error:
            raise pytest.UsageError(f"theorems: {error}") from None
    return config.stash[CONFIG]


def terms_of(config: pytest.Config, command: Command) -> Terms:
    """The settings, cache and baseline of a command, as on the command line. They are read once."""
    known = config.stash.setdefault(TERMS, {})
    if command not in known:
        try:
            chosen = config_of(config)
            baseline = read_baseline(chosen.baseline) if chosen.baseline else None
            known[command] = (*prepared(chosen, command), baseline)
        except (InputError, pytest.UsageError) as error:
            raise pytest.Collector.CollectError(str(error)) from None
    return known[command]


def claim_items(module: pytest.Module, name: str, claims: Sequence[Claim]) -> list[pytest.Item]:
    """An item for each claim that the module has not already given under another name."""
    if UNCOLLECTED not in module.stash:
        module.stash[UNCOLLECTED] = {claim: key for key, claim in keyed(vars(module.obj)).items()}
    keys = module.stash[UNCOLLECTED]
    jobs = [
        ClaimJob(Address("file", keys.pop(claim), (shown(module.path),)), claim, imported=True)
        for claim in claims
        if claim in keys
    ]
    return [ClaimItem.from_parent(module, name=f"{name}[{job.address.key}]", job=job) for job in jobs]


class ClaimItem(pytest.Item):
    command: Command = "check"

    def __init__(self, *, job: Job, present: Mapping[str, str] | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.job, self.present = job, present
        self.terms = terms_of(self.config, self.command)

    def checked(self) -> Run:
        settings, cache, baseline = self.terms
        if not (result := cache and cache.get(self.job)):
            result = perform(self.job, settings, config_of(self.config).seconds)
            if cache:
                cache.put(self.job, result)
        self.user_properties += [(VERDICT, result.verdict), (SPENT, result.false_alarm_bound)]
        run = Run(
            self.command, settings.seed, settings.alpha, settings.effort, [entry(self.job, result, settings)]
        )
        return run if baseline is None else compared(run, baseline, self.present)

    def runtest(self) -> None:
        # Paths are relative to it, and an earlier test may have left another folder current.
        with chdir(self.config.invocation_params.dir):
            run = self.checked()
        [found] = run.entries
        if found.result.error or run.fails(found):
            pytest.fail(wording.explanation(found), pytrace=False)
        if found.baseline == "known":
            pytest.xfail(wording.BASELINE["known"])
        if found.result.verdict not in CHECKED:
            pytest.skip(wording.inert(f"{found.result.verdict}: {found.result.reason}"))

    def reportinfo(self) -> tuple[Path, int | None, str]:
        assert isinstance(self.job, ClaimJob)
        file, line = self.job.claim.location
        return self.path, line - 1 if Path(file) == self.path else 0, self.name


class StatementItem(ClaimItem):
    command = "audit"

    def reportinfo(self) -> tuple[Path, int | None, str]:
        at = self.job.blank()
        return Path(os.path.abspath(at.file or "")), (at.line or 1) - 1, self.name


class ProblemItem(pytest.Item):
    def __init__(self, *, problem: Problem, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.problem = problem

    def runtest(self) -> None:
        message = wording.inert(str(self.problem))
        if self.problem.fatal:
            pytest.fail(message, pytrace=False)
        pytest.skip(message)

    def reportinfo(self) -> tuple[Path, int | None, str]:
        return Path(os.path.abspath(self.problem.file or "")), (self.problem.line or 1) - 1, self.name


class NotesCollector(pytest.Collector):
    def collect(self) -> Iterator[pytest.Item]:
        chosen = config_of(self.config)
        try:
            work = statements_to_audit(self.config.getoption("theorems_notes"), chosen.side_file)
        except InputError as error:
            raise self.CollectError(str(error)) from None
        for job in work.jobs:
            yield StatementItem.from_parent(
                self, name=wording.inert(job.address.key), job=job, present=work.fingerprints
            )
        for number, problem in enumerate(work.problems, 1):
            yield ProblemItem.from_parent(self, name=f"problem-{number}", problem=problem)


class NotesPlugin:
    """Active under `--theorems-notes`."""

    def __init__(self, config: pytest.Config) -> None:
        config_of(config)
        here = config.invocation_params.dir
        self.notes = [(here / path).resolve() for path in config.getoption("theorems_notes")]
        named = config.args if config.args_source != pytest.Config.ArgsSource.INVOCATION_DIR else []
        self.tests = [(here / path.partition("::")[0]).resolve() for path in named]
        self.verdicts: list[str] = []

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        """Notes are data: Python files among them are imported only if they were asked for as tests."""
        path = collection_path.resolve()
        notes = [folder for folder in self.notes if path.is_relative_to(folder)]
        asked = (test for test in self.tests if path.is_relative_to(test) or test.is_relative_to(path))
        return (bool(notes) and not any(test.is_relative_to(notes[0]) for test in asked)) or None

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        if isinstance(collector, pytest.Session):
            report.result.append(NotesCollector.from_parent(collector, name="notes", nodeid="notes"))
        return report

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call" and report.nodeid.startswith("notes::"):
            self.verdicts += [str(value) for name, value in report.user_properties if name == VERDICT]

    @property
    def checked(self) -> int:
        return sum(verdict in CHECKED for verdict in self.verdicts)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        watching = not hasattr(session.config, "workerinput") and not session.config.option.collectonly
        if watching and not self.checked and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if not terminalreporter.config.option.collectonly:
            found = wording.plural(len(self.verdicts), "statement")
            ending = "" if self.checked else "; nothing could be checked"
            counts = f"{self.checked} checked, {self.verdicts.count('unread')} unread"
            terminalreporter.write_line(f"theorems: {found} of the notes, {counts}{ending}")
