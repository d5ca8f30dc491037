"""An exercise: a position, a task, and a goal that judges the position reached."""

from collections.abc import Callable, Sequence
from typing import Any

from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.view import View
from widgets.board import Board, cite, feedback, feedback_area
from widgets.learn.task import Task, challenge
from widgets.ui.html import button, esc, tag
from widgets.ui.markdown import inline

AnyGame = Game[Any, Any]


class Exercise(Task, Board):
    """Solved as soon as `goal` holds; failed after as many moves as `solution` has.

    `opponent` answers for the other seats from their views. Without it, the learner plays
    every seat. `wrong` explains a failure, and is the rule's own sentence by default.
    Where a right answer may take more moves than `solution`, give `until`: the exercise is
    then failed only once that holds.
    """

    def __init__(
        self,
        position: AnyGame,
        *,
        task: str,
        goal: Callable[[AnyGame], object],
        hint: str,
        solution: str | Sequence[str],
        rule: str,
        name: str = "",
        done: str = "",
        wrong: str | Callable[[AnyGame], str] = "",
        opponent: Callable[[View[Any]], str] | None = None,
        focus: str = "",
        until: Callable[[AnyGame], object] | None = None,
    ) -> None:
        Task.__init__(self, position.name, name, rule, done)
        self.position, self.task, self.goal, self.advice = position, task, goal, hint
        self.solution = [solution] if isinstance(solution, str) else list(solution)
        self.wrong, self.opponent, self.focus = wrong, opponent, focus
        self.until = until
        self.reset()

    def reset(self) -> None:
        Task.reset(self)
        self.clear()
        self.game = self.position.copy()
        self.seat = self.game.to_move
        self.made: list[str] = []
        self.has_failed = self.shows_advice = False

    @property
    def is_live(self) -> bool:
        return not (self.is_solved or self.has_failed)

    def moved(self) -> None:
        self.made.append(self.game.history[-1])
        self.shows_advice = False
        self.reply(self.game, self.seat)
        if self.goal(self.game):
            self.succeed()
        elif self.game.is_over or self._is_out_of_moves():
            self.has_failed = True
            self.miss(self.rule.id)
        else:
            self.seat = self.game.to_move

    def reply(self, game: AnyGame, learner: int | None) -> None:
        """Play the other seats, if this exercise has an opponent."""
        while self.opponent and game.to_move not in (learner, None):
            game.play(self.opponent(game.view(game.to_move)))

    @property
    def takes_one_move(self) -> bool:
        return len(self.solution) == 1 and self.until is None

    def right_moves(self) -> list[str]:
        """Every first move that meets the goal by itself."""
        right = []
        for move in self.position.legal_moves():
            game = self.position.then(move)
            self.reply(game, self.position.to_move)
            if self.goal(game):
                right.append(move)
        return right

    def _is_out_of_moves(self) -> bool:
        return bool(self.until(self.game)) if self.until else len(self.made) >= len(self.solution)

    def refused(self, rule: Rule) -> None:
        self.miss(rule.id)

    def on_hint(self) -> None:
        self.clear()
        self.shows_advice = self.had_help = True

    def on_show(self) -> None:
        if not self.is_live or self.made != self.solution[: len(self.made)]:
            self.reset()
        self.clear()
        self.hint, self.had_help = self.solution[len(self.made)], True

    def html(self) -> str:
        help_button = button("Hint", "hint", disabled=not self.is_live)
        restart = button("Restart", "retry") if self.made and self.is_live else ""
        return tag(
            "div",
            challenge(self.task, restart, help_button),
            self.table_html(self.seat, self.focus),
            self.events_html(self.position, self.seat),
            feedback_area(self._feedback()),
            css="vk-stack vk-task",
        )

    def _feedback(self) -> str:
        if self.is_solved:
            return self.success_html()
        if self.has_failed:
            reason = self.wrong(self.game) if callable(self.wrong) else self.wrong
            return feedback(
                "bad",
                f"<b>Not quite.</b> {inline(reason) or cite(self.rule)}",
                button("Try again", "retry", css="vk-btn is-main"),
            )
        if self.refusal:
            return self.refusal_html()
        if self.hint:
            return feedback("note", esc(self.hint_text()))
        if self.shows_advice:
            return feedback("note", inline(self.advice), button("Show me", "show"))
        return ""
