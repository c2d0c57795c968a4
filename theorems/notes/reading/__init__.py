"""From the words and formulas of a passage to claims. docs/what-is-read.md describes the steps."""

from theorems.notes.reading.reader import read
from theorems.notes.reading.readings import Alternative, Reading, Repair

__all__ = ["Alternative", "Reading", "Repair", "read"]
