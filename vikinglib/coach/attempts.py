"""One try at a puzzle."""

from collections.abc import Iterator, Sequence

from vikinglib.coach.problems import Line
from vikinglib.coach.puzzles import Puzzle
from vikinglib.engine.context import default_names, named
from vikinglib.engine.errors import InputError
from vikinglib.engine.steps import PASS
from vikinglib.match.match import Match


class Attempt:
    """It fails at the first move that makes the best outcome impossible."""

    def __init__(self, puzzle: Puzzle, names: Sequence[str] | None = None) -> None:
        self.match = Match.by_hand(puzzle.position.copy())
        self.game = self.match.game
        self._start = len(self.game.history)
        self.has_failed = False
        self._problem = puzzle.problem
        self._names = names or default_names(self.game.players)

    @property
    def line(self) -> Line:
        return self.game.history[self._start :]

    @property
    def task(self) -> str:
        return named(self._problem.task, self._names)

    @property
    def is_settled(self) -> bool:
        return self._problem.outcome(self.game.state, self.line) is not None

    @property
    def is_solved(self) -> bool:
        return self.is_settled and not self.has_failed

    @property
    def is_waiting(self) -> bool:
        """Whether the solver is to move."""
        is_asked = self.game.to_move == self._problem.seat and self.game.legal_moves() != [PASS]
        return is_asked and not (self.has_failed or self.is_settled)

    def best_moves(self) -> list[str]:
        """Every equally good move for whoever is to move."""
        if self.is_settled:
            return []
        worths = self._problem.worths(self.game.state, self.line)
        best = (max if self.game.to_move == self._problem.seat else min)(worths.values())
        return [move for move, worth in worths.items() if worth == best]

    def answer(self, move: object, revision: int | None = None) -> None:
        """Make the solver's move, or raise IllegalMove. Follow it with `play_on`."""
        if not self.is_waiting:
            raise InputError("This puzzle is not waiting for a move.")
        seen = self.match.revision if revision is None else revision
        checked = self.match.check(self._problem.seat, seen, move)
        self.has_failed = checked not in self.best_moves()
        self.match.play(checked)

    def next_move(self) -> str | None:
        """The reply that is due, if any. After a wrong answer, it is best play for every seat."""
        if self.is_waiting or self.game.is_over:
            return None
        if self.is_settled:
            return self._problem.encore(self.game.state, self.line)
        return self.best_moves()[0]

    def play_on(self) -> Iterator[str]:
        """Make and yield each `next_move`."""
        while (move := self.next_move()) is not None:
            self.match.play(move)
            yield move

    def play(self, move: object) -> list[str]:
        """`answer` and `play_on` at once. Returns the moves that followed."""
        self.answer(move)
        return list(self.play_on())

    def explanation(self) -> str:
        """Empty until the question is settled."""
        text = self._problem.explain(self.game.state, self.line) if self.is_settled else ""
        return named(text, self._names)
