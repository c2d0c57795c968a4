"""Lines of help: reading them from comments and side files, and applying them to passages."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from theorems.errors import InputError
from theorems.notes.assembly import Draft
from theorems.notes.files import Sources, Unreadable, numbered, real
from theorems.notes.latex.tokens import Report
from theorems.notes.located import Located
from theorems.notes.passages import FORMULA, Document, Help, Origin, Passage

_VERB = re.compile(
    r"\s*(assume only|assume|read|ignore|throughout)\b[\s,:]*(.*?)\s*", re.IGNORECASE | re.DOTALL
)
_QUOTED = r'"[^"]+"|“[^”]+”|\$[^$]+\$'
_READING = re.compile(rf'({_QUOTED})\s+as\s+({_QUOTED}|"")\.?')
_ENTRY = re.compile(
    r'(?P<file>[^":]+?)(?: cell (?P<cell>\d{1,9}))?(?::(?P<line>\d{1,9}))?(?: +"(?P<quote>[^"]+)")?: +(?P<text>.*)'
)
_USAGE = (
    'a help line is `assume ...`, `assume only ...`, `read "..." as "..."`, `ignore` or `throughout, ...`'
)


@dataclass(eq=False)
class Request:
    """A help line as it was written at `origin`, for the passage at a line of `file` or with a quotation."""

    text: str
    origin: Origin
    file: Path
    cell: int | None
    line: int | None
    quote: str | None = None
    is_comment: bool = False
    was_used: bool = field(default=False, init=False)

    def names(self, file: Path) -> bool:
        """A side file gives a path from its own folder, or just the end of one."""
        ending = self.file.parts
        return file == real(self.origin.file.parent / self.file) or file.parts[-len(ending) :] == ending


def _fault(text: str) -> str | None:
    verb = _VERB.fullmatch(text)
    if not verb or (verb[1].lower() == "read" and not _READING.fullmatch(verb[2])):
        return _USAGE
    return None if verb[2] or verb[1].lower() in ("ignore", "assume only") else _USAGE


def read_side_file(path: Path) -> list[Request]:
    try:
        lines = numbered(Sources(real(path).parent).text(path), real(path))
    except Unreadable as error:
        raise InputError(f"the side file {path} {error}") from None
    requests = []
    for origin in lines:
        if not origin.source.strip() or origin.source.lstrip().startswith("#"):
            continue
        entry = _ENTRY.fullmatch(origin.source.strip())
        if not entry:
            raise InputError(
                f'{path}:{origin.line}: an entry is `FILE:LINE: help` or `FILE "quotation": help`'
            )
        if fault := _fault(entry["text"]):
            raise InputError(f"{path}:{origin.line}: {fault}")
        if not (
            entry["line"] or entry["quote"] or entry["text"].lower().startswith(("throughout", "ignore"))
        ):
            raise InputError(
                f"{path}:{origin.line}: say which statement is meant, by its line or a quotation"
            )
        cell, line = (int(number) if number else None for number in entry.group("cell", "line"))
        requests.append(Request(entry["text"], origin, Path(entry["file"]), cell, line, entry["quote"]))
    return requests


def _squeezed(text: str) -> str:
    return "".join(text.split())


class _Helper:
    """Applies the help for one document. `normalise` brings a help line to the form of a passage's text."""

    def __init__(self, drafts: list[Draft], normalise: Callable[[str, Origin], str], report: Report) -> None:
        self.drafts, self.normalise, self.report = drafts, normalise, report
        self.texts = [draft.text() for draft in drafts]
        self.help: dict[int, list[Help]] = {}
        self.standing: dict[int, list[Located]] = {}
        self.by_file: dict[Path, list[int]] = {}
        for index, draft in enumerate(drafts):
            self.by_file.setdefault(draft.ends[0].file, []).append(index)

    def _end(self, index: int) -> tuple[int, int]:
        last = self.drafts[index].ends[1]
        return last.cell or 0, last.line

    def _targets(self, request: Request, indices: list[int], is_standing: bool) -> list[int]:
        if request.quote:
            quote = _squeezed(request.quote)
            written = {i: "".join(line.source for line in self.texts[i].runs()[1]) for i in indices}
            return [index for index in indices if quote in _squeezed(written[index])]
        if request.line is None:
            return indices
        place = (request.cell or 0, request.line)
        following = indices[bisect_left(indices, place, key=self._end) :][:1]
        if request.is_comment or is_standing:
            return following
        return [i for i in following if ((start := self.drafts[i].ends[0]).cell or 0, start.line) <= place]

    def apply(self, request: Request, file: Path) -> None:
        if fault := _fault(request.text):
            self.report(request.origin, fault)
            request.was_used = True
            return
        match = _VERB.fullmatch(request.text)
        assert match is not None
        verb, text = match[1].lower(), match[2]
        indices = self.by_file.get(file, [])
        targets = self._targets(request, indices, verb == "throughout")
        if verb == "throughout" and targets:
            if re.match(r"read\b", text) and (reading := _READING.fullmatch(text[4:].strip())):
                replaced = [
                    self._replace(index, reading, request) for index in indices if index >= targets[0]
                ]
                request.was_used |= any(replaced)
                return
            sentence = self.normalise(f"Throughout, {text.rstrip('.')}.", request.origin)
            self.standing.setdefault(targets[0], []).append(Located.joining([(sentence, request.origin)]))
            request.was_used = True
            return
        for index in (index for index in targets if "$" in self.texts[index].text):
            if verb == "read" and (reading := _READING.fullmatch(text)):
                request.was_used |= self._replace(index, reading, request)
            elif verb in ("assume", "assume only", "ignore"):
                line = Help(verb, self.normalise(text, request.origin), request.origin)  # type: ignore[arg-type]
                self.help.setdefault(index, []).append(line)
                request.was_used = True

    def _replace(self, index: int, reading: re.Match[str], request: Request) -> bool:
        """Apply `read A as B`: between dollar signs to a part of any formula, between quotes to the text."""
        in_formulas = reading[1][0] == "$"
        old, new = (
            self.normalise(side if side[0] == "$" else side[1:-1], request.origin)
            for side in reading.groups()
        )
        if in_formulas:
            old, new = old.strip("$"), f" {new.replace('$', '')} "
        parts = re.findall(r"\\[a-zA-Z]+|\S", old)
        if not parts:
            return False
        whole = r"(?![a-zA-Z])" if old[-1].isalpha() and (len(parts[-1]) > 1 or not in_formulas) else ""
        wanted = r"\s*".join(map(re.escape, parts)) + whole
        # Commands are stepped over, so that the `t` of `\theta` is no match for `t`.
        pattern = re.compile(
            rf"(?P<old>{wanted})|\\[a-zA-Z]+" if in_formulas else rf"(?<![\w\\])(?P<old>{wanted})"
        )

        def replaced(text: Located) -> Located:
            return text.sub(pattern, lambda found: new if found["old"] else found[0])

        before = self.texts[index]
        after = (
            before.sub(FORMULA, lambda found: replaced(before[slice(*found.span())]))
            if in_formulas
            else replaced(before)
        )
        self.texts[index] = after = after.sub(re.compile("  +"), " ")
        if after.text != before.text:
            self.help.setdefault(index, []).append(Help("read", f"read {reading[0]}", request.origin))
        return after.text != before.text

    def document(self) -> Document:
        document = Document()
        for index, draft in enumerate(self.drafts):
            blocks = [(text, "assumption", "", ()) for text in self.standing.get(index, ())]
            for text, kind, title, lines in (
                *blocks,
                (self.texts[index], draft.kind, draft.title, self.help.get(index, ())),
            ):
                if text.text:
                    offsets, origins = text.runs()
                    document.passages.append(
                        Passage(
                            text.text,
                            kind,
                            title,
                            tuple(lines),
                            draft.section,
                            draft.slide,
                            offsets,
                            origins,
                            document,
                            len(document.passages),
                        )  # type: ignore[arg-type]
                    )
        return document


def helped_document(
    drafts: list[Draft], requests: list[Request], normalise: Callable[[str, Origin], str], report: Report
) -> Document:
    """The finished document. Each request that finds its passage is marked as used."""
    helper = _Helper(drafts, normalise, report)
    for request in requests:
        for file in [request.file] if request.is_comment else filter(request.names, helper.by_file):
            helper.apply(request, file)
    return helper.document()
