"""Our own files, laid out as the browser's Python finds them."""

import json
from collections.abc import Iterator
from pathlib import Path

from vikinglib import registry
from widgets.content import ipynb
from widgets.content.copies import notebook_path
from widgets.content.notebook import LAB_ONLY, read_cells
from widgets.content.pages import lessons_of, notebook_name, own_lessons, pages_of
from widgets.content.pictures import Album
from widgets.content.places import shipped_notebooks

_ROOT = Path(__file__).resolve().parents[2]
_SHIPPED, _OWN = "vikinglib_notebooks", "own"  # web/python.js names the second
_OTHER_HOSTS = tuple(
    f"widgets/{name}/" for name in ("checking", "classroom", "commands", "hall", "server")
)
_KINDS = (".py", ".csv", ".json", ".toml", ".txt", ".js", ".css")


def sources() -> dict[str, str]:
    """By path, the text of every module and of its data."""
    paths = (path for name in ("vikinglib", "widgets") for path in (_ROOT / name).rglob("*"))
    files = {path.relative_to(_ROOT).as_posix(): path for path in paths if path.suffix in _KINDS}
    return {
        name: files[name].read_text(encoding="utf-8")
        for name in sorted(files)
        if not name.startswith((*_OTHER_HOSTS, "widgets/export/web/"))
    }


def notebooks() -> dict[str, str]:
    """Those that the app shows. An edited copy takes the place of the shipped one."""
    return {f"{folder}/{name}": _without_outputs(name) for folder, name in _shown()}


def _shown() -> Iterator[tuple[str, str]]:
    for game in registry.GAMES:
        for lesson in lessons_of(game):
            folder = _OWN if lesson in own_lessons(game) else _SHIPPED
            yield folder, notebook_name(game, "learn", lesson)
        names = (notebook_name(game, page) for page in pages_of(game))
        yield from ((_SHIPPED, name) for name in names if (shipped_notebooks() / name).is_file())


def _without_outputs(name: str) -> str:
    path = notebook_path(name)
    read_cells(path)  # names the fault, if it cannot be read
    notebook = ipynb.parse(path.read_bytes())
    album = Album(path.parent)
    for cell in notebook["cells"]:
        cell.pop("outputs", None)
        if LAB_ONLY in cell["metadata"].get("tags", ()):
            cell.pop("attachments", None)
        else:
            album.pack(cell)
    notebook["metadata"].pop("widgets", None)
    return json.dumps(notebook)
