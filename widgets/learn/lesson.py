"""What a learn notebook calls to make its exercises."""

from collections.abc import Mapping
from typing import Any, TypeVar

from vikinglib import registry
from vikinglib.engine.arguments import checked
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import shown
from widgets.learn.course import Course
from widgets.learn.drills import Drills, Generator
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.slips import Slip
from widgets.learn.task import Task

T = TypeVar("T", bound=Task)
_REPLAYS = 5


class Lesson:
    def __init__(self, game: str) -> None:
        self.game = registry.game_name(game)
        self._tasks: dict[str, Task] = {}
        self._names: set[str] = set()

    @checked
    def exercise(self, name: str, position: Game[Any, Any], **details: Any) -> Exercise:
        """Something to do on a live table. See `Exercise` for the details."""
        self._check_game(position)
        exercise = Exercise(position, name=name, **details)
        # An opponent who plays at random may spoil a good solution now and then.
        faults = (_fault(exercise.course) for _ in range(_REPLAYS))
        if (fault := next(faults)) and all(again == fault for again in faults):
            raise InputError(f"The solution of {shown(name)} {fault}")
        return self._keep(exercise)

    @checked
    def quiz(self, name: str, **details: Any) -> Quiz:
        """A question to answer by hand. See `Quiz` for the details."""
        quiz = Quiz(self.game, name=name, **details)
        if quiz.position:
            self._check_game(quiz.position)
        return self._keep(quiz)

    @checked
    def drill(self, name: str, generators: Mapping[str, Generator]) -> Drills:
        """Endless generated tasks on these rules alone."""
        return self._name(Drills(self.game, name, generators))

    @checked
    def review(self, name: str, generators: Mapping[str, Generator]) -> Drills:
        """Like `drill`, and any other missed rule brings back a task of this lesson."""
        return self._name(Drills(self.game, name, generators, list(self._tasks.values())))

    def _check_game(self, position: Game[Any, Any]) -> None:
        if position.name != self.game:
            theirs, ours = registry.TITLES[position.name], registry.TITLES[self.game]
            raise InputError(f"This position is from {theirs}, and the lesson is on {ours}.")

    def _keep(self, task: T) -> T:
        self._tasks[task.name] = task
        return self._name(task)

    def _name(self, task: T) -> T:
        self._names.add(task.name)
        task.siblings = self._names
        return task


def _fault(course: Course) -> str:
    """What goes wrong when the solution is played, if anything does. Only its line is tried."""
    stage = course.start
    for number, move in enumerate(course.solution, 1):
        where = f"move {number}, {shown(move)}"
        try:
            stage.game.check(move)
        except IllegalMove as refusal:
            return f"is illegal at {where}. {refusal}"
        try:
            stage = course.after(stage, move)
        except Slip as slip:
            if isinstance(slip.__cause__, IllegalMove) and str(slip).startswith("opponent="):
                return f"draws an illegal move from opponent= after {where}. {slip.__cause__}"
            return f"cannot be judged after {where}: {slip}"
        if stage.verdict == "solved":
            return ""
        if stage.verdict == "failed":
            break
    return f"does not meet its goal: that is still false after {where}."
