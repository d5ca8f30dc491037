"""A lesson in the teacher's folder appears wherever ours do."""

import pytest

from tests.support.classroom import Room
from tests.support.lessons import write_lesson
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.content.pages import lessons_of
from widgets.export import pages, program

GAME, TITLE = "spoils-of-war", "Odds & ends"
ODDS = f"?game={GAME}&page=learn&lesson=odds"
CELLS = (
    f"# {TITLE}\n\n## One die",
    f'from widgets import Lesson\nlesson = Lesson("{GAME}")',
    'lesson.quiz("six", question="A six?", answer="1/6", topic="Chance")',
    'lesson.quiz("even", question="Even?", answer=0.5, topic="Chance")',
)


@pytest.fixture
def odds():
    return write_lesson("learn-odds.ipynb", *CELLS)


def test_a_lesson_appears_in_an_app_that_is_already_open():
    page = Visitor(App, f"?game={GAME}&page=learn")
    page.go(ODDS)
    assert 'Unknown lesson "odds"' in page.alert
    write_lesson("learn-odds.ipynb", *CELLS)
    for query in (f"?game={GAME}&page=learn", "?"):
        page.go(query)
        assert TITLE in page.text
    page.click(TITLE)
    page.enter("answer", value="0,17")
    page.go("?")
    assert f"{TITLE}: 1 of 2 tasks done" in page.text


@pytest.mark.parametrize("query", ["?page=odds", "?lesson=odds", f"?game={GAME}&page=learn-odds"])
def test_an_unknown_address_says_so(query):
    assert Visitor(App, query).alert.startswith(("There is no page", "Unknown"))


def test_any_notebook_that_makes_a_lesson_is_listed_once_under_a_title_of_its_own(odds):
    write_lesson("Würfel 7b.ipynb", *CELLS)
    write_lesson("learn-basics.ipynb", *CELLS[1:])
    write_lesson("scratch.ipynb", "1 + 1")
    assert list(lessons_of(GAME).items())[-3:] == [
        ("Würfel 7b.ipynb", TITLE),
        ("learn-basics.ipynb", "basics"),
        ("odds", f"{TITLE} (odds)"),
    ]
    assert "A six?" in Visitor(App, f"?game={GAME}&page=learn&lesson=W%C3%BCrfel+7b.ipynb").text


def test_a_class_takes_it_and_carries_on_once_it_is_broken_or_deleted(odds):
    room = Room()
    pupil = room.admit("Åse")
    room.teacher.enter("game", value=GAME)
    room.teacher.enter("lesson", value="odds")
    room.teacher.click("Send everyone there")
    room.a_second_passes()
    pupil.enter("answer", value="1/2")
    pupil.enter("answer", value="1/6")
    room.a_second_passes()
    assert all(text in room.teacher.text for text in (TITLE, "1/2", "1 pupil: Chance"))
    odds.write_text("{")
    room.a_second_passes()
    assert "learn-odds.ipynb is not a readable notebook" in room.teacher.text
    odds.unlink()
    room.a_second_passes()
    pupil.reload()
    assert 'Unknown lesson "odds"' in pupil.alert
    assert "The base game" in room.teacher.text
    assert "The base game" in Room().teacher.text


def test_it_has_a_plan_and_a_worksheet(odds):
    page = Visitor(App, f"?game={GAME}&page=teach")
    page.enter("lesson", value="odds")
    assert f"{TITLE}: a lesson of" in page.text and "Chapter 1: One die" in page.text
    page.click("Worksheet")
    assert "A six?" in page.text and "Even?" in page.text


def test_it_is_exported(odds):
    assert "own/spoils_of_war/learn-odds.ipynb" in program.notebooks()
    assert 'href="spoils-of-war-learn-odds.html"' in pages.linked_to_files(pages.render("?").html)
    assert "Even?" in pages.render(ODDS).text
