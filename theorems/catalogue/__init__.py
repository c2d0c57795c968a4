"""The catalogue: every claim at the top level of a module in this folder, alone or in a list.

A module is one topic, named by the first line of its docstring.
"""

from __future__ import annotations

import difflib
import importlib
import pkgutil
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from theorems.claims.claim import Claim
from theorems.claims.collecting import by_id, claims_in
from theorems.errors import InputError

__all__ = ["Topic", "entries", "lookup", "misstatements", "search", "topics"]


@dataclass(frozen=True)
class Topic:
    title: str
    module: str
    claims: tuple[Claim, ...]


def module_names() -> list[str]:
    found = pkgutil.iter_modules(__path__)
    return sorted(f"{__name__}.{each.name}" for each in found if not each.name.startswith("_"))


@cache
def topic(module_name: str) -> Topic:
    """One module's claims, without those that it imports from another topic."""
    module = importlib.import_module(module_name)
    folder = Path(__file__).parent
    others = {str(folder / f"{name.rpartition('.')[2]}.py") for name in module_names() if name != module_name}
    own = (claim for claim in claims_in(vars(module)) if claim.location[0] not in others)
    title = (module.__doc__ or module_name).strip().splitlines()[0].rstrip(".")
    return Topic(title, module_name, tuple(own))


def topics() -> list[Topic]:
    return [topic(name) for name in module_names()]


@cache
def entries() -> dict[str, Claim]:
    """Every claim by its id, known misstatements included."""
    return by_id(claim for each in topics() for claim in each.claims)


def lookup(id: str) -> Claim:
    """The catalogue's claim with this id."""
    if id not in entries():
        raise unknown(id, entries())
    return entries()[id]


def unknown(id: str, known: Iterable[str]) -> InputError:
    """The error for an id that is not among `known`."""
    close = difflib.get_close_matches(str(id), known, n=4)
    hint = f"did you mean {', '.join(close)}?" if close else "`theorems list` shows them all"
    return InputError(f"the catalogue has no claim {id!r}; {hint}")


def misstatements(claim: Claim) -> list[Claim]:
    """The known wrong forms of a claim."""
    return [each for each in entries().values() if each.misstates == claim.id]


def search(*words: str) -> list[Topic]:
    """The topics, cut down to the claims that mention every word."""

    def matches(claim: Claim, title: str) -> bool:
        text = _plain(f"{title} {claim.id} {claim.title} {claim.note} {claim.extremal}")
        return all(_plain(word) in text for word in words)

    kept = ((each, tuple(claim for claim in each.claims if matches(claim, each.title))) for each in topics())
    return [Topic(each.title, each.module, claims) for each, claims in kept if claims]


def _plain(text: str) -> str:
    """Without case, accents or kinds of dash, so that `levy` finds Lévy."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("–", "-").replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
