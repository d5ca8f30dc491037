"""Text is escaped once, and markup never."""

import pytest

from tests.support.games import moments, variants
from tests.support.visitor import Page, Visitor
from vikinglib import GAMES, registry
from widgets.app.notebook_page import NotebookPage
from widgets.content.notebook import Cell
from widgets.table.drawing import Look, draw
from widgets.ui import html
from widgets.ui.html import tag
from widgets.ui.screen import Screen

NAME = "<u>&\"Åse'"


@pytest.mark.parametrize(
    "make",
    [
        lambda label: tag("p", label),
        lambda label: html.join("", label),
        lambda label: html.join("", "", between=label),
        lambda label: html.lead_in(label, label),
        lambda label: html.button(label, "go"),
        lambda label: html.link(label),
        lambda label: html.form("", label, "go"),
        lambda label: html.select(label, {}, "", "go"),
        lambda label: html.upload(label, "go", ".csv"),
        lambda label: html.details(label, html.panel(html.row(label))),
        lambda label: html.bullets([label]),
    ],
)
def test_a_string_is_text_and_markup_is_html(make):
    plain, marked = Page(make(NAME)), Page(make(tag("mark", NAME)))
    assert NAME in plain.text and "u" not in plain.tags
    assert NAME in marked.text and "mark" in marked.tags and "u" not in marked.tags


def test_attributes_and_arguments_come_back_as_they_were_given():
    (control,) = Page(html.field("go", NAME, value=NAME)).controls
    assert control.args == [NAME] and control.attributes["value"] == NAME
    assert '"x"' not in tag("p", title=tag("b", css="x"))


@pytest.mark.parametrize(
    "slip",
    [
        tag("p", f"{tag('b', 'bold')}!"),
        tag("p", "".join([html.field("go")])),
        tag("p", str(html.join("Odin's"))),
        tag("p", title=html.join("Odin's")),
    ],
)
def test_every_page_test_would_notice_dropped_markup(slip):
    with pytest.raises(AssertionError, match="markup shown as text"):
        Page(slip)


def test_a_screen_that_returns_a_string_shows_text():
    class Careless(Screen):
        def html(self):
            return NAME

    assert Visitor(Careless).text == NAME


@pytest.mark.parametrize("game", GAMES)
def test_names_stay_text_on_a_table(game):
    for moment in moments(next(variants(registry.ruleset(game))), seed=1, count=2):
        look = Look([NAME] * moment.players, live=not moment.is_over)
        page = Page(draw(moment.view(moment.to_move), look))
        assert NAME in page.text and "u" not in page.tags


def test_a_notebooks_prose_and_repr_html_are_trusted_and_the_rest_is_text():
    rich = "class Rich:\n    def _repr_html_(self): return '<mark>rich</mark>'\nRich()"
    code = [rich, f"print({NAME!r})", f"raise ValueError({NAME!r})"]
    cells = [Cell(1, False, "<kbd>Tab</kbd> & co"), *(Cell(2, True, source) for source in code)]
    page = Visitor(lambda: NotebookPage(cells, slow=False)).page
    assert {"kbd", "mark"} <= page.tags and "u" not in page.tags
    assert "Tab & co" in page.text and page.text.count(NAME) == 2
