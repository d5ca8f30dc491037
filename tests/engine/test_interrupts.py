"""Reaction windows, sealed choices and knowledge, on the small game in tests/support/feud.py."""

import random

import pytest

from tests.support.feud import FEUD, Act, End, Hall, Secret
from tests.support.games import everything_seen, play, played, refusal
from vikinglib.engine import saves
from vikinglib.engine.game import Game


def scene(*hands):
    """Seat 0 is to act, and the die will show 4."""
    held = [tuple(Secret(f).shown_to(s) for f in hand.split()) for s, hand in enumerate(hands)]
    hall = Hall([], held, (), [0] * len(hands))
    hall.push(Act(0), Act(1), End())
    return Game.new(FEUD, len(hands), 0).scene(hall, chance=[[4]])


@pytest.mark.parametrize(
    ("reactions", "points"),
    [
        ("pass pass", 4),
        ("parry pass pass", 0),
        ("pass parry parry pass", 4),
        ("parry parry parry", 0),
    ],
)
def test_counters_nest(reactions, points):
    game = play(scene("strike parry", "parry", "parry"), "strike", *reactions.split())
    assert game.state.points[0] == points and game.state.decision == Act(1)


def test_who_is_asked_does_not_show_who_can_react():
    armed, unarmed = (play(scene("strike", card, "spy"), "strike") for card in ("parry", "spy"))
    assert (armed.legal_moves(), unarmed.legal_moves()) == (["parry", "pass"], ["pass"])
    assert refusal(unarmed, "parry") == "parry"
    for seat in (0, 2, None):
        assert armed.view(seat) == unarmed.view(seat)


def test_a_sealed_choice_is_known_only_to_its_chooser_until_all_are_in():
    low, high = (play(Game.new(FEUD, 3, 1), bid) for bid in ("bid 0", "bid 2"))
    assert (low.view(1), low.log(1)) == (high.view(1), high.log(1))
    assert high.view(0).facts.bids == ((0, "bid 2"),)
    guesses = {high.view(1).sample(random.Random(seed)).bids[0][1] for seed in range(30)}
    assert guesses == {"bid 0", "bid 1", "bid 2"}
    play(high, "bid 1", "bid 1")
    assert "Player 1 bid 2" in high.log(1)[-1]


def test_any_view_tells_who_is_still_to_answer_a_sealed_choice():
    game = Game.new(FEUD, 3, 1)
    for waiting in [(0, 1, 2), (1, 2), (2,), ()]:
        assert {game.view(seat).still_to_answer for seat in (0, 1, 2, None)} == {waiting}
        game.play(game.legal_moves()[0])


def test_what_a_seat_has_seen_is_remembered_and_honoured_by_sampling():
    game = play(scene("spy", "strike spy", "spy"), "spy", "pass", "pass")
    assert [card.face for card in game.view(2).facts.hands[1]] == [None, None]
    worlds = [game.view(0).sample(random.Random(seed)) for seed in range(20)]
    assert {tuple(world.faces(1)) for world in worlds} == {("strike", "spy")}
    assert len({tuple(world.faces(2)) for world in worlds}) > 1


def test_a_log_line_reaches_only_its_audience():
    game = Game.new(FEUD, 2, 1)
    assert [len(game.log(seat)) for seat in (0, 1, None)] == [1, 1, 0]
    assert game.log(1, ["Åse", "{0}"])[0].startswith("{0} drew")


def test_undo_does_not_roll_again():
    for seed in range(10):
        game = played(Game.new(FEUD, 2, seed), seed)
        ending, moves = everything_seen(game), game.history
        while game.history:
            game.undo()
        assert everything_seen(play(game, *moves)) == ending


def test_a_save_inside_a_window_or_a_sealed_choice_resumes():
    for moves in range(12):
        game = played(Game.new(FEUD, 3, 2), 2, moves)
        loaded = Game.resume(saves.read(game.save(), lambda name: FEUD))
        assert everything_seen(played(loaded)) == everything_seen(played(game))
