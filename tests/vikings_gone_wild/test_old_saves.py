"""Games of save version 1 replay under its rules, and go on under today's."""

import vikinglib
from tests.released.test_saves import samples
from tests.support.games import refusal
from tests.vikings_gone_wild.support import clan
from vikinglib import coach


def opened(name):
    return vikinglib.load(samples("vikings-gone-wild")[name]["save"])


def test_a_token_that_was_used_before_saving_does_not_defend_again():
    game = opened("108-4p-setup=total-war-half")
    assert game.history[-1] == "defend defense-token"
    assert not any("defense-token" in building.guards for building in clan(game, 3).village)


def test_an_idle_loan_stands_and_its_game_can_be_reviewed():
    game = opened("109-4p-setup=guild-war-half").after(44)
    loan, end = game.history[-2:]
    assert loan.startswith("play lent-") and end == "end"
    assert refusal(game.after(42).then(loan), end) == "borrow-at-once"
    assert len(coach.review(game, game.after(42).to_move).chances) == 45
