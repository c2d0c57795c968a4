"""The pytest plugin: a `Claim` in a test module is a test, and `--theorems-notes` audits notes.

Every pytest run imports this, so it imports nothing of ours until a claim or an option calls for it.
"""

from __future__ import annotations

import sys
from collections.abc import Generator

import pytest

# What a test's report carries from a worker to the summary.
SPENT = "theorems_false_alarm_bound"


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("theorems", "checking probability inequalities").addoption
    add("--theorems-notes", action="append", default=[], metavar="PATH", help="audit these notes, as tests")
    add("--theorems-side-file", metavar="FILE", help="help lines for those notes")
    add("--theorems-seed", type=int, metavar="N", help="the seed for claims (default 0)")
    add("--theorems-alpha", type=float, metavar="A", help="each claim's chance of a false refutation")
    add("--theorems-effort", metavar="EFFORT", help="quick, default, thorough, or a number of evaluations")
    add("--theorems-timeout", type=float, metavar="SECONDS", help="give up on a claim after this long")


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(Ledger(), "theorems-ledger")
    if config.getoption("theorems_notes"):
        from theorems.running.items import NotesPlugin

        config.pluginmanager.register(NotesPlugin(config), "theorems-notes")


def pytest_pycollect_makeitem(
    collector: pytest.Collector, name: str, obj: object
) -> list[pytest.Item] | None:
    # Nothing can be a claim unless the class has been imported.
    if "theorems.claims.claim" not in sys.modules or not isinstance(collector, pytest.Module):
        return None
    from theorems.claims.collecting import claims_in

    if not (claims := claims_in({name: obj})):
        return None
    from theorems.running.items import claim_items

    return claim_items(collector, name, claims)


def _spent_by_assertions() -> float:
    return float(getattr(sys.modules.get("theorems.assertions"), "alpha_spent", 0.0))


class Ledger:
    """Adds up the run's chance of a false alarm, from reports, so that it is the same under `-n`."""

    def __init__(self) -> None:
        self.bounds: list[float] = []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        before = _spent_by_assertions()
        try:
            return (yield)
        finally:
            if spent := _spent_by_assertions() - before:
                item.user_properties.append((SPENT, spent))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call":
            self.bounds += [float(str(value)) for name, value in report.user_properties if name == SPENT]

    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter, config: pytest.Config
    ) -> None:
        if not self.bounds:
            return
        from theorems.reports.wording import plural
        from theorems.running.items import config_of

        chosen = config_of(config)
        terminalreporter.write_line(
            f"theorems: {plural(len(self.bounds), 'check')}, seed {chosen.seed}, effort {chosen.effort}; "
            f"false-alarm bound {min(1.0, sum(self.bounds)):.2g}"
        )
