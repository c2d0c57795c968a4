"""Formulas as MathML, which browsers typeset with no script, font download or network request."""

import re
from functools import lru_cache
from html import unescape
from html.entities import html5
from unicodedata import normalize
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

# The converter passes links, styles and raw text through, so its tree is written out here, by these lists.
TAGS = {"mi", "mn", "mo", "mtext", "mspace", "mfrac", "msqrt", "mroot", "msub", "msup", "msubsup"}
TAGS |= {"munder", "mover", "munderover", "mstyle", "mtable", "mtr", "mtd"}
ATTRIBUTES = {"stretchy", "fence", "form", "width", "linethickness", "mathvariant", "minsize", "maxsize"}
RELATIONS = set("≤≥<>=≠")
BRACKETS = set("()[]|‖∥⌊⌋⌈⌉")
OPENINGS = RELATIONS | set("([,")
TALL = {"mfrac", "munder", "munderover", "msubsup", "mtable"}
FORMULA = re.compile(r"\$([^$]+)\$")
SCRIPTED = re.compile(r"(\w)([₀-₉]*)([²³]?)")
NAME = re.compile(r"\\mathrm\{([\w\\ ']+)\}")


def _written(node: Element, stretch: bool = False, opening: bool = False) -> Markup:
    """`stretch` says that the node's row is tall, and `opening` that nothing but a bracket precedes it."""
    tag = node.tag if node.tag in TAGS else "mrow"
    text = unescape(node.text or "")
    attributes = {name: value for name, value in node.attrib.items() if name in ATTRIBUTES}
    # Browsers pad a bracket that could stretch, even around one line of text.
    if tag == "mo" and text in BRACKETS and "minsize" not in attributes:
        attributes["stretchy"] = "true" if stretch and "fence" in attributes else "false"
    if tag == "mo" and text == "−" and opening:
        attributes["form"] = "prefix"
    children = Markup().join(_children(node))
    written = Markup().join(Markup(' {}="{}"').format(*each) for each in attributes.items())
    return Markup("<{0}{1}>{2}{3}</{0}>").format(tag, written, text, children)


def _children(row: Element) -> list[Markup]:
    tall = any(part.tag in TALL for part in row.iter())
    firsts = [
        True,
        *(child.get("form") == "prefix" or unescape(child.text or "") in OPENINGS for child in row),
    ]
    return [_written(child, tall, first) for child, first in zip(row, firsts, strict=False)]


def _name(found: re.Match[str]) -> str:
    """`c₁` and `σ²` are letters with scripts. Any other name is one word, and no product of its letters."""
    if scripted := SCRIPTED.fullmatch(found[1]):
        letter, below, above = scripted[1], normalize("NFKC", scripted[2]), normalize("NFKC", scripted[3])
        return "{" + letter + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "") + "}"
    return r"\text{" + found[1].replace("\\", "") + "}"


@lru_cache(maxsize=4096)
def formula(latex: str, display: bool = False) -> Markup:
    """A displayed formula is cut before each relation sign, so that a narrow page can wrap it there."""
    try:
        [row] = convert_to_element(NAME.sub(_name, latex), display="block" if display else "inline")
        pieces = [Markup()]
        for node, written in zip(row, _children(row), strict=True):
            if display and pieces[-1] and unescape(node.text or "") in RELATIONS:
                pieces.append(Markup("<mspace></mspace>"))
            pieces[-1] += written
    except Exception:  # the converter's errors have no common base
        return Markup("<code>{}</code>").format(latex)
    style = Markup(' displaystyle="true"' if display else "")
    return Markup().join(Markup("<math{}><mrow>{}</mrow></math>").format(style, piece) for piece in pieces)


def letter(name: str) -> str:
    """A variable's name as its formula shows it: `sigma` is σ."""
    found = html5.get("epsilon;" if name == "eps" else f"{name};", "")
    return found if len(name) > 1 and "Α" <= found <= "ϵ" else name


def prose(text: str) -> Markup:
    """Text with `$...$` formulas."""
    parts = FORMULA.split(text)
    return Markup().join(formula(part) if index % 2 else escape(part) for index, part in enumerate(parts))


def split_statement(latex: str) -> tuple[str, str]:
    """A statement's hypotheses, and its closing formula without the dollar signs."""
    last = re.search(r"\$([^$]+)\$\s*$", latex)
    return (latex[: last.start()].strip(), last[1]) if last else (latex, "")
