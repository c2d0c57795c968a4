"""SARIF 2.1.0, for code scanning."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from theorems import __version__
from theorems.reports.document import Run
from theorems.reports.files import json_text
from theorems.reports.findings import RULES, Finding, findings

SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
STATES = {"known": "unchanged", "new": "new", "lost": "updated"}


def _plain(text: str) -> str:
    """In a SARIF message, braces mark placeholders (3.11.5) and `[text](target)` is a link (3.11.6)."""
    return text.replace("{", "{{").replace("}", "}}").replace("](", r"\](")


def render(run: Run) -> str:
    found = list(findings(run))
    rules = [{"id": rule, "shortDescription": {"text": meaning}} for rule, meaning in RULES.items()]
    invocation = {
        "executionSuccessful": not run.incomplete,
        "toolExecutionNotifications": [_notification(each) for each in found if not each.entry],
    }
    body = {
        "tool": {"driver": {"name": "theorems", "version": __version__, "rules": rules}},
        "invocations": [invocation],
        "results": [_result(each) for each in found if each.entry],
        "properties": {"seed": run.seed, "falseAlarmBound": run.false_alarm_bound},
    }
    return json_text({"$schema": SCHEMA, "version": "2.1.0", "runs": [body]})


def _notification(finding: Finding) -> dict[str, Any]:
    record: dict[str, Any] = {
        "level": finding.level,
        "message": {"text": _plain(finding.message)},
    }
    if finding.at.file:
        path = Path(finding.at.file)
        uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
        region = {"region": {"startLine": finding.line}} if finding.line else {}
        record["locations"] = [{"physicalLocation": {"artifactLocation": {"uri": uri}, **region}}]
    return record


def _result(finding: Finding) -> dict[str, Any]:
    assert finding.entry
    record = {"ruleId": finding.rule, **_notification(finding)}
    if fingerprint := finding.entry.result.fingerprint:
        record["partialFingerprints"] = {"statement/v1": fingerprint}
    if finding.entry.baseline:
        record["baselineState"] = STATES[finding.entry.baseline]
    return record
