"""`theorems check`, and the commands that read the catalogue."""

import json
import math
import re
import shlex
import subprocess
import sys
from importlib.resources import files

import jsonschema
import pytest

import theorems
from theorems import catalogue

HOLDS = ("proved", "survived")


def test_a_true_claim_and_a_caught_misstatement_pass(cli, claims):
    run = cli("check", claims(), "--json", "--seed", 7, "--sharp", "--mutate")
    assert run.code == 0 and run.document["seed"] == 7
    assert run.verdicts["means"] in HOLDS and run.verdicts["means-with-3"] == "refuted"
    assert [(claim["file"], claim["line"]) for claim in run.document["claims"]] == [
        ("claims.py", 4),
        ("claims.py", 5),
    ]
    schema = (files("theorems.reports") / "result.schema.json").read_text(encoding="utf-8")
    jsonschema.validate(run.document, json.loads(schema))


def test_a_failure_shows_a_command_that_gives_it_again(cli, claims):
    run = cli("check", claims(name="my claims.py"), "--set", "c=5/2", "--seed", 3, "--effort", "quick")
    assert run.code == 1 and "means: refuted" in run.out and "exact" in run.out
    witness, replay = (
        next(line for line in run.out.splitlines() if line.startswith(f"  {label}"))
        for label in ("witness", "replay")
    )
    again = cli(*shlex.split(replay)[2:])
    assert again.code == 1 and witness in again.out and "1 claim:" in again.out


def test_a_path_may_start_with_a_dash(cli, claims, notes, folder):
    notes.rename("-notes.md")
    for words in (
        ("check", "--json", "--set=c=3", "--", claims(name="-claims.py")),
        ("check", "./-claims.py", "--json", "--set=c=3", "--save-witnesses=-saved"),
        ("audit", "--json", "--effort=quick", "--", "-notes.md"),
    ):
        refuted = cli(*words).document["claims"][1]
        assert cli(*shlex.split(refuted["replay"])[1:]).code == 1


def test_the_table_tells_claims_of_one_id_apart(cli, claims):
    assert "means (b.py:4)" in cli("check", claims(name="a.py"), claims(name="b.py"), "--effort=quick").out


def test_a_sampled_witness_shows_its_interval(cli, claims):
    sampled = "opaque = Claim('opaque', P(function(lambda z: z, 'f')(gaussian('Z')) > 0) <= 0.1)\n"
    name = claims(sampled)
    run = cli("check", f"{name}::opaque")
    low, high = re.search(r"sampled +P\(f\(Z\) > 0\) lies in \[(.+), (.+)\]", run.out).groups()
    assert run.code == 1 and 0.1 < float(low) < 0.5 < float(high)


def test_set_makes_a_misstatement_a_claim_that_should_hold(cli, claims):
    run = cli("check", f"{claims()}::means-with-3", "--set", "c=1.5", "--json")
    assert run.code == 0 and run.document["claims"][0]["expected"] == "true"


def test_claims_that_share_an_id_are_all_checked(cli, claims):
    name = claims("variants = [means.with_constants(c=value) for value in (1, 4)]\nalias = means\n")
    assert [claim["verdict"] == "refuted" for claim in cli("check", name, "--json").document["claims"]] == [
        False,
        True,
        False,
        True,
    ]
    assert cli("check", f"{name}::means#3").code == 1


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["check", "sperical-cap"], "did you mean spherical-cap"),
        (["show", "nothing-like-it-at-all"], "no claim"),
        (["check", "absent.py"], "absent.py: no such file"),
        (["check", "claims.py::mean"], "it has means"),
        (["check", "notes"], "no Claim"),
        (["check", "notes/tails.md"], "theorems audit"),
        (["check", "claims.py", "--set", "k=1"], "constant 'k'; the constants are: c"),
        (["check", "claims.py", "--set", "c=two"], "must be a number"),
        (["check", "claims.py", "--set", "c=nan"], "must be a number"),
        (["check", "claims.py", "--set", "c"], "NAME=VALUE"),
        (["check", "claims.py", "--alpha", "1"], "alpha"),
        (["check", "claims.py", "--seed", "-1"], "seed"),
        (["check", "claims.py", "--effort", "huge"], "effort"),
        (["check", "claims.py", "-n", "-2"], "workers"),
        (["check", "claims.py", "--timeout", "nan"], "timeout"),
        (["check", "claims.py", "--shard", "3/2"], "I/N"),
        (["check", "claims.py", "--tx", "somewhere"], "a gateway is"),
        (["check", "claims.py", "--witnesses", "absent"], "no such folder"),
        (["check", "claims.py", "--baseline", "absent.json"], "absent.json"),
        (["check", "claims.py", "--html", "notes"], "is a folder"),
        (["check", "claims.py", "--junit", "claims.py"], "will not be overwritten"),
        (["audit", "notes", "--html", "notes/tails.md"], "will not be overwritten"),
        (["check", "spherical-cap", "--html", "claims.py"], "will not be overwritten"),
        (["check", "claims.py", "--write-baseline", "notes/tails.md"], "will not be overwritten"),
        (["check", ""], "the name is empty"),
        (["audit", ""], "the name is empty"),
        (["audit", "notes", "--cache-dir", ""], "the name is empty"),
        (["show", "claims.py"], "as claims.py::ID; it has means"),
        (["audit", "notes", "--only", "absent"], "no statement"),
        (["audit", "absent.tex"], "absent.tex"),
        (["audit"], "name the notes"),
        (["replay", "claims.py"], "damaged"),
        (["list", "zzzzzz"], "zzzzzz"),
        ([], "COMMAND"),
    ],
)
def test_bad_usage_is_named(cli, claims, notes, words, message):
    claims()
    run = cli(*words)
    assert run.code == 2 and message in run.err


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("x = 1\n1/0\n", "broken.py:2: cannot be imported: ZeroDivisionError"),
        ("\n\ndef (:\n", "broken.py:3: cannot be imported: SyntaxError"),
        ("raise SystemExit(0)\n", "broken.py:1: cannot be imported: SystemExit"),
        (
            "import theorems\ntheorems.lookup('no-such')\n",
            "broken.py:2: cannot be imported: the catalogue has no",
        ),
    ],
)
def test_a_file_that_fails_to_import_spares_the_others(cli, claims, folder, source, message):
    claims()
    (folder / "broken.py").write_text(source)
    run = cli("check", ".", "--json")
    assert run.code == 2 and message in run.err and len(run.verdicts) == 2


