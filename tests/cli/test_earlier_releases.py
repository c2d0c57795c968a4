"""Files that a release wrote must open, and mean the same, in every later one.

The folders under `stored` are never written again. A new schema gets a new folder beside them.
"""

import json
import shutil
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest

STORED = Path(__file__).parent / "stored"
WITNESSES = sorted(STORED.glob("*/witnesses/*.json"))


@pytest.fixture(params=sorted(STORED.iterdir()), ids=lambda path: path.name)
def course(request, folder):
    shutil.copytree(request.param, folder, dirs_exist_ok=True)


def marks(run):
    return sorted(claim["baseline"] or "" for claim in run.document["claims"])


def test_baselines_still_know_their_findings(cli, course):
    audit = cli(
        "audit", "notes.md", "notes.tex", "--baseline=audit-baseline.json", "--effort=quick", "--json"
    )
    assert audit.code == 0 and marks(audit) == ["", "known", "known"]
    check = cli("check", "claims.py", "--baseline=check-baseline.json", "--json")
    assert check.code == 0 and marks(check) == ["known"]


def test_result_documents_still_give_every_report(cli, course, folder):
    schema = json.loads((files("theorems.reports") / "result.schema.json").read_text(encoding="utf-8"))
    shards = sorted(folder.glob("shard-*.json"))
    documents = [json.loads(path.read_bytes()) for path in shards]
    for document in documents:
        jsonschema.validate(document, schema)
    run = cli("merge", *shards, "--json", "--html=a.html", "--junit=a.xml", "--sarif=a.sarif")
    assert run.code == 1 and "<svg" in (folder / "a.html").read_text(encoding="utf-8")
    now = {claim["id"]: claim for claim in run.document["claims"]}
    for claim in (claim for document in documents for claim in document["claims"]):
        assert claim.items() <= now[claim["id"]].items()


@pytest.mark.parametrize("path", WITNESSES, ids=lambda path: path.stem)
def test_witnesses_still_refute_at_the_same_case(cli, path):
    saved = json.loads(path.read_bytes())
    run = cli("replay", path, "--json")
    [claim] = run.document["claims"]
    assert run.code == 1 and claim["witness"]["choices"] == saved["witness"]["choices"]
    assert claim["evidence"] in (saved["evidence"], "exact")
    for side in ("lhs", "rhs") if saved["evidence"] == "exact" else ():
        assert float(claim["witness"][side]) == pytest.approx(float(saved["witness"][side]), rel=1e-4, abs=0)
