"""The chapters and tasks that a lesson has today, and any fault in its notebook."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import counted
from widgets.content.copies import is_edited, notebook_path
from widgets.content.notebook import Failure, read_cells
from widgets.content.pages import FIRST_LESSON, notebook_name
from widgets.content.places import own_notebooks
from widgets.learn import known
from widgets.learn.outline import Step, split

gate: Callable[[str, object, bool], str | None] | None = None
"""Set by a server, which must outlive any lesson. See `widgets.checking.gate`."""


@dataclass(frozen=True)
class Syllabus:
    titles: list[str]
    steps: list[Step]
    fault: str = ""
    """What is wrong with the notebook. Its tasks still have their steps, but no screens."""
    made: Sequence[known.Made] = ()

    @property
    def tasks(self) -> list[str]:
        return [step.task for step in self.steps if step.task]

    def chapter_start(self, chapter: int) -> int:
        return [step.chapter for step in self.steps].index(chapter)


def syllabus(game: str, lesson: str = FIRST_LESSON, waits: bool = True) -> Syllabus:
    """From the teacher's edited notebook if there is one."""
    name = notebook_name(game, "learn", lesson)
    edition = _edition(own_notebooks() / name)
    if gate and _is_edited(name, edition) and (fault := gate(name, edition, waits)) is not None:
        return _as_last_known(name, fault)
    return _read(name, edition)


def fault_in(game: str, lesson: str) -> str:
    """As `Syllabus.fault`, without running a notebook that nobody has edited."""
    name = notebook_name(game, "learn", lesson)
    is_theirs = _is_edited(name, _edition(own_notebooks() / name))
    return syllabus(game, lesson, waits=False).fault if is_theirs else ""


def _as_last_known(name: str, fault: str) -> Syllabus:
    titles, stops, _ = known.last_known(name)
    return Syllabus(titles, [Step(chapter, missing=task) for chapter, task in stops], fault)


def _edition(copy: Path) -> object:
    """Changes whenever the copy is saved."""
    return (copy, copy.stat().st_ctime_ns, copy.stat().st_mtime_ns) if copy.is_file() else None


@lru_cache(maxsize=32)
def _is_edited(name: str, _edition: object) -> bool:
    return is_edited(name)


@lru_cache(maxsize=16)
def _read(name: str, _edition: object) -> Syllabus:
    try:
        outputs, made = known.run(read_cells(notebook_path(name)))
    except InputError as error:
        return _as_last_known(name, str(error))
    titles, steps = split(outputs, partial(known.tasks_of, name))
    if failures := [output for output in outputs if isinstance(output, Failure)]:
        first, *rest = failures
        fault = f"Cell {first.cell.number} of {name} failed ({first.cause})."
        return Syllabus(
            titles, steps, fault + f" So did {counted(len(rest), 'later cell')}." * bool(rest)
        )
    if is_edited(name):
        known.note_down(name, titles, steps, made)
    else:
        known.forget(name)
    return Syllabus(titles, steps, made=made)
