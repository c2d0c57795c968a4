"""Help lines reach the passage that they name, and no other."""

import pytest

from theorems.errors import InputError
from theorems.notes.loading import load, passages_of

NOTES = r"""\def\eps{\epsilon}
\begin{lemma}
$a < b$
\end{lemma}

\begin{lemma}
$t < \theta$
\end{lemma}
"""


def helps(passages):
    return [[(line.verb, line.text) for line in passage.help] for passage in passages]


@pytest.mark.parametrize("line", [5, 6, 7, 8])
def test_a_comment_in_or_above_a_statement(line):
    lines = NOTES.split("\n")
    lines[line - 1] += r" % theorems: assume $\eps > 0$"
    assert helps(passages_of("\n".join(lines))) == [[], [("assume", r"$\epsilon > 0$")]]


def test_a_comment_in_markdown():
    source = "A $a<b$.\n\n<!-- theorems: assume only $c>0$ -->\nB $c<d$.\n\n% theorems: ignore\nC $e<f$."
    assert helps(passages_of(source, ".md")) == [[], [("assume only", "$c>0$")], [("ignore", "")]]


def test_a_comment_in_hidden_text_is_hidden_too():
    assert helps(passages_of("\\iffalse\n% theorems: ignore\n$1<0$\n\\fi\n$a<b$")) == [[]]


@pytest.mark.parametrize("place", ["n.tex:7", 'n.tex "t<\\theta"', 'n.tex:90 "\\theta"', 'n.tex:7 "<"'])
def test_a_side_file_names_a_line_or_a_quotation(project, place):
    project({"n.tex": NOTES, "theorems-help.txt": f"# ours\n\n{place}: ignore\n"})
    loaded = load(["n.tex"])
    assert (helps(loaded.passages), loaded.problems) == ([[], [("ignore", "")]], [])


def test_a_reading_replaces_whole_symbols_and_words():
    (passage,) = passages_of(
        '% theorems: read $t$ as $s$\n% theorems: read "Soit" as "Let"\nSoit Soitx $t<\\theta$'
    )
    assert passage.text.replace(" ", "") == r"LetSoitx$s<\theta$"


def test_a_standing_assumption_comes_before_the_statements(project):
    project({"n.tex": NOTES, "side.txt": "n.tex: throughout, $t > 0$"})
    last = load(["n.tex"], "side.txt").passages[-1]
    assert [passage.text for passage in last.earlier(kind="assumption")] == ["Throughout, $t > 0$."]


@pytest.mark.parametrize(
    "entry",
    [
        "n.tex:5: ignore",
        'n.tex "gone": ignore',
        "moved.tex:3: ignore",
        "n.tex:3: read $z$ as $y$",
        'n.tex "<": ignore',
    ],
)
def test_a_stale_or_ambiguous_entry_is_reported(project, entry):
    project({"n.tex": NOTES, "side.txt": f"\n{entry}"})
    loaded = load(["n.tex"], "side.txt")
    assert [(problem.file.name, problem.line) for problem in loaded.problems] == [("side.txt", 2)]
    assert helps(loaded.passages) == [[], []]


def test_an_entry_for_a_file_outside_this_audit_is_not_stale(project):
    project({"n.tex": NOTES, "other.tex": NOTES, "side.txt": "other.tex:3: ignore"})
    assert load(["n.tex"], "side.txt").problems == []


@pytest.mark.parametrize(
    "entry", ["ignore", "n.tex:3: suppose $x>0$", "n.tex: assume $x>0$", "n.tex:3: read this"]
)
def test_a_malformed_entry_is_an_error(project, entry):
    project({"n.tex": NOTES, "side.txt": entry})
    with pytest.raises(InputError, match=r"side\.txt:1: "):
        load(["n.tex"], "side.txt")
