"""What a learn notebook calls to make its exercises."""

from collections.abc import Mapping
from typing import Any, TypeVar

from vikinglib import registry
from widgets.learn.course import AnyGame
from widgets.learn.drills import Drills, Generator
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.task import Task

T = TypeVar("T", bound=Task)


class Lesson:
    def __init__(self, game: str) -> None:
        self.game = registry.game_name(game)
        self._tasks: dict[str, Task] = {}
        self._names: set[str] = set()

    def exercise(self, name: str, position: AnyGame, **details: Any) -> Exercise:
        """Something to do on a live table. See `Exercise` for the details."""
        return self._keep(Exercise(position, name=name, **details))

    def quiz(self, name: str, **details: Any) -> Quiz:
        """A question to answer by hand. See `Quiz` for the details."""
        return self._keep(Quiz(self.game, name=name, **details))

    def drill(self, name: str, generators: Mapping[str, Generator]) -> Drills:
        """Endless generated tasks on these rules alone."""
        return self._name(Drills(self.game, name, generators))

    def review(self, name: str, generators: Mapping[str, Generator]) -> Drills:
        """Like `drill`, and any other missed rule brings back a task of this lesson."""
        return self._name(Drills(self.game, name, generators, list(self._tasks.values())))

    def _keep(self, task: T) -> T:
        self._tasks[task.name] = task
        return self._name(task)

    def _name(self, task: T) -> T:
        self._names.add(task.name)
        task.siblings = self._names
        return task
