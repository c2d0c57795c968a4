"""Text in which every character remembers its source line, through any rewriting."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from theorems.notes.passages import Origin


@dataclass(frozen=True, slots=True)
class Located:
    text: str
    origins: list[Origin]

    @staticmethod
    def joining(pieces: Iterable[tuple[str, Origin]]) -> Located:
        texts: list[str] = []
        origins: list[Origin] = []
        for text, origin in pieces:
            texts.append(text)
            origins += [origin] * len(text)
        return Located("".join(texts), origins)

    def __getitem__(self, span: slice) -> Located:
        return Located(self.text[span], self.origins[span])

    def runs(self) -> tuple[tuple[int, ...], tuple[Origin, ...]]:
        """The offsets at which the source line changes, and the line from each one on."""
        offsets, position = [], 0
        for _, run in groupby(self.origins, id):
            offsets.append(position)
            position += len(list(run))
        return tuple(offsets), tuple(self.origins[offset] for offset in offsets)

    def pieces(self) -> list[tuple[str, Origin]]:
        offsets, origins = self.runs()
        ends = (*offsets[1:], len(self.text))
        return [(self.text[a:b], origin) for a, b, origin in zip(offsets, ends, origins, strict=False)]

    def sub(
        self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str | Located]
    ) -> Located:
        """Like `re.sub`, with a literal replacement. New text takes the line of what it replaces."""
        texts: list[str] = []
        origins: list[Origin] = []
        position = 0
        for match in pattern.finditer(self.text) if self.text else ():
            new = replacement if isinstance(replacement, str) else replacement(match)
            if isinstance(new, str):
                new = Located(new, [self.origins[min(match.start(), len(self.text) - 1)]] * len(new))
            texts += (self.text[position : match.start()], new.text)
            origins += self.origins[position : match.start()] + new.origins
            position = match.end()
        if not texts:
            return self
        return Located("".join(texts) + self.text[position:], origins + self.origins[position:])

    def strip(self, characters: str = " \n") -> Located:
        start = len(self.text) - len(self.text.lstrip(characters))
        return self[start : len(self.text.rstrip(characters))]

    def between(self, before: str, after: str) -> Located:
        origins = self.origins[:1] * len(before) + self.origins + self.origins[-1:] * len(after)
        return Located(before + self.text + after, origins) if self.text else self
