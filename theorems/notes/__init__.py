"""Lecture notes, as they are written: `find_statements` reads them and `audit` checks one statement."""

from theorems.notes.auditing import audit
from theorems.notes.files import Problem
from theorems.notes.finding import find_statements
from theorems.notes.statements import Notes, Statement

__all__ = ["Notes", "Problem", "Statement", "audit", "find_statements"]
