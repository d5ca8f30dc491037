import pytest

from tests.support.visitor import Visitor
from vikinglib import GAMES
from widgets.app.screen import App
from widgets.table.drawing import draw
from widgets.teach.answers import answer
from widgets.teach.plan import slots
from widgets.teach.worksheet import QUESTIONS, questions, worksheet

every_game = pytest.mark.parametrize("game", GAMES)


@every_game
def test_a_plan_fills_45_minutes_and_leaves_time_to_play(game):
    minutes = [slot.minutes for slot in slots(game, 1)]
    assert sum(minutes) == 45 and min(minutes) > 0 and minutes[-2] >= 9


@every_game
def test_a_seed_gives_one_worksheet_and_its_key(game):
    assert (
        worksheet(game, 7) == worksheet(game, 7) != worksheet(game, 8).replace("sheet 8", "sheet 7")
    )
    visitor = Visitor(App, f"?game={game}&page=teach&seed=7")
    visitor.click("Worksheet")
    assert visitor.html.count('"vk-question"') == QUESTIONS and not visitor.controls("move")
    visitor.click("Answer key")
    assert all(answer(task) and answer(task) in visitor.text for task in questions(game, 7))


@pytest.mark.parametrize(
    ("game", "word"), [("spoils-of-war", "betting"), ("vikings-gone-wild", "beer")]
)
def test_a_teacher_is_told_first_about_betting_and_beer(game, word):
    text = Visitor(App, f"?game={game}&page=teach").text
    assert text.index(word) < text.index("Lesson plan")


@every_game
def test_the_projector_plays_a_game_and_shows_no_secret(game):
    visitor = Visitor(App, f"?game={game}&page=projector")
    watched = visitor.screen.screen.game
    for _ in range(4):
        visitor.click("Next move")
        assert not watched.ruleset.has_secrets or draw(watched.view()) in visitor.html
    assert len(watched.history) >= 4
