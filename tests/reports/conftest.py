"""A run with every kind of result, and text that would do harm if a report took it for markup."""

import math

import pytest

from theorems.reports.document import Entry, Problem, Run
from theorems.results import Curve, Repair, Result, Searched, Sharp, Witness

HOSTILE = (
    '<script>window.hacked = 1</script><img src="x.png"> ]]> [bold]x[/bold] [a](b) '
    "\x1b[2J\x00 50%\n::error::no"
)
GAUSSIAN = (
    r"For $Z$ ~ $\mathrm{normal}\left(0, 1\right)$; real $t > 0$: "
    r"$\mathbb{P}\left(Z \geq t\right) \leq \mathrm{exp}\left(-\frac{3\,{t}^{2}}{5}\right)$"
)


@pytest.fixture(scope="session")
def sample():
    ts = [step / 4 for step in range(1, 41)]
    tails = [math.log10(math.erfc(t / math.sqrt(2)) / 2) for t in ts]
    curve = Curve("t", ts, tails, [-0.6 * t * t / math.log(10) for t in ts], crossing=5.09)
    witness = Witness({"t": 6}, "9.86588e-10", "4.16140e-10", choices={"t": "6"})
    results = [
        Result(
            "square",
            "For real t > 0: 2 t ≤ 1 + t^2",
            "proved",
            evidence="exact",
            latex=r"For real $t > 0$: $2\,t \leq 1 + {t}^{2}$",
            file="notes/one.tex",
            line=3,
            source=r"2t \le 1 + t^2",
            fingerprint="a",
        ),
        Result(
            "markov",
            "P(X ≥ t) ≤ E[X]/t",
            "survived",
            flags=["loose"],
            file="notes/één twee.ipynb",
            line=2,
            cell=4,
            source=r"P(X \ge t) \le E[X]/t",
            fingerprint="b",
            searched=Searched(900, 900, 0, "1.2e-10000", 10**7, "0.99999", "0.5"),
            closest=Witness({"t": 2}, "0.5", "0.5"),
            sharp={"c1": Sharp("0.99", "1", witness)},
            mutations={"c1": "0.01", "c2": None},
        ),
        Result(
            "gaussian-tail",
            "For Z ~ normal(0, 1); real t > 0: P(Z ≥ t) ≤ exp(-3 t^2/5)",
            "refuted",
            evidence="exact",
            witness=witness,
            latex=GAUSSIAN,
            file="notes/a, b.tex",
            line=41,
            source=r"\Pr(Z \ge t) \le e^{-3t^2/5}",
            assumptions=["t > 0"],
            repair=Repair("replace 3/5 by 1/2", "For Z ~ normal(0, 1); real t > 0: P(Z ≥ t) ≤ exp(-t^2/2)"),
            curve=curve,
            fingerprint="c",
        ),
        Result(
            HOSTILE,
            HOSTILE,
            "unread",
            reason=HOSTILE,
            file="notes/one.tex",
            line=9,
            source=HOSTILE,
            fingerprint="d",
        ),
    ]
    entries = [Entry(result, position=position) for position, result in enumerate(results)]
    return Run("audit", 0, 1e-12, "default", entries, [Problem(HOSTILE, "notes/one.tex", 7, fatal=False)])
