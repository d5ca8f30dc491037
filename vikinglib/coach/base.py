"""What hints, reviews and puzzles need to be told about a game: `COACH` in its `coach` package."""

import math
import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from vikinglib import registry
from vikinglib.coach.problems import Theme
from vikinglib.engine.steps import BaseState
from vikinglib.engine.view import View
from vikinglib.engine.work import Work

S = TypeVar("S", bound=BaseState)
F = TypeVar("F")


class Coach(ABC, Generic[S, F]):
    themes: ClassVar[Sequence[Theme[Any, Any]]]

    @abstractmethod
    def reason(self, view: View[F], move: str) -> str:
        """What speaks for any legal move, in a true sentence or two. Name seats with `who`."""

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's chance to win a live game, at a glance. Teammates have the same."""

    @abstractmethod
    def weigh(
        self, view: View[F], moves: Sequence[str], effort: int, rng: random.Random
    ) -> Work[dict[str, float]]:
        """The seat's chance to win after each of `moves`, and after their likeliest betters.

        `effort` is about how many milliseconds to spend. Count the work rather than time it,
        so that a review repeats itself.
        """

    def chances(self, state: S, players: int) -> Sequence[float]:
        """`estimate`, or the result once the game is over."""
        if state.stack:
            return self.estimate(state)
        return [float(seat in state.winners) for seat in range(players)]


def coach_for(game: str) -> Coach[Any, Any]:
    return registry.descriptor(game).coach.load()


def shares(scores: Sequence[float], spread: float) -> list[float]:
    """Chances to win from expected scores. Leading one rival by `spread` wins 73% of the time."""
    top = max(scores)
    weights = [math.exp((score - top) / spread) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
