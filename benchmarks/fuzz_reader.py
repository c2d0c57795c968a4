"""Coverage-guided fuzzing of the reader, from a file's text to claims. Needs `pip install atheris`.

    python benchmarks/fuzz_reader.py -max_total_time=600

Options are libFuzzer's. An exception, or an input that takes over 10 seconds, stops the run and is saved
in the working folder; name that file to run it again.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["theorems"]):
    from theorems.notes.loading import passages_of
    from theorems.notes.reading import read

ROOT = Path(__file__).resolve().parent.parent
SUFFIXES = (".tex", ".md")
WORDS = [
    r"\newcommand",
    r"\def",
    r"\let",
    r"\iffalse",
    r"\ifx",
    r"\else",
    r"\fi",
    r"\newenvironment",
    r"\NewDocumentCommand",
    r"\DeclarePairedDelimiter",
    r"\begin{align}",
    r"\end{align}",
    r"\begin{lemma}",
    r"\end{lemma}",
    r"\begin{proof}",
    r"\footnote{",
    r"\text{",
    r"\item",
    r"\section{",
    r"#1",
    r"\\",
    r"$$",
    r"\[",
    r"\]",
    r"\le",
    r"\ge",
    r"\frac{",
    r"\sqrt{",
    r"\sum_{i=1}^n",
    r"\max_i",
    r"\log",
    r"\exp(",
    r"\mathbb{E}",
    r"\Pr(",
    r"\left(",
    r"\right)",
    r"^{",
    r"\in",
    r"\sim",
    r":::",
    r"```",
    r"**Lemma.**",
    r"<!--",
    r"-->",
    r">[!theorem]",
    r"%theorems:assume",
    r"%theorems:read",
    r"≤",
    r"ε",
    r"√",
    r"²",
    r"independent",
    r"where",
    r"1e999",
]


def read_one(data: bytes) -> None:
    """The first byte picks the format. The rest is the file."""
    for passage in passages_of(data[1:].decode(errors="ignore"), SUFFIXES[data[0] % 2] if data else ".md"):
        for reading in read(passage):
            assert 0 <= reading.offset < len(passage.text)
            assert reading.alternatives or reading.unread
            assert all(alternative.claim.statement for alternative in reading.alternatives)


def write_seeds(folder: Path) -> None:
    """Each few paragraphs of the sample notes, as a starting input."""
    for number, file in enumerate(sorted((ROOT / "tests/notes/cases").rglob("*"))):
        if file.suffix in (".tex", ".md", ".qmd"):
            paragraphs = file.read_bytes().split(b"\n\n")
            for start in range(len(paragraphs)):
                text = b"\n\n".join(paragraphs[start : start + 2])
                (folder / f"{number}-{start}").write_bytes(bytes([file.suffix != ".tex"]) + text)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seeds, dictionary = Path(scratch, "seeds"), Path(scratch, "words")
        seeds.mkdir()
        write_seeds(seeds)
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
        dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
        inputs = [] if any(argument[0] != "-" for argument in sys.argv[1:]) else [str(seeds)]
        options = ["-timeout=10", "-max_len=2000", f"-dict={dictionary}"]
        atheris.Setup([sys.argv[0], *options, *sys.argv[1:], *inputs], read_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
