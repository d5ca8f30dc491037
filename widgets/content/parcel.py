"""A lesson and its pictures as one notebook. Nothing here runs any of it, and no page adds one."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

import nbformat

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import shown
from widgets.content import ipynb
from widgets.content.copies import write_new
from widgets.content.pages import FIRST_LESSON, name_for, notebook_name, title_in
from widgets.content.pictures import Album
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.ui.markdown import picture_sources

LARGEST = 15_000_000
MOST_CELLS = 1000
WARNING = (
    "A notebook is a program. Once added, it runs on this computer, and can read, change or send "
    "anything that you can. Add one only from someone whom you trust."
)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_LESSON = re.compile(r"""\bLesson\(\s*(?:game\s*=\s*)?["']([^"'\n]{1,40})["']""")
# What comes before a picture's source in ![](…), <img src=…> and [label]: …, and then the source.
_SOURCE = re.compile(
    r"""(\]\(\s*|\]:\s*|\bsrc\s*=\s*)(<[^<>\n]*>|"[^"\n]*"|'[^'\n]*'|(?:[^\s()<>]|\([^\s()]*\))+)""",
    re.IGNORECASE,
)


class Parcel(NamedTuple):
    game: str
    title: str
    data: bytes

    @property
    def name(self) -> str:
        """From the title alone, so that nothing in a file chooses where it is written."""
        return name_for(self.title) or "lesson"

    @property
    def file_name(self) -> str:
        return f"{self.name}.ipynb"


def pack(path: Path) -> Parcel:
    """With the pictures beside it as attachments, and with no saved output."""
    return _parcel(path, path.parent)


def receive(path: Path) -> Parcel:
    """It must be whole: its Markdown may not draw in any of the receiver's files."""
    with tempfile.TemporaryDirectory() as nowhere:
        return _parcel(path, Path(nowhere))


def add(parcel: Parcel) -> tuple[Path, bool]:
    """Under a name that is free. Gives its place, and whether it was not there already."""
    names = (f"{parcel.name}-{n}" if n > 1 else parcel.name for n in count(1))
    while True:
        notebook = notebook_name(parcel.game, "learn", name := next(names))
        if name == FIRST_LESSON or (shipped_notebooks() / notebook).exists():
            continue
        path = own_notebooks() / notebook
        if write_new(path, parcel.data):
            return path, True
        with _refusing(path):
            if path.is_file() and path.read_bytes() == parcel.data:
                return path, False


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path.name} is refused. {error}") from error
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except (*ipynb.UNREADABLE, RecursionError, nbformat.ValidationError) as error:
        raise InputError(f"{path.name} is refused. It is not a whole Jupyter notebook.") from error


def _parcel(path: Path, folder: Path) -> Parcel:
    with _refusing(path):
        with path.open("rb") as file:
            cells = ipynb.parse(_within_limit(file.read(LARGEST + 1)))["cells"]
        if len(cells) > MOST_CELLS:
            raise InputError(f"It has over {MOST_CELLS:,} cells.")
        album = Album(folder)
        cells = [_cell(number, cell, album) for number, cell in enumerate(cells, 1)]
        game = _game(_text(cells, "code"))
        metadata = {"kernelspec": _KERNEL}
        notebook = {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
        nbformat.validate(notebook)
        title = title_in(_text(cells, "markdown"), path)
        return Parcel(game, title, _within_limit(ipynb.dump(notebook)))


def _within_limit(data: bytes) -> bytes:
    if len(data) > LARGEST:
        raise InputError(f"It is over {LARGEST // 10**6} MB.")
    return data


def _text(cells: list[dict[str, Any]], kind: str) -> str:
    return "\n".join(cell["source"] for cell in cells if cell["cell_type"] == kind)


def _game(code: str) -> str:
    if not (named := _LESSON.search(code)):
        raise InputError('It does not name its game, as in Lesson("vikingdoms").')
    return registry.game_name(named[1])


def _cell(number: int, cell: dict[str, Any], album: Album) -> dict[str, Any]:
    """Of its settings only the tags travel: another could hide its code from a reader."""
    tags = cell["metadata"].get("tags")
    packed = {
        "cell_type": cell["cell_type"],
        "id": f"cell-{number}",
        "metadata": {"tags": tags} if tags else {},
        "source": cell["source"],
    }
    if cell["cell_type"] == "code":
        return packed | {"execution_count": None, "outputs": []}
    names: dict[str, str] = {}
    attachments = {}
    for source, found in album.of(cell).items():
        if not found.startswith("data:"):
            raise InputError(
                f"The picture {shown(source)} in cell {number} cannot travel: {found}."
            )
        if not source.startswith("data:"):
            kind, _, data = found.removeprefix("data:").partition(";base64,")
            names[source] = f"picture-{len(names) + 1}"
            attachments[names[source]] = {kind: data}

    def attached(place: re.Match[str]) -> str:
        source = place[2][1:-1] if place[2][0] in "<\"'" else place[2]
        name = names.get(unquote(source).strip())
        return place[1] + place[2].replace(source, f"attachment:{name}") if name else place[0]

    if attachments:
        packed |= {"source": _SOURCE.sub(attached, cell["source"]), "attachments": attachments}
    for source in picture_sources(packed["source"]) if attachments else ():
        if not source.startswith("data:") and source.removeprefix("attachment:") not in attachments:
            raise InputError(f"Give the picture {shown(source)} in cell {number} a plainer name.")
    return packed
