"""What every entry must have. Whether the entries hold is for `theorems check`, which CI runs."""

import ast
import re
import runpy
from functools import cache
from pathlib import Path
from statistics import median

from theorems import catalogue

ROOT = Path(__file__).parents[2]
ENTRIES = catalogue.entries()
_THEOREMS = [claim for claim in ENTRIES.values() if claim.expected == "true"]
ENGINE = ("claims", "laws", "evidence", "search", "notes", "quantities")
# Words that the notes reader knows as hypotheses (Bernstein's moment condition), and not as theorems.
HYPOTHESES = {"bernstein"}


def test_there_are_at_least_eighty_theorems():
    assert len(_THEOREMS) >= 80


def test_every_theorem_has_a_title_and_a_known_misstatement():
    assert [claim.id for claim in _THEOREMS if not claim.title] == []
    assert [claim.id for claim in _THEOREMS if not catalogue.misstatements(claim)] == []


def test_every_misstatement_differs_from_a_theorem_and_says_how():
    for slip in (claim for claim in ENTRIES.values() if claim.expected == "false"):
        assert slip.note, slip.id
        assert ENTRIES[slip.misstates].expected == "true", slip.id
        assert ENTRIES[slip.misstates].statement != slip.statement, slip.id


def test_no_claim_compares_a_formula_with_itself():
    assert [claim.id for claim in ENTRIES.values() if claim.lhs is claim.rhs] == []


@cache
def top_level(path):
    return ast.parse(Path(path).read_text(encoding="utf-8")).body


def names(statement, context):
    found = {part.name for part in [statement] if isinstance(part, ast.FunctionDef) and context is ast.Store}
    return found | {
        part.id
        for part in ast.walk(statement)
        if isinstance(part, ast.Name) and isinstance(part.ctx, context)
    }


def statement_lines(claim):
    """The lines of the claim's own call, prose included, and of every definition that it rests on."""
    path, line = claim.location
    own, *earlier = [each for each in top_level(path) if each.lineno <= line][::-1]
    wanted, lines = names(own, ast.Load), own.end_lineno - own.lineno + 1
    for statement in earlier:
        if defined := names(statement, ast.Store) & wanted:
            wanted = (wanted - defined) | names(statement, ast.Load)
            lines += statement.end_lineno - statement.lineno + 1
    return lines


def test_the_median_statement_takes_at_most_fifteen_lines():
    lengths = [statement_lines(claim) for claim in _THEOREMS]
    assert 5 <= median(lengths) <= 15


def test_nothing_in_the_engine_names_an_entry():
    files = [path for part in ENGINE for path in (ROOT / "theorems" / part).rglob("*.py")]
    for path in [*files, *(ROOT / "strategies").glob("*.py")]:
        source = path.read_text(encoding="utf-8")
        strings = {part.value for part in ast.walk(ast.parse(source)) if isinstance(part, ast.Constant)}
        assert not strings & ENTRIES.keys() - (HYPOTHESES if "notes" in path.parts else set()), path
        assert not re.search(r"theorems\.catalogue|from theorems import .*\b(catalogue|lookup)\b", source), (
            path
        )


def test_the_catalogue_page_is_current():
    generator = runpy.run_path(str(ROOT / "docs" / "catalogue.py"))
    current = generator["PAGE"].read_text(encoding="utf-8") == generator["page"]()
    assert current, "run `python docs/catalogue.py`"
