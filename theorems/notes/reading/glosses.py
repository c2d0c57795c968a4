"""Words that only name what a formula defines, as in "let $v = ...$ be the variance of the sum"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from theorems.notes.reading import phrases
from theorems.notes.reading.formulas import DEFINITIONS
from theorems.notes.reading.phrasebook import Phrase
from theorems.notes.reading.trees import is_symbol

LONGEST_GLOSS = 10
_DEFINITE = re.compile(r"\s*(?:the|its|their|our)\b")
_NAMING_ROLES = ("unknown", "sum", "average", "their sum", "their average")
_INTRODUCING_ROLES = ("suppose", "where", "with", "and", "comma", "for", "then", "")
_PLAIN_MEANINGS = ("random", "random; introduced", "random; sampled", "real", "function", "fixed")


def without_glosses(sentence: Sequence[Phrase], text: str) -> list[Phrase]:
    dropped: set[int] = set()
    for at, phrase in enumerate(sentence):
        if not _is_definition(phrase):
            continue
        following = sentence[at + 1] if at + 1 < len(sentence) else None
        if following and following.role == "be" and _DEFINITE.match(text, following.end):
            end = _extent(sentence, at + 2, 1)
            if end == len(sentence) or sentence[end].role not in ("description", "formula", "be", *_NAMING_ROLES):
                dropped.update(range(at + 1, end))
        before = at - 1 - (at > 1 and sentence[at - 1].role in ("be", "colon"))
        start = _extent(sentence, before, -1)
        if start < before and (sentence[start].role if start >= 0 else "") in _INTRODUCING_ROLES:
            if all(each.role != "formula" for each in sentence[start + 1 : at]):
                dropped.update(range(start + 1, at))
    return [phrase for at, phrase in enumerate(sentence) if at not in dropped]


def _is_definition(phrase: Phrase) -> bool:
    if phrase.role != "formula" or not (formula := phrase.slots[0]).signs or formula.is_refused:
        return False
    head = formula.sides[0]
    head = head.args[0] if head.op in ("power", "times") else head
    return formula.signs[0].text in DEFINITIONS and is_symbol(head) and formula.sides[1].op != "family"


def _extent(sentence: Sequence[Phrase], start: int, step: int) -> int:
    """The position of the first phrase from `start` on that is more than a name."""
    at = start
    while 0 <= at < len(sentence) and abs(at - start) < LONGEST_GLOSS and _only_names(sentence[at]):
        at += step
    return at


def _only_names(phrase: Phrase) -> bool:
    if any(slot.signs or slot.is_refused for slot in phrase.slots):
        return False
    if phrase.role == "description":
        return phrase.text in _PLAIN_MEANINGS or phrase.text.startswith(("$X =", "$X^2 ="))
    return phrase.role == "formula" or (phrase.role in _NAMING_ROLES and phrase.text not in phrases.HYPOTHESIS_WORDS)
