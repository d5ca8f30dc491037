"""What a game's widgets declare: `LOOKS`, in their `__init__.py`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vikinglib import registry
from vikinglib.engine.lazy import Lazy

if TYPE_CHECKING:
    from vikinglib.engine.packs import Pack
    from widgets.score.editor import Editor
    from widgets.table.about import About
    from widgets.table.drawing import Drawing
    from widgets.ui.html import Markup


@dataclass(frozen=True)
class Looks:
    """Each part loads alone, so that a calculator does not wait for a table's pictures."""

    drawing: Lazy[Drawing]
    about: Lazy[About]
    editor: Lazy[Editor]
    picture: Lazy[Callable[[str, Pack], Markup]]
    """Of the card or tile with this id."""


def looks(game: str) -> Looks:
    found: Looks = registry.descriptor(game).looks.load()
    return found
