"""Formulas, pictures and HTML in a teacher's Markdown."""

import base64
import json
import subprocess
import sys

import pytest
from nbformat import v4

from tests.support.lessons import write_lesson
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.content import pictures
from widgets.content.notebook import read_cells, run_all
from widgets.export import program
from widgets.ui.markdown import block, label, words

SVG = b'<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'
PACKED = base64.b64encode(SVG).decode()


@pytest.mark.parametrize(
    "text",
    [
        r"$\frac{1}{6}$",
        r"$ \frac{1}{6} $",
        "So $$a\n- \\frac{1}{6}\n$$",
        r"\\(\frac16\\)",
        r"\begin{align}a&=\frac{1}{6}\\b&=2\end{align}",
        r"It costs $5, and $\frac{1}{6}$ of that",
        "| a |\n|---|\n| $P(A|B) = \\frac{a_1*b}{c_1*d}$ |",
        r"<b>$a<b \frac{1}{6}$</b>",
    ],
)
def test_a_formula_is_drawn(text):
    assert block(text).count("<math") == block(text).count("<mfrac>") == 1


@pytest.mark.parametrize(
    "text", ["$5 and $6", "$5-$6", "5$ and 6$", "5 $ and 6 $", "$ 5 and $ 6", "$5\n\nor 6$"]
)
def test_a_price_stays_text(text):
    assert block(text).striptags() == " ".join(text.split())


@pytest.mark.parametrize("text", ["`$x$`", "```\n$x$\n```", "    $x$", r"\$x\$", r"\\$x\\$"])
def test_code_and_escaped_dollars_stay_as_written(text):
    assert block(text).striptags() == "$x$"


@pytest.mark.parametrize("text", [r"$\frac{1}$", "$x^$", "$" + "x" * 2001 + "$"])
def test_a_formula_that_cannot_be_drawn_is_marked(text):
    assert "cannot be drawn" in block(text) and block(text).striptags() == text


def test_labels_and_captions():
    assert label("1. 2*3*4 <b>") == "1. 2*3*4 &lt;b&gt;" and "<mfrac>" in label(r"$\frac16$")
    assert words(r"Is it **$\frac16$**?") == r"Is it $\frac16$?"


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<b onclick='alert(1)' data-act='alert'>a</b>",
        "[a](javascript:alert(1))",
        "<a href='javascript:alert(1)'>a</a>",
        "<iframe srcdoc='alert'></iframe><svg onload='alert(1)'></svg>",
        r"$\href{javascript:alert(1)}{a} \style{alert:1}{b}$",
    ],
)
def test_nothing_runs_script(text):
    assert "alert" not in block(text)


def test_harmless_html_stays_and_a_formula_cannot_make_any():
    html = '<span style="color: red">a<sub>1</sub></span>'
    assert html in block(html)
    assert "<b>" not in block(r"$\text{<b>}$")
    assert block('<i title="a>$x"y$">b</i>') == '<p><i title="a&gt;$x&#34;y$">b</i></p>\n'


def shown(path):
    return "".join(run_all(read_cells(path)))


def test_pictures_go_inside_the_page_and_the_export(tmp_path):
    text = "![A die](art/a%20die.svg) <img src='art/a die.svg' width=40> ![](attachment:b.svg)"
    attached = {"b.svg": {"image/svg+xml": PACKED}, "unused.png": {"image/png": "UNUSED00"}}
    path = write_lesson("learn-a.ipynb", v4.new_markdown_cell(text, attachments=attached))
    page = Visitor(App, query := "?game=spoils-of-war&page=learn&lesson=a")
    assert "The picture art/a die.svg is not shown: there is no such file" in page.text
    (path.parent / "art").mkdir()
    (path.parent / "art/a die.svg").write_bytes(SVG)
    page.go(query)
    assert page.html.count(f'src="data:image/svg+xml;base64,{PACKED}"') == 3
    assert 'alt="A die"' in page.html and 'width="40"' in page.html
    exported = program.notebooks()["own/spoils_of_war/learn-a.ipynb"]
    (tmp_path / "alone.ipynb").write_text(exported)
    assert shown(tmp_path / "alone.ipynb") == shown(path) and "UNUSED" not in exported


@pytest.mark.parametrize(
    ("source", "why"),
    [
        ("../outside.svg", "outside the notebook"),
        ("link.svg", "outside the notebook"),
        ("learn-a.ipynb", "must be a PNG"),
        ("large.png", "over 1 MB"),
        ("attachment:gone.png", "no such attachment"),
        ("https://example.org/a.png", "save it beside the notebook"),
    ],
)
def test_a_picture_that_is_refused_says_why(source, why):
    path = write_lesson("learn-a.ipynb", f"# ![]({source})")
    (outside := path.parents[1] / "outside.svg").write_bytes(SVG)
    (path.parent / "link.svg").symlink_to(outside)
    (path.parent / "large.png").write_bytes(bytes(pictures.LARGEST + 1))
    assert why in shown(path) and "<img" not in shown(path)


def test_a_notebooks_pictures_have_a_limit_in_all(monkeypatch):
    monkeypatch.setattr(pictures, "MOST_IN_ALL", len(SVG))
    path = write_lesson("learn-a.ipynb", "# ![](a.svg)", "# ![](a.svg)")
    (path.parent / "a.svg").write_bytes(SVG)
    assert shown(path).count("<img") == shown(path).count("MB in all") == 1


def test_libraries_load_only_when_needed_and_then_plotly_draws_a_table():
    code = """
import json, sys
from widgets.content.notebook import Cell, read_cells, run_all
from widgets.content.places import shipped_notebooks
run_all(read_cells(shipped_notebooks() / "vikingdoms/learn.ipynb"))
loaded = sorted({"pandas", "plotly", "latex2mathml", "justhtml"} & {*sys.modules})
plot = "import pandas; bars = pandas.DataFrame({'a': [1]}).plot.bar(); bars.show(); bars"
print(json.dumps([loaded, run_all([Cell(1, True, plot)])]))
"""
    loaded, charts = json.loads(subprocess.check_output([sys.executable, "-c", code]))
    assert loaded == [] and ["vk-chart" in html for html in charts] == [True, True]
