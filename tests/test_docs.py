"""The examples in the README and the docs work as they are printed."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import pytest

from theorems import check
from theorems.claims.collecting import claims_in
from theorems.cli.arguments import parse, parser
from theorems.running.config import Config, find_config
from theorems.settings import Settings

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}


def blocks(*languages):
    """The fenced blocks, each padded so that a traceback gives the page's own line."""
    for path, text in PAGES.items():
        for block in re.finditer(r"^```(\w*)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
            if block[1] in languages:
                line = text.count("\n", 0, block.start(2))
                yield pytest.param(path, "\n" * line + block[2], id=f"{path.name}:{line}")


@pytest.mark.parametrize(("path", "source"), list(blocks("python")))
def test_python_runs_with_its_tests_and_claims(path, source, folder):
    namespace = {"__name__": "example"}
    exec(compile(source, path, "exec"), namespace)
    for name, test in list(namespace.items()):
        if name.startswith("test_") and callable(test):
            test()
    # An example may be false on purpose, but never broken.
    for claim in claims_in(namespace):
        assert check(claim, Settings(effort=50, prove=False)).error is None


def test_commands_are_valid():
    text = "\n".join(block.values[1] for block in blocks("sh", "bash", "console", ""))
    commands = re.findall(r"^(?:\$ )?theorems ([a-z-].*?)(?: [>|].*)?$", text, re.MULTILINE)
    assert commands
    for command in commands:
        assert parse(shlex.split(command, comments=True)).handler


@pytest.mark.parametrize(("path", "source"), list(blocks("toml")))
def test_settings_are_valid(path, source, folder):
    (folder / "example.toml").write_text(source, encoding="utf-8")
    assert find_config(folder, folder / "example.toml") != Config()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[path], flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", prose)
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_reference_has_every_option_and_setting():
    [commands] = (action.choices for action in parser()._actions if action.dest == "command")
    options = {
        action.option_strings[0]
        for sub in commands.values()
        for action in sub._actions
        if action.option_strings
    }
    settings = {f"`{each.name.replace('_', '-')}`" for each in fields(Config)}
    wanted = (options - {"-h"}) | settings | {f"theorems {name}" for name in commands}
    assert {word for word in wanted if word not in PAGES[ROOT / "docs/reference.md"]} == set()
