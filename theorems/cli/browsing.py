"""The commands that read the catalogue: list, show and solve."""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, TextIO

from theorems import catalogue
from theorems.claims.claim import Claim
from theorems.cli.reporting import print_json, warn
from theorems.errors import InputError
from theorems.laws.numbers import exact_text
from theorems.reports.files import header
from theorems.reports.terminal import Screen
from theorems.reports.wording import plural
from theorems.running.importing import shown
from theorems.running.jobs import Address

SCHEMA = 1


def _claim(target: str) -> Claim:
    path, _, key = target.partition("::")
    return Address("file", key, (path,)).claim() if key or path.endswith(".py") else catalogue.lookup(target)


def _record(claim: Claim) -> dict[str, Any]:
    names = ("id", "title", "statement", "latex", "note", "extremal", "expected", "misstates")
    unspecified = {each.name for each in claim.unspecified}
    constants = {
        name: None if name in unspecified else exact_text(value) for name, value in claim.constants.items()
    }
    return {name: getattr(claim, name) for name in names} | {"constants": constants}


def list_claims(arguments: Namespace, out: TextIO) -> int:
    topics = catalogue.search(*arguments.words)
    if arguments.words and not topics:
        raise InputError(f"no entry of the catalogue mentions {' and '.join(arguments.words)}")
    if arguments.json:
        records = [_record(claim) | {"topic": topic.title} for topic in topics for claim in topic.claims]
        print_json(header("catalogue", SCHEMA) | {"claims": records}, out)
        return 0
    screen = Screen(out)
    for topic in topics:
        listed = [c for c in topic.claims if c.expected == "true" or arguments.all or arguments.words]
        screen.line((topic.title, "bold"))
        width = max((len(claim.id) for claim in listed), default=0)
        for claim in listed:
            about = claim.title or claim.statement if claim.expected == "true" else f"false: {claim.note}"
            style = "cyan" if claim.expected == "true" else "red"
            screen.line((f"  {claim.id:<{width}}  ", style), " ".join(about.split()), cut=True)
        screen.line()
    expected = [claim.expected for topic in topics for claim in topic.claims]
    counts = plural(expected.count("true"), "theorem"), plural(expected.count("false"), "known misstatement")
    screen.line(f"{counts[0]} and {counts[1]}. `theorems show ID` prints one.")
    return 0


def _facts(claim: Claim) -> Iterator[tuple[str, str]]:
    constants = _record(claim)["constants"]
    facts = {
        "statement": claim.statement,
        "constants": ", ".join(f"{name} = {value or 'unspecified'}" for name, value in constants.items()),
        "note": " ".join(claim.note.split()),
        "extremal": claim.extremal,
        "misstates": claim.misstates,
        "written at": f"{shown(claim.location[0])}:{claim.location[1]}",
    }
    return ((label, text) for label, text in facts.items() if text)


def show(arguments: Namespace, out: TextIO) -> int:
    claim = _claim(arguments.target)
    wrong = catalogue.misstatements(claim) if arguments.target == claim.id else []
    if arguments.json:
        print_json(
            header("claim", SCHEMA) | _record(claim) | {"misstatements": list(map(_record, wrong))}, out
        )
        return 0
    screen = Screen(out)
    screen.line(
        (claim.id, "bold"), f"  {claim.title}" if claim.expected == "true" else ("  known to be false", "red")
    )
    screen.facts(_facts(claim))
    for each in wrong:
        screen.line()
        screen.line((each.id, "bold"), ("  a known misstatement", "red"))
        screen.facts(fact for fact in _facts(each) if fact[0] in ("statement", "note"))
    return 0


def solve(arguments: Namespace, out: TextIO) -> int:
    from theorems.search.solve import solve as solved

    claim = _claim(arguments.target)
    if arguments.set:
        claim = claim.with_constants(**dict(arguments.set))
    elif claim.expected == "false":
        warn(f"{claim.id} is known to be false")
    solution = solved(claim, arguments.unknown, dict(arguments.values), arguments.goal)
    if arguments.json:
        print_json(header("solution", SCHEMA) | {"id": claim.id} | asdict(solution), out)
    else:
        Screen(out).line(str(solution))
    return 0
