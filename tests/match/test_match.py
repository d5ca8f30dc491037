"""A match by itself, with no screen."""

import pytest

import vikinglib
from tests.support.games import random_play
from vikinglib import IllegalMove, InputError
from vikinglib.bots.players import BotError
from vikinglib.engine.steps import PASS
from vikinglib.match.match import Match, TooLate
from vikinglib.match.sitting import Sitting
from vikinglib.match.stores import InMemory


def vikingdoms(*seats, store=None):
    return Match(Sitting(vikinglib.new_game("vikingdoms", seed=7), seats), store)


def at_the_bets(seats):
    start = vikinglib.new_game("spoils-of-war", 3, 1, artifacts=False)
    game = next(game for game in random_play(start) if len(game.view().still_to_answer) == 3)
    return Match(Sitting(game.copy(), seats)), game.view().still_to_answer


def test_a_late_doubled_foreign_or_illegal_move_changes_nothing():
    match = vikingdoms("person", "person")
    game, seat = match.game, match.game.to_move
    move = game.legal_moves()[0]
    with pytest.raises(TooLate):
        match.answer(1 - seat, 0, move)
    with pytest.raises(IllegalMove):
        match.answer(seat, 0, "fly")
    match.answer(seat, 0, move)
    with pytest.raises(TooLate):
        match.answer(game.to_move, 0, game.legal_moves()[0])
    assert match.game is game and game.history == (move,) and match.revision == 1


def test_a_move_that_the_store_refuses_is_not_made():
    class Full(InMemory):
        def append(self, sitting):
            raise InputError("The disk is full.")

    match = vikingdoms("person", "person", store=Full())
    with pytest.raises(InputError, match="disk"):
        match.play(match.game.legal_moves()[0])
    assert match.game.history == () and match.revision == 0


def test_sealed_choices_are_answered_in_any_order_and_only_once():
    match, order = at_the_bets(["person"] * 3)
    in_turn, others = match.game.copy(), [match.view(seat) for seat in order[:2]]
    bets = {seat: match.view(seat).moves[-1] for seat in order}
    match.answer(order[2], 0, bets[order[2]])
    assert match.waiting_for == list(order[:2]) and not match.view(order[2]).moves
    assert [match.view(seat) for seat in order[:2]] == others
    with pytest.raises(TooLate):
        match.answer(order[2], 0, bets[order[2]])
    match.answer(order[0], 0, bets[order[0]])
    match.answer(order[1], 0, bets[order[1]])
    assert match.game.history == in_turn.then(*(bets[seat] for seat in order)).history


def test_a_seat_goes_to_a_bot_and_back():
    match = vikingdoms("person", "person")
    seat = match.game.to_move
    match.reseat(seat, "easy")
    assert match.waiting_for == []
    shown = sum(filter(None, match.run_bots()))
    match.reseat(seat, "person")
    assert match.waiting_for == [1 - seat] and len(match.game.history) == shown > 0


def test_a_bot_drops_a_move_that_it_found_for_an_earlier_position():
    match = vikingdoms("easy", "person")
    while not match.needs_a_bot:
        before = match.game.history
        match.play(match.game.legal_moves()[0])
    bots = match.run_bots()
    next(filter(None, bots))
    match.undo(match.revision)
    assert not any(bots) and match.game.history == before


def test_a_failing_bot_leaves_the_game_as_it_was():
    match = vikingdoms(lambda view: "fly", lambda view: "fly")
    with pytest.raises(BotError, match="fly"):
        list(match.run_bots())
    assert match.game.history == ()


def test_one_person_against_bots_is_never_asked_only_to_pass():
    game = vikinglib.new_game("viking-raiders", 2, 3)
    match = Match(Sitting(game, ["person", lambda view: view.moves[0]]))
    for _ in range(60):
        list(match.run_bots())
        assert game.legal_moves() != [PASS]
        match.play(game.legal_moves()[0])
    assert PASS in game.history


def test_a_move_made_on_the_game_itself_is_taken_in():
    match, told = vikingdoms("person", "person"), []
    match.observers.append(lambda: told.append(match.revision))
    match.game.play(match.game.legal_moves()[0])
    with pytest.raises(TooLate):
        match.answer(match.game.to_move, 0, match.game.legal_moves()[0])
    assert told == [1] and not match.catch_up()


@pytest.mark.parametrize(
    ("seats", "cause"), [(["person"], "2 seats"), (["person", "grand"], "grand")]
)
def test_wrong_seats_are_named(seats, cause):
    with pytest.raises(InputError, match=cause):
        vikingdoms(*seats)
