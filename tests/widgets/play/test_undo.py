"""Undo stops at what a person has seen."""

import pytest

import vikinglib
from tests.support.games import random_play
from tests.support.playing import act, at_a_scene, move, seated, table
from vikinglib.spoils_of_war.game import position

SPOILS, MIMIR = "spoils-of-war", "mimirs-challenge"


def undoes(visitor):
    before = table(visitor).game.history
    act(visitor, "undo")
    is_undone = table(visitor).game.history != before
    assert ("Undo stops here" in visitor.text) != is_undone
    return is_undone


def my_turn(name, players, verb, **options):
    """A visitor against bots, and a move of that kind which they can make."""
    for game in random_play(vikinglib.new_game(name, players, 3, **options)):
        found = [each for each in game.legal_moves() if each.startswith(verb)]
        if found:
            seats = ["person" if each == game.to_move else "easy" for each in range(players)]
            return seated(game, seats), found[0]
    raise AssertionError(verb)


def test_a_move_that_shows_nothing_new_is_taken_back():
    visitor, purchase = my_turn("vikings-gone-wild", 1, "play", setup="ragnarok")
    move(visitor, purchase)
    assert undoes(visitor)


@pytest.mark.parametrize(
    ("name", "players", "verb", "options"),
    [
        ("vikings-gone-wild", 1, "end", {"setup": "ragnarok"}),
        ("viking-raiders", 2, "end", {}),
        (SPOILS, 3, "bet", {}),
        (SPOILS, 3, "take artifact", {}),
        (SPOILS, 3, "bid", {}),
    ],
)
def test_a_draw_a_reveal_or_a_bots_choice_stops_undo(name, players, verb, options):
    visitor, chosen = my_turn(name, players, verb, **options)
    move(visitor, chosen)
    assert not undoes(visitor) and "keep what you have seen" in visitor.text


def test_bets_that_are_still_sealed_do_not_stop_undo():
    game = position("bid", players=3, artifacts=False)
    game.play(game.legal_moves()[0])
    game.play("challenge")
    seats = ["person" if seat == game.to_move else "easy" for seat in range(3)]
    visitor = at_a_scene(game, seats, patient=False)
    move(visitor)
    while len(table(visitor).game.history) < 4:
        next(table(visitor).job)
    assert undoes(visitor)


def test_practice_is_marked_keeps_nothing_and_shows_none_of_the_real_secrets():
    visitor, bid = my_turn(SPOILS, 3, "bid")
    real = table(visitor).game.copy()
    move(visitor, bid)
    visitor.press("undo")
    stored, history = dict(visitor.stored), table(visitor).game.history
    visitor.click("Try again from here")
    practice = table(visitor).children()["inset"]
    assert "Practice. This copy is no result" in visitor.text
    assert practice.game.view(real.to_move) == real.view(real.to_move)
    assert practice.game.state != real.state
    for _ in range(2):
        visitor.press("hint")
        visitor.click("Play it")
    visitor.press("undo")
    assert not visitor.controls("score") and not visitor.controls("download")
    visitor.click("Back to the game")
    assert (visitor.stored, table(visitor).game.history) == (stored, history)


def test_a_face_down_move_is_taken_back_from_the_cover_until_someone_lifts_it():
    visitor = seated(vikinglib.new_game(MIMIR, 2, 1), ["person", "person"])
    move(visitor)
    while not visitor.controls("uncover"):
        move(visitor)
    assert undoes(visitor) and table(visitor).table_html(None) in visitor.html
    move(visitor)
    visitor.press("uncover")
    assert not undoes(visitor) and not visitor.controls("practise")


def test_the_last_bet_is_not_taken_back_once_the_table_has_seen_the_cups():
    visitor = seated(vikinglib.new_game(SPOILS, 3, 1, artifacts=False), ["person"] * 3)
    while "challenge" not in table(visitor).game.legal_moves():
        move(visitor)
    move(visitor, "challenge")
    move(visitor)
    assert undoes(visitor)
    for _ in range(3):
        move(visitor)
    assert not undoes(visitor)
