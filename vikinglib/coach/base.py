"""What hints, reviews and puzzles need to be told about a game: `COACH` in its `coach` package."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from vikinglib import registry
from vikinglib.coach.problems import Theme
from vikinglib.engine.steps import BaseState
from vikinglib.engine.view import View
from vikinglib.engine.work import Work

S = TypeVar("S", bound=BaseState)
F = TypeVar("F")


@dataclass
class Coach(Generic[S, F]):
    themes: Sequence[Theme[Any, Any]]
    reason: Callable[[View[F], str], str]
    """What speaks for any legal move, in a true sentence or two. Name seats with `who`."""
    estimate: Callable[[S], Sequence[float]]
    """Each seat's chance to win a live game, at a glance. Teammates have the same."""
    weigh: Callable[[View[F], Sequence[str], int, random.Random], Work[dict[str, float]]]
    """The seat's chance to win after each of the moves, and after their likeliest betters.

    The effort is about how many milliseconds to spend. Count the work rather than time it,
    so that a review repeats itself.
    """

    def chances(self, state: S, players: int) -> Sequence[float]:
        """`estimate`, or the result once the game is over."""
        if state.stack:
            return self.estimate(state)
        return [float(seat in state.winners) for seat in range(players)]


def coach_for(game: str) -> Coach[Any, Any]:
    return registry.descriptor(game).coach.load()
