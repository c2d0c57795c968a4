"""What is shipped. `.ci/installed` goes on to use the built package."""

import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import yaml

from theorems.cli.arguments import parse

ROOT = Path(__file__).parents[2]
WORKFLOWS = sorted((ROOT / "examples/ci").glob("*.yml"))


def test_every_file_of_the_package_is_shipped():
    setuptools = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]
    patterns = ["*.py", *setuptools["package-data"]["*"]]
    folders = [
        ROOT / name.replace("theorems.strategies", "strategies").replace(".", "/")
        for name in setuptools["packages"]
    ]
    shipped = {path for folder in folders for pattern in patterns for path in folder.glob(pattern)}
    present = {
        path
        for top in ("theorems", "strategies")
        for path in (ROOT / top).rglob("*")
        if path.is_file()
        and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(ROOT).parts)
    }
    assert present - {ROOT / "theorems/strategies.pyi"} == shipped


def test_the_workflows_pass_actionlint(tool):
    assert WORKFLOWS
    run = subprocess.run([tool("actionlint"), *WORKFLOWS], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout


def test_the_hook_is_a_valid_command():
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text(encoding="utf-8"))
    assert parse([*shlex.split(hook["entry"])[1:], *hook["args"]]).paths == ["."]


def test_help_imports_no_library():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "theorems", "--help"], capture_output=True, text=True
    )
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "audit" in run.stdout and "theorems.cli" in imported
    assert not imported & {"numpy", "flint", "rich", "pytest", "hypothesis"}
