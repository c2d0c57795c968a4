"""Which files are read, in which setting, and what happens when they are bad."""

import json
import os
from itertools import pairwise

import pytest

from theorems.errors import InputError
from theorems.notes import limits
from theorems.notes.loading import load

LEMMA = "\\begin{lemma}\nFor $\\varepsilon > 0$, $1 - \\varepsilon \\le 2$.\n\\end{lemma}\n"
GOOD = r"For $\varepsilon > 0$, $1 - \varepsilon \le 2$."


def document(body, preamble=""):
    return f"\\documentclass{{article}}\n{preamble}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"


def texts(*paths):
    return [passage.text for passage in load(paths).passages]


BOOK = {
    "main.tex": document(r"Main.\include{parts/one}\input parts/two ", r"\usepackage{amsmath,style}"),
    "style.sty": r"\newcommand{\c}{2}",
    "parts/one.tex": r"One $\c$.",
    "parts/two.tex": r"Two $\c$.",
}


def test_a_file_reached_twice_is_read_once(project):
    project(BOOK | {"other.tex": document(r"\def\c{3}\input{parts/one}")})
    assert texts(".") == texts("main.tex", "parts/one.tex", ".") == ["Main.", "One $2$.", "Two $2$."]


def test_a_chapter_has_the_macros_of_its_parent_from_any_folder(project, monkeypatch):
    project(BOOK)
    assert texts("parts/two.tex") == ["Two $2$."]
    monkeypatch.chdir("parts")
    assert texts("two.tex") == ["Two $2$."]


def test_a_chapter_names_its_parent(project):
    project(
        BOOK
        | {"z.tex": document(r"\def\c{3}\input{parts/one}"), "parts/one.tex": "% !TEX root = ../z.tex\n$\\c$"}
    )
    assert texts("parts/one.tex") == ["$3$"]


def test_markdown_includes_and_book_macros(project):
    project(
        {
            "myst.yml": "project:\n  math:\n    '\\a': '1'\n",
            "p/page.qmd": "{{< include _macros.qmd >}}\n\nSo $\\a\\b$",
            "p/_macros.qmd": r"$$\def\b{2}$$",
        }
    )
    assert texts("p/page.qmd") == ["So $12$"]
    project({"index.Rmd": "Preface.\n\n\\newcommand{\\b}{3}\n", "01.Rmd": r"So $\b$"})
    assert texts("01.Rmd") == ["So $3$"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("n.tex", LEMMA.replace("\n", "\r\n").encode()),
        ("n.tex", LEMMA.replace("\n", "\r").encode()),
        ("n.tex", LEMMA.encode("utf-8-sig")),
        ("n.tex", LEMMA.replace(" ", "\u00a0").encode()),
        ("n.tex", LEMMA.replace(r"\varepsilon", "ε").replace(r"\le", "≤").replace("-", "−").encode()),
        ("Mes cours/résumé 1.TEX", LEMMA.encode()),
        ("n.tex", ("\\usepackage[latin1]{inputenc}% é\n" + LEMMA).encode("latin-1")),
    ],
)
def test_files_as_people_save_them(project, name, content):
    project({name: content})
    loaded = load(["."])
    assert [passage.text.replace(" $", "$") for passage in loaded.passages] == [GOOD.replace(" $", "$")]
    assert loaded.problems == []


