"""What a game's widgets declare: `LOOKS`, in their `__init__.py`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from vikinglib import registry
from vikinglib.engine.lazy import Lazy

if TYPE_CHECKING:
    from vikinglib.engine.game import Game
    from vikinglib.engine.packs import Pack
    from vikinglib.engine.view import View
    from widgets.briefing.parts import Briefing
    from widgets.score.editor import Editor
    from widgets.table.about import About
    from widgets.table.drawing import Drawing, Look
    from widgets.ui.html import Markup
    from widgets.ui.still import Box
    from widgets.what_if.guide import Guide


@dataclass(frozen=True)
class Deal:
    """Arguments for a new game."""

    players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Looks:
    """Each part loads alone, so that a calculator does not wait for a table's pictures."""

    drawing: Lazy[Drawing]
    still: Lazy[Callable[[View[Any], Look], Iterable[Box]]]
    about: Lazy[About]
    briefing: Lazy[Callable[[Game[Any, Any]], Briefing]]
    editor: Lazy[Editor]
    picture: Lazy[Callable[[str, Pack], Markup]]
    """Of the card or tile with this id."""
    component_picture: Lazy[Callable[[str, Pack], Markup]] | None = None
    """Of a component of the pack. Only needed where several, which differ, share an id."""
    what_if: Lazy[Guide] | None = None
    """Without it, the game has no "What if?" page."""
    first_deal: Deal = field(default_factory=Deal)
    """What greets a newcomer to the play page."""
    other_deals: Mapping[str, Deal] = field(default_factory=dict)
    """Offered beside it, by the words on their buttons."""


def looks(game: str) -> Looks:
    found: Looks = registry.descriptor(game).looks.load()
    return found
