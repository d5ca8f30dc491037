"""The page itself: tapping, keeping, links and packs."""

import json

import pytest

from tests.support.classroom import Room
from tests.support.visitor import Visitor
from tests.support.what_if import link_of, page_of, refereed, visit
from widgets import WhatIf
from widgets.app.screen import App
from widgets.content.notebook import Cell, run_all
from widgets.ui.links import from_fragment, to_fragment

PAGE = "?game=vikingdoms&page=what-if"
OWN_PACK = {"pack:vikingdoms": json.dumps({"version": 1, "own": [["workshop", "coins", 9]]})}


def board(visitor):
    return page_of(visitor).hearing.scene.arguments["board"]


def test_taps_build_a_board_that_survives_a_reload_and_can_be_undone():
    visitor = visit("vikingdoms")
    visitor.press("empty", "board")
    visitor.press("place", "board", "a1")
    visitor.press("brush", "w")
    for _ in range(5):
        visitor.press("place", "board", "a1")
    assert visitor.alert == "a1: there is room for only 5."
    visitor.click("Take off")
    visitor.press("place", "board", "a1")
    visitor.click("Reset")
    visitor.click("Undo")
    visitor.reload()
    assert board(visitor) == "a1:rwww"


def test_moves_survive_a_reload_and_go_when_the_set_up_changes():
    visitor = refereed("vikingdoms", "b2-b4/2", "take port-b")
    visitor.reload()
    assert "Red took the port" in visitor.text
    visitor.click("Undo")
    assert "Red took the port" not in visitor.text and "Red led 6 Vikings" in visitor.text
    visitor.click("Set up")
    visitor.press("choose", "to_move", 1)
    assert page_of(visitor).hearing.heard == ()


def test_a_second_tab_follows():
    first = visit("vikingdoms")
    second = first.another_tab()
    first.press("place", "board", "a1")
    second.poll()
    assert "a1:r" in board(second)


def test_untouched_answers_follow_the_number_of_players():
    visitor = visit("spoils-of-war")
    visitor.enter("number", "players", value=5)
    visitor.press("choose", "bidder", 4)
    visitor.press("step", "players", -1)
    hearing = page_of(visitor).hearing
    assert hearing.game.state.dice_in_play == 32 and hearing.game.state.bidder == 0


def test_a_hint_gives_a_legal_move_and_its_reason():
    visitor = refereed("vikingdoms")
    visitor.click("Hint")
    assert "Hint: Move 2 Vikings from b2 onto b4." in visitor.text
    visitor.click("Play it")
    assert "Red led 6 Vikings" in visitor.text


def test_the_owners_values_count_and_travel_with_the_link_and_the_cell():
    owner = Visitor(App, PAGE, OWN_PACK)
    owner.click("Referee it")
    assert "your own values" in owner.text and "stand-in" in owner.text
    friend = Visitor(App, link_of(owner))
    friend.click("Make an exercise")
    friend.click("Copy the cell")
    (task,) = run_all([Cell(1, True, friend.clipboard)])
    for game in (page_of(owner).hearing.game, page_of(friend).hearing.game, task.position):
        assert game.state.standing(1).coins == 9
    assert "pack:vikingdoms" not in friend.stored


def test_changes_to_a_links_situation_survive_a_reload_but_not_another_link():
    friend = Visitor(App, link_of(refereed("vikingdoms")))
    friend.press("move", "b2-b4/2")
    friend.reload()
    assert "Red led 6 Vikings" in friend.text
    friend.go(link_of(refereed("vikingdoms", to_move=1)))
    assert "White has" in friend.text and "Red led" not in friend.text


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer vikinglib"),
        ({"game": "spoils-of-war"}, "no situation of Vikingdoms"),
        ({"answers": []}, "damaged"),
        ({"answers": {"to_move": True}}, 'its "to_move" is "True"'),
        ({"answers": {"pack": "a.csv"}}, 'its "pack" is "a.csv"'),
        ({"answers": {"board": {"e9": ["r"]}}}, 'its "board" is'),
        ({"moves": ["a1"] * 201}, "at most 200 moves"),
        ({"pack": [["farm"]]}, "damaged"),
        ({"pack": [["farm", "coins", 99]]}, "0 to 15"),
    ],
)
def test_a_bad_link_is_refused_with_its_cause(change, cause):
    data = from_fragment(link_of(refereed("vikingdoms")).partition("#")[2])
    visitor = Visitor(App, f"{PAGE}#{to_fragment(data | change)}")
    assert cause in visitor.alert and "A shared situation" not in visitor.text


def test_a_teacher_sends_a_position_to_the_class():
    room = Room()
    early, teacher = room.admit("Åsa"), room.teacher
    teacher.click("Your own position")
    teacher.press("place", "board", "a1")
    teacher.reload()
    teacher.click("Referee it")
    assert not teacher.controls("open", "link")  # its address would be the teacher's page
    teacher.click("Send to the class")
    room.a_second_passes()
    early.go("?game=vikingdoms&page=rules")
    early.click("Back to the class")
    for pupil in (early, room.admit("Bo", query="")):
        assert "A shared situation." in pupil.text and not pupil.controls("send")
        assert pupil.screen.app.screen.hearing.game.state.board[0] == "r"


def test_in_a_notebook_it_has_all_but_the_link():
    visitor = Visitor(lambda: WhatIf("Spoils of War"))
    visitor.click("Referee it")
    assert "is Chief" in visitor.text and "Make an exercise" in visitor.text
    assert not visitor.controls("open", "link") and visitor.screen.still()
