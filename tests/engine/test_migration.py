"""Old saves across the join, in a toy game whose rules changed in every way."""

import json
import pickle
from collections import Counter
from dataclasses import dataclass

import pytest

from tests.support.feud import FEUD
from tests.support.games import played, refusal
from vikinglib import InputError
from vikinglib.engine import saves
from vikinglib.engine.game import Game
from vikinglib.engine.migration import Migration
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import BaseState, Decision, Step

OLD_ROUNDS, GOAL = 40, 250


@dataclass(slots=True)
class Walk(BaseState):
    place: int = 0

    def copy(self):
        return Walk(self.place, stack=self.stack.copy(), winners=self.winners)


@dataclass(frozen=True)
class Roll(Step):
    def run(self, state, context):
        state.place += context.roll(1, 2)[0]
        context.say(f"At {state.place}.")
        if state.place < GOAL:
            state.push(Go(0), Rest(1), self)


@dataclass(frozen=True)
class Go(Decision):
    rule = Rule("go", "Step.", "Walking")

    def moves(self, state):
        return ["step"]

    def apply(self, state, move, context):
        state.place += 1


@dataclass(frozen=True)
class Rest(Go):
    def moves(self, state):
        return ["rest"]


class OldRoll(Roll):
    def run(self, state, context):
        state.place += sum(context.roll(2, 2))
        state.push(Go(0), Toast(1), Rest(1), self)


class OldGo(Go):
    """A move that is now forbidden."""

    def moves(self, state):
        return ["step", "leap"]


class OldRest(Rest):
    """A question that was not asked."""

    is_automatic = True

    def run(self, state, context):
        pass


class Toast(Go):
    """A question that is no longer asked."""

    def moves(self, state):
        return ["toast"]


def without_toasts(state, context):
    if state.stack and isinstance(state.decision, Toast):
        state.stack[-2:] = []  # so the join rolls
    state.stack = [step for step in state.stack if not isinstance(step, Toast)]


class Walking(type(FEUD)):
    def start(self, setup, context):
        return Walk(stack=[Roll()])

    def facts(self, state, seat):
        return state.place

    def pieces(self, state):
        return Counter()

    def migration(self):
        return Migration({Roll: OldRoll, Go: OldGo, Rest: OldRest}, without_toasts)


def load(text):
    return Game.resume(saves.read(text, lambda name: Walking()))


def old_save(moves, **changes):
    data = json.loads(Game.new(FEUD, 2, 1).save()) | {"version": 1}
    data |= {"moves": (["leap", "toast"] * OLD_ROUNDS)[:moves]}
    return json.dumps(data | {"chance": [[1, 2]] * (moves // 2 + 1)} | changes)


def seen(game):
    return game.state.copy(), game.log(), game.legal_moves(), game.save()


CUTS = [0, 1, 2, 31, 32, 33, 64, 65]


@pytest.mark.parametrize("moves", CUTS)
def test_old_moves_replay_and_play_goes_on_under_todays_rules(moves):
    game = load(old_save(moves))
    assert len(game.history) == moves and game.legal_moves() == ["step"]
    assert refusal(game, "leap") == "go" and game.then("step").legal_moves() == ["rest"]
    for more in (0, 1, 40):
        data = json.loads(played(game, moves=more).save())
        assert (data["version"], data["old_moves"]) == (2, moves)
        assert seen(load(game.save())) == seen(pickle.loads(pickle.dumps(game))) == seen(game)


@pytest.mark.parametrize("moves", CUTS)
def test_going_back_moves_the_join(moves):
    game = load(old_save(moves))
    steps = [seen(game), *(seen(played(game, moves=1)) for _ in range(35))]
    assert [state.copy() for state in game.states()][moves:] == [state for state, *_ in steps]
    assert {type(step) for state in game.states() for step in state.stack} == {Roll, Go, Rest}
    expected = [*(seen(load(old_save(fewer))) for fewer in range(moves)), *steps]
    assert [seen(game.after(count)) for count in range(len(expected))] == expected
    while game.history:
        assert seen(game) == expected.pop()
        game.undo()
    assert seen(load(played(game).save())) == seen(game)


def test_a_new_game_has_no_old_moves():
    game = played(Game.new(Walking(), 2, 1), moves=5)
    assert "old_moves" not in json.loads(game.save()) and seen(load(game.save())) == seen(game)


@pytest.mark.parametrize(
    "changes",
    [
        *({"version": 2, "old_moves": count} for count in (-1, 1, 5, "4", None, True)),
        {"version": 2},
        {"chance": [[1, 2]] * 2},
        {"chance": [[1, 2]] * 4},
    ],
)
def test_a_join_in_the_wrong_place_is_damage(changes):
    with pytest.raises(InputError, match="damaged"):
        load(old_save(4, **changes))
