"""The script and styles of every page, joined without a build step."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from widgets.ui.html import Markup

_UI = Path(__file__).parent


@cache
def script(transport: Path = _UI / "surface.js") -> Markup:
    """The page and what carries its messages, as one module: anywidget cannot import files."""
    names = ("morph", "visitor", "effects", "taps", "focus", "sight", "fit", "announcer", "page")
    paths = (*(_UI / f"{name}.js" for name in names), _UI / "reconnect.js", transport)
    return _read(paths)


@cache
def styles() -> Markup:
    """Every stylesheet under widgets/, the base first."""
    sheets = sorted(_UI.parent.rglob("*.css"), key=lambda path: (path.parent != _UI, path))
    return _read(sheets)


def _read(paths: Iterable[Path]) -> Markup:
    text = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    return Markup(text)  # noqa: S704  (our own files)
