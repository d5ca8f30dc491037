"""Stills, and the lessons' saved outputs. nbval checks that those are up to date."""

import json
from xml.etree import ElementTree

import nbformat
import pytest
from nbformat.sign import NotebookNotary

import vikinglib
from tools.refresh_notebooks import LESSONS
from vikinglib.spoils_of_war.game import position
from widgets import RED, Lesson
from widgets.commands.lab import trust_shipped_notebooks
from widgets.content import copies
from widgets.content.places import own_notebooks

SVG = "image/svg+xml"
MOST_BYTES = 8000


def texts(svg):
    """Also checks that it is XML, and needs nothing from outside."""
    elements = list(ElementTree.fromstring(svg).iter())
    names = {element.tag.removeprefix("{http://www.w3.org/2000/svg}") for element in elements}
    assert names <= {"svg", "g", "rect", "path", "text"} and elements[0].tag != "svg"
    assert not any({"class", "style", "href"} & set(element.attrib) for element in elements)
    return [element.text for element in elements if element.text]


def quiz(**details):
    return Lesson("spoils-of-war").quiz("q", answer=1, rule="bid", **details)


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_a_game_draws_itself_as_a_small_svg(game):
    svg = vikinglib.new_game(game, seed=1)._repr_svg_()
    assert texts(svg)[0].endswith(" to play.") and len(svg) < MOST_BYTES


def test_a_task_is_a_widget_with_its_still_and_its_text():
    data, _ = quiz(question="Is **1 < 2** & `<b>`?", choices=[1, 2])._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert texts(data[SVG]) == [data["text/plain"]] == ["Is 1 < 2 & <b>? (1 / 2)"]


def test_a_still_shows_its_seats_dice_and_no_others():
    def still(*dice):
        return quiz(question="?", position=position(dice=dice), seat=RED).still().svg()

    assert still("11111111", "22222222") == still("11111111", "33333333")
    assert still("11111111", "22222222") != still("44444444", "22222222")
    assert texts(still("11111111")).count("8 dice hidden") == 3


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_lesson_ships_with_small_stills_and_no_widgets(path):
    """nbval compares nothing in a cell that was never run."""
    text = path.read_text(encoding="utf-8")
    cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
    assert all(cell["execution_count"] for cell in cells), "run python -m tools.refresh_notebooks"
    assert "vnd.jupyter.widget" not in text
    stills = ["".join(output["data"][SVG]) for cell in cells for output in cell["outputs"]]
    assert stills and all(texts(svg) and len(svg) < MOST_BYTES for svg in stills)


def test_a_fresh_copy_is_unedited_and_trusted_until_it_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    assert copies.refresh() == copies.refresh() == []
    trust_shipped_notebooks()
    copy = nbformat.read(own_notebooks() / "vikingdoms/learn.ipynb", as_version=4)
    assert NotebookNotary().check_signature(copy)
    copy.cells[0].source += "!"
    assert not NotebookNotary().check_signature(copy)
