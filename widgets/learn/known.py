"""What a lesson is known to hold, so that a slip in its notebook changes nobody's figures."""

import json
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from widgets.content.notebook import Cell, Output, Runner, read_cells
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.learn.outline import Named, Step, split

_VERSION = 1
_NAMED = re.compile(
    r"""^(?:display\()?\w+\.(?:exercise|quiz|drill|review)\(\s*(?:name=)?(["'])(.+?)\1""",
    re.MULTILINE,
)


class Made(NamedTuple):
    """A task, and the cell that made it."""

    task: str
    cell_id: str
    source: str


class Known(NamedTuple):
    titles: list[str]
    stops: list[tuple[int, str]]
    """Each step's chapter and task."""
    made: list[Made]


def tasks_of(notebook: str, cell: Cell) -> list[str]:
    """The tasks that a failing cell would have made."""
    if named := [name for _, name in _NAMED.findall(cell.source)]:
        return named
    editions = (last_known(notebook).made, _shipped(notebook).made)
    guesses = (
        *([m.task for m in made if m.source == cell.source] for made in editions),
        *([m.task for m in made if cell.id and m.cell_id == cell.id] for made in editions),
    )
    return next(filter(None, guesses), [])


def run(cells: list[Cell]) -> tuple[list[Output], list[Made]]:
    runner, outputs, made = Runner(), [], []
    for cell in cells:
        outputs += (shown := runner.run(cell))
        made += [Made(task.name, cell.id, cell.source) for task in shown if isinstance(task, Named)]
    return outputs, made


def _known(titles: list[str], steps: list[Step], made: list[Made]) -> Known:
    return Known(titles, [(step.chapter, step.task) for step in steps], made)


@cache
def _shipped(notebook: str) -> Known:
    path = shipped_notebooks() / notebook
    outputs, made = run(read_cells(path) if path.exists() else [])
    return _known(*split(outputs), made)


def _note(notebook: str) -> Path:
    copy = own_notebooks() / notebook
    return copy.with_name(f".{copy.stem}.outline.json")


def last_known(notebook: str) -> Known:
    """As the edited copy last ran without a failure, or else as shipped."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        note = json.loads(_note(notebook).read_bytes())
        if note["version"] == _VERSION:
            return Known(note["titles"], note["stops"], [Made(*made) for made in note["made"]])
    return _shipped(notebook)


def note_down(notebook: str, titles: list[str], steps: list[Step], made: list[Made]) -> None:
    note = _note(notebook)
    draft = note.with_suffix(f".{os.getpid()}")  # pupils' kernels write it too
    with suppress(OSError):
        draft.write_text(json.dumps({"version": _VERSION, **_known(titles, steps, made)._asdict()}))
        draft.replace(note)


def forget(notebook: str) -> None:
    with suppress(OSError):
        _note(notebook).unlink()
