"""Games of save version 1 that stop inside something which today's timing would not allow."""

import json
from pathlib import Path

import pytest

import vikinglib
from tests.support.games import played
from tests.support.spoils import until
from vikinglib import coach
from vikinglib.spoils_of_war.effects import SpyBet
from vikinglib.spoils_of_war.reactions import Copy

SAVES = json.loads((Path(__file__).parent / "old-timing-v1.json").read_text("utf-8"))


def opened(name):
    return vikinglib.load(json.dumps(SAVES[name]))


@pytest.mark.parametrize("name", SAVES)
def test_it_opens_and_is_played_to_the_end(name):
    game = played(opened(name))
    assert game.is_over and not game.state.announced
    assert vikinglib.load(game.save()).view(0) == game.view(0)


@pytest.mark.parametrize("name", ["orb announced", "orb in effect"])
def test_an_orb_that_was_announced_before_the_bets_still_gets_its_look(name):
    game = opened(name)
    game = until(game, lambda g: isinstance(g.state.decision, SpyBet) or g.state.step > 4)
    assert len(game.legal_moves()) == game.players - 1 and game.state.step == 4


def test_a_mirror_that_has_interrupted_may_copy_what_it_was_used_for():
    game = opened("mirror interrupts")
    assert isinstance(game.state.decision, Copy) and game.legal_moves()
    assert "copy sampo-talisman" not in game.legal_moves()


def test_a_game_with_a_move_that_is_now_illegal_can_be_reviewed():
    game = opened("mirror interrupts")
    seat = game.to_move
    review = coach.review(played(game), seat)
    assert review.seat == seat and review.chances
