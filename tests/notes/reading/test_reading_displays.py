"""Conditions that stand inside a display."""

import pytest

ONLY = "\n% theorems: assume only $x > 0$\nSei $x > 7$. "


def statements(found):
    return [each.alternatives[0].claim.statement for each in found]


@pytest.mark.parametrize(
    "formula",
    [
        r"\[ x^2 \le x \quad \text{where } x < 1 \]",
        r"\[ x^2 \le x \quad \text{for all } x < 1. \]",
        r"\[ x^2 \le x \qquad (x < 1) \] gilt immer.",
        r"$x^2 \le x, x < 1$",
    ],
)
def test_replacing_the_prose_keeps_the_conditions_in_the_formula(readings, formula):
    (reading,) = readings(ONLY + formula)
    assert "0 < x < 1" in statements([reading])[0]
    assert not reading.doubt


def test_replacing_the_prose_keeps_the_guards_of_cases(readings):
    low, high = statements(
        readings(ONLY + r"\[ x^2 \le \begin{cases} x & 0 < x \le 1 \\ x^3 & x \ge 1 \end{cases} \]")
    )
    assert "0 < x ≤ 1" in low
    assert "x ≥ 1" in high


@pytest.mark.parametrize("words", [r"\text{for small } x", r"\text{unless } x > 1", r"\text{otherwise}"])
def test_replacing_the_prose_does_not_vouch_for_words_in_the_formula(readings, words):
    (reading,) = readings(ONLY + rf"\[ x^2 \le x \quad {words} \]")
    assert reading.doubt or reading.unread
