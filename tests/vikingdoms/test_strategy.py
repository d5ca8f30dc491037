import pytest

import vikinglib
from tests.support.games import play
from vikinglib.bots.arena import Series
from vikinglib.vikingdoms.board import raiding_moves
from vikinglib.vikingdoms.bots.trials import trial
from vikinglib.vikingdoms.game import position

DECISIVE = {
    "red": "village-a village-b port-a fortress-a",
    "white": "farm workshop port-b village-c",
    "island": "village-d fortress-b",
}


def choice(level, game):
    return vikinglib.bot(level, seed=1).choose(game.view(game.to_move))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_takes_the_winning_tile(level):
    assert choice(level, play(position("a1:wr a3:wrwr", **DECISIVE), "a1-a3/2")) == "take village-d"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_stops_a_raid_that_would_lose_the_game(level):
    game = position("a1:rw a4:wrwr d2:r", **DECISIVE)
    game.play(choice(level, game))
    assert game.state.leader is None and not raiding_moves(game.state.board, 1)


def test_easy_beats_random_and_normal_beats_easy():
    for levels in (("easy", "random"), ("normal", "easy")):
        match = Series("vikingdoms", levels)
        assert sum(match.play(number).winners == (0,) for number in range(10)) >= 7


def test_a_trial_lets_the_richer_player_start_too():
    rows = [row for seed in range(20) for row in trial(seed)]
    assert sum(row["won"] for row in rows) == sum(row["moved first"] for row in rows) == 20
    assert {row["coin lead"] > 0 for row in rows if row["moved first"]} == {True, False}
