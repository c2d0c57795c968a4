"""What a check finds. Plain data: numbers are decimal strings, since 1e-400 is no JSON float."""

from dataclasses import asdict, dataclass, field
from importlib import import_module
from typing import Any, Literal, Self

Verdict = Literal["refuted", "proved", "survived", "doubted", "inconclusive", "unread"]


@dataclass(frozen=True)
class Witness:
    """One case and the two sides there. In a refutation the relation fails; `closest` uses it too."""

    #: Each variable's value, as a reader needs it.
    parameters: dict[str, Any]
    lhs: str
    rhs: str
    relation: str = "<="
    #: The confidence interval of each average that was sampled. `lhs` and `rhs` use their cautious ends.
    intervals: dict[str, list[str]] = field(default_factory=dict)
    #: The search's choices, from which the case is built again.
    choices: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Searched:
    """How far a search went."""

    cases: int = 0
    exact: int = 0
    sampled: int = 0
    #: The smallest probability that was computed, and the largest whole number that a variable took.
    smallest_probability: str | None = None
    largest_size: int | None = None
    #: In the closest case, the smaller side over the larger; and for tails, the ratio of their logs.
    closest_ratio: str | None = None
    closest_exponent_ratio: str | None = None


@dataclass(frozen=True)
class Sharp:
    """A bracket on a constant. Only `refuted_at` is rigorous: `survived_at` is what the search left."""

    refuted_at: str | None
    survived_at: str | None
    extremal: Witness | None = None


@dataclass(frozen=True)
class Repair:
    """A change that was itself checked, and survived."""

    description: str
    statement: str
    constants: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Curve:
    """Both sides along one variable. Sides are log10 values; None where one is not positive or known."""

    variable: str
    x: list[float]
    lhs: list[float | None]
    rhs: list[float | None]
    crossing: float | None = None


@dataclass(frozen=True)
class Result:
    id: str
    statement: str
    verdict: Verdict
    expected: Literal["true", "false"] = "true"
    evidence: Literal["exact", "statistical"] | None = None
    flags: list[str] = field(default_factory=list)
    witness: Witness | None = None
    #: Why it is inconclusive, doubted or unread, or how it was proved; that no repair was found.
    reason: str | None = None
    #: Set if the claim itself is broken. The verdict is then `inconclusive`.
    error: str | None = None
    #: The chance that this check refutes a true claim: 0 if it ran no statistical test.
    false_alarm_bound: float = 0.0
    latex: str = ""
    constants: dict[str, str] = field(default_factory=dict)
    file: str | None = None
    line: int | None = None
    cell: int | None = None
    closest: Witness | None = None
    searched: Searched | None = None
    proved_on: str | None = None
    sharp: dict[str, Sharp] = field(default_factory=dict)
    #: For each constant, the smallest relative tightening that was caught; None if none was.
    mutations: dict[str, str | None] = field(default_factory=dict)
    #: For a limit or an unspecified constant: the rows of the family that was followed.
    trend: list[dict[str, str]] = field(default_factory=list)
    repair: Repair | None = None
    curve: Curve | None = None
    #: From notes: the source line, what the reader supplied, a witness found without the clause that
    #: was not understood, a help line to add, and the statement's identity in a baseline.
    source: str | None = None
    assumptions: list[str] = field(default_factory=list)
    lead: Witness | None = None
    suggestion: str | None = None
    fingerprint: str | None = None

    @property
    def as_expected(self) -> bool:
        """Whether a true claim held, or a known misstatement was caught."""
        good = ("proved", "survived") if self.expected == "true" else ("refuted", "doubted")
        return self.verdict in good

    def plot(self) -> Any:
        """A matplotlib figure of both sides. Reports load only when one is used."""
        return import_module("theorems.reports.notebook").plot(self)

    def _repr_html_(self) -> str:
        return str(import_module("theorems.reports.notebook").result_html(self))

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, record: dict[str, Any]) -> Self:
        fields = dict(record)
        parts = {"searched": Searched, "repair": Repair, "curve": Curve}
        for name, kind in (parts | dict.fromkeys(("witness", "closest", "lead"), Witness)).items():
            if fields.get(name) is not None:
                fields[name] = kind(**fields[name])
        fields["sharp"] = {
            name: Sharp(**{**bracket, "extremal": bracket.get("extremal") and Witness(**bracket["extremal"])})
            for name, bracket in fields.get("sharp", {}).items()
        }
        return cls(**fields)
