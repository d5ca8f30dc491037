"""The pictures that a notebook's Markdown uses. They go inside the page: no file is served."""

import base64
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from vikinglib.engine.errors import InputError
from widgets.ui.markdown import Pictures, picture_sources

LARGEST = 1_000_000
MOST_IN_ALL = 10_000_000
_KINDS = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_UNKNOWN_KIND = "it must be a PNG, JPEG, GIF, WebP or SVG"
_TOO_LARGE = f"it is over {LARGEST // 10**6} MB"
_PACKED = "vikinglib_pictures"


class Album:
    """Reads one notebook's pictures, from `folder` and the folders inside it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._room = folder, MOST_IN_ALL

    def of(self, cell: Mapping[str, Any]) -> Pictures:
        if cell["cell_type"] != "markdown":
            return {}
        return {source: self._address(source, cell) for source in picture_sources(cell["source"])}

    def pack(self, cell: dict[str, Any]) -> None:
        """Make the cell need no file, and drop the attachments that it does not use."""
        pictures = self.of(cell)
        cell.pop("attachments", None)
        if pictures:
            cell["metadata"][_PACKED] = pictures

    def _address(self, source: str, cell: Mapping[str, Any]) -> str:
        packed = cell["metadata"].get(_PACKED, {}).get(source, source)
        if packed != source and not packed.startswith("data:"):
            return str(packed)
        try:
            kind, data = self._read(packed, cell.get("attachments") or {})
            if kind not in _KINDS.values():
                raise InputError(_UNKNOWN_KIND)
            if len(data) > LARGEST:
                raise InputError(_TOO_LARGE)
            if len(data) > self._room:
                raise InputError(f"a notebook's pictures may take {MOST_IN_ALL // 10**6} MB in all")
        except InputError as error:
            return str(error)
        except (OSError, ValueError, RuntimeError):
            return "it is missing or damaged"
        self._room -= len(data)
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"

    def _read(self, source: str, attachments: Mapping[str, Any]) -> tuple[str, bytes]:
        if source.startswith("attachment:"):
            for kind, text in attachments.get(source.removeprefix("attachment:"), {}).items():
                text = "".join(text)
                is_svg_text = text.lstrip().startswith("<")
                return kind, text.encode() if is_svg_text else base64.b64decode(text)
            raise InputError("this cell has no such attachment")
        if written_out := re.fullmatch(r"data:([^;,]*);base64,(.*)", source, re.DOTALL):
            return written_out[1], base64.b64decode(written_out[2])
        if re.match(r"[A-Za-z][\w+.-]+:|//", source):
            raise InputError("lessons work offline, so save it beside the notebook")
        path = (self._folder / source).resolve()
        if not path.is_relative_to(self._folder.resolve()):
            raise InputError("it is outside the notebook's folder")
        if path.suffix.lower() not in _KINDS:
            raise InputError(_UNKNOWN_KIND)
        if not path.is_file():
            raise InputError("there is no such file beside the notebook")
        with path.open("rb") as file:
            return _KINDS[path.suffix.lower()], file.read(LARGEST + 1)
