"""The set-up page, as an owner uses it."""

import json
from functools import partial

import pytest

from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError
from widgets import App, SetupAid
from widgets.vikings_gone_wild.setup_checklist import SetupHelper


def owner(game="spoils-of-war", **arguments):
    return Visitor(partial(SetupAid, game), **arguments)


def ticked(visitor):
    lines = visitor.controls("tick")
    return [c.label.partition(":")[0] for c in lines if c.attributes["aria-pressed"] == "true"]


@pytest.mark.parametrize("game", GAMES)
def test_from_the_navigation_to_the_turn_aid(game):
    visitor = Visitor(App, f"?game={game}&page=rules")
    visitor.click("Set-up")
    for line in visitor.controls("tick"):
        assert "Ready to play." not in visitor.text
        visitor.use(line)
    assert "Ready to play." in visitor.text
    visitor.click("Next: Read aloud")
    assert "About 5 minutes" in visitor.text
    visitor.click("Next: Turn aid")
    visitor.reload()
    visitor.click("Print")
    assert {"do": "print"} in visitor.effects
    visitor.click("Ask the rules")
    assert visitor.screen.page == "rules"


def test_choices_and_ticks_survive_a_reload_until_they_are_cleared():
    visitor = owner()
    visitor.enter("players", value=5)
    visitor.enter("option", "step_bidding", value=1)
    visitor.click("Gold:")
    visitor.reload()
    assert "5 players · Step bidding" in visitor.text and ticked(visitor) == ["Gold"]
    visitor.click("Clear the ticks")
    visitor.reload()
    assert "5 players" in visitor.text and not ticked(visitor)


def test_a_late_guest_unticks_only_what_must_be_done_again():
    visitor = owner()
    for line in ("Each player:", "Gold:", "Piles:"):
        visitor.click(line)
    visitor.enter("players", value=4)
    assert ticked(visitor) == ["Gold"]
    visitor.enter("players", value=3)
    assert ticked(visitor) == ["Each player", "Gold", "Piles"]
    visitor.enter("players", value=4)
    visitor.click("Piles:")
    visitor.enter("players", value=3)
    assert ticked(visitor) == ["Gold"]


def test_two_tabs_share_one_checklist():
    first = owner()
    second = first.another_tab()
    first.click("Gold:")
    second.poll()
    second.click("Piles:")
    first.poll()
    assert ticked(first) == ticked(second) == ["Gold", "Piles"]


def test_a_set_up_keeps_the_players_and_options_legal():
    visitor = owner("vikings-gone-wild")
    visitor.enter("option", "long_game", value=1)
    visitor.enter("option", "setup", value=4)
    visitor.reload()
    assert "4 players · Guild War (2 v 2) " in visitor.text and "Play to 40" not in visitor.text
    assert not visitor.controls("players")


def test_a_widget_with_choices_keeps_its_own_ticks():
    page = owner("vikings-gone-wild")
    lesson = Visitor(partial(SetupHelper, "fortress", is_open=True), store=page.store)
    lesson.click("Each player:")
    lesson.reload()
    page.reload()
    assert ticked(lesson) == ["Each player"] and "Wall Builder" in lesson.text
    assert not ticked(page) and "Wall Builder" not in page.text


def test_the_first_format_still_opens():
    record = (ROOT / "tests/saves/setup-v1.json").read_text(encoding="utf-8")
    visitor = owner(stored={"setup:spoils-of-war": record})
    assert "5 players · Step bidding" in visitor.text and ticked(visitor) == ["Gold"]


@pytest.mark.parametrize("damage", [{"players": 99}, {"options": 3}, {"ticks": 1}, {"section": ""}])
def test_a_damaged_record_is_set_aside(damage):
    record = {"version": 1, "players": 5, "options": {}, "section": "aid", "ticks": []} | damage
    visitor = owner(stored={"setup:spoils-of-war": json.dumps(record)})
    assert "set aside" in visitor.alert and "3 players" in visitor.text


def test_bad_choices_are_named():
    with pytest.raises(InputError, match="for 3 to 10 players"):
        SetupAid("spoils-of-war", 2)
    with pytest.raises(InputError, match="Unknown option"):
        SetupAid("vikingdoms", scenario=True)
    visitor = owner()
    visitor.enter("players", value=11)
    assert "from 3 to 10" in visitor.alert and "3 players" in visitor.text
