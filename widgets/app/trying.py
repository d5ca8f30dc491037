"""Where in a game's lessons a rule can be tried."""

from collections.abc import Iterator

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import lookup
from widgets.content.copies import notebook_path
from widgets.content.notebook import read_cells
from widgets.content.pages import lessons_of, notebook_name
from widgets.learn.exercise import Exercise
from widgets.learn.syllabus import syllabus
from widgets.learn.task import Task


def where_taught(game: str, rule: str) -> tuple[str, str]:
    """A lesson and its task: one on that rule, or else the next after its prose. Boards first."""
    rule = lookup(rule, (each.id for each in registry.ruleset(game).rules), "rule")
    for lesson in lessons_of(game):
        if tasks := list(_tasks(game, lesson, rule)):
            return lesson, max(tasks, key=lambda task: isinstance(task, Exercise)).name
    raise InputError("No lesson here has a board for that rule.")


def _tasks(game: str, lesson: str, rule: str) -> Iterator[Task]:
    cells = read_cells(notebook_path(notebook_name(game, "learn", lesson)))
    if not any(rule in cell.rules or f'"{rule}"' in cell.source for cell in cells):
        return  # without running it
    taught = syllabus(game, lesson)
    tasks = {step.task: step.screen for step in taught.steps if isinstance(step.screen, Task)}
    yield from (task for task in tasks.values() if task.rule.id == rule)
    made_by = {made.source: tasks[made.task] for made in taught.made}
    for place, cell in enumerate(cells):
        if rule in cell.rules:
            nearest = (*cells[place:], *cells[place::-1])
            yield from [made_by[near.source] for near in nearest if near.source in made_by][:1]
