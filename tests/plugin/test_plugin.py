"""Claims and notes as items of a user's pytest run."""

import shlex

import pytest

MODULE = """
from theorems import Claim, assert_probability, constant, real

t = real("t", above=0)
means = Claim("means", constant("c", 2) * t <= 1 + t**2)
alias = means
too_sharp = means.with_constants(c=3)
misstatements = [means.misstated("caught", "", c=4), means.misstated("missed", "", c=1)]
impossible = Claim("impossible", t <= 2 * t, given=[t < 0])
_private = means.with_constants(c=5)

def test_coin():
    assert_probability(lambda rng, size: rng.random(size) < 0.1, at_most=0.5, alpha=1e-3)

def test_other_coin():
    assert_probability(lambda rng, size: rng.random(size) < 0.2, at_most=0.5, alpha=2e-3)
"""
NOTES = r"""
**Theorem 1.** Let $Z \sim N(0, 1)$. Then for all $t > 0$, $P(Z \ge t) \le e^{-t^2/2}$.

**Theorem 2.** Let $Z \sim N(0, 1)$. Then for all $t > 0$, $P(Z \ge t) \le e^{-t^2}$.

**Theorem 3.** Let $Z$ be a fine variable. Then $\mystery(Z) \le 1$.
"""
QUICK = "--theorems-effort=quick"


def lines(run, opening):
    return sorted(line for line in run.outlines if line.startswith(opening))


def test_claims_are_tests_with_the_same_results_on_any_number_of_workers(pytester, command):
    pytester.chdir()
    pytester.makepyfile(test_claims=MODULE)
    serial, spread = (
        pytester.runpytest_subprocess(QUICK, "--theorems-seed=4", *more) for more in ([], ["-n2"])
    )
    for run in (serial, spread):
        run.assert_outcomes(passed=4, failed=3)
        assert lines(run, "theorems:") == [
            "theorems: 7 checks, seed 4, effort quick; false-alarm bound 0.003"
        ]
    assert lines(serial, "  ") == lines(spread, "  ")
    serial.stdout.fnmatch_lines(
        [
            "means: refuted (test_claims.py:4)",
            "  statement *c = 3*",
            "  witness *t = *",
            "*left side * > right side *",
            "  evidence *exact",
        ]
    )
    serial.stdout.fnmatch_lines(["missed: *, but known to be false*"])

    # Where CI is set, pytest repeats each failure in its summary.
    [replay] = {line for line in lines(serial, "  replay") if "means#2" in line}
    again = command(*shlex.split(replay)[2:])
    assert again.code == 1 and set(lines(serial, "  witness")) <= set(again.out.splitlines())


def test_the_settings_file_means_what_it_does_on_the_command_line(pytester, cli):
    pytester.chdir()
    pytester.makepyfile(test_claims=MODULE)
    cli("check", "test_claims.py::means#2", "--write-baseline=known.json", "--save-witnesses=saved")
    pytester.makefile(".toml", theorems='baseline = "known.json"\nwitnesses = "saved"\neffort = 0')
    pytester.runpytest_subprocess("-k", "too_sharp").assert_outcomes(xfailed=1)

    pytester.makefile(".toml", theorems="efort = 0")
    run = pytester.runpytest_subprocess()
    assert run.ret and "did you mean effort" in run.stdout.str() and "raise " not in run.stdout.str()


def test_a_run_without_claims_is_left_alone(pytester):
    pytester.makepyfile(
        """
        import sys

        def test_nothing_else_was_imported():
            loaded = {name for name in sys.modules if name.startswith(("theorems.", "flint"))}
            assert loaded == {"theorems.plugin"}
        """
    )
    run = pytester.runpytest_subprocess("-q")
    assert run.ret == 0 and "theorems" not in run.stdout.str()


def test_notes_are_tests(pytester):
    pytester.mkdir("notes")
    pytester.makefile(".md", **{"notes/tails": NOTES})
    pytester.makepyfile(**{"notes/conftest": "1/0", "test_unrelated": "def test_it(): pass"})
    run = pytester.runpytest_subprocess("--theorems-notes", "notes", QUICK, "-n2")
    run.assert_outcomes(passed=2, failed=1, skipped=1)
    run.stdout.fnmatch_lines(
        ["*: refuted (notes/tails.md:3)", "theorems: 3 statements of the notes, 2 checked, 1 unread"]
    )


def test_notes_with_nothing_checked_do_not_pass(pytester):
    pytester.makefile(".md", notes=NOTES.strip().splitlines()[-1])
    pytester.makepyfile(test_other="def test_it(): pass")
    run = pytester.runpytest_subprocess("test_other.py", "--theorems-notes=notes.md")
    run.assert_outcomes(passed=1, skipped=1)
    assert run.ret == pytest.ExitCode.NO_TESTS_COLLECTED
