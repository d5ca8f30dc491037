"""Which lesson a task belongs to, where no page of the app says."""

import os
from collections.abc import Collection, Iterable
from pathlib import PurePath

from widgets.content.pages import FIRST_LESSON, lesson_name, lessons_of, own_lessons
from widgets.learn.syllabus import syllabus


def _ours(game: str) -> list[str]:
    """A guess never runs a teacher's own notebook."""
    theirs = own_lessons(game)
    return [lesson for lesson in lessons_of(game) if lesson not in theirs]


def _tasks(game: str, lesson: str) -> set[str]:
    return set(syllabus(game, lesson).tasks)


def lesson_opened_alone(game: str, tasks: Collection[str]) -> str:
    """By the notebook's file name, as JupyterLab or Voilà gives it. Else by its tasks' names."""
    file = PurePath(os.environ.get("SCRIPT_NAME") or os.environ.get("JPY_SESSION_NAME", "")).name
    if file.endswith(".ipynb"):
        return lesson_name(file)
    lessons = _ours(game)
    if len(lessons) == 1 or not tasks:
        return FIRST_LESSON
    return max(lessons, key=lambda lesson: len(_tasks(game, lesson).intersection(tasks)))


def by_lesson(game: str, solved: Iterable[str], opened: Collection[str]) -> dict[str, list[str]]:
    """Share out a game's solved tasks, as version 1 listed them.

    A name goes to the opened lessons that have it, or else to the first lesson that does. One
    that no lesson has now stays with those opened, in case the teacher puts its task back.
    """
    lessons = _ours(game)
    seen = [lesson for lesson in lessons if lesson in opened]
    shared: dict[str, list[str]] = {}
    for task in solved:
        homes = lessons
        if len(lessons) > 1:
            first = ([lesson] for lesson in lessons if task in _tasks(game, lesson))
            homes = [lesson for lesson in seen if task in _tasks(game, lesson)]
            homes = homes or next(first, seen or [FIRST_LESSON])
        for lesson in homes:
            shared.setdefault(lesson, []).append(task)
    return shared
