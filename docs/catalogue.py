"""Writes docs/catalogue.md from the code: `python docs/catalogue.py`."""

import importlib
import re
from collections.abc import Iterator
from pathlib import Path

from theorems import Claim, catalogue

PAGE = Path(__file__).with_suffix(".md")
OPENING = """# The catalogue

{theorems} theorems and {slips} known misstatements. `theorems check` tests them all: each theorem must
hold, and each misstatement must be caught. [Smallest changes](smallest-changes.md) shows how far each
constant could be tightened before a check noticed.

| to | run |
| --- | --- |
| find an entry | `theorems list WORD` |
| print one | `theorems show ID` |
| check it with another constant | `theorems check ID --set c=0.505` |
| use it from Python | `theorems.lookup("ID")` |

A statement that ranges "among" some objects is tried on those of a [strategy](strategies.md).
`python docs/catalogue.py` writes this page from `theorems/catalogue/`.
"""


def escaped(text: str) -> str:
    """Prose as Markdown. Backticks stay, and so does whatever lies between them."""
    parts = " ".join(text.split()).split("`")
    parts[::2] = [
        re.sub(r"[\\*$<]|(?<![^\W_])_|_(?![^\W_])|\](?=\()", r"\\\g<0>", part) for part in parts[::2]
    ]
    return "`".join(parts)


def anchor(title: str) -> str:
    return re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")


def theorems_of(topic: catalogue.Topic) -> list[Claim]:
    return [claim for claim in topic.claims if claim.expected == "true"]


def entry(claim: Claim) -> Iterator[str]:
    yield f"### {escaped(claim.title or claim.id)}"
    yield f"`{claim.id}`"
    yield f"> {escaped(claim.statement)}"
    if claim.note:
        yield escaped(claim.note)
    if claim.extremal:
        yield f"Extremal case: {escaped(claim.extremal)}"
    if slips := catalogue.misstatements(claim):
        yield "\n".join(f"- False: `{slip.id}`. {escaped(slip.note)}" for slip in slips)


def blocks() -> Iterator[str]:
    expected = [claim.expected for claim in catalogue.entries().values()]
    yield OPENING.format(theorems=expected.count("true"), slips=expected.count("false")).rstrip()
    rows = (
        f"| [{each.title}](#{anchor(each.title)}) | {len(theorems_of(each))} |" for each in catalogue.topics()
    )
    yield "\n".join(("| topic | theorems |", "| --- | ---: |", *rows))
    for topic in catalogue.topics():
        yield f"## {topic.title}"
        yield from map(escaped, (importlib.import_module(topic.module).__doc__ or "").split("\n\n")[1:])
        for claim in theorems_of(topic):
            yield from entry(claim)


def page() -> str:
    return "\n\n".join(blocks()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
