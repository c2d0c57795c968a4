"""Settings and fixtures for the project's own tests."""

import io
import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass

import pytest
from hypothesis import settings

from theorems.cli import execute
from theorems.cli.arguments import parse

# Test workers each get a core, so BLAS threads would only compete for it.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# It would turn on annotations in every test of the command line.
os.environ.pop("GITHUB_ACTIONS", None)

pytest_plugins = ["pytester"]

settings.register_profile("theorems", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("theorems")


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def document(self):
        return json.loads(self.out)

    @property
    def verdicts(self):
        return {claim["id"]: claim["verdict"] for claim in self.document["claims"]}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def cli(folder, capsys):
    """Run the command in this process, which is quick."""

    def run(*words):
        out = io.StringIO()
        try:
            code = execute(parse([str(word) for word in words]), out)
        except SystemExit as stop:
            code = stop.code
        captured = capsys.readouterr()
        return Outcome(code, out.getvalue() or captured.out, captured.err)

    return run


@pytest.fixture
def command(folder):
    """Run the command in a process of its own, as a user does."""

    def run(*words, **environment):
        argv = [shutil.which("theorems", path=os.path.dirname(sys.executable)), *map(str, words)]
        done = subprocess.run(argv, capture_output=True, text=True, timeout=300, env=os.environ | environment)
        return Outcome(done.returncode, done.stdout, done.stderr)

    return run


@pytest.fixture(scope="session")
def tool():
    """Find a program. Without it the test is skipped, except in CI, where it fails."""

    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        missing = pytest.fail if os.environ.get("THEOREMS_REQUIRE_TOOLS") else pytest.skip
        return found or missing(f"{names[0]} is not installed")

    return find
