""" "New lesson", and the manual's first lesson."""

import nbformat
import pytest

from tests.support.examples import python_blocks
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError
from widgets import NewLesson
from widgets.app.screen import App
from widgets.commands.main import main
from widgets.content.pages import own_lessons
from widgets.content.places import own_notebooks
from widgets.learn.starter import new_lesson
from widgets.learn.syllabus import syllabus


@pytest.mark.parametrize("game", GAMES)
def test_a_new_lesson_works_as_it_is(game):
    path = new_lesson(game, "Würfel: ../7b")
    nbformat.validate(nbformat.read(path, as_version=4))
    assert own_lessons(game) == {"wurfel-7b": "Würfel: ../7b"}
    made = syllabus(game, "wurfel-7b")
    assert not made.fault and len(made.tasks) == len(made.titles) == 2
    page = Visitor(App, f"?game={game}&page=learn&lesson=wurfel-7b")
    assert page.text.count("Würfel") == 1 and "lab-only" not in page.text
    page.press("next")
    page.enter("answer", value="33%")
    assert "Right." in page.text and "<mfrac>" in page.html


@pytest.mark.parametrize("title", ["", "?!", "x" * 81, "Basics", "Artifacts"])
def test_a_title_that_will_not_do_is_refused(title):
    with pytest.raises(InputError, match="title"):
        new_lesson("spoils-of-war", title)
    assert not own_notebooks().exists()


def test_neither_the_button_nor_the_command_replaces_a_lesson(capsys):
    form = NewLesson()
    form.button.click()
    assert "vikingdoms/learn-my-lesson.ipynb)" in str(form.outcome.outputs)
    (path := own_notebooks() / "vikingdoms/learn-my-lesson.ipynb").write_text("mine")
    form.button.click()
    assert main(["new", "vikingdoms"]) == 2
    assert "there already" in str(form.outcome.outputs) and "already" in capsys.readouterr().err
    assert path.read_text() == "mine"


def test_the_manuals_first_lesson():
    manual = (ROOT / "docs/lessons.md").read_text("utf-8").partition("\n## Your folder")[0]
    assert "vikings new spoils-of-war Probability" in manual
    assert main(["new", "spoils-of-war", "Probability"]) == 0
    path = own_notebooks() / "spoils_of_war/learn-probability.ipynb"
    notebook = nbformat.read(path, as_version=4)
    notebook.cells.append(
        nbformat.v4.new_markdown_cell(manual.split("```markdown")[1].split("```")[0])
    )
    notebook.cells += map(nbformat.v4.new_code_cell, python_blocks(manual))
    nbformat.write(notebook, path)
    page = Visitor(App, "?game=spoils-of-war&page=learn&lesson=probability")
    page.enter("step", value="2")
    assert "<msup>" in page.html
    page.enter("answer", value="0,58")
    assert "Right." in page.text
    assert "vk-chart" in page.html and not page.screen.screen.failures
