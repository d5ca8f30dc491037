"""Where an exercise's moves lead, and whether its goal can still be reached."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import count
from typing import Any, Literal, NamedTuple

from vikinglib.engine.view import View
from vikinglib.match.match import Match
from vikinglib.match.sitting import PERSON, AnyGame, Sitting
from widgets.learn.slips import authors

Verdict = Literal["solved", "failed", "open"]

_MOST_MOVES_TRIED = 3000
"""A search that gets this far gives the learner the benefit of the doubt."""


class Stage(NamedTuple):
    """The game after `made` moves of the learner's, and any replies."""

    game: AnyGame
    made: int
    verdict: Verdict


@dataclass(frozen=True)
class Course:
    position: AnyGame
    goal: Callable[[AnyGame], object]
    solution: Sequence[str]
    opponent: Callable[[View[Any]], str] | None
    until: Callable[[AnyGame], object] | None

    @property
    def start(self) -> Stage:
        return Stage(self.position.copy(), 0, "open")

    def match(self) -> Match:
        """A fresh attempt. Learners make their own passes, since some lessons are about them."""
        game = self.position.copy()
        seats = [self.opponent or PERSON] * game.players
        seats[game.to_move or 0] = PERSON
        return Match(Sitting(game, seats), passes=False)

    @cached_property
    def seats(self) -> set[int | None]:
        """The learner plays only the seats that the solution does."""
        game, seats = self.position, {self.position.to_move}
        for move in () if self.opponent else self.solution[:-1]:
            game = game.then(move)
            seats.add(game.to_move)
        return seats

    def after(self, stage: Stage, move: str) -> Stage:
        """Looks ahead, on a copy. Raises IllegalMove, or Slip."""
        game, made = stage.game.then(move), stage.made + 1
        while self.opponent and game.to_move not in (stage.game.to_move, None):
            with authors("opponent=", game.history):
                game.play(self.opponent(game.view(game.to_move)))
        return self.judge(game, made)

    def judge(self, game: AnyGame, made: int) -> Stage:
        with authors("goal=", game.history):
            if self.goal(game):
                return Stage(game, made, "solved")
        is_over = game.is_over or game.to_move not in self.seats
        with authors("until=", game.history):
            if is_over or (self.until(game) if self.until else made >= len(self.solution)):
                return Stage(game, made, "failed")
        return Stage(game, made, "open")

    def branches(self, stage: Stage) -> Iterator[tuple[str, Stage]]:
        return ((move, self.after(stage, move)) for move in stage.game.legal_moves())

    def key(self, stage: Stage) -> tuple[str, int]:
        """The same for two stages from which the same can follow."""
        return repr(stage.game.state), 0 if self.until else stage.made

    def is_out_of_reach(self, stage: Stage) -> bool:
        """True only once every line from here has failed. Lines like the solution come first."""
        seen, order = {self.key(stage)}, count()
        waiting: list[tuple[int, int, Stage, str]] = []

        def queue(detours: int, here: Stage) -> None:
            for move in here.game.legal_moves():
                heappush(waiting, (detours + (move not in self.solution), -next(order), here, move))

        queue(0, stage)
        for _ in range(_MOST_MOVES_TRIED):
            if not waiting:
                break
            detours, _, here, move = heappop(waiting)
            there = self.after(here, move)
            if there.verdict == "solved":
                return False
            if there.verdict == "open" and (key := self.key(there)) not in seen:
                seen.add(key)
                queue(detours, there)
        return not waiting
