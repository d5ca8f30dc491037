"""Several views of one match, with stale and doubled taps, reloads and undo."""

from contextlib import suppress

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import vikinglib
from tests.support.games import random_play
from vikinglib.match.match import Match, TooLate
from vikinglib.match.sitting import Sitting
from vikinglib.match.stores import InMemory
from widgets.play.kept import InRecords, KeptGames
from widgets.ui.host import Host

VIEWS = st.integers(0, 2)
SOME = st.integers(0, 50)


class Memory:
    def __init__(self, first):
        self.first, self.store = first, InMemory()

    def open(self):
        return Match(self.first.copy(), self.store, passes=False, is_practice=True)


class Records:
    def __init__(self, first):
        self.games = KeptGames(Host(), first.game.name)
        self.games.write("id", first)

    def open(self):
        store = InRecords(self.games, "id")
        return Match(self.games.open("id"), store, passes=False, is_practice=True)


def starts():
    spoils = vikinglib.new_game("spoils-of-war", 3, 1, artifacts=False)
    bets = next(game for game in random_play(spoils) if game.view().still_to_answer)
    return [
        vikinglib.new_game("vikingdoms", seed=1),
        vikinglib.new_game("viking-raiders", 2, 1),
        bets,
    ]


STARTS = starts()


class Views(RuleBasedStateMachine):
    """`moves` is the model. A tap is good only while no other change has been made since."""

    def __init__(self, place):
        super().__init__()
        self.place = place

    @initialize(game=st.sampled_from(STARTS))
    def deal(self, game):
        self.home = self.place(Sitting(game.copy(), ["person"] * game.players))
        self.views = [self.home.open() for _ in range(3)]
        self.moves, self.changes, self.taps = list(game.history), 0, []

    @rule(view=VIEWS, choice=SOME, is_sent=st.booleans())
    def look_and_tap(self, view, choice, is_sent):
        match = self.views[view]
        match.catch_up()
        moves = match.game.legal_moves()
        tap = match.game.to_move, match.revision, moves[choice % len(moves)]
        self.taps.append((match, tap, self.changes, match.game.copy()))
        if is_sent:
            self.arrive(len(self.taps) - 1)

    @precondition(lambda self: self.taps)
    @rule(which=SOME)
    def arrive(self, which):
        match, tap, changes, seen = self.taps[which % len(self.taps)]
        try:
            match.answer(*tap)
        except TooLate:
            assert changes != self.changes, "a move was lost"
        else:
            # A view that missed a move and its undo has the same position before it.
            assert list(seen.history) == self.moves, "a move was made in another position"
            self.moves.append(tap[-1])
            self.changes += 1

    @precondition(lambda self: self.moves)
    @rule(view=VIEWS)
    def undo_twice(self, view):
        match = self.views[view]
        match.catch_up()
        revision = match.revision
        match.undo(revision)
        with suppress(TooLate):
            match.undo(revision)
        self.moves.pop()
        self.changes += 1

    @rule(view=VIEWS)
    def reload(self, view):
        self.views[view] = self.home.open()

    @invariant()
    def the_store_has_each_move_once(self):
        fresh = self.home.open()
        fresh.catch_up()
        assert list(fresh.game.history) == self.moves


@pytest.mark.parametrize("place", [Memory, Records])
def test_no_move_is_lost_or_played_twice(place):
    quick = settings(max_examples=20, stateful_step_count=25, derandomize=True, deadline=None)
    run_state_machine_as_test(lambda: Views(place), settings=quick)
