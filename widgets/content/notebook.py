"""Runs a notebook's cells in this kernel, so that moving between pages starts no other."""

import ast
import builtins
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.view import View
from widgets.content import ipynb
from widgets.content.migration import migrated
from widgets.table.drawing import draw
from widgets.ui import markdown
from widgets.ui.charts import chart
from widgets.ui.html import Markup, panel, tag
from widgets.ui.screen import Screen

LAB_ONLY = "lab-only"
RULE_TAG = "rule:"
_CHAPTER = re.compile(r"^## +(.+?) *$", re.MULTILINE)


@dataclass(frozen=True)
class Heading:
    """A `## ` heading, which begins a chapter."""

    title: str


Output = Markup | Heading | Screen


@dataclass(frozen=True)
class Cell:
    number: int
    is_code: bool
    source: str
    id: str = ""
    rules: tuple[str, ...] = ()
    """The ids of the rules that it teaches, from its tags."""


class Failure(Markup):
    """The HTML that stands in a failed cell's place."""

    cell: Cell
    cause: str

    @classmethod
    def of(cls, cell: Cell, error: BaseException) -> Self:
        cause = f"{type(error).__name__}: {error}"
        text = f"Cell {cell.number} of this notebook failed: {cause}"
        failure = cls(panel(text, css="is-bad vk-cell-error"))
        failure.cell, failure.cause = cell, cause
        return failure


def read_cells(path: Path) -> list[Cell]:
    """The cells that the app shows: all but those tagged lab-only."""
    try:
        return [
            _cell(number, cell)
            for number, cell in enumerate(ipynb.parse(path.read_bytes())["cells"], 1)
            if cell["cell_type"] != "raw" and LAB_ONLY not in cell["metadata"].get("tags", ())
        ]
    except ipynb.UNREADABLE as error:
        name = f"{path.parent.name}/{path.name}"
        why = error if isinstance(error, OSError | ValueError) else "its cells are misshapen"
        raise InputError(
            f"{name} is not a readable notebook ({why}). Mend or delete it."
        ) from error


def _cell(number: int, cell: dict[str, Any]) -> Cell:
    tags = cell["metadata"].get("tags", ())
    rules = tuple(name.removeprefix(RULE_TAG) for name in tags if name.startswith(RULE_TAG))
    is_code, source = cell["cell_type"] == "code", cell["source"]
    return Cell(number, is_code, migrated(source) if is_code else source, cell.get("id", ""), rules)


class Runner:
    """One notebook's namespace. A cell shows what it prints, displays or ends with."""

    def __init__(self) -> None:
        self._shown: list[Output] = []
        self._names = {"__name__": "__main__", "print": self._print, "display": self._display}

    def run(self, cell: Cell) -> list[Output]:
        if not cell.is_code:
            return list(_prose(cell.source))
        self._shown = []
        try:
            self._execute(cell)
        except (Exception, SystemExit) as error:  # a teacher's slip costs that cell, not the page
            self._shown.append(Failure.of(cell, error))
        return self._shown

    def _execute(self, cell: Cell) -> None:
        name = f"<cell {cell.number}>"
        tree = ast.parse(cell.source, name)
        last = tree.body[-1] if tree.body else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, name, "exec"), self._names)
        if isinstance(last, ast.Expr):
            self._display(eval(compile(ast.Expression(last.value), name, "eval"), self._names))

    def _display(self, *values: object) -> None:
        for value in values:
            if value is not None:
                self._shown.append(value if isinstance(value, Screen) else to_html(value))

    def _print(self, *values: object, **options: Any) -> None:
        text = io.StringIO()
        builtins.print(*values, **{**options, "file": text})
        self._display(text.getvalue())


def run_all(cells: Sequence[Cell]) -> list[Output]:
    runner = Runner()
    return [output for cell in cells for output in runner.run(cell)]


def _prose(source: str) -> Iterator[Output]:
    for index, part in enumerate(_CHAPTER.split(source)):
        if index % 2:
            yield Heading(part)
        elif part.strip():
            yield markdown.block(part)


def to_html(value: Any) -> Markup:
    """A table, a figure, a game or plain text, much as Jupyter would show it."""
    if isinstance(value, Game):
        value = value.view()
    if isinstance(value, View):
        return draw(value)
    if hasattr(value, "to_plotly_json"):
        return chart(value)
    if hasattr(value, "_repr_html_") and (html := value._repr_html_()):
        return tag("div", Markup(html), css="vk-scroll")  # noqa: S704  (as in Jupyter)
    return tag("p", value if isinstance(value, str) else repr(value), css="vk-printed")
