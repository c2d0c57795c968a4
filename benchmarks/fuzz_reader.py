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
WORDS = r"""
    \newcommand \def \let \iffalse \ifx \else \fi \newenvironment \DeclarePairedDelimiter \item #1 \\ $$
    \begin{align} \end{align} \begin{lemma} \end{lemma} \begin{proof} \footnote{ \text{ \section{ \[ \]
    \le \ge \frac{ \sqrt{ \sum_{i=1}^n \max_i \log \exp( \mathbb{E} \Pr( \left( \right) ^{ \in \sim ≤ ε √ ²
    ::: ``` **Lemma.** <!-- --> >[!theorem] %theorems:assume %theorems:read independent where 1e999
"""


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
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS.split())
        dictionary.write_text("".join(f'"{word}"\n' for word in escaped))
        inputs = [] if any(argument[0] != "-" for argument in sys.argv[1:]) else [str(seeds)]
        options = ["-timeout=10", "-max_len=2000", f"-dict={dictionary}"]
        atheris.Setup([sys.argv[0], *options, *sys.argv[1:], *inputs], read_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
