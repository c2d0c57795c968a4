"""Many cases: the witness, the sharp constant, and the proof over a box."""

from theorems.search.checking import check, parts, replay, search_part

__all__ = ["check", "parts", "replay", "search_part"]
