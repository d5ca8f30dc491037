"""Each theme's answers, against a binomial sum or a search through real moves."""

import re
from fractions import Fraction
from math import comb

import pytest

from vikinglib import coach
from vikinglib.engine.steps import PASS
from vikinglib.spoils_of_war.cards import NOT_YET
from vikinglib.spoils_of_war.game import after
from vikinglib.spoils_of_war.scoring import worth

some_numbers = pytest.mark.parametrize("number", range(11, 17))


def holds(game, seat, quantity, face):
    hidden = sum(cup.size for cup in game.state.cups) - game.state.cups[seat].size
    needed = max(0, quantity - game.state.cups[seat].dice.count(face))
    rolls = sum(comb(hidden, n) * 5 ** (hidden - n) for n in range(needed, hidden + 1))
    return Fraction(rolls, 6**hidden)


def best_of(worths):
    return {move for move in worths if worths[move] == max(worths.values())}


def total(game, seat):
    return worth(game.state.gold[seat], [card.treasure for card in game.state.stashes[seat]])


@some_numbers
def test_the_safest_call_has_the_best_binomial_odds(number):
    attempt = coach.puzzle(f"safest-call-{number}")
    game, seat = attempt.game, attempt.game.to_move
    chances = {
        move: holds(game, seat, *map(int, move[4:].split("x")))
        for move in game.legal_moves()
        if move != "challenge"
    }
    chances["challenge"] = 1 - holds(game, seat, *game.state.bid)
    assert set(attempt.best_moves()) == best_of(chances)
    assert game.legal_moves()[0] not in best_of(chances)


def test_the_cups_are_lifted_and_luck_is_told_from_judgement():
    endings = set()
    for number in range(1, 16):
        for is_right in (True, False):
            attempt = coach.puzzle(f"safest-call-{number}")
            seat = attempt.game.to_move
            attempt.play(attempt.best_moves()[0] if is_right else attempt.game.legal_moves()[0])
            has_won, text = seat in attempt.game.state.round_winners, attempt.explanation()
            assert attempt.game.state.round_winners and attempt.is_solved == is_right
            assert ("Even the likeliest" in text) == (is_right and not has_won)
            chance = int(re.search(r"(\d+)%", text)[1])
            assert ("won, by luck" in text) == (has_won and chance < 50) or chance == 50
            endings.add((is_right, has_won))
    assert len(endings) == 4


@pytest.mark.parametrize("number", [*range(11, 17), 24, 28])  # the last two have a three-way tie
def test_the_shrewd_bet_is_the_least_that_earns_its_place_in_a_real_round(number):
    code = f"shrewd-bet-{number}"
    attempt = coach.puzzle(code)
    game, seat = attempt.game.copy(), attempt.game.to_move
    (answer,) = attempt.best_moves()
    _, side, stake = answer.split()
    assert (side == "declarer") == (holds(game, seat, *game.state.bid) > Fraction(1, 2))
    replies = attempt.play(answer)
    told = {int(by) - 1: int(n) for by, n in re.findall(r"Player (\d) \((\d+)\)", attempt.task)}
    bets = attempt.game.state.showdown.wagers
    assert told == {by: wager.gold for by, wager in enumerate(bets) if by != seat}

    # Load the dice, so that the side wins.
    face = game.state.bid.face if side == "declarer" else game.state.bid.face % 6 + 1
    game.state.cups = [cup._replace(dice=(face,) * cup.size) for cup in game.state.cups]
    last_place = int("second" in attempt.task)
    places = {
        gold: after(game, f"bet {side} {gold}", *replies).state.round_winners.index(seat)
        for gold in range(5, 15)
    }
    assert int(stake) == min(gold for gold, place in places.items() if place <= last_place)
    ahead = after(game, f"bet {side} {int(stake) - 1}", *replies).state.round_winners[last_place]
    assert re.search(
        rf"ties with Player {ahead + 1},|Player {ahead + 1} would win", attempt.explanation()
    )
    assert len(attempt.task) <= 170


@some_numbers
def test_the_best_haul_scores_most_of_all_runs_of_picks(number):
    attempt = coach.puzzle(f"best-haul-{number}")
    game, pick = attempt.game, attempt.game.state.decision

    def most(game, left):
        if not left:
            return total(game, pick.seat)
        return max(most(after(game, move), left - 1) for move in game.legal_moves())

    worths = {move: most(after(game, move), pick.share - 1) for move in game.legal_moves()}
    assert set(attempt.best_moves()) == best_of(worths)


@some_numbers
def test_the_last_swap_agrees_with_a_full_search_at_every_move(number):
    attempt = coach.puzzle(f"last-swap-{number}")
    seat = attempt.game.to_move

    def most(game):
        while not game.is_over and game.to_move != seat:
            game = after(game, PASS)
        if game.is_over or any(card.used == NOT_YET for _, card in game.state.owned()):
            return total(game, seat)
        useful = [move for move in game.legal_moves() if not move.startswith("reveal")]
        return max(most(after(game, move)) for move in useful)

    while attempt.is_waiting:
        worths = {move: most(after(attempt.game, move)) for move in attempt.game.legal_moves()}
        assert set(attempt.best_moves()) == best_of(worths)
        attempt.play(attempt.best_moves()[-1])
    assert attempt.is_solved and total(attempt.game, seat) == max(worths.values())
