"""Every card and tile of a game, in words. Each game lists its own in a `glossary.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from vikinglib import registry
from vikinglib.engine.packs import Pack, PackSource
from vikinglib.engine.text import listed


@dataclass(frozen=True)
class Card:
    """A card, a tile or a piece."""

    id: str
    """As in move text."""
    name: str
    text: str
    """What it does and costs. It is the `Rule` itself where one defines the card."""
    group: str
    """The heading that it is listed under."""
    note: str = ""
    """What else the box says of it, such as its copies."""
    stand_ins: tuple[str, ...] = ()
    """Which of its values are our invention, such as "cost"."""

    def __str__(self) -> str:
        marks = f"Stand-in: {listed(self.stand_ins)}." if self.stand_ins else ""
        text = self.text.removeprefix(f"{self.name}: ")
        return " ".join(filter(None, (f"{self.name}:", text, self.note, marks)))


def cards(game: str, pack: PackSource | None = None) -> Sequence[Card]:
    """With the values of an owner's `pack`, if one is given."""
    return _cards(registry.game_name(game), registry.ruleset(game).packs.read(pack))


@lru_cache(maxsize=2 * len(registry.GAMES))
def _cards(game: str, pack: Pack) -> Sequence[Card]:
    return tuple(registry.descriptor(game).glossary.load()(pack))


def stand_ins(pack: Pack, *components: str, **called: str) -> tuple[str, ...]:
    """These components' invented properties. `called` gives a player's word for a property."""
    found = (name for component in components for name in pack.stand_ins.get(component, ()))
    return tuple(dict.fromkeys(called.get(name.partition("-")[0], name) for name in found))
