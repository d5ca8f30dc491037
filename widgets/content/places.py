"""Where notebooks live."""

import os
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[2]


def shipped_notebooks() -> Path:
    """A clone's notebooks/, or the copy that a wheel installs."""
    is_clone = (_ROOT / "notebooks" / "app.ipynb").is_file()
    return _ROOT / ("notebooks" if is_clone else "vikinglib_notebooks")


def own_notebooks() -> Path:
    """The editable copies that `vikings lab` makes."""
    return Path(os.environ.get("VIKINGS_NOTEBOOKS") or Path.home() / "vikings-notebooks")
