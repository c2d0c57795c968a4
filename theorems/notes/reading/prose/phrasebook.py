"""Finds the phrases of the tables in a stream of words, longest first."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from theorems.notes.reading.notation.formulas import Formula
from theorems.notes.reading.notation.trees import ONE, TWO, ZERO, Tree, symbol
from theorems.notes.reading.prose import cues, descriptions
from theorems.notes.reading.prose.words import Item, Word, normal_form

#: Formulas that a pattern spells as words.
_SPELT = {
    ZERO: "zero",
    ONE: "one",
    TWO: "two",
    Tree("over", (ZERO, ONE)): "0/1",
    Tree("over", (ONE, TWO)): "1/2",
    Tree("over", (ONE, TWO), "frac"): "1/2",
    symbol("χ"): "χ",
}
_PUNCTUATION = {",": "comma", ";": "and", ":": "colon", "(": "comma", ")": "comma", ".": "stop", "\n": "line"}


class Phrase(NamedTuple):
    """`role` is a cue's, a punctuation mark's, `description`, `filler`, `formula` or `unknown`."""

    role: str
    start: int
    end: int
    #: A description's meaning; otherwise the words.
    text: str = ""
    slots: tuple[Formula, ...] = ()
    is_capital: bool = False
    words: tuple[str, ...] = ()


@dataclass
class _Node:
    following: dict[str, _Node] = field(default_factory=dict)
    entry: tuple[str, str, tuple[str, ...]] | None = None


def wordings(pattern: str) -> list[tuple[str, ...]]:
    """Every sequence of words that a pattern stands for."""
    parts = re.findall(r"\\[()]|[][()|]|[^][()|\s]+", pattern)[::-1]

    def choice() -> list[tuple[str, ...]]:
        done: list[tuple[str, ...]] = []
        current: list[tuple[str, ...]] = [()]
        while parts and (part := parts.pop()) not in (")", "]"):
            if part == "|":
                done, current = done + current, [()]
                continue
            word = part if part == "NAME" or part.startswith(("$", "a.")) else normal_form(part.lstrip("\\"))
            options = choice() if part == "(" else [*choice(), ()] if part == "[" else [(word,)]
            current = [before + option for before in current for option in options]
        return done + current

    return choice()


@cache
def _root() -> _Node:
    entries = [
        *((pattern, "filler", "") for pattern in cues.FILLERS),
        *((pattern, "description", meaning) for pattern, meaning in descriptions.DESCRIPTIONS.items()),
        *((pattern, role, "") for role, patterns in cues.CUES.items() for pattern in patterns),
    ]
    root = _Node()
    for pattern, role, meaning in entries:
        for wording in wordings(pattern):
            node = root
            for word in wording:
                node = node.following.get(word) or node.following.setdefault(word, _Node())
            node.entry = (role, meaning, wording)
    return root


def _keys(item: Item) -> Iterator[str]:
    """The words of a pattern that the item can be, the most particular first."""
    if isinstance(item, Word):
        yield item.text
        return
    if not item.signs and item.sides[0] in _SPELT:
        yield _SPELT[item.sides[0]]
    if not item.signs and (item.sides[0].op, item.sides[0].text) == ("times", "x"):
        yield "$shape"
    yield item.sort
    # A slot may hold `0 < p < 1`, but must not swallow a result.
    if item.sort in ("$term", "$relation", "$set") and (item.is_condition or not item.is_inequality):
        yield "$"


def phrases_of(items: Sequence[Item]) -> Iterator[Phrase]:
    at, previous = 0, ""
    while at < len(items):
        first, length, entry = items[at], 1, None
        nodes, reach = [_root()], at
        while nodes and reach < len(items):
            keys = list(_keys(items[reach]))
            nodes = [node.following[key] for node in nodes for key in keys if key in node.following]
            reach += 1
            if found := next((node.entry for node in nodes if node.entry), None):
                length, entry = reach - at, found
        span = items[at : at + length]
        words = " ".join(item.text for item in span if isinstance(item, Word))
        unmatched = "formula" if isinstance(first, Formula) else _PUNCTUATION.get(words, "unknown")
        role, meaning, wording = entry or (unmatched, "", ("$",))
        slots = tuple(
            item
            for item, word in zip(span, wording, strict=True)
            if isinstance(item, Formula) and "$" in word
        )
        if words == "denote" and (not at or isinstance(items[at - 1], Word)):
            role = "suppose"
        elif words == "set" and previous in ("description", "be", "unknown"):
            role = "unknown"
        previous = previous if role == "filler" else role
        text = meaning if role == "description" else words
        yield Phrase(
            role,
            first.start,
            span[-1].end,
            text,
            slots,
            isinstance(first, Word) and first.is_capital,
            tuple(words.split()),
        )
        at += length
