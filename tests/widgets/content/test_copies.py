"""An upgrade replaces a copy of a notebook only if nobody has edited it."""

import json

import pytest

from tests.released.archives import files_in, install
from widgets.content import copies, ipynb
from widgets.content.migration import migrated
from widgets.content.places import own_notebooks

LESSON = "vikingdoms/learn.ipynb"
PICTURE = {"map.png": {"image/png": "iVBORw0KGgo="}}

EDITS = {
    "text": lambda book: book["cells"][0].update(source="Class 7B"),
    "type": lambda book: book["cells"][0].update(cell_type="raw"),
    "order": lambda book: book["cells"].reverse(),
    "attachment": lambda book: book["cells"][0].update(attachments=PICTURE),
    "tag": lambda book: book["cells"][0]["metadata"].update(tags=["7b"]),
    "locked": lambda book: book["cells"][0]["metadata"].update(editable=False),
    "hidden": lambda book: book["cells"][0]["metadata"].update(jupyter={"source_hidden": True}),
    "slide": lambda book: book["cells"][0]["metadata"].update(slideshow={"slide_type": "slide"}),
    "authors": lambda book: book["metadata"].update(authors=[{"name": "Ms Berg"}]),
    "kernel": lambda book: book["metadata"]["kernelspec"].update(name="school"),
}


def run_and_save(book):
    book["nbformat_minor"] = 6
    book["metadata"]["kernelspec"]["display_name"] = "Python 3 (ipykernel)"
    book["metadata"]["language_info"] = {"name": "python", "version": "3.13.1"}
    book["metadata"]["widgets"] = {"application/vnd.jupyter.widget-state+json": {"state": {"a": 1}}}
    for number, cell in enumerate(book["cells"]):
        cell.update(id=f"new-{number}", source="".join(cell["source"]))
        spelt_out = {"editable": True, "slideshow": {"slide_type": ""}, "tags": [], "trusted": True}
        cell["metadata"] = spelt_out | cell["metadata"]
        if cell["cell_type"] == "code":
            cell["metadata"]["execution"] = {"iopub.status.busy": "2026-01-01T09:00:00Z"}
            cell.update(execution_count=number, outputs=[{"output_type": "stream", "text": "4"}])


def change(path, edit):
    book = json.loads(path.read_bytes())
    edit(book)
    path.write_text(json.dumps(book))
    return path.read_bytes()


@pytest.fixture(params=["copied by the first release", "copied today"])
def upgrade(request, tmp_path, monkeypatch):
    """The user has copies. Calling the result ships a change to every notebook."""
    shipped = tmp_path / "shipped"
    for name, content in files_in("copied-notebooks").items():
        if name.endswith(".ipynb"):
            path = shipped / name.removeprefix("notebooks/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    monkeypatch.setattr(copies, "shipped_notebooks", lambda: shipped)
    if request.param == "copied today":
        copies.refresh()
    else:
        install("copied-notebooks")

    def ship(text):
        for path in shipped.rglob("*.ipynb"):
            change(path, lambda book: book["cells"][-1].update(source=text))
        return copies.refresh()

    return ship


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_outlasts_two_upgrades(upgrade, edit):
    path = own_notebooks() / LESSON
    edited = change(path, EDITS[edit])
    assert copies.notebook_path(LESSON) == path
    assert upgrade("second edition") == upgrade("third edition") == [LESSON]
    assert path.with_name(f"{path.name}.original").read_bytes() == edited
    book = ipynb.parse(edited)
    for cell in book["cells"]:
        if cell["cell_type"] == "code":
            cell["source"] = migrated(cell["source"])
    assert ipynb.parse(path.read_bytes()) == book


def test_copies_that_were_only_run_and_saved_follow_an_upgrade(upgrade):
    paths = list(own_notebooks().rglob("*.ipynb"))
    for path in paths:
        change(path, run_and_save)
    assert upgrade("second edition") == []
    assert paths and all("second edition" in path.read_text() for path in paths)


def test_an_upgrade_that_only_changes_a_cells_type_reaches_an_unedited_copy(upgrade):
    shipped = change(copies.shipped_notebooks() / LESSON, EDITS["type"])
    assert copies.refresh() == []
    assert (own_notebooks() / LESSON).read_bytes() == shipped
