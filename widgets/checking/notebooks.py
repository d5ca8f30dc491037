"""What is wrong with a notebook, cell by cell."""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from vikinglib.engine.text import shown
from widgets.checking.tasks import Examiner
from widgets.content.notebook import Cell, Failure, Output, Runner
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.slips import Slip
from widgets.learn.task import Task

Ran = tuple[Cell, list[Output]]


class Finding(NamedTuple):
    cell: int
    """Counted from 1, Markdown cells too. It is 0 for the notebook as a whole."""
    text: str
    is_fault: bool = True


def run(cells: Iterable[Cell], begin: Callable[[int], object] = int) -> list[Ran]:
    runner, ran = Runner(), []
    for cell in cells:
        begin(cell.number)
        ran.append((cell, runner.run(cell)))
    return ran


def in_cells(ran: Iterable[Ran]) -> Iterator[Finding]:
    """Failed cells, pictures that cannot be shown, and names used twice."""
    first_in: dict[str, int] = {}
    for cell, outputs in ran:
        for source, found in cell.pictures.items():
            if not found.startswith("data:"):
                yield Finding(cell.number, f"the picture {shown(source)} is not shown: {found}")
        for output in outputs:
            if isinstance(output, Failure):
                yield Finding(cell.number, output.cause)
            elif isinstance(output, Task):
                if output.name in first_in:
                    twice = f"the name {shown(output.name)} is used in cell {first_in[output.name]}"
                    yield Finding(cell.number, f"{twice} too, so doing either task ticks both")
                first_in.setdefault(output.name, cell.number)


def in_tasks(
    ran: Iterable[Ran], examiner: Examiner, begin: Callable[[int], object] = int
) -> Iterator[Finding]:
    """Only once every cell has run, since a goal may use what a later cell defines."""
    for cell, outputs in ran:
        for task in (output for output in outputs if isinstance(output, Task)):
            begin(cell.number)
            for text, is_fault in examiner.remarks(task):
                yield Finding(cell.number, f"in {shown(task.name)}, {text}", is_fault)


def make_answer_key(ran: Iterable[Ran], begin: Callable[[int], object]) -> None:
    """Call the author's functions as a vote or a worksheet will, only to see that they return."""
    for cell, outputs in ran:
        begin(cell.number)
        for task in outputs:
            with suppress(Slip):
                if isinstance(task, Exercise) and task.takes_one_move:
                    task.right_moves()
                elif isinstance(task, Drills):
                    for rule in task.generators:
                        task.generate(rule, random.Random(0))
