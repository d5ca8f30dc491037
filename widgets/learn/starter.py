"""A small working notebook, from which a teacher begins a lesson of their own."""

import ast
from pathlib import Path

from vikinglib import registry
from vikinglib.engine.errors import InputError
from widgets.content import ipynb
from widgets.content.copies import write_new
from widgets.content.pages import FIRST_LESSON, LONGEST_TITLE, name_for, notebook_name
from widgets.content.places import own_notebooks, shipped_notebooks

_ADVICE = """\
Choose **Run ▸ Run All Cells** to try this lesson. Save it, and the app shows it under the title above.

- A `## ` heading begins a chapter, and a cell that ends with a task is one step.
- For another exercise, copy one from [our lesson](learn.ipynb) and change it. Or, where the game has a **What if?** page in the app, set up a table there, choose **Make an exercise**, and paste the cell here.
- For a picture, paste it into a Markdown cell, or put it beside this notebook and write `![What it shows](picture.png)`.

Pupils do not see this cell, because it has the tag `lab-only`."""  # noqa: E501
_QUESTION = r"""## Work it out

A die has six faces, so each comes up with a chance of $\frac{1}{6}$."""
_QUIZ = """\
lesson.quiz(
    "five-or-six",
    question="What is the chance of rolling a 5 or a 6?",
    answer="1/3",  # 2/6, 0.33 and 33% count too
    topic="Probability",
    wrong="Count the faces that will do, out of six.",
)"""


def path_for(game: str, title: str) -> Path:
    """Where a lesson of this title is written."""
    name = name_for(title)
    if not name or len(title) > LONGEST_TITLE:
        raise InputError(f"A title needs a letter or a digit, in up to {LONGEST_TITLE} characters.")
    notebook = notebook_name(game, "learn", name)
    if name == FIRST_LESSON or (shipped_notebooks() / notebook).exists():
        raise InputError("One of the game's own lessons has that name. Choose another title.")
    return own_notebooks() / notebook


def new_lesson(game: str, title: str) -> Path:
    """Never replaces a file."""
    game = registry.game_name(game)
    path = path_for(game, title)
    notebook = ipynb.dump(_notebook(game, " ".join(title.split())))
    if not write_new(path, notebook):
        raise InputError(f"{path.name} is there already, and is unchanged. Choose another title.")
    return path


def _notebook(game: str, title: str) -> ipynb.Notebook:
    ours = ipynb.parse((shipped_notebooks() / notebook_name(game, "learn")).read_bytes())
    setup, *later = (cell["source"] for cell in ours["cells"] if cell["cell_type"] == "code")
    exercise = next(source for source in later if source.startswith("lesson.exercise("))
    cells = [
        _prose(f"# {title}"),
        _prose(_ADVICE, "lab-only"),
        _code(_needed_by(exercise, setup)),
        _prose("## Make a move\n\nTry this on the table."),
        _code(exercise),
        _prose(_QUESTION),
        _code(_QUIZ),
    ]
    return {**ours, "cells": [{**cell, "id": f"cell-{n}"} for n, cell in enumerate(cells, 1)]}


def _prose(source: str, *tags: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {"tags": tags} if tags else {}, "source": source}


def _code(source: str) -> dict[str, object]:
    return {**_prose(source), "cell_type": "code", "execution_count": None, "outputs": []}


def _names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _needed_by(code: str, setup: str) -> str:
    """The imports and definitions in `setup` that `code` uses."""
    used, imports, definitions = _names(ast.parse(code)), "", ""
    for node in reversed(ast.parse(setup).body):
        if isinstance(node, ast.Import | ast.ImportFrom):
            node.names = [alias for alias in node.names if alias.name in used]
            imports = f"{ast.unparse(node)}\n" * bool(node.names) + imports
        elif used & (
            _names(node.targets[0]) if isinstance(node, ast.Assign) else {getattr(node, "name", "")}
        ):
            used |= _names(node)
            definitions = f"\n{ast.get_source_segment(setup, node)}\n{definitions}"
    return (imports + definitions).strip()
