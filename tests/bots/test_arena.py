import random

import pytest

import vikinglib
from vikinglib.bots import arena
from vikinglib.bots.arena import play_games


def guess(view):
    return random.choice(view.moves)


def test_a_function_repeats_itself_and_leaves_the_random_module_as_it_was():
    before = random.getstate()
    first = play_games("vikingdoms", [guess, "random"], 4).to_dataframe()
    assert random.getstate() == before
    random.random()
    assert first.equals(play_games("vikingdoms", [guess, "random"], 4).to_dataframe())
    assert not first.equals(play_games("vikingdoms", [guess, "random"], 4, seed=1).to_dataframe())


def test_a_row_tells_who_sat_where_and_who_won():
    def last(view):
        return view.moves[-1]

    def first(view):
        return view.moves[0]

    results = play_games("mimirs-challenge", [first, last], 4)
    frame = results.to_dataframe()
    assert list(frame["seat_0"]) == ["first", "last", "first", "last"]
    for row in frame.itertuples():
        game = vikinglib.new_game("mimirs-challenge", seed=row.seed)
        seated = [row.seat_0, row.seat_1]
        while not game.is_over:
            game.play(game.legal_moves()[0 if seated[game.to_move] == "first" else -1])
        assert row.winner == " & ".join(sorted(seated[seat] for seat in game.winners))
        assert row.moves == len(game.history)
    assert results.wins["last"] == frame["winner"].str.contains("last").sum()


def test_namesakes_are_numbered():
    results = play_games("spoils-of-war", ["random", guess, "Random"], 1, scenario=True)
    assert list(results.wins) == ["random 1", "guess", "random 2"]


def test_a_game_that_goes_on_and_on_is_stopped_and_reported(monkeypatch):
    monkeypatch.setattr(arena, "LONG_GAME", 5)
    results = play_games("vikingdoms", [guess, guess], 1)
    assert "1 game had not ended after 5 moves" in str(results)
    assert not results.to_dataframe()["finished"].any()


@pytest.mark.parametrize(
    ("bots", "more", "message"),
    [
        ("easy", {}, "Give a list"),
        ([], {}, "Give a list"),
        ([guess], {}, "for 2 players"),
        ([guess, None], {}, "Unknown bot level"),
        ([guess, "easy"], {"games": 0}, "games: Expected a whole number from 1"),
        ([guess, "easy"], {"seed": "x"}, "A seed is a whole number"),
    ],
)
def test_a_bad_argument_is_named(bots, more, message):
    with pytest.raises(vikinglib.InputError, match=message):
        play_games("vikingdoms", bots, **more)
