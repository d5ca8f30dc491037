"""The set-up on the table is the one asked for, and is named."""

import pytest

from tests.support.playing import at_the_table, move, start, table
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError
from widgets.play.screen import Play

ASKED = {
    "vikingdoms": {"scenario": True},
    "spoils-of-war": {"players": 3, "step_bidding": True},
    "mimirs-challenge": {"players": 2, "essences": True},
    "viking-raiders": {"chiefs": True},
    "vikings-gone-wild": {"players": 1, "setup": "ragnarok"},
}
NAMED = {
    "vikingdoms": "Five-minute scenario · 2 players",
    "spoils-of-war": "Step bidding · 3 players",
    "mimirs-challenge": "Essence variant · 2 players",
    "viking-raiders": "Chiefs · 2 players",
    "vikings-gone-wild": "Ragnarok · 1 player",
}


@pytest.mark.parametrize("game", GAMES)
def test_the_options_are_played_and_the_kept_game_stays(game):
    first = Visitor(lambda: Play(game))
    move(first)
    second = Visitor(lambda: Play(game, **ASKED[game]), store=first.store)
    assert NAMED[game] in second.text
    assert "kept in “My games”" in second.alert
    move(second)
    played = table(second).game.save()
    move(first)
    second.reload()
    assert (table(second).game.save(), second.alert) == (played, "")
    second.press("games")
    assert len(second.controls("delete")) == 2


@pytest.mark.parametrize("arguments", [{"players": 9}, {"chefs": True}, {"chiefs": "yes"}])
def test_bad_arguments_are_refused_in_the_cell(arguments):
    with pytest.raises(InputError, match=r"players|chiefs"):
        Play("viking-raiders", **arguments)


@pytest.mark.parametrize(("in_the_app", "players"), [(True, 3), (False, 2)])
def test_a_visitors_own_choice_outlasts_a_reload_only_in_the_app(in_the_app, players):
    class Page(Play):
        def restore(self):
            self.host.has_pages = in_the_app
            super().restore()

    visitor = Visitor(lambda: Page("viking-raiders", players=2))
    visitor.press("new")
    visitor.enter("players", value=3)
    visitor.press("start")
    visitor.reload()
    assert table(visitor).game.players == players
    edited = Visitor(lambda: Page("viking-raiders", players=4), store=visitor.store)
    assert table(edited).game.players == 4


def test_gone_wild_greets_with_the_base_game_and_offers_ragnarok():
    visitor = at_the_table("vikings-gone-wild")
    assert "Base game · 2 players" in visitor.text
    assert list(table(visitor).match.seats) == ["person", "easy"]
    visitor.click("Play Ragnarok alone")
    visitor.reload()
    assert "Ragnarok · 1 player" in visitor.text
    assert not visitor.controls("deal")
    assert "Ragnarok · Five-minute scenario" in start(visitor).text
