"""The script and styles of every page, joined without a build step."""

from functools import cache
from pathlib import Path

_UI = Path(__file__).parent


@cache
def script(transport: Path = _UI / "surface.js") -> str:
    """The page and what carries its messages, as one module: anywidget cannot import files."""
    names = ("morph", "visitor", "effects", "taps", "page")
    paths = (*(_UI / f"{name}.js" for name in names), transport)
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


@cache
def styles() -> str:
    """Every stylesheet under widgets/, the base first."""
    sheets = sorted(_UI.parent.rglob("*.css"), key=lambda path: (path.parent != _UI, path))
    return "\n".join(path.read_text(encoding="utf-8") for path in sheets)
