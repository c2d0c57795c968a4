"""A title may hold a hypothesis, as "Markov, non-negative case" does. It never says what is claimed."""

from __future__ import annotations

import re
from collections.abc import Callable

from theorems.notes.reading.context.hypotheses import LAWS, Setting
from theorems.notes.reading.notation.trees import ZERO
from theorems.notes.reading.prose.contents import contents_of
from theorems.notes.reading.prose.facts import Fact


def _is_a_law(fact: Fact) -> bool:
    return fact.kind in ("~", "sub-gaussian", "in", "martingale", *LAWS)


#: Words of a title, and what the statement must then say for them to add nothing.
_ECHOES: dict[str, Callable[[Fact], bool]] = {
    r"non-?\s?negative|positive": lambda fact: (
        _is_a_law(fact) or (fact.terms[0] == ZERO and _has_capital(fact))
    ),
    r"bounded": lambda fact: (
        _is_a_law(fact) or fact.kind == "differences" or (fact.kind == "<=" and _has_capital(fact))
    ),
    r"independent|i\.?i\.?d": lambda fact: fact.kind == "independent",
    r"cent[er]+d|zero.mean|mean.zero": lambda fact: fact.kind == "~" or fact.terms[-1] == ZERO,
    r"symmetric": lambda fact: fact.kind in ("symmetric", "rademacher", "~"),
    r"gaussian|normal|bernoulli|binomial|poisson|rademacher": _is_a_law,
    r"case|small|large(?! deviation)|regime": lambda _: False,
}


def _has_capital(fact: Fact) -> bool:
    return any(name[0].isupper() for name in fact.stems)


def add_title(setting: Setting, title: str) -> None:
    if "$" in title:
        contents = contents_of(title, is_hypothesis=True)
        setting.facts += (fact for fact in contents.facts if fact.kind in ("<", "<=", "in", "=", "~"))
    has_chance = any(fact.kind in ("random", "~") for fact in setting.facts)
    for words, is_echo in _ECHOES.items() if has_chance else ():
        if (found := re.search(rf"(?i)\b(?:{words})\b", title)) and not any(map(is_echo, setting.facts)):
            setting.doubts.append(f"its title says “{found[0]}”, which may be a hypothesis")
