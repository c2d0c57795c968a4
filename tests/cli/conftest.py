"""Small claims and notes whose truth is plain, and which take little time to check."""

import pytest

CLAIMS = """\
from theorems import Claim, P, constant, exp, function, gaussian, real

t, c = real("t", above=0), constant("c", 2)
means = Claim("means", c * t <= 1 + t**2)
wrong = means.misstated("means-with-3", "2 is sharp", c=3)
"""
NOTES = r"""# Tails

**Theorem 1.** Let $Z \sim N(0, 1)$. Then for all $t > 0$,
$$P(Z \ge t) \le e^{-t^2/2}.$$

**Theorem 2.** Let $X \sim N(0, 1)$. Then for all $s > 0$,
$$P(|X| \ge s) \le e^{-s^2}.$$
"""


@pytest.fixture
def claims(folder):
    """Write a file with one true claim, one misstatement and any further lines."""

    def write(more="", name="claims.py"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(CLAIMS + more, encoding="utf-8")
        return name

    return write


@pytest.fixture
def notes(folder):
    """True at line 4, and false at line 7."""
    (folder / "notes").mkdir()
    (folder / "notes/tails.md").write_text(NOTES, encoding="utf-8")
    return folder / "notes/tails.md"
