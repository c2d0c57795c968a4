"""Workers give the serial run's results, and no fault of theirs loses a claim."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from execnet.script import socketserver

from theorems import Claim, Settings, check, real
from theorems.running.dispatching import Dispatcher
from theorems.running.jobs import Address, ClaimJob
from theorems.search import parts, search_part

CORE = (
    "gaussian-lipschitz",
    "johnson-lindenstrauss",
    "sauer-shelah",
    "sauer-shelah-polynomial",
    "epsilon-net",
    "spherical-cap",
)
FAULTY = """
import os, signal, time

def acting(name, act):
    def side(t):
        act()
        return t
    return Claim(name, function(side)(t) <= 2 * t)
"""


def errors(run):
    return {claim["id"]: claim["error"] for claim in run.document["claims"] if claim["error"]}


@pytest.fixture
def host(folder):
    """Start a server for one xdist gateway, on a free port of this machine's loopback."""
    servers = []

    def start():
        (home := folder / f"host-{len(servers)}").mkdir()
        server = subprocess.Popen(
            [sys.executable, "-u", socketserver.__file__, "127.0.0.1:0"],
            cwd=home,
            stdout=subprocess.PIPE,
            text=True,
        )
        servers.append(server)
        port = next(filter(None, (re.search(r"'127\.0\.0\.1', (\d+)", line) for line in server.stdout)))[1]
        return f"--tx=socket=127.0.0.1:{port}"

    yield start, servers
    for server in servers:
        server.kill()
        server.communicate()


def test_the_core_over_two_gateways_with_one_killed(command, cli, claims, folder, host):
    start, servers = host
    once = "def die_once():\n    if os.path.exists('armed'):\n"
    once += "        os.remove('armed')\n        os.kill(os.getpid(), signal.SIGKILL)\n"
    name = claims(FAULTY + once + "fatal = acting('fatal', die_once)\n")
    words = ("check", CORE[0], name, *CORE[1:], "--json", "--effort=100", "--no-prove")
    serial = cli(*words)
    (folder / "armed").touch()
    spread = command(*words, start(), start())
    assert sorted(server.poll() or 0 for server in servers) == [-9, 0]
    assert errors(spread) == {} and spread.document == serial.document


def test_workers_run_nothing_that_lies_beside_the_notes(command, cli, notes, folder):
    for name in ("conftest.py", "queue.py", "pytest.py", "plugin_of_theirs.py", "notes/conftest.py"):
        (folder / name).write_text(f"open({str(folder / 'ran')!r}, 'w')\n")
    (folder / "pytest.ini").write_text("[pytest]\naddopts = --no-such-option\n")
    words = ("audit", "notes", "--json", "--no-cache", "--effort=quick")
    spread = command(*words, "-n2", PYTEST_ADDOPTS="--no-such-option", PYTEST_PLUGINS="plugin_of_theirs")
    assert spread.code == 1 and spread.document == cli(*words).document
    assert not (folder / "ran").exists()


def test_a_claim_that_kills_every_worker_is_reported(command, claims):
    one_thread = "assert os.environ['OMP_NUM_THREADS'] == '1'\n"
    name = claims(
        FAULTY
        + one_thread
        + "fatal = acting('fatal', lambda: os._exit(0))\nlast = Claim('last', t <= 2 * t)\n"
    )
    run = command("check", name, "--json", "--tx=popen", "--effort=quick")
    assert run.code == 2 and list(errors(run)) == ["fatal"] and "died" in errors(run)["fatal"]
    assert run.verdicts["last"] in ("proved", "survived")


def test_an_interrupted_worker_does_not_interrupt_the_run(command, claims):
    lines = "fatal = acting('fatal', lambda: signal.raise_signal(signal.SIGINT))\n"
    lines += (
        "skips = acting('skips', lambda: __import__('pytest').skip('no'))\nlast = Claim('last', 2 * t <= t)\n"
    )
    run = command("check", claims(FAULTY + lines), "--json", "--tx=popen", "--effort=quick")
    assert run.code == 2 and run.verdicts["last"] == "refuted" and "Skipped" in errors(run)["skips"]


