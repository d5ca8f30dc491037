"""What the table and the lesson show."""

import pytest

import vikinglib
from tests.support.games import play
from tests.support.visitor import Page, Visitor
from vikinglib.vikingdoms.coach import COACH
from vikinglib.vikingdoms.game import position
from widgets.app.notebook_page import run_all
from widgets.content.notebook import read_cells
from widgets.content.places import shipped_notebooks
from widgets.table.drawing import Look, draw


def text(game):
    return Page(draw(game.view(0))).text


def test_a_raid_stays_on_the_table_until_both_players_have_seen_it():
    game = position("a1:rw a3:wrwr", island="village-a fortress-b", to_move=1)
    story = (
        "White led 6 Vikings on a raid. White took the village worth 1 coin. "
        "Red took the fortress worth 4 coins. White took 3 prisoners."
    )
    assert story in text(play(game, "a1-a3/2", "take village-a"))
    assert story in text(play(game, "b2"))
    assert "White took" not in text(play(game, "d4"))


def test_the_first_prisoners_are_not_reported_as_a_raid():
    game = vikinglib.new_game("vikingdoms", seed=5)
    assert any(game.state.lockups) and game.view(0).facts.news == ()


@pytest.fixture(scope="module")
def spoil():
    outputs = run_all(read_cells(shipped_notebooks() / "vikingdoms" / "learn.ipynb"))
    return next(task for task in outputs if getattr(task, "name", "") == "spoil")


def test_a_win_may_be_spoiled_by_seizing_the_tile_that_earns_an_ally(spoil):
    visitor = Visitor(lambda: spoil)
    for move in ("take farm", "seize port-c", "ally freya"):
        visitor.press("move", move)
        assert spoil.is_live
    visitor.press("move", "under farm")
    assert spoil.is_solved


def test_freyas_pass_is_offered_and_explained_truly():
    game = position("a1:rwr b3:wwwwr", allies={"freya": "farm"}, lockups=(0, 9))
    page = Page(draw(game.view(0), Look(("Red", "White"), True)))
    assert "every move starts a raid" in page.text
    assert ["pass"] in [control.args for control in page.controls]
    assert "build a raid for" not in COACH.reason(game.view(0), "pass")
