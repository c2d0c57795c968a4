"""One self-contained page for a run."""

import base64
import hashlib
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from theorems import __version__
from theorems.reports import charts, findings, mathml, wording
from theorems.reports.document import SCHEMA, Run, place


def _inert(value: object) -> object:
    return type(value)(wording.inert(value)) if isinstance(value, str) else value


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("theorems.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_inert,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(charts=charts, mathml=mathml, wording=wording, place=place, asset=asset)
    return environment


def asset(name: str) -> Markup:
    return Markup(templates().get_template(name).render())


def render(run: Run) -> str:
    # The page's policy lets this one script run, and nothing load.
    script_hash = base64.b64encode(hashlib.sha256(asset("page.js").encode()).digest()).decode()
    return (
        templates()
        .get_template("page.html")
        .render(
            run=run,
            problems=findings.problems(run),
            script_hash=script_hash,
            version=__version__,
            schema=SCHEMA,
        )
    )
