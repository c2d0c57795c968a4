"""JUnit XML: one test case for each claim."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from theorems import __version__
from theorems.reports import wording
from theorems.reports.document import CHECKED, SCHEMA, Run
from theorems.reports.findings import problems


def render(run: Run) -> str:
    root = Element("testsuites", name="theorems")
    suite = SubElement(root, "testsuite", name=f"theorems {run.command}")
    properties = SubElement(suite, "properties")
    facts = {
        "schema": SCHEMA,
        "version": __version__,
        "seed": run.seed,
        "false_alarm_bound": run.false_alarm_bound,
    }
    for name, value in facts.items():
        SubElement(properties, "property", name=name, value=str(value))
    for entry in run.entries:
        result = entry.result
        case = _case(suite, result.id, result.file, result.line)
        if result.error or run.fails(entry):
            child = SubElement(case, "error" if result.error else "failure", type=result.verdict)
        elif entry.baseline == "known" or result.verdict not in CHECKED:
            child = SubElement(case, "skipped")
        else:
            child = SubElement(case, "system-out")
        if child.tag != "system-out":
            child.set("message", wording.inert(f"{wording.outcome(result)}: {wording.gist(result)}"))
        child.text = wording.explanation(entry)
    for problem in problems(run):
        case = _case(suite, "input", problem.file, problem.line)
        SubElement(case, "error" if problem.fatal else "skipped", message=wording.inert(str(problem)))
    for total, tag in {
        "tests": "testcase",
        "failures": "failure",
        "errors": "error",
        "skipped": "skipped",
    }.items():
        suite.set(total, str(len(suite.findall(f".//{tag}"))))
    indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + tostring(root, encoding="unicode") + "\n"


def _case(suite: Element, name: str, file: str | None, line: int | None) -> Element:
    values = {"classname": file or "theorems", "name": name, "file": file, "line": line}
    return SubElement(
        suite, "testcase", {key: wording.inert(str(value)) for key, value in values.items() if value}
    )
