"""Endings, and moves named away from their table, as a newcomer reads them."""

import re

import pytest

import vikinglib
from tests.support.games import random_play
from tests.support.servers import ROOT
from tests.support.visitor import Page
from vikinglib import GAMES
from vikinglib.vikingdoms.game import position as vikingdoms
from vikinglib.vikings_gone_wild.game import position as gone_wild
from widgets.play import parts
from widgets.table.drawing import draw, drawing_for
from widgets.ui.seats import seat_names


def finished(name):
    return vikinglib.load((ROOT / "tests" / "saves" / f"{name}-game-v1.json").read_bytes())


def drawn():
    game = vikingdoms()
    game.state.finish(())
    return game


def lost_to_ragnarok():
    game = gone_wild(1, "ragnarok", counters={"team": 1})
    *_, last = random_play(game, 0)
    return last


@pytest.mark.parametrize(
    ("make", "headline"),
    [
        (lambda: finished("viking-raiders"), "The Arctic Clan won."),
        (lost_to_ragnarok, "Lost to Ragnarok."),
        (drawn, "A draw."),
    ],
)
def test_an_ending_with_no_winning_seat_says_what_happened(make, headline):
    game = make()
    assert game.is_over
    assert Page(parts.ending(game, seat_names(game.players), [0])).text.startswith(headline)


@pytest.mark.parametrize("name", ["spoils-of-war", "mimirs-challenge", "vikings-gone-wild"])
def test_each_final_total_is_the_calculators_and_its_parts_add_up(name):
    game = finished(name)
    totals = vikinglib.score(name, game.sheet()).totals
    for (player, total), line in zip(totals.items(), game.log()[-1 - game.players :], strict=False):
        said, *shares = map(float, re.findall(r"\d+(?:\.\d+)?", line.removeprefix(player)))
        assert said == total == sum(shares) and len(shares) > 1


def test_gone_wilds_table_ends_on_the_totals_with_bonuses():
    text = Page(draw(finished("vikings-gone-wild").view(0))).text
    assert "Red 55 VP (31 earned in play and 24 from bonus cards)" in text


def test_a_battles_moves_name_the_battle():
    game = gone_wild(hands="viking-warrior").then("attack draco", "send viking-warrior")
    words = [drawing_for(game.name).describe(game.view(0), move) for move in ("strike", "cancel")]
    assert words == ["Attack Draco with Viking Warrior.", "Call off the attack on Draco."]


@pytest.mark.parametrize("name", GAMES)
def test_no_move_is_described_in_one_word(name):
    describe = drawing_for(name).describe
    for _, game in zip(range(150), random_play(vikinglib.new_game(name, seed=1), 1), strict=False):
        view = game.view(game.to_move)
        assert [move for move in view.moves if " " not in describe(view, move)] == []
