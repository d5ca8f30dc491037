"""A teacher's edited copies of the release's notebooks run on today's code."""

import json
import re

import pytest

from tests.released.archives import files_in, install
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.content import copies
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import own_notebooks
from widgets.learn.exercise import Exercise

EDITED = {
    name.removeprefix("notebooks/"): content
    for name, content in files_in("edited-notebooks").items()
    if name.count("/") == 2
}
IMPORT = re.compile(r"^from \S+ import (?:\([^)]*\)|.*)\n?", re.MULTILINE)


def opened(name):
    folder, stem = name.removesuffix(".ipynb").split("/")
    page, _, lesson = stem.partition("-")
    query = f"?game={folder.replace('_', '-')}&page={page}" + f"&lesson={lesson}" * bool(lesson)
    return Visitor(App, query)


def whole_page(visitor):
    """A lesson shows a step at a time."""
    yield visitor.text
    while forward := [c for c in visitor.page.controls if c.label == "Step forward"]:
        visitor.use(forward[0])
        yield visitor.text


def apart_from_imports(content):
    notebook, imports = json.loads(content), []
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            imports += IMPORT.findall(code := "".join(cell["source"]))
            cell["source"] = IMPORT.sub("", code)
    return notebook, imports


def test_an_upgrade_changes_only_an_edited_copys_imports_and_keeps_the_original():
    install("edited-notebooks")
    assert set(copies.refresh()) == set(copies.refresh()) == set(EDITED)
    for name, original in EDITED.items():
        today = (own_notebooks() / name).read_bytes()
        kept = [path.read_bytes() for path in own_notebooks().glob(f"{name}.*")]
        assert kept == [original] * (today != original)
        notebook, imports = apart_from_imports(today)
        assert notebook == apart_from_imports(original)[0]
        exec("".join(imports), {})  # as JupyterLab does, straight from the file


@pytest.mark.parametrize("name", EDITED)
def test_an_edited_copy_shows_its_edit_and_no_cell_fails(name):
    """The cells that only JupyterLab runs are untagged first, since they must work too."""
    install("edited-notebooks")
    notebook = json.loads(EDITED[name])
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell["metadata"].pop("tags", None)
    (own_notebooks() / name).write_text(json.dumps(notebook))
    visitor = opened(name)
    assert not visitor.alert
    texts = list(whole_page(visitor))
    assert f"Class 7B, read this first: {name.removesuffix('.ipynb')}." in texts[0]
    assert [text for text in texts if "of this notebook failed" in text] == []


@pytest.mark.parametrize("name", [name for name in EDITED if "/learn" in name])
def test_an_edited_lessons_solutions_work_under_the_corrected_rules(name):
    install("edited-notebooks")
    for task in run_all(read_cells(copies.notebook_path(name))):
        if isinstance(task, Exercise):
            visitor = Visitor(lambda task=task: task)
            for move in task.solution:
                visitor.send({"kind": "act", "path": [], "action": "move", "args": [move]})
            assert "Right." in visitor.text, task.name
