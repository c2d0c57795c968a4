"""A course repository in CI: baseline, cache, shards and annotations."""

import json
import shlex

import pytest

import theorems.notes


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def failures(run):
    return [(c["line"], c["baseline"]) for c in run.document["claims"] if c["baseline"] in ("new", "lost")]


def test_a_course_from_first_audit_to_mended_constant(cli, notes, folder):
    first = cli("audit", "notes")
    assert first.code == 1 and first.out.startswith("notes/tails.md:7: refuted")

    assert cli("audit", "notes", "--write-baseline", "known.json").code == 0
    (folder / "theorems.toml").write_text('paths = ["notes"]\nbaseline = "known.json"\n')

    edit(notes, "# Tails\n", "# Tails\n\nA new opening.\n")
    edit(notes, "Then for all $s > 0$,\n", "Then\nfor all $s > 0$, ")
    assert cli("audit").code == 0

    edit(notes, "e^{-t^2/2}", "e^{-t^2/1.9}")
    broken = cli("audit", "--json")
    assert broken.code == 1 and failures(broken) == [(6, "new")]

    edit(notes, "e^{-t^2/1.9}", r"\mystery e^{-t^2/2}")
    unread = cli("audit", "--json")
    assert unread.code == 1 and failures(unread) == [(6, "lost")]

    edit(notes, r"\mystery ", "")
    assert cli("audit").code == 0

    edit(notes, "e^{-s^2}", "e^{-2s^2}")
    assert failures(cli("audit", "--json")) == [(9, "new")]


def test_a_baseline_follows_copies_renames_and_the_working_folder(cli, notes, folder, monkeypatch):
    def audit(path, *more):
        run = cli("audit", path, "--json", "--effort=quick", "--baseline", folder / "known.json", *more)
        return [
            (c["file"], c["baseline"]) for c in run.document["claims"] if c["baseline"] in ("new", "lost")
        ]

    cli("audit", "notes", "--effort=quick", "--write-baseline=known.json")
    copy = folder / "notes/copy.md"
    copy.write_bytes(notes.read_bytes())
    assert audit("notes") == [("notes/copy.md", "new")]
    assert [found for i in (1, 2, 3) for found in audit("notes", f"--shard={i}/3")] == audit("notes")

    edit(copy, "e^{-t^2/2}", r"\mystery e^{-t^2/2}")
    edit(copy, "e^{-s^2}", "2e^{-s^2/2}")
    assert audit("notes/copy.md") == [], "the statements of a file that was not audited have not vanished"
    notes.unlink()
    assert audit("notes") == [("notes/copy.md", "lost")]
    monkeypatch.chdir("notes")
    assert audit(".") == [("copy.md", "lost")]


def test_an_audit_that_checked_nothing_fails_and_writes_no_baseline(cli, folder):
    (folder / "empty.md").write_text("No mathematics here.\n")
    run = cli("audit", "empty.md", "--write-baseline", "known.json")
    assert run.code == 2 and "Nothing could be checked" in run.out and not (folder / "known.json").exists()


@pytest.fixture
def searches(monkeypatch, folder):
    """Counts searches in a file, since they happen in a child process."""
    log, audit = folder / "searches.log", theorems.notes.audit

    def counted(statement, settings):
        with log.open("a") as file:
            file.write(".")
        return audit(statement, settings)

    def count():
        total = len(log.read_text())
        log.write_text("")
        return total

    log.touch()
    monkeypatch.setattr(theorems.notes, "audit", counted)
    return count


def test_only_what_changed_is_searched_again(cli, notes, folder, searches):
    audit = ("audit", "notes", "--json", "--effort", "quick")
    first = cli(*audit).document
    assert searches() == 2
    assert cli(*audit).document == first and searches() == 0

    edit(notes, "# Tails\n", "# Tails\n\n")
    edit(notes, "e^{-s^2}", "2e^{-s^2/2}")
    changed = cli(*audit)
    assert searches() == 1 and changed.code == 0 and changed.document["claims"][0]["line"] == 5

    for option in ("--no-cache", "--seed=1"):
        cli(*audit, option)
        assert searches() == 2

    for path in (folder / ".theorems_cache").glob("*.json"):
        path.write_text(path.read_text().replace('"expected": "true"', '"expected": "false"'))
    damaged = cli(*audit)
    assert searches() == 2 and damaged.document == changed.document and "damaged" in damaged.err


