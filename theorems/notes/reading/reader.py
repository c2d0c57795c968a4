"""Reads each inequality of a passage with the hypotheses that are in force at it."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from theorems.notes.passages import Passage
from theorems.notes.reading import repairs
from theorems.notes.reading.choices import Choices
from theorems.notes.reading.context import add_context, contents_in
from theorems.notes.reading.conventions import Conventions
from theorems.notes.reading.drafts import Draft, drafted
from theorems.notes.reading.facts import Assertion, Contents, Fact
from theorems.notes.reading.hypotheses import Setting, is_definition, own_setting, subject_of
from theorems.notes.reading.links import Link, links_of
from theorems.notes.reading.readings import Reading
from theorems.notes.reading.sentences import contents_of
from theorems.notes.reading.trees import Refusal

MOST_FACTS = 200
_LOST = r"\unreadable"


def read(passage: Passage) -> list[Reading]:
    """Every inequality that the passage asserts, in order. Hypotheses and definitions assert nothing."""
    if passage.kind in ("definition", "assumption") or "$" not in passage.text:
        return []
    contents = contents_in(passage)
    helps = [contents_of(each.text, is_hypothesis=True) for each in passage.help if each.verb.startswith("assume")]
    conventions = Conventions(passage)
    readings = [
        _reading(passage, link, partial(_setting, passage, contents, helps, assertion, link), conventions)
        for assertion in contents.assertions
        for link in links_of(assertion)
    ]
    return sorted(readings, key=lambda reading: reading.offset)


def _setting(passage: Passage, contents: Contents, helps: list[Contents], assertion: Assertion, link: Link) -> Setting:
    trees = [link.relation]
    is_replaced = any(each.verb == "assume only" for each in passage.help)
    setting = Setting() if is_replaced else own_setting(contents, assertion, trees, is_theorem=passage.kind == "theorem")
    helped = [fact for each in helps for fact in each.facts]
    redefined = {subject_of(fact) for fact in helped if is_definition(fact)}
    setting.facts = helped + [f for f in setting.facts if not (is_definition(f) and subject_of(f) in redefined)]
    setting.gaps = [gap for each in helps for gap in each.gaps] + setting.gaps
    if not is_replaced:
        add_context(setting, passage, trees)
    if helps:
        # Whoever wrote the line has vouched for the hypotheses.
        setting.doubts.clear()
    if _LOST in passage.text:
        raise Refusal("part of its text could not be read")
    if len(setting.facts) > MOST_FACTS:
        raise Refusal(f"it has more than {MOST_FACTS} hypotheses")
    return setting


def _reading(passage: Passage, link: Link, find_setting: partial[Setting], conventions: Conventions) -> Reading:
    reading = Reading(link.offset, passage.text[slice(*link.span)].strip().replace("$", ""))
    if link.relation.op == "refused":
        return replace(reading, unread=link.relation.text, suggestion="read $...$ as $...$")
    setting = Setting()
    try:
        setting = find_setting()
        usual = Choices()
        drafts = [drafted(link.relation, setting.facts, conventions, usual)]
        drafts += (drafted(link.relation, setting.facts, conventions, other) for other in usual.other_conventions())
    except Refusal as refusal:
        if setting.gaps and not refusal.clause:
            return replace(reading, unread="a clause is not understood", clause=setting.gaps[0].text, suggestion=_rewording(setting))
        suggestion = f"assume {refusal.remedy}" if refusal.remedy else _rewording(setting)
        return replace(reading, unread=refusal.reason, clause=refusal.clause, suggestion=suggestion)
    first = drafts[0].alternative.claim
    if setting.gaps:
        gap = setting.gaps[0]
        return replace(reading, unread="a clause is not understood", clause=gap.text, lead=first, suggestion=_rewording(setting))
    doubts = [*setting.doubts, *(doubt for draft in drafts for doubt in draft.doubts)]
    return replace(
        reading,
        alternatives=tuple(draft.alternative for draft in drafts),
        fallbacks=tuple(draft.alternative for draft in _other_parses(link, setting.facts, conventions, usual)),
        doubt=doubts[0] if doubts else "",
        assumptions=tuple(dict.fromkeys((*drafts[0].assumptions, *setting.notes))),
        suggestion=_rewording(setting) if doubts else "",
        repairs=partial(repairs.candidates, first),
    )


def _other_parses(link: Link, facts: list[Fact], conventions: Conventions, usual: Choices) -> Iterator[Draft]:
    for choices in usual.other_parses():
        with suppress(Refusal):
            yield drafted(link.relation, facts, conventions, choices)


def _rewording(setting: Setting) -> str:
    """A help line with the hypotheses that were understood, for the author to complete."""
    clauses = dict.fromkeys(fact.clause for fact in setting.facts if not fact.clause.unknown)
    understood = [clause.text.replace("\n", " ") for clause in clauses if clause.text.count("$") % 2 == 0]
    return "assume only " + ", ".join([*filter(None, understood), "..."])
