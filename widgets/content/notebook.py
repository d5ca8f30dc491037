"""Runs a notebook's cells in this kernel, so that moving between pages starts no other."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import Any, Self

from vikinglib.engine.errors import InputError
from widgets.content import ipynb
from widgets.content.controls import Controls
from widgets.content.display import display, is_widget, print_text, showing_in
from widgets.content.migration import migrated
from widgets.content.pictures import Album
from widgets.content.rerouting import reroute
from widgets.ui import markdown
from widgets.ui.faults import cause_of
from widgets.ui.html import Markup, panel
from widgets.ui.plotting import plot_with_plotly
from widgets.ui.screen import Screen

LAB_ONLY = "lab-only"
RULE_TAG = "rule:"
_CHAPTER_OR_CODE = re.compile(r"^## +(.+?) *$|^```(?s:.*?)^```", re.MULTILINE)
_PLOTS = re.compile(r"\.plot[.(]")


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
    pictures: markdown.Pictures = field(default_factory=dict, hash=False, repr=False)


class Failure(Markup):
    """The HTML that stands in a failed cell's place."""

    cell: Cell
    cause: str

    @classmethod
    def of(cls, cell: Cell, error: BaseException) -> Self:
        cause = cause_of(error)
        text = f"Cell {cell.number} of this notebook failed: {cause}"
        failure = cls(panel(text, css="is-bad vk-cell-error"))
        failure.cell, failure.cause = cell, cause
        return failure


def plan_tag(cell: dict[str, Any]) -> str:
    """Such as "plan:8", on a Markdown cell that is for the teacher."""
    tags = cell["metadata"].get("tags", ()) if cell["cell_type"] == "markdown" else ()
    return next((name for name in tags if name.partition(":")[0] == "plan"), "")


def read_cells(path: Path) -> list[Cell]:
    """The cells that the app shows: all but those tagged lab-only, and notes for the plan."""
    album = Album(path.parent)
    try:
        return [
            _cell(number, cell, album)
            for number, cell in enumerate(ipynb.parse(path.read_bytes())["cells"], 1)
            if cell["cell_type"] != "raw"
            and LAB_ONLY not in cell["metadata"].get("tags", ())
            and not plan_tag(cell)
        ]
    except ipynb.UNREADABLE as error:
        name = f"{path.parent.name}/{path.name}"
        why = error if isinstance(error, OSError | ValueError) else "its cells are misshapen"
        raise InputError(
            f"{name} is not a readable notebook ({why}). Mend or delete it."
        ) from error


def _cell(number: int, cell: dict[str, Any], album: Album) -> Cell:
    tags = cell["metadata"].get("tags", ())
    rules = tuple(name.removeprefix(RULE_TAG) for name in tags if name.startswith(RULE_TAG))
    is_code, source = cell["cell_type"] == "code", cell["source"]
    source = migrated(source) if is_code else source
    return Cell(number, is_code, source, cell.get("id", ""), rules, album.of(cell))


class Runner:
    """One notebook's namespace. A cell shows what it prints, displays or ends with."""

    def __init__(self) -> None:
        self._names = {"__name__": "__main__", "print": print_text, "display": display}
        plot_with_plotly()

    def run(self, cell: Cell) -> list[Output]:
        shown: list[Any] = []
        try:
            with showing_in(shown):
                if cell.is_code:
                    self._execute(cell)
                else:
                    shown += _prose(cell)
        except (Exception, SystemExit) as error:  # a teacher's slip costs that cell, not the page
            shown.append(Failure.of(cell, error))
        return _with_controls(shown)

    def _execute(self, cell: Cell) -> None:
        name = f"<cell {cell.number}>"
        tree = ast.parse(cell.source, name)
        packages = _imported(tree) if "import" in cell.source else set()
        reroute(packages | {"plotly"} if _PLOTS.search(cell.source) else packages)
        last = tree.body[-1] if tree.body and not cell.source.rstrip().endswith(";") else None
        if isinstance(last, ast.Expr):
            tree.body.pop()
        exec(compile(tree, name, "exec"), self._names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), name, "eval"), self._names)
            if not (callable(value) and hasattr(value, "widget")):  # `interact` has shown it
                display(value)


def _imported(tree: ast.Module) -> set[str]:
    """The packages that a cell imports."""
    nodes = list(ast.walk(tree))
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [a.name for node in nodes if isinstance(node, ast.Import) for a in node.names]
    return {module.partition(".")[0] for module in modules}


def _with_controls(shown: list[Any]) -> list[Output]:
    """A cell's widgets, with the text between them, are one screen: one step of a lesson."""
    outputs: list[Output] = []
    for is_screen, group in groupby(shown, lambda part: isinstance(part, Screen)):
        parts = list(group)
        if not is_screen and (at := [n for n, part in enumerate(parts) if is_widget(part)]):
            parts[at[0] : at[-1] + 1] = [Controls(*parts[at[0] : at[-1] + 1])]
        outputs += parts
    return outputs


def run_all(cells: Sequence[Cell]) -> list[Output]:
    runner = Runner()
    return [output for cell in cells for output in runner.run(cell)]


def _prose(cell: Cell) -> Iterator[Output]:
    start = 0
    headings = (found for found in _CHAPTER_OR_CODE.finditer(cell.source) if found[1])
    for heading in (*headings, None):
        if (text := cell.source[start : heading.start() if heading else None]).strip():
            yield markdown.illustrated(text, cell.pictures)
        if heading:
            yield Heading(heading[1])
            start = heading.end()
