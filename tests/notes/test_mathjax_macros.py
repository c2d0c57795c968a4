from theorems.notes.loading import load

CONFIGURATION = r"""<script>
window.MathJax = { tex: { macros: {
  PR: "\\mathbb{P}",
  // PR: "wrong",
  'ABS': ["\\lvert #1 \\rvert", 1],
}}, other: "not a macro" };
</script>"""


def test_macros_come_from_an_included_mathjax_configuration(tmp_path):
    (tmp_path / "_quarto.yml").write_text("format:\n  html:\n    include-in-header:\n      - mathjax.html\n")
    (tmp_path / "mathjax.html").write_text(CONFIGURATION)
    (tmp_path / "page.qmd").write_text(r"Then $\PR(\ABS{X} \ge \other) \le 1$.")
    [passage] = load([tmp_path / "page.qmd"]).documents[0].passages
    assert r"\mathbb{P}(\lvertX\rvert\ge\other)" in passage.text.replace(" ", "")
