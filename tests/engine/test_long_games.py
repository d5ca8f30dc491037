"""Whatever `play` accepts fits a save, and dithering never uses up the room."""

import json

import pytest

import vikinglib
from tests.support.games import everything_seen, play, played, random_play, refusal
from vikinglib.engine import game as engine
from vikinglib.engine import history, saves


def call_long(monkeypatch, moves):
    for module in (engine, history):
        monkeypatch.setattr(module, "LONG_GAME", moves)


def able_to(name, prefix, suffix=""):
    """A game, and a move in it that can be cancelled."""
    game = vikinglib.new_game(name, seed=1)
    for _ in random_play(game):
        for move in game.legal_moves():
            if move.startswith(prefix) and move.endswith(suffix):
                return game, move
    raise AssertionError(f"Nobody could {prefix}")


def test_a_game_can_be_finished_and_saved_after_50_000_changes_of_mind():
    game, attack = able_to("vikings-gone-wild", "attack draco")
    before = everything_seen(game)
    for _ in range(saves.MAX_MOVES // 2 + 1):
        play(game, attack, "cancel")
    assert everything_seen(game) == before
    loaded = vikinglib.load(played(game).save())
    assert loaded.is_over and loaded.history == game.history
    assert everything_seen(loaded) == everything_seen(game)


@pytest.mark.parametrize("long_game", [30, 31, 32, 33])
def test_a_long_game_drops_only_its_detours(monkeypatch, long_game):
    call_long(monkeypatch, long_game)
    game, buy = able_to("viking-raiders", "buy", "by-hand")
    start, spend = game.copy(), game.then(buy).legal_moves()[-2]
    for _ in range(40):
        play(game, buy, spend, "cancel")
    assert len(game.history) <= long_game + 2 and game.state == start.state
    assert everything_seen(played(game, 2, 150)) == everything_seen(played(start, 2, 150))
    assert vikinglib.load(game.save()).save() == game.save()
    for moves, state in enumerate(game.states()):
        assert moves % 9 or game.after(moves).state == state


def test_an_old_save_that_is_full_of_detours_has_room_to_finish(monkeypatch):
    game, buy = able_to("viking-raiders", "buy", "by-hand")
    old = json.loads(game.then(*[buy, "cancel"] * 2000).save()) | {"version": 1}
    call_long(monkeypatch, 100)
    monkeypatch.setattr(saves, "MAX_MOVES", len(old["moves"]))
    loaded = vikinglib.load(json.dumps(old))
    assert everything_seen(loaded) == everything_seen(game)
    assert vikinglib.load(played(loaded).save()).is_over


@pytest.mark.parametrize(("limit", "most"), [("MAX_MOVES", 200), ("MAX_FILE_BYTES", 110_000)])
def test_a_move_that_might_not_fit_the_save_is_refused(monkeypatch, limit, most):
    call_long(monkeypatch, 100)
    monkeypatch.setattr(saves, limit, most)
    game = vikinglib.new_game("viking-raiders", 5, 1, length="long")
    with pytest.raises(vikinglib.IllegalMove):
        played(game)
    assert refusal(game, game.legal_moves()[0]) == "too-long"
    assert vikinglib.load(game.save()).history == game.history
