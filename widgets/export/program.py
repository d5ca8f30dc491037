"""Our own files, laid out as the browser's Python finds them."""

import json
from collections.abc import Iterator
from pathlib import Path

from vikinglib import registry
from widgets.content import ipynb
from widgets.content.copies import notebook_path
from widgets.content.notebook import LAB_ONLY, read_cells
from widgets.content.pages import PAGES, lessons_of, notebook_name
from widgets.content.pictures import Album
from widgets.content.places import shipped_notebooks

_ROOT = Path(__file__).resolve().parents[2]
_OTHER_HOSTS = (
    "widgets/checking/",
    "widgets/classroom/",
    "widgets/commands/",
    "widgets/server/",
    "widgets/export/web/",
)
_KINDS = (".py", ".csv", ".json", ".txt", ".js", ".css")


def sources() -> dict[str, str]:
    """By path, the text of every module and of its data."""
    paths = (path for name in ("vikinglib", "widgets") for path in (_ROOT / name).rglob("*"))
    files = {path.relative_to(_ROOT).as_posix(): path for path in paths if path.suffix in _KINDS}
    return {
        name: files[name].read_text(encoding="utf-8")
        for name in sorted(files)
        if not name.startswith(_OTHER_HOSTS)
    }


def notebooks() -> dict[str, str]:
    """Those that the app shows, edits and all, in the place of the shipped ones."""
    return {f"{_folder(name)}/{name}": _without_outputs(name) for name in _shown()}


def _folder(name: str) -> str:
    """A teacher's own lessons stay apart, where web/python.js says, for the home page to list."""
    return "vikinglib_notebooks" if (shipped_notebooks() / name).exists() else "own_notebooks"


def _shown() -> Iterator[str]:
    for game in registry.GAMES:
        yield from (notebook_name(game, "learn", lesson) for lesson in lessons_of(game))
        names = (notebook_name(game, page) for page in PAGES)
        yield from (name for name in names if (shipped_notebooks() / name).is_file())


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
