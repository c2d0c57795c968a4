"""Results on a terminal. Users' text only ever enters as `Text`, so it is never read as markup."""

from collections import Counter
from collections.abc import Iterable
from typing import TextIO

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from theorems.reports import wording
from theorems.reports.document import Entry, Run, place
from theorems.results import Result

COLOURS = {
    "refuted": "bold red",
    "doubted": "bold magenta",
    "inconclusive": "bold yellow",
    "unread": "yellow",
    "survived": "green",
    "proved": "bold green",
}
LABEL_WIDTH = 10
GIST_WIDTH = 110
# A run this short explains every claim, not only those that need attention.
FEW = 3


class Screen:
    def __init__(self, file: TextIO) -> None:
        self.console = Console(file=file, highlight=False, emoji=False, markup=False)

    def line(self, *parts: str | tuple[str, str], cut: bool = False) -> None:
        """One line of (text, style) pieces. It is `cut` at the edge, or left for the terminal to wrap."""
        styled = ((part, "") if isinstance(part, str) else part for part in parts)
        pieces = [(wording.inert(piece), style) for piece, style in styled]
        if not self.console.is_terminal:
            print("".join(piece for piece, _ in pieces).rstrip(), file=self.console.file)
            return
        text = Text.assemble(*pieces)
        text.rstrip()
        self.console.print(text, soft_wrap=not cut, no_wrap=True, overflow="ellipsis" if cut else None)

    def facts(self, facts: Iterable[tuple[str, str]]) -> None:
        for label, fact in facts:
            # A command must stay on one line, to be copied.
            if label == "replay" or not self.console.is_terminal:
                indented = fact.replace("\n", "\n" + " " * (LABEL_WIDTH + 3))
                self.line((f"  {label:<{LABEL_WIDTH}} ", "dim"), indented)
                continue
            row = Table.grid(padding=(0, 1))
            row.add_column(width=LABEL_WIDTH, style="dim")
            row.add_column(overflow="fold", style="bold" if label in ("witness", "repair", "error") else "")
            row.add_row(label, Text(wording.inert(fact)))
            self.console.print(Padding(row, (0, 0, 0, 2), expand=False))

    def entry(self, entry: Entry) -> None:
        result = entry.result
        verdict = (wording.outcome(result), colour(result))
        if result.source is not None:
            self.line((f"{place(result)}: ", "bold"), verdict, f"  {wording.title(entry)}")
        else:
            self.line((f"{result.id}: ", "bold"), verdict, (f"  {place(result)}", "dim"))
        self.facts(wording.facts(entry))
        self.line()

    def table(self, entries: list[Entry]) -> None:
        uses = Counter(entry.result.id for entry in entries)

        def named(result: Result) -> str:
            if result.source is not None:
                return place(result)
            return result.id if uses[result.id] == 1 else f"{result.id} ({place(result)})"

        names = [named(entry.result) for entry in entries]
        width = min(48, max(map(len, names), default=0))
        for name, entry in zip(names, entries, strict=True):
            result = entry.result
            gist = " ".join(wording.gist(result).split())
            if result.expected == "false":
                gist = f"{'as expected' if result.as_expected else 'MISSED'}; {gist}"
            if entry.baseline == "known":
                gist = f"{wording.BASELINE['known']}; {gist}"
            gist = gist if len(gist) <= GIST_WIDTH else gist[: GIST_WIDTH - 1] + "…"
            verdict = f"{'error' if result.error else result.verdict:<{LABEL_WIDTH + 3}}"
            self.line((verdict, colour(result)), f"{name:<{width}}  ", (gist, "dim"), cut=True)
            if result.source is not None:
                self.facts(fact for fact in wording.facts(entry) if fact[0] in ("read as", "assuming"))
        if entries:
            self.line()

    def run(self, run: Run, verbose: bool = False) -> None:
        def explained(entry: Entry) -> bool:
            result = entry.result
            asked_for = verbose or len(run.entries) <= FEW or result.sharp or result.mutations
            return bool(asked_for or run.needs_attention(entry) or result.verdict == "unread")

        if run.command == "check" and len(run.entries) > FEW:
            self.table(run.entries)
        for entry in filter(explained, run.worst_first()):
            self.entry(entry)
        if run.command == "audit":
            self.table([entry for entry in run.worst_first() if not explained(entry)])
        if run.command != "replay":
            self.line(wording.tally(run))
            self.line((wording.conditions(run), "dim"))
        self.line((wording.conclusion(run), "bold red" if run.exit_code else "bold green"))


def colour(result: Result) -> str:
    if result.expected == "false" and not result.error:
        return "green" if result.as_expected else "bold red"
    return "bold red" if result.error else COLOURS[result.verdict]
