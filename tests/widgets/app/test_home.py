"""Finding one's way back into the lessons: from the home page, from a rule, and after a restart."""

import pytest

from tests.support.visitor import Visitor
from vikinglib import GAMES, registry
from widgets.app.screen import App
from widgets.app.trying import where_taught
from widgets.learn.drills import Drills
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import syllabus


def test_the_home_page_shows_progress_and_leads_back_to_the_latest_lesson():
    visitor = Visitor(App)
    assert "tasks done" not in visitor.text
    visitor.click("Start here")
    visitor.press("move", "a1")
    visitor.go("?game=spoils-of-war&page=learn&lesson=artifacts")
    visitor.press("next")
    left = visitor.text
    visitor.query = ""
    visitor.reload()
    assert f"The lesson: 1 of {len(syllabus('vikingdoms').tasks)} tasks done" in visitor.text
    assert f": 0 of {len(syllabus('spoils-of-war', 'artifacts').tasks)} tasks done" in visitor.text
    visitor.click("Carry on learning Spoils of War")
    assert visitor.text == left


def test_a_drills_count_survives_a_restart():
    def sums(rng):
        return Quiz("vikingdoms", question="One?", answer=1, rule="place")

    visitor = Visitor(lambda: Drills("vikingdoms", "sums", {"place": sums}))
    for count in (1, 2, 3):
        assert "Passed" not in visitor.text
        visitor.enter("answer", value=1)
        visitor.click("Next")
        visitor.reload()
        assert f"Right first time: {count}." in visitor.text
    assert "Passed" in visitor.text


def test_a_rules_link_opens_its_board_and_keeps_the_learners_place():
    visitor = Visitor(App, "?game=vikingdoms&page=learn")
    visitor.press("next")
    place = visitor.text
    visitor.go("?game=vikingdoms&page=learn&rule=height-3")
    assert "Jump its red Viking out" in visitor.text
    visitor.go("?game=vikingdoms&page=learn&rule=castling")
    assert "Unknown rule" in visitor.alert and visitor.text == place


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_leads_to_a_task(game):
    for rule in registry.ruleset(game).rules:
        lesson, task = where_taught(game, rule.id)
        assert task in syllabus(game, lesson).tasks