def test_a_notebook_with_huge_outputs(project):
    code = {"cell_type": "code", "source": "", "outputs": [{"data": "x" * 2 * limits.FILE_BYTES}]}
    project({"n.ipynb": json.dumps({"cells": [code, {"cell_type": "markdown", "source": GOOD}]})})
    assert texts(".") == [GOOD]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("n.tex", LEMMA.encode("utf-16"), "UTF-16"),
        ("n.md", "\n\né".encode("cp1252"), "n.md:3: is not UTF-8"),
        ("n.pdf", b"%PDF-1.5", "source"),
        ("n.tex", b"%PDF-1.5", "source"),
        ("n.docx", b"PK", "holds no notes"),
        ("n.ipynb", b'{"cells": [', "not a valid notebook"),
        ("n.ipynb", b'{"cells": [3]}', "not a notebook"),
        ("n.md", b" " * (limits.FILE_BYTES + 1), "over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_costs_only_itself(project, name, content, cause):
    project({name: content, "good.tex": LEMMA})
    loaded = load([name, "good.tex"])
    (problem,) = loaded.problems
    assert problem.unreadable
    assert cause in str(problem)
    assert [passage.text for passage in loaded.passages] == [GOOD]


def doubling(times):
    names = ["\\" + "x" * length for length in range(1, times + 2)]
    return "".join(rf"\def{a}{{{b}{b}}}" for a, b in pairwise(names)) + r"$\x$"


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (r"\input{absent}", "absent is missing"),
        (r"\input{n}", "circular include"),
        (r"\input{../secret}", "outside the project"),
        (r"\input{link}", "outside the project"),
        (r"\usepackage{../secret}", "outside the project"),
        (r"\def\a{x\a}$\a$", r"\a calls itself"),
        (r"\def\a#1{\a{#1#1}}$\a{x}$", "expands past the limit"),
        (doubling(40), "expands past the limit"),
        (r"$\frac{1}{2 \le 1$", "never closed"),
        (r"$1} \le 1$", "closes nothing"),
        (r"$1 \le 2", "never closed"),
        (r"\begin{lemma}\[1 \le 2\end{lemma}", "never closed"),
        ("$" + "2^{" * 500 + "}" * 500 + "$", "nested deeper"),
        ("$" + "1+" * limits.FORMULA_CHARACTERS + "$", "longer than the limit"),
        ("% theorems: suppose $x>0$", "a help line is"),
    ],
    ids=lambda value: value[:25],
)
def test_a_fault_is_located_and_the_rest_is_read(project, fault, cause):
    folder = project({"n.tex": f"\n{fault}\n\n{LEMMA}", "../secret.tex": "SECRET", "../secret.sty": "SECRET"})
    (folder / "link.tex").symlink_to("../secret.tex")
    loaded = load(["n.tex"])
    assert [(problem.file.name, problem.line) for problem in loaded.problems if cause in problem.message] == [
        ("n.tex", 2)
    ]
    assert loaded.passages[-1].text == GOOD
    assert all("SECRET" not in passage.text for passage in loaded.passages)
    assert all(r"\unreadable" in passage.text for passage in loaded.passages[:-1])


def test_includes_that_double_are_cut_short(project, monkeypatch):
    monkeypatch.setattr(limits, "DOCUMENT_EXPANSION_TOKENS", 20_000)
    project({f"f{level}.tex": rf"\input{{f{level + 1}}}" * 2 for level in range(40)} | {"f40.tex": "x"})
    assert any("past the limit" in problem.message for problem in load(["f0.tex"]).problems)


def test_a_lost_display_mark_in_markdown_costs_one_formula(project):
    project({"n.md": f"$$ a < b\n\nNow we go on.\n\n$$c < d$$\n\n{GOOD}"})
    loaded = load(["."])
    assert [problem.line for problem in loaded.problems] == [1]
    assert "$$c < d$$" in loaded.passages[-2].text


def test_a_folder_is_not_left_through_links_nor_held_up_by_a_pipe(project):
    folder = project({"good.tex": LEMMA, "../away/secret.md": "SECRET", "_build/copy.md": "COPY"})
    (folder / "file.md").symlink_to("../away/secret.md")
    (folder / "folder").symlink_to("../away")
    os.mkfifo(folder / "pipe.md")
    loaded = load(["."])
    assert [passage.text for passage in loaded.passages] == [GOOD]
    assert sorted(problem.file.name for problem in loaded.problems) == ["file.md", "pipe.md"]


def test_a_missing_path_is_an_error(project):
    with pytest.raises(InputError, match=r"absent\.tex: no such file"):
        load(["absent.tex"])
