"""An exercise: a position, a task, and a goal that judges the position reached."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from vikinglib.engine.arguments import checked
from vikinglib.engine.errors import InputError
from vikinglib.engine.rules import Rule
from vikinglib.engine.view import View
from vikinglib.match.sitting import AnyGame
from widgets.learn.course import Course, Stage
from widgets.learn.slips import Slip, apology, authors
from widgets.learn.task import Task
from widgets.learn.topics import subject_id
from widgets.table.board import Board, feedback, feedback_area
from widgets.table.drawing import still_of
from widgets.ui.html import Markup, button, lead_in, stack
from widgets.ui.markdown import inline, words
from widgets.ui.still import Still


def _ready_for(move: str, position: AnyGame, opponent: Callable[[View[Any]], str]) -> AnyGame:
    """In a teacher's older copy, a corrected rule may have the other seats move first."""
    game = position
    for _ in range(position.players):
        if move in game.legal_moves():
            return game
        if not game.is_over:
            game = game.then(opponent(game.view(game.to_move)))
    return position


class Exercise(Task, Board):
    """Solved as soon as `goal` holds; failed as soon as no moves that are left can reach it.

    The learner has as many moves as `solution`. Where a right answer may take more, give `until`:
    the attempt then ends once that holds. `opponent` answers for the other seats from their
    views. Without it, the learner plays the seats that `solution` does. `wrong` explains a
    failure, and is the rule's own sentence by default.
    """

    @checked
    def __init__(
        self,
        position: AnyGame,
        *,
        task: str,
        goal: Callable[[AnyGame], object],
        hint: str,
        solution: str | Sequence[str],
        rule: str = "",
        topic: str = "",
        name: str = "",
        done: str = "",
        wrong: str | Callable[[AnyGame], str] = "",
        opponent: Callable[[View[Any]], str] | None = None,
        focus: str = "",
        until: Callable[[AnyGame], object] | None = None,
    ) -> None:
        Task.__init__(self, position.name, name, subject_id(rule, topic), done)
        self.solution = [solution] if isinstance(solution, str) else list(solution)
        if not self.solution:
            raise InputError("solution= needs at least one move.")
        if opponent:
            position = _ready_for(self.solution[0], position, opponent)
        self.position, self.task, self.advice = position, task, hint
        self.wrong, self.focus = wrong, focus
        self.course = Course(position, goal, self.solution, opponent, until)
        self.reset()

    def reset(self) -> None:
        Task.reset(self)
        self.clear()
        self.match = self.course.match()
        self.stage = Stage(self.game, 0, "open")
        self.seat = self.game.to_move
        self.made: list[str] = []
        self.has_failed = self.shows_advice = False
        self.slip: Slip | None = None

    @property
    def is_live(self) -> bool:
        return not (self.is_solved or self.has_failed or self.slip)

    def make(self, move: str) -> None:
        made, self._attempted = len(self.game.history), move
        Board.make(self, move)
        self.made.append(self.game.history[made])
        try:
            with authors("opponent=", self.game.history):
                for _ in self.match.run_bots():
                    pass
            self.stage = self.course.judge(self.game, len(self.made))
        except Slip as slip:
            self.slip = slip

    def moved(self) -> None:
        self.shows_advice = False
        if self.slip:
            return
        if self.stage.verdict == "solved":
            self.succeed()
        elif self.stage.verdict == "failed" or self._is_out_of_reach():
            self.has_failed = True
            self.miss(self.rule.id, ", ".join(self.made))
        else:
            self.seat = self.game.to_move

    def _is_out_of_reach(self) -> bool:
        with suppress(Slip):  # on some other line, which this learner may never play
            return self.course.is_out_of_reach(self.stage)
        return False

    @property
    def takes_one_move(self) -> bool:
        return len(self.solution) == 1 and self.course.until is None

    def right_moves(self) -> list[str]:
        """Every first move that meets the goal by itself."""
        branches = self.course.branches(self.course.start)
        return [move for move, stage in branches if stage.verdict == "solved"]

    def why_not(self, stage: Stage) -> Markup:
        reason = Markup()
        with suppress(Slip):  # the rule's sentence will do
            reason = self.reason(stage)
        early = "The goal is now out of reach. " * (stage.verdict != "failed")
        return early + (reason or self.reminder())

    def reason(self, stage: Stage) -> Markup:
        """The author's own. Raises Slip."""
        with authors("wrong=", stage.game.history):
            text = self.wrong(stage.game) if callable(self.wrong) else self.wrong
            if not isinstance(text, str):
                raise TypeError(f"it gives {text!r}, and not text")
        return inline(text)

    def refused(self, rule: Rule) -> None:
        self.miss(rule.id, f"Not allowed: {self._attempted}")

    def on_hint(self) -> None:
        self.clear()
        self.shows_advice = self.had_help = True

    def on_show(self) -> None:
        if not self.is_live or self.made != self.solution[: len(self.made)]:
            self.reset()
        self.clear()
        self.hint, self.had_help = self.solution[len(self.made)], True
        self.note_try("shown")

    def html(self) -> Markup:
        help_button = button("Hint", "hint", disabled=not self.is_live)
        restart = button("Restart", "retry") if self.made and self.is_live else ""
        return stack(
            self.challenge_html(self.task, restart, help_button),
            self.table_html(self.seat, self.focus),
            self.events_html(self.position, self.seat),
            feedback_area(self._feedback()),
            css="vk-task",
        )

    def still(self) -> Still:
        view = self.position.view(self.position.to_move)
        return still_of(view, words(self.task), self.focus)

    def _feedback(self) -> Markup:
        if self.is_solved:
            return self.success_html()
        if self.slip:
            return apology(button("Try again", "retry"), has_next=bool(self.onward))
        if self.has_failed:
            return feedback(
                "bad",
                lead_in("Not quite.", self.why_not(self.stage)),
                button("Try again", "retry", css="vk-btn is-main"),
            )
        if self.refusal:
            return self.refusal_html()
        if self.hint:
            return feedback("note", self.hint_text())
        if self.shows_advice:
            return feedback("note", inline(self.advice), button("Show me", "show"))
        return Markup()
