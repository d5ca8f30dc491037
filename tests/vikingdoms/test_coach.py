import random

import pytest

from tests.support.games import play, played
from vikinglib import coach, new_game
from vikinglib.bots.alphabeta import AlphaBeta
from vikinglib.bots.budget import Budget
from vikinglib.coach.base import coach_for
from vikinglib.coach.hints import reason_for
from vikinglib.engine.work import finish
from vikinglib.vikingdoms.bots import valuation
from vikinglib.vikingdoms.bots.valuation import main_choices
from vikinglib.vikingdoms.game import position
from vikinglib.vikingdoms.raids import Raid
from vikinglib.vikingdoms.steps import Turn

NUMBERS = range(20, 26)


def reason(game, move):
    return reason_for(game.view(game.to_move), move, ["Red", "White"])


@pytest.mark.parametrize(
    ("board", "move", "words"),
    [
        ("a1:rw a2:rrrr b1:r", "a1-b1/1", "This stops White’s raid next turn, from a1 onto a2."),
        ("a1:rw a2:rrrr b1:r", "d4", "This lets White lead a raid next turn, from a1 onto a2."),
        ("a1:rw a2:rrrr", "a1-a2/2", "This sends White raiding now"),
        ("a1:wr a2:wwww a3:r d1:wwww", "a1-d1/2", "You lead a raid with 6 Vikings"),
        ("a1:r", "c3", "you are on top of 2 troops, against 0 for White."),
        ("a1:r a2:w", "a1-a2/1", "You cover their Viking, and get on top of a troop of 2 on a2."),
    ],
)
def test_a_turns_reason_names_what_it_does(board, move, words):
    assert words in reason(position(board), move)


def test_a_hint_stops_a_raid_and_says_so():
    game = position("a1:rw a2:rrrr b1:r")
    move, why = coach.hint(game.view(0), ["Red", "White"])
    assert why.startswith("This stops White’s raid") and not raids_for(play(game, move), 1)


def test_the_third_village_is_said_to_win():
    game = position("a1:wr a2:wwww", red="village-a village-b farm", island="village-c port-a")
    play(game, "a1-a2/2")
    assert "3 villages" in reason(game, "take village-c")
    assert "wins you the game" in reason(game, "take village-c")


def test_a_win_is_promised_only_where_it_is_certain():
    game = played(new_game("vikingdoms", seed=5), 5, 37)
    assert "ally volund" in game.legal_moves()
    assert "wins you" not in reason(game, "ally volund")


def test_no_next_raid_is_spoken_of_in_the_last_one():
    assert "ends the game" in reason(played(new_game("vikingdoms", seed=2), 2, 47), "exchange 1")


def test_gunnar_is_worth_his_best_swap():
    game = played(new_game("vikingdoms", seed=0), 0)
    moves = game.history.index("ally gunnar")
    before, swapping = game.after(moves + 1), game.after(moves + 2)
    best = max(coach_for(game.name).chances(each.state, 2)[0] for each in children(swapping))
    assert coach_for(game.name).chances(before.state, 2)[0] == pytest.approx(best, abs=0.05)
    assert best > 0.5


def test_declining_a_raid_with_freya_is_not_called_an_escape():
    attempt = coach.puzzle("forced-raid-9")
    attempt.play("a2-a3/2")
    attempt.play("a1-b1/1")
    assert attempt.explanation() == "You could have led a raid, and did not."


@pytest.mark.parametrize("seat", [0, 1])
def test_a_draw_is_half_a_win_for_either_seat(seat):
    state = position("a1:rw a2:wr", to_move=seat).state
    repeated = position("a1:r a2:wrw", to_move=1 - seat).state
    state.seen = repeated.seen * 2
    search = AlphaBeta(
        valuation.evaluate,
        valuation.is_quiet,
        main_choices,
        Budget(9),
        random.Random(),
        valuation.DRAW,
    )
    assert finish(search.values(state, ["a1-a2/1"], 1))["a1-a2/1"] == 0.5


def children(game):
    return [play(game.copy(), move) for move in game.legal_moves()]


def leads(game, seat):
    return isinstance(game.view().decision, Raid) and game.to_move == seat


def raids_for(game, seat):
    """By trying every move, not by the puzzles' own short cuts."""
    is_turn = isinstance(game.view().decision, Turn) and game.to_move == seat
    return leads(game, seat) or (is_turn and any(leads(each, seat) for each in children(game)))


def answers(game, is_right):
    return [each.history[-1] for each in children(game) if is_right(each)]


@pytest.mark.parametrize("number", NUMBERS)
def test_forced_raids_agree_with_brute_force(number):
    attempt = coach.puzzle(f"forced-raid-{number}")
    seat = attempt.game.to_move

    def forces(game):
        return all(raids_for(reply, seat) for reply in children(game)) and not leads(game, 1 - seat)

    assert not raids_for(attempt.game, seat)
    assert attempt.best_moves() == answers(attempt.game, forces)


@pytest.mark.parametrize("number", NUMBERS)
def test_stopped_raids_agree_with_brute_force(number):
    attempt = coach.puzzle(f"stop-the-raid-{number}")
    other = 1 - attempt.game.to_move
    assert attempt.best_moves() == answers(attempt.game, lambda game: not raids_for(game, other))


@pytest.mark.parametrize("number", NUMBERS[:3])
@pytest.mark.parametrize("theme", ["winning-tile", "richest-raid"])
def test_whole_raids_agree_with_brute_force(theme, number):
    attempt = coach.puzzle(f"{theme}-{number}")
    seat = attempt.game.to_move

    def worth(game):
        if not game.is_over and not isinstance(game.view().decision, Turn):
            return (max if game.to_move == seat else min)(map(worth, children(game)))
        coins = [standing.coins for standing in game.view().facts.standings]
        return seat in game.winners if theme == "winning-tile" else coins[seat] - coins[1 - seat]

    best = worth(attempt.game)
    assert attempt.best_moves() == answers(attempt.game, lambda game: worth(game) == best)