def test_each_folder_has_its_own_neighbours(cli, claims, folder):
    for name, value in (("a", 1), ("b", 4)):
        claims("from strategies import C\nown = Claim('own', C * t <= 1 + t**2)\n", f"{name}/claims.py")
        (folder / name / "strategies.py").write_text(f"C = {value}\n")
    found = cli("check", "a", "b", "--json").document["claims"]
    assert [claim["verdict"] == "refuted" for claim in found if claim["id"] == "own"] == [False, True]


def test_a_claim_that_two_files_share_is_checked_once(cli, claims, folder):
    claims(name="course/basic.py")
    (folder / "course/__init__.py").touch()
    (folder / "course/also.py").write_text("from .basic import means\n")
    (folder / "course/conftest.py").write_text("1/0\n")
    run = cli("check", "course", "--json")
    assert run.code == 0 and len(run.document["claims"]) == 2


def test_a_file_may_have_the_name_of_a_standard_module(cli, claims):
    assert cli("check", claims(name="random.py"), claims(name="chapter 1.v2.py")).code == 0


def test_json_is_alone_on_standard_output(command, claims):
    noisy = "import atexit, os\nprint('a')\nos.system('echo b')\natexit.register(print, 'c')\n"
    run = command("check", claims(noisy), "--json", GITHUB_ACTIONS="true", PYTHONIOENCODING="ascii")
    assert len(run.verdicts) == 2 and {"a", "b", "c"} <= set(run.err.split())


@pytest.mark.parametrize("closing", [">&-", "2>&-"])
def test_a_closed_stream_is_no_finding(closing):
    line = f"{shlex.quote(sys.executable)} -m theorems list {closing}"
    assert subprocess.run(line, shell=True, capture_output=True).returncode == 2


def test_a_saved_witness_is_judged_afresh(cli, claims, folder):
    run = cli("check", f"{claims()}::means", "--set", "c=2.5", "--save-witnesses", "saved", "--json")
    [path] = (folder / "saved").iterdir()
    [claim] = run.document["claims"]
    assert claim["replay"] == f"theorems replay saved/{path.name}"
    again = cli("replay", path, "--json")
    assert again.code == 1 and again.document["claims"][0]["witness"] == claim["witness"]

    unsearched = ("check", "claims.py::means", "--set", "c=2.5", "--effort", 0, "--json")
    assert cli(*unsearched).verdicts == {"means": "inconclusive"}
    [reused] = cli(*unsearched, "--witnesses", "saved").document["claims"]
    assert cli(*shlex.split(reused["replay"])[1:], "--json").verdicts == {"means": "refuted"}

    path.write_text(path.read_text(encoding="utf-8").replace('"c": "2.5"', '"c": "2"'), encoding="utf-8")
    mended = cli("replay", path, "--json")
    assert mended.code == 0 and mended.verdicts == {"means": "inconclusive"} and "has changed" in mended.err


def test_witnesses_of_like_claims_are_kept_apart_and_replay_from_anywhere(cli, claims, folder, monkeypatch):
    cli("check", claims(name="a.py"), claims(name="b.py"), "--effort=quick", "--save-witnesses=saved")
    first, second = (folder / "saved").iterdir()
    (folder / "copy.json").write_bytes(first.read_bytes())
    assert cli("replay", "copy.json").code == 1
    monkeypatch.chdir("saved")
    assert cli("replay", second.name).code == 1

    second.write_text(second.read_text(encoding="utf-8").replace('"t"', '"u"'), encoding="utf-8")
    assert cli("replay", second.name).code == 2, "a case that cannot be built shows nothing"
    first.write_text(first.read_text(encoding="utf-8").replace('"number"', '"numeral"'), encoding="utf-8")
    damaged = cli("check", "../a.py", "--witnesses=.")
    assert damaged.code == 2 and f"{first.name}: the witness file is damaged" in damaged.err


def test_solve(cli):
    # 1e6 (1e6 - 1) exp(-k (0.1^2/4 - 0.1^3/6)) <= 0.01 from k = 13815.5.
    asked = ("solve", "johnson-lindenstrauss", "M=1e6", "--for", "k", "eps=0.1", "--target", "0.01")
    assert cli(*asked).out.startswith("k ≥ 13816")
    bound = cli("solve", "spherical-cap", "d=200", "eps=0.1", "--set", "c=1/4", "--json").document
    assert float(bound["value"]) == pytest.approx(math.exp(-0.5))


def test_list_and_show(cli):
    assert "spherical-cap" in cli("list", "CAP").out and "sauer-shelah" not in cli("list", "CAP").out
    assert {claim["id"] for claim in cli("list", "--json").document["claims"]} == set(catalogue.entries())
    claim = catalogue.lookup("spherical-cap")
    shown = cli("show", claim.id).out
    assert claim.statement in shown and catalogue.misstatements(claim)[0].id in shown
    assert cli("--version").out == f"theorems {theorems.__version__}\n"
