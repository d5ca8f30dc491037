"""Component packs: every printed value of a game, with where it came from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.fields import Value
from vikinglib.engine.tables import MAX_CELL, Table
from vikinglib.engine.text import key

STAND_IN = "stand-in"
OWNER = "owner"
RULEBOOK = "rulebook"
ORIGINS = (RULEBOOK, "reported", STAND_IN, OWNER)
COLUMNS = ("component", "property", "value", "origin", "source")
NAME = "name"
LIKE = "like"
"""The property that adds a card: its value is one of our cards of the same kind."""
BASE_GAME = "Base game"
ADDED_PREFIX = "own-"
KEPT_IDLE = "kept from an older pack, though part of it does nothing"

Place = tuple[str, str]
"""A component, and one of its properties."""


@dataclass(frozen=True)
class Entry:
    component: str
    property: str
    value: Value
    origin: str
    source: str = ""
    played_as: str = ""
    """Our stand-in for an owner's word that can no longer be played. The word itself is kept."""


def is_own(entry: Entry) -> bool:
    return entry.origin == OWNER or bool(entry.played_as)


def added_id(name: str) -> str:
    """The component, and the id in move text, of a card that was added under this name."""
    letters = key(name.removeprefix(ADDED_PREFIX)[:MAX_CELL])
    return ADDED_PREFIX + "".join(c if c.isascii() else f"{ord(c):x}" for c in letters)


class Conflict(NamedTuple):
    """Values that are possible alone, but not together."""

    suspects: Sequence[Place]
    cause: str


class Label(NamedTuple):
    """What a component is."""

    name: str
    id: str
    """Of its entry in the game's glossary, which has its picture."""
    group: str
    expansion: str = BASE_GAME


class Pack:
    """An unchanging set of component values."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = {(entry.component, entry.property): entry for entry in entries}

    def __iter__(self) -> Iterator[Entry]:
        return iter(self.entries.values())

    def components(self, having: str) -> list[str]:
        """The names of the components with the property `having`, in the pack's order."""
        return [entry.component for entry in self if entry.property == having]

    def number(self, component: str, property: str) -> int:
        return int(self.entries[component, property].value)

    def word(self, component: str, property: str) -> str:
        entry = self.entries[component, property]
        return entry.played_as or str(entry.value)

    def name(self, component: str, ours: str) -> str:
        return self.word(component, NAME) if (component, NAME) in self.entries else ours

    def model(self, component: str) -> str:
        """The card of ours that an added one is like. Any other is its own model."""
        return self.word(component, LIKE) if (component, LIKE) in self.entries else component

    @cached_property
    def by_component(self) -> Mapping[str, Mapping[str, Entry]]:
        found: dict[str, dict[str, Entry]] = {}
        for entry in self:
            found.setdefault(entry.component, {})[entry.property] = entry
        return found

    @cached_property
    def stand_ins(self) -> Mapping[str, list[str]]:
        """The invented properties of each component that has any."""
        invented: dict[str, list[str]] = {}
        for entry in self:
            if entry.origin == STAND_IN:
                invented.setdefault(entry.component, []).append(entry.property)
        return invented

    @cached_property
    def own(self) -> list[Entry]:
        """The values that an owner typed or confirmed."""
        return [entry for entry in self if is_own(entry)]

    def to_table(self) -> Table:
        return Table(COLUMNS, ([getattr(e, column) for column in COLUMNS] for e in self))

    def to_csv(self) -> str:
        return self.to_table().to_csv()

    def save(self, path: str | Path) -> None:
        """As .xlsx or .csv, by the file's name."""
        self.to_table().save(path)


PackSource = Pack | Path | str | bytes
