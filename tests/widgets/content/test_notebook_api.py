"""Our notebooks use only what docs/notebooks.md lists, and all that it lists exists."""

import ast
import importlib
import inspect
import re
import subprocess
import sys
from collections import defaultdict

import pytest

import vikinglib
import widgets
from tests.released.archives import files_in
from tests.support.servers import ROOT
from vikinglib import registry
from widgets.content import ipynb

FOLDERS = [registry.folder(game) for game in registry.GAMES]
NOTEBOOKS = {
    path.relative_to(ROOT).as_posix(): path.read_bytes()
    for path in sorted((ROOT / "notebooks").rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in path.parts
}
RELEASED = {n: data for n, data in files_in("copied-notebooks").items() if n.endswith(".ipynb")}


def read_the_page():
    """The names in each table's first column: by module, and by game for the other tables."""
    listed = defaultdict(set)
    sections = re.split(r"^## .*", (ROOT / "docs/notebooks.md").read_text("utf-8"), flags=re.M)
    for section in sections:
        game = next((folder for folder in FOLDERS if f"widgets.{folder}.lessons` |" in section), "")
        for table in re.findall(r"(?:^\|.*\n)+", section, re.M):
            head, _, *rows = (
                re.findall(r"`\*?([\w.]+)", r.split("|")[1]) for r in table.splitlines()
            )
            for names in rows:
                home = names.pop(0) if names and "." in names[0] else head[0]
                listed[(game, home) if home in ("position", "game.state") else home].update(names)
    for folder in FOLDERS:
        listed[f"vikinglib.{folder}.game"].add("position")
    return dict(listed)


LISTED = read_the_page()
MODULES = {home: names for home, names in LISTED.items() if isinstance(home, str)}


def nodes(data):
    cells = ipynb.parse(data)["cells"]
    code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    return list(ast.walk(ast.parse(code)))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_imports_only_what_is_listed(name):
    found, whole_modules = nodes(NOTEBOOKS[name]), {"vikinglib": vikinglib.__all__}
    for node in found:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            home = getattr(node, "module", "")
            whole = f"{home}.{alias.name}".lstrip(".")
            if whole.startswith(("vikinglib", "widgets")):
                assert not alias.asname
                if whole in MODULES:
                    whole_modules[alias.name] = MODULES[whole]
                else:
                    assert whole == "vikinglib" or alias.name in MODULES.get(home, ()), whole
    for node in found:
        match node:
            case ast.Attribute(ast.Name(module), read) if module in whole_modules:
                assert read in whole_modules[module]


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("notebooks", [NOTEBOOKS, RELEASED], ids=["today's", "released"])
def test_a_games_notebooks_read_only_the_listed_state(notebooks, folder):
    read = {
        node.attr
        for name, data in notebooks.items()
        if f"/{folder}/" in name
        for node in nodes(data)
        if isinstance(node, ast.Attribute) and getattr(node.value, "attr", "") == "state"
    }
    assert read and read <= LISTED[folder, "game.state"]


@pytest.mark.parametrize("module", MODULES)
def test_each_listed_name_exists(module):
    loaded = importlib.import_module(module)
    assert [name for name in MODULES[module] if not hasattr(loaded, name)] == []


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_games_listed_state_and_arguments_are_the_real_ones(folder):
    position = importlib.import_module(f"vikinglib.{folder}.game").position
    lay_out = importlib.import_module(f"vikinglib.{folder}.scenes").lay_out
    state = position().state
    assert [name for name in LISTED[folder, "game.state"] if not hasattr(state, name)] == []
    _, *layout = inspect.signature(lay_out).parameters.values()
    arguments = [*inspect.signature(position).parameters.values(), *layout]
    assert {a.name for a in arguments if a.kind != a.VAR_KEYWORD} == LISTED[folder, "position"]


def test_widgets_offers_the_listed_names_and_loads_none_until_asked():
    assert set(widgets.__all__) == MODULES["widgets"]
    code = "import sys, widgets; print(*(m for m in sys.modules if m.startswith(('vik', 'widg'))))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT).split() == [b"widgets"]
