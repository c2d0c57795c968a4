"""Every exact witness against the example notes and the sample cases, checked again from its printed form."""

import json
import operator
import runpy
from pathlib import Path

import pytest

from theorems import check
from theorems.claims.collecting import claims_in
from theorems.notes import find_statements
from theorems.results import Witness
from theorems.settings import Settings

from . import case_sides, ledger_sides
from .printed import mp, real

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests/notes/cases"
FALSE_CASES = [
    case
    for case in json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
    if case["truth"] == "false"
]
SEEDS = range(3)
RELATIONS = {"<=": operator.le, ">=": operator.ge, "==": lambda x, y: mp.almosteq(x, y, 1e-12)}


def verify(witness, sides):
    lhs, relation, rhs = sides(witness.parameters)
    lhs, rhs = real(lhs), real(rhs)
    assert relation == witness.relation and not RELATIONS[relation](lhs, rhs), witness
    for printed, value in ((witness.lhs, lhs), (witness.rhs, rhs)):
        # Sides are printed to six digits.
        assert abs(mp.mpf(printed) - value) <= 1e-5 * abs(value), (witness, value)


def exact_witnesses(claims):
    results = (check(claim, Settings(seed=seed, prove=False)) for claim in claims for seed in SEEDS)
    return [each.witness for each in results if each.verdict == "refuted" and each.evidence == "exact"]


@pytest.fixture(scope="module")
def ledger():
    files = sorted((ROOT / "examples/lecture_notes").glob("*.py"))
    return {claim.id: claim for file in files for claim in claims_in(runpy.run_path(str(file)))}


@pytest.fixture(scope="module")
def statements():
    return find_statements([CASES]).statements


def test_no_false_claim_that_has_a_witness_is_left_out(ledger):
    # A limit or an unspecified constant is doubted along a trend, with no witness.
    refutable = {
        id
        for id, claim in ledger.items()
        if not (id.endswith("-corrected") or claim.unspecified or "lim(" in claim.statement)
    }
    assert refutable == set(ledger_sides.SIDES)
    assert {case["id"] for case in FALSE_CASES} == set(case_sides.SIDES)


@pytest.mark.parametrize("id", ledger_sides.SIDES)
def test_a_witness_against_the_example_notes_is_right(ledger, id):
    witnesses = exact_witnesses([ledger[id]])
    assert witnesses
    for witness in witnesses:
        verify(witness, ledger_sides.SIDES[id])


@pytest.mark.parametrize("case", FALSE_CASES, ids=operator.itemgetter("id"))
def test_a_witness_against_a_sample_case_is_right(statements, case):
    file, (first, last) = (CASES / case["file"]).resolve(), case["lines"]
    readings = [
        reading
        for each in statements
        if each.file.resolve() == file and each.cell == case.get("cell") and first <= each.line <= last
        for reading in each.reading.alternatives
    ]
    witnesses = exact_witnesses(claim for each in readings for claim in (each.claim, each.narrowed) if claim)
    assert witnesses
    for witness in witnesses:
        verify(witness, case_sides.SIDES[case["id"]])


@pytest.mark.parametrize(
    ("change", "lhs", "rhs"),
    [
        pytest.param({}, "0.999", "0.270671", id="a wrong side"),
        pytest.param({"X": "-2 w.p. 0.5, 2 w.p. 0.5"}, "1", "0.270671", id="out of range"),
        pytest.param({"X": "-1 w.p. 0.25, 1 w.p. 0.75"}, "1", "0.270671", id="not centred"),
        pytest.param(
            {"n": 2, "X": "2 copies of one variable with law 0 always"}, "0", "0.0366", id="dependent"
        ),
        pytest.param({"ε": "0.5"}, "1", "1.21306", id="the bound holds"),
    ],
)
def test_a_spoilt_witness_is_caught(change, lhs, rhs):
    parameters, sides = (
        {"n": 1, "X": "-1 w.p. 0.5, 1 w.p. 0.5", "ε": 1},
        case_sides.hoeffding_on_a_wider_range,
    )
    verify(Witness(parameters, "1", "0.270671"), sides)
    with pytest.raises(AssertionError):
        verify(Witness(parameters | change, lhs, rhs), sides)
