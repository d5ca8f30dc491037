"""A kind of puzzle, and the question that it asks of one position."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Generic, TypeVar

from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import BaseState, preview
from vikinglib.engine.view import View

S = TypeVar("S", bound=BaseState)
F = TypeVar("F")

Line = tuple[str, ...]
"""Every seat's moves since the question was asked."""
Worth = int | Fraction
"""Exact, so that equal answers tie. More is better for the solver."""


class Problem(ABC, Generic[S]):
    """A small game that is solved exactly. Its answer must follow from the solver's view."""

    seat: int
    task: str
    """What to do, and anything that the solver is to assume. Name seats with `who`."""
    focus = ""
    """The part of the table to draw, as in a lesson."""

    @abstractmethod
    def outcome(self, state: S, line: Line) -> Worth | None:
        """What the solver has achieved, or None while the question is open."""

    @abstractmethod
    def explain(self, state: S, line: Line) -> str:
        """What a settled line achieved, and what the best one does. Name seats with `who`."""

    def worths(self, state: S, line: Line) -> Mapping[str, Worth]:
        """The outcome of each move after best play, with the other seats doing their worst.

        Override it to use a formula or a quicker search. Give the solver every legal move; other
        seats need only the replies that the task allows. The first of equals is the one shown.
        """
        found = {}
        for move in state.decision.moves(state):
            found[move] = self.worth(preview(state, move), (*line, move))
        return found

    def worth(self, state: S, line: Line) -> Worth:
        if (outcome := self.outcome(state, line)) is not None:
            return outcome
        best = max if state.decision.seat == self.seat else min
        return best(self.worths(state, line).values())

    def encore(self, state: S, line: Line) -> str | None:
        """A move that shows more, such as lifting the cups. It must not change the `outcome`."""
        return None


@dataclass(frozen=True)
class Theme(Generic[S, F]):
    """`pose` is offered positions from games that `spar` plays against itself.

    A code names the same puzzle in every release, so `spar` uses no bot and no clock, and
    neither function may change its choices. To change them, add a theme with a new name.
    """

    name: str
    title: str
    rules: tuple[Rule, ...]
    """What it practises. A wrong answer counts as a miss of the first."""
    pose: Callable[[View[F]], Problem[S] | None]
    spar: Callable[[S, random.Random], str]
    players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    has_old_rules: bool = True
    """Whether `spar` plays by the rules of save version 1, as the themes released with it must.

    The puzzle itself is always posed and played under today's.
    """
