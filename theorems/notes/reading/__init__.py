"""From the words and formulas of a passage to claims."""

from theorems.notes.passages import Passage
from theorems.notes.reading.readings import Alternative, Reading, Repair

__all__ = ["Alternative", "Reading", "Repair", "read"]


def read(passage: Passage) -> list[Reading]:
    """Every inequality that the passage asserts, in order. Hypotheses and definitions assert nothing."""
    return []
