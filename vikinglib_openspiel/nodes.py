"""A game as a tree, in which each die and each card of a shuffle is a node of its own.

The engine draws on chance in the middle of a move. So a move is tried, stopped at the first draw
whose result is not yet known, and tried again from the start once it is.
"""

import json
import random
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple, Self

from vikinglib import registry
from vikinglib.engine.context import Context, Event, default_names, named
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.steps import advance, settle
from vikinglib.engine.view import View

Results = tuple[tuple[int, ...], ...]


class Draw(NamedTuple):
    """A roll of dice, or with no `sides` a shuffle, of which `made` is known."""

    size: int
    sides: int = 0
    made: tuple[int, ...] = ()

    def outcomes(self) -> Sequence[int]:
        if self.sides:
            return range(1, self.sides + 1)
        return sorted({*range(self.size)}.difference(self.made))


class _UnknownDrawError(Exception):
    pass


class _Script(Context):
    def __init__(self, results: Results) -> None:
        self._results = iter(results)
        self.events: list[Event] = []

    def say(self, sentence: str, only: tuple[int, ...] | None = None) -> None:
        self.events.append((sentence, only))

    def roll(self, count: int, sides: int = 6) -> list[int]:
        return self._next(Draw(count, sides))

    def order(self, count: int) -> list[int]:
        return self._next(Draw(count))

    def _next(self, draw: Draw) -> list[int]:
        if (result := next(self._results, None) if draw.size else ()) is None:
            raise _UnknownDrawError(draw)
        return list(result)


class Node:
    """It never changes, so copies share it. `state` is None until the first deal is complete."""

    def __init__(
        self,
        game: str,
        setup: Setup,
        state: Any = None,
        past: tuple[Event, ...] = (),
        move: str = "",
        results: Results = (),
        draw: Draw | None = None,
    ) -> None:
        self.game, self.setup, self.state, self.past = game, setup, state, past
        self.move, self.results, self.draw = move, results, draw
        self._told: dict[int | None, str] = {}

    @classmethod
    def root(cls, game: str, setup: Setup) -> "Node":
        return cls(game, setup)._trying("", ())

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def is_over(self) -> bool:
        return self.draw is None and not self.state.stack

    @cached_property
    def moves(self) -> list[str]:
        return [] if self.draw or self.is_over else self.state.decision.moves(self.state)

    def after_move(self, move: str) -> "Node":
        return self._trying(move, ())

    def after_outcome(self, outcome: int) -> "Node":
        assert self.draw
        draw = Draw(self.draw.size, self.draw.sides, (*self.draw.made, outcome))
        if len(draw.made) == draw.size:
            return self._trying(self.move, (*self.results, draw.made))
        return Node(self.game, self.setup, self.state, self.past, self.move, self.results, draw)

    def _trying(self, move: str, results: Results) -> "Node":
        script = _Script(results)
        try:
            if self.state is None:
                state = registry.ruleset(self.game).start(self.setup, script)
                settle(state, script)
            else:
                state = self.state.copy()
                script.say(f"> {move}", only=(state.decision.seat,))
                advance(state, move, script)
        except _UnknownDrawError as stop:
            return Node(self.game, self.setup, self.state, self.past, move, results, stop.args[0])
        return Node(self.game, self.setup, state, (*self.past, *script.events))

    def view(self, seat: int | None) -> View[Any]:
        return registry.ruleset(self.game).view(self.state, self.setup, seat)

    def resampled(self, seat: int, rng: random.Random) -> "Node":
        """Another game that `seat` could not tell from this one, dealt from its view alone."""
        return Node(self.game, self.setup, self.view(seat).sample(rng), self._heard(seat))

    def observation(self, seat: int | None) -> str:
        if seat not in self._told:
            self._told[seat] = json.dumps(self.view(seat).to_dict()) if self.state else "dealing"
        return self._told[seat]

    def recollection(self, seat: int | None) -> str:
        """The seat's own moves, its log and its view."""
        story = "\n".join(sentence for sentence, _ in self._heard(seat))
        return f"{named(story, default_names(self.setup.players))}\n{self.observation(seat)}"

    def _heard(self, seat: int | None) -> tuple[Event, ...]:
        return tuple(event for event in self.past if event[1] is None or seat in event[1])
