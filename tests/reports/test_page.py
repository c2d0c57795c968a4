"""The HTML report, in a real browser, and what a notebook shows."""

import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from theorems import Claim, InputError, catalogue, real
from theorems.reports import charts, html, mathml
from theorems.results import Curve


@pytest.fixture(scope="module")
def visit(tool, sample, tmp_path_factory):
    """The sample's page, and every request and error that loading it caused."""
    browser_path = tool("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    path = tmp_path_factory.mktemp("page") / "report.html"
    path.write_text(html.render(sample), encoding="utf-8")
    requests, errors = [], []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser_path).new_page()
        page.on("request", lambda request: requests.append(request.url))
        # A load that the page's policy blocked would be logged here.
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.goto(path.as_uri())
        yield page, [url for url in requests if url != path.as_uri()], errors


def test_the_page_in_a_browser(visit):
    """One test, since each pytest worker would start a browser of its own."""
    page, requests, errors = visit

    top, bottom = (part.bounding_box() for part in page.locator(".claim.refuted .relation mfrac > *").all())
    assert top["y"] + top["height"] <= bottom["y"], "a fraction is typeset"
    assert page.locator(".plot .curve.lhs").bounding_box()["width"] > 200
    assert "t ≈ 5.09" in page.locator("figcaption").inner_text()
    assert "replace 3/5 by 1/2" in page.locator(".repair").inner_text()

    assert "<script>window.hacked = 1</script>" in page.locator(".claim.unread .source").inner_text()
    assert page.evaluate("[window.hacked, document.scripts.length, document.images.length]") == [None, 1, 0]

    def shown():
        return page.locator(".claim:visible .verdict").all_inner_texts()

    assert shown() == ["refuted", "survived", "unread", "proved"]
    page.click("button[data-filter=proved]")
    assert shown() == ["proved"]
    page.click("button[data-filter='']")
    page.fill("input[type=search]", "MARKOV")
    assert shown() == ["survived"]
    page.fill("input[type=search]", "")

    page.set_viewport_size({"width": 340, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    page.emulate_media(media="print")
    assert not page.locator("nav").is_visible()
    assert requests == errors == []


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<script>x</script>}",
        r"\href{javascript:x}{y}",
        r"\style{background:url(x)}{y}",
        r"\frac{<img src=x>",
        "&lt;b&gt;",
    ],
)
def test_a_formula_holds_nothing_but_mathml(latex):
    written = str(mathml.formula(latex))
    assert set(re.findall(r"<(\w+)", written)) <= mathml.TAGS | {"math", "mrow", "code"}
    assert not re.search(r'<[^>]* (href|style|src)="', written)


def test_every_statement_of_the_catalogue_is_typeset():
    for claim in catalogue.entries().values():
        written = str(mathml.prose(claim.latex))
        assert "<math" in written and not re.search(r"<code|\\|\$", written), claim.latex


logs = st.none() | st.floats(-1e7, 1e7) | st.sampled_from([float("inf"), 0.0, 1e-12])


@given(st.lists(st.tuples(st.floats(-1e12, 1e12), logs, logs), min_size=1, max_size=5))
def test_any_curve_stays_inside_its_picture(sample, points):
    curve = Curve("t", *map(list, zip(*points, strict=True)))
    chart = charts.chart(replace(sample.entries[2].result, curve=curve))
    for x, y in re.findall(r"[ML](\S+?) ([-\d.]+)", chart.lhs + chart.rhs + chart.ratio) if chart else []:
        assert 0 <= float(x) <= charts.WIDTH and 0 <= float(y) <= charts.HEIGHT


def test_the_crossing_is_marked_where_the_ratio_is_one(sample):
    chart = charts.chart(sample.entries[2].result)
    points = [(float(x), float(y)) for x, y in re.findall(r"[ML](\S+?) ([\d.]+)", chart.ratio)]
    assert all((x < chart.crossing.at) == (y > chart.level) for x, y in points)


def test_a_notebook_shows_claims_results_and_plots(sample):
    t = real("t", above=0)
    shown = Claim("<b>", t / 2 <= t)._repr_html_()
    assert "<mfrac>" in shown and "&lt;b&gt;" in shown
    refuted = sample.entries[2].result
    assert "Counterexample" in refuted._repr_html_()
    true_value, bound, crossing = refuted.plot().axes[0].lines
    assert list(true_value.get_ydata()) == refuted.curve.lhs and list(bound.get_ydata()) == refuted.curve.rhs
    assert crossing.get_xdata()[0] == 5.09
    with pytest.raises(InputError, match="curve=True"):
        sample.entries[0].result.plot()
