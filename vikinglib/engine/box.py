"""An owner's box, card by card: what a page needs to show a pack and to change it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Field, Terms, Value
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import LIKE, NAME, OWNER, STAND_IN, Entry, Pack, added_id
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.tables import MAX_CELL, Row
from vikinglib.engine.text import shown, unknown


@dataclass(frozen=True)
class BoxValue:
    property: str
    label: str
    field: Field
    """Its kind, and its range or words."""
    value: Value
    origin: str
    source: str

    def options(self) -> list[Terms]:
        """An effect's words and amounts, as `fields.written` takes them."""
        return [*self.field.options(str(self.value))]


@dataclass(frozen=True)
class BoxCard:
    component: str
    """What the methods of `Box` call it. Renaming leaves it as it is."""
    name: str
    id: str
    """Of its entry in the glossary, which has its picture."""
    group: str
    expansion: str
    values: tuple[BoxValue, ...]
    may_rename: bool
    may_copy: bool
    is_added: bool

    @property
    def stand_ins(self) -> int:
        return sum(value.origin == STAND_IN for value in self.values)


@dataclass(frozen=True)
class Box:
    """A game's pack. Each change gives a new box, or raises InputError and changes nothing."""

    ruleset: Ruleset[Any, Any]
    pack: Pack

    def cards(self) -> list[BoxCard]:
        return [self.card(component) for component in self.pack.by_component]

    def card(self, component: str) -> BoxCard:
        packs, entries = self.ruleset.packs, self._entries(component)
        values = tuple(
            BoxValue(
                name,
                packs.titles.get(name, name.capitalize()),
                packs.field_of(name),
                entry.played_as or entry.value,
                entry.origin,
                entry.source,
            )
            for name, entry in entries.items()
            if name != LIKE
        )
        is_added = LIKE in entries
        may_rename = NAME in entries or packs.may_rename(component)
        may_copy = packs.may_copy(self.pack.model(component))
        label = packs.label(self.pack, component)
        return BoxCard(component, *label, values, may_rename, may_copy, is_added)

    def in_play(self, players: int | None = None, **options: object) -> dict[str, int]:
        """The components that a set-up uses, with their copies: the most numerous first."""
        copies = self.ruleset.copies_in_play(self._setup(players, options))
        return dict(sorted(copies.items(), key=lambda item: -item[1]))

    def most_copies(self) -> dict[str, int]:
        """The most of each component that a full table uses, with any one option changed."""
        ruleset, most = self.ruleset, Counter[str]()
        changes = [{o.name: it} for o in ruleset.options if not o.needs for it in o.choices[1:]]
        for change in ({}, *changes):
            players = ruleset.allowed_players(read_options(ruleset.options, change))[-1]
            most |= Counter(ruleset.copies_in_play(self._setup(players, change)))
        return most

    def stand_ins(self, players: int | None = None, **options: object) -> list[Entry]:
        """Our inventions among the values that a set-up uses."""
        used = self.ruleset.values_in_play(self._setup(players, options))
        return [entry for entry in used if entry.origin == STAND_IN]

    def words(self, component: str, property: str) -> dict[str, str]:
        """The words that would do something there, each with its meaning."""
        packs = self.ruleset.packs
        return {
            word: meaning
            for word, meaning in self.field(component, property).words.items()
            if not packs.objection(self.pack, component, property, word)
        }

    def sentence(self, component: str, property: str, value: Value | None = None) -> str:
        """The card's value read back, or one that it might be given."""
        field = self.field(component, property)
        cell = self.pack.word(component, property) if value is None else _cell(value)
        text = field.sentence(str(field.read(cell)))
        text = self.ruleset.packs.worded(self.pack, component, text)
        return f"{text[:1].upper()}{text[1:].removesuffix('.')}."

    def rivals(self, component: str, property: str, value: Value) -> list[str]:
        """The cards whose holding this value stops this card from having it, as a third rioter."""
        packs = self.ruleset.packs
        pack = packs.assembled([*self.pack.own, Entry(component, property, value, OWNER)])
        suspects = dict.fromkeys(place for it in packs.check(pack) for place in it.suspects)
        return [
            other
            for other, name in suspects
            if other != component and name == property and pack.entries[other, name].value == value
        ]

    def set(self, component: str, values: Mapping[str, Value]) -> "Box":
        """With these values as the owner's. They are checked together."""
        self._entries(component)
        return self.set_all({(component, name): value for name, value in values.items()})

    def set_all(self, values: Mapping[tuple[str, str], Value]) -> "Box":
        """The same, by component and property: for values that can only change together."""
        rows = [
            Row(0, {"component": name, "property": of, "value": _cell(value), "origin": OWNER})
            for (name, of), value in values.items()
        ]
        return Box(self.ruleset, self.ruleset.packs.edited(self.pack, rows))

    def confirm(self, component: str, *properties: str) -> "Box":
        """With these values marked as right. Naming none confirms all the card's stand-ins."""
        values = {value.property: value.value for value in self.card(component).values}
        for name in properties:
            self.field(component, name)
        names = properties or self.pack.stand_ins.get(component, ())
        return self.set(component, {name: values[name] for name in names})

    def rename(self, component: str, name: str) -> "Box":
        if not self.card(component).may_rename:
            raise InputError(f"{self.card(component).name} cannot be renamed.")
        return self.set(component, {NAME: name})

    def add(self, name: str, like: str) -> "Box":
        """With a card `packs.added_id(name)`, which is dealt wherever the card `like` is."""
        if added_id(name) in self.pack.by_component:
            raise InputError(f"A card was already added as {shown(name)}.")
        return self.set_all({(_cell(name), LIKE): self.pack.model(like)})

    def put_back(self, component: str, property: str) -> "Box":
        """With our value again. Putting back an added card's name removes the card."""
        return Box(self.ruleset, self.ruleset.packs.without(self.pack, component, property))

    def _entries(self, component: str) -> Mapping[str, Entry]:
        if component not in self.pack.by_component:
            raise unknown(component, self.pack.by_component, "component")
        return self.pack.by_component[component]

    def field(self, component: str, property: str) -> Field:
        known = [name for name in self._entries(component) if name != LIKE]
        if property not in known:
            raise unknown(property, known, "property")
        return self.ruleset.packs.field_of(property)

    def _setup(self, players: int | None, options: Mapping[str, object]) -> Setup:
        chosen = read_options(self.ruleset.options, options)
        return Setup(self.ruleset.read_players(players, chosen), chosen, self.pack)


def _cell(value: Value) -> str:
    if len(cell := str(value)) > MAX_CELL:
        raise InputError(f"A pack's value can have {MAX_CELL} characters at most.")
    return cell
