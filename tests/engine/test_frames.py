import random
import subprocess
import sys

import pytest

import vikinglib
from tests.support.servers import ROOT


def played(name, moves=10_000, **options):
    game, rng = vikinglib.new_game(name, seed=2, **options), random.Random(2)
    while not game.is_over and len(game.history) < moves:
        game.play(rng.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("name", vikinglib.GAMES)
def test_a_row_for_each_move(name):
    game = played(name, 60)
    frame = game.to_dataframe()
    assert tuple(frame["move"]) == game.history
    assert list(frame["seat"]) == [game.after(number - 1).to_move for number in frame.index]
    assert len(frame.columns) >= 2 + 2 * game.players and frame.notna().all(axis=None)
    assert frame.head(25).equals(game.after(25).to_dataframe())
    empty = game.after(0).to_dataframe()
    assert empty.empty and empty.dtypes.equals(frame.dtypes)


@pytest.mark.parametrize(
    ("name", "measure", "in_state"),
    [
        ("vikingdoms", "coins", lambda state, seat: state.standing(seat).coins),
        ("spoils-of-war", "gold", lambda state, seat: state.gold[seat]),
        ("mimirs-challenge", "artifacts", lambda state, seat: len(state.hands[seat])),
        ("viking-raiders", "loot", lambda state, seat: state.points[seat][2]),
        ("vikings-gone-wild", "vp", lambda state, seat: state.clans[seat].vp),
    ],
)
def test_a_measure_is_taken_after_the_move(name, measure, in_state):
    game = played(name, 300)
    frame = game.to_dataframe()
    for seat in range(game.players):
        expected = [in_state(state, seat) for state in game.states()][1:]
        assert list(frame[f"{measure}_{seat}"]) == expected
    assert frame.filter(like=measure).nunique().max() > 1


def test_a_seats_frame_has_only_what_it_knew():
    game = played("spoils-of-war", 60)
    whole, own = game.to_dataframe(), game.to_dataframe(1)
    assert own[["gold_0", "gold_2"]].isna().all(axis=None)
    assert own[["gold_1", "treasures_0", "seat"]].equals(whole[["gold_1", "treasures_0", "seat"]])
    assert own["move"].dropna().equals(whole["move"][whole["seat"] == 1])
    with pytest.raises(vikinglib.InputError, match="The seats are 0 to 2"):
        game.to_dataframe(3)


def test_a_game_without_secrets_hides_nothing():
    game = played("vikingdoms", 20)
    assert game.to_dataframe(0).equals(game.to_dataframe())


def test_the_arctic_clan_is_measured_after_the_seats():
    assert "navy_2" in played("viking-raiders", 5, players=2, arctic_clan=True).to_dataframe()


def test_pandas_loads_only_when_a_frame_is_asked_for():
    code = """
import sys, vikinglib, vikinglib.coach, widgets.commands.arena
from vikinglib.bots.arena import play_games
for name in vikinglib.GAMES:
    game = vikinglib.new_game(name)
    game.view(0).imagine()
    vikinglib.score(name, game.sheet())
play_games("vikingdoms", ["random", "random"], 1).to_csv()
assert "pandas" not in sys.modules
game.to_dataframe()
assert "pandas" in sys.modules
"""
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)