def test_workers_that_cannot_start_are_an_error(command, claims):
    run = command("check", claims(), "--tx=popen//python=./no-such-python")
    assert run.code == 2 and "workers could not be started" in run.err and "no-such-python" in run.err


@pytest.mark.parametrize("factor", [2, 3])
def test_a_heavy_claim_in_parts_gives_the_serial_result(factor):
    t = real("t", above=0)
    claim, settings, results = Claim("heavy", factor * t <= 1 + t**2), Settings(effort=5002, prove=False), {}
    job = ClaimJob(Address("catalogue", "heavy"), claim)
    dispatcher = Dispatcher({0: job}, settings, 0, results.__setitem__)
    tasks = list(iter(dispatcher.take, None))
    assert len(tasks) == parts(claim, settings) > 1
    for task in reversed(tasks):
        dispatcher.answered(task, {"result": json.loads(json.dumps(search_part(claim, settings, task.part)))})
    last = dispatcher.take()
    dispatcher.answered(last, {"result": check(claim, settings, dispatcher.request(last)["found"]).to_json()})
    assert results == {0: job.located(check(claim, settings))}


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a serial run outlive a crash")
def test_each_fault_is_one_error_and_never_a_verdict(command, claims):
    faults = {
        "raises": ("1 / 0", "ZeroDivisionError"),
        "exits": ("__import__('sys').exit(0)", "SystemExit"),
        "skips": ("__import__('pytest').skip('no')", "Skipped"),
        "sleeps": ("time.sleep(1000)", "timed out after 1 s, in <lambda> at "),
        "crashes": ("os.kill(os.getpid(), signal.SIGKILL)", "died: Killed"),
        "deaf": (
            "(signal.signal(signal.SIGALRM, signal.SIG_IGN), time.sleep(1000))",
            "cannot be interrupted",
        ),
    }
    lines = [f"{name} = acting({name!r}, lambda: {act})\n" for name, (act, _) in faults.items()]
    name = claims(FAULTY + "".join(lines) + "last = Claim('last', 2 * t <= t)\n")
    run = command("check", name, "--json", "--timeout=1", "--effort=100")
    assert run.code == 2 and run.verdicts["last"] == "refuted"
    for name, (_, message) in faults.items():
        assert message in errors(run)[name] and run.verdicts[name] == "inconclusive"


@pytest.mark.parametrize(("stop", "options"), [(signal.SIGINT, []), (signal.SIGTERM, ["--tx=popen"])])
def test_an_interrupt_keeps_the_results_so_far(claims, folder, stop, options):
    name = claims(
        FAULTY
        + "slow = acting('slow', lambda: (open('pid', 'w').write(str(os.getpid())), time.sleep(1000)))\n"
    )
    (folder / "known.json").write_text("as it was")
    words = [
        "check",
        name,
        "--json",
        "--junit=out.xml",
        "--write-baseline=known.json",
        "--effort=quick",
        *options,
    ]
    # A shell starts background jobs with SIGINT ignored, and children inherit that.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    process = subprocess.Popen([sys.executable, "-m", "theorems", *words], stdout=subprocess.PIPE)
    signal.signal(signal.SIGINT, previous)
    while process.poll() is None and not (Path("pid").exists() and Path("pid").read_text()):
        time.sleep(0.05)
    process.send_signal(stop)
    document = json.loads(process.communicate(timeout=60)[0])
    assert process.returncode == 130 and document["pending"] == ["slow"] and len(document["claims"]) == 2
    assert (
        "Interrupted" in Path("out.xml").read_text(encoding="utf-8")
        and Path("known.json").read_text() == "as it was"
    )
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid").read_text()), 0)