def test_notes_are_read_again_when_any_file_that_they_could_use_changes(cli, folder, monkeypatch):
    reads, find = [], theorems.notes.find_statements
    monkeypatch.setattr(theorems.notes, "find_statements", lambda *given: reads.append(1) or find(*given))
    for name in ("course", "styles"):
        (folder / name).mkdir()
    (folder / "course/main.tex").write_text(
        r"\documentclass{article}\newcommand{\rate}{2}\usepackage{../styles/own}\begin{document}"
        r"\begin{theorem}For all $t > 0$, $\rate t \le 1 + t^2$.\end{theorem}\end{document}"
    )

    def audit():
        return cli("audit", "course", "--effort=quick", "--junit=out.xml").code, len(reads)

    assert [audit(), audit()] == [(0, 1), (0, 1)]
    (folder / "styles/own.sty").write_text(r"\renewcommand{\rate}{3}")
    assert [audit(), audit()] == [(1, 2), (1, 2)]
    (folder / "styles/own.sty").write_text(r"\renewcommand{\rate}{1}")
    assert audit() == (0, 3)


@pytest.mark.parametrize("name", ["later.tex", "made.log", ".hidden/later.tex"])
def test_a_missing_file_is_read_once_it_is_there(cli, folder, name):
    theorem = r"\begin{theorem}For all $t > 0$, $%d t \le 1 + t^2$.\end{theorem}"
    (folder / "main.tex").write_text(theorem % 2 + rf"\input{{{name}}}")
    assert cli("audit", "main.tex", "--effort=quick").code == 0
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(theorem % 3)
    assert cli("audit", "main.tex", "--effort=quick").code == 1


def test_files_that_cannot_be_written_cost_no_results(cli, notes, folder):
    (folder / "file").touch()
    run = cli(
        "audit", "notes", "--cache-dir", "file/cache", "--sarif", "file/x.sarif", "--junit", "out/x.xml"
    )
    assert run.code == 2 and "x.sarif: cannot be written" in run.err and "not being cached" in run.err
    assert "refuted" in run.out and (folder / "out/x.xml").exists()


def test_a_finding_in_notes_can_be_replayed(cli, notes):
    for saving in ([], ["--save-witnesses", "saved"]):
        refuted = cli("audit", "notes", "--json", *saving).document["claims"][1]
        if saving:
            edit(notes, "# Tails\n", "# Tails\n\n")
        [again] = cli(*shlex.split(refuted["replay"])[1:], "--json").document["claims"]
        assert (again["verdict"], again["witness"]) == ("refuted", refuted["witness"])


def test_shards_merge_into_the_whole_run(cli, notes, folder):
    def shard(index, *more):
        path = folder / f"{index}{len(more)}.json"
        path.write_text(
            cli("audit", "notes", "--shard", f"{index}/3", "--json", "--effort", "quick", *more).out
        )
        return path

    one, two, three = map(shard, (1, 2, 3))
    assert json.loads(three.read_text())["exit_code"] == 0, "an empty shard is no failure"
    merged = cli("merge", three, one, two, "--json")
    whole = cli("audit", "notes", "--json", "--effort", "quick", "--html", "report.html")
    assert (merged.code, merged.document) == (1, whole.document)

    cut = folder / "cut.json"
    cut.write_text(json.dumps(json.loads(two.read_text()) | {"claims": []}))
    for paths, message in [
        ((one, two), "missing shard: 3/3"),
        ((one, two, two, three), "both shard 2/3"),
        ((one, two, shard(3, "--seed=1")), "different runs"),
        ((one, cut, three), "incomplete"),
    ]:
        refused = cli("merge", *paths)
        assert refused.code == 2 and message in refused.err


def test_github_gets_annotations_and_no_commands_from_the_report(cli, notes, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    stop, *report, resume, annotation = cli("audit", "notes").out.splitlines()
    assert resume == f"::{stop.removeprefix('::stop-commands::')}::" and "refuted" in report[0]
    assert annotation.startswith("::error file=notes/tails.md,line=7,")
