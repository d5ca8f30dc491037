"""An edited notebook's imports follow the modules that have moved."""

import json
import pkgutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.released.archives import install
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.content import copies, migration
from widgets.content.migration import MOVED, migrated
from widgets.content.places import own_notebooks

LESSON = "spoils_of_war/learn.ipynb"
OLD, NEW = "from vikinglib.spoils_of_war import box", "import components as box"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from a.old import c, d as e  # å", "from a.b.new import c, d as e  # å"),
        ("from a.old import (\n    c,\n    d,\n)\nc()", "from a.b.new import c, d\nc()"),
        ("from a.old import *", "from a.b.new import *"),
        ("from a import kept, old", "from a import kept\nfrom a.b import new as old"),
        (
            "if x:\n  from a import old as o, k",
            "if x:\n  from a.b import new as o; from a import k",
        ),
        ("from a.old import name", "from z import renamed as name"),
        ("import os, a.old as o", "import os, a.b.new as o"),
        ("import a.old\n'å', a.old.c(a.old.d)", "import a.b.new\n'å', a.b.new.c(a.b.new.d)"),
        ("%time 1\n!ls\nfrom a.old import c", "%time 1\n!ls\nfrom a.b.new import c"),
        ("x = 1\r\nfrom a.old import c\r\n", "x = 1\r\nfrom a.b.new import c\r\n"),
        ("from a.older import (c,d)", None),
        ("# from a.old import c\n'''\nimport a.old\n'''\nx.a.old", None),
        ("from a.old import (", None),
    ],
)
def test_each_form_of_import(monkeypatch, before, after):
    monkeypatch.setattr(migration, "MOVED", {"a.old": "a.b.new", "a.old.name": "z.renamed"})
    assert migrated(before) == (after or before) == migrated(migrated(before))


@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_each_move_leads_from_nothing_to_something(old, new):
    pkgutil.resolve_name(new)
    with pytest.raises((ImportError, AttributeError)):
        pkgutil.resolve_name(old)


def write(name, code):
    path = own_notebooks() / name
    path.parent.mkdir(parents=True, exist_ok=True)
    cells = [{"cell_type": kind, "metadata": {}, "source": code} for kind in ("code", "raw")]
    path.write_text(json.dumps({"cells": cells, "metadata": {}}))
    return path, path.read_bytes()


def beside(path):
    return {other.name: other.read_bytes() for other in path.parent.iterdir() if other != path}


def test_a_teachers_own_notebook_is_migrated_and_no_original_is_ever_replaced():
    path, first = write("7b/homework.ipynb", OLD)
    copies.refresh()
    code, raw = json.loads(path.read_bytes())["cells"]
    assert NEW in code["source"][0] and raw["source"] == [OLD]
    _, second = write("7b/homework.ipynb", f"{OLD}, odds")
    copies.refresh()
    assert beside(path) == {"homework.ipynb.original": first, "homework.ipynb.original2": second}


def test_thirty_pupils_at_once_leave_one_original_and_a_whole_copy():
    path, original = write(LESSON, OLD)
    with ThreadPoolExecutor(30) as pupils:
        seen = list(pupils.map(lambda _: copies.notebook_path(LESSON).read_text(), range(30)))
    assert all(NEW in text for text in seen) and len(set(seen)) == 1
    assert beside(path) == {"learn.ipynb.original": original}


def test_a_copy_in_a_read_only_folder_is_still_shown(monkeypatch):
    path, original = write(LESSON, f"{OLD}\nprint('Class 7B has', box.__name__)")

    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "write_bytes", refuse)  # a folder's mode would not stop root
    text = Visitor(App, "?game=spoils-of-war&page=learn").text
    assert "Class 7B has vikinglib.spoils_of_war.components" in text
    assert path.read_bytes() == original


def test_unedited_copies_stay_unedited():
    install("copied-notebooks")
    assert copies.notebook_path(LESSON) != own_notebooks() / LESSON
    assert copies.refresh() == copies.refresh() == []
    assert not list(own_notebooks().rglob("*.original*"))
