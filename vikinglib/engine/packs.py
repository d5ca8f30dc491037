"""Component packs: every printed value of a game, with where it came from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Field, Value, card_name
from vikinglib.engine.tables import MAX_CELL, Row, Table, as_source, read_table
from vikinglib.engine.text import key, listed, lookup, shown, unknown

STAND_IN = "stand-in"
OWNER = "owner"
RULEBOOK = "rulebook"
ORIGINS = (RULEBOOK, "reported", STAND_IN, OWNER)
COLUMNS = ("component", "property", "value", "origin", "source")
NAME = "name"
LIKE = "like"
"""The property that adds a card: its value is one of our cards of the same kind."""
BASE_GAME = "Base game"
MOST_ADDED = 100
MOST_FAULTS = 100
_ADDED = "own-"
_FOREIGN = "Its component pack is not one for this game."
_KEPT = "kept from an older pack, though part of it does nothing"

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


def _is_own(entry: Entry) -> bool:
    return entry.origin == OWNER or bool(entry.played_as)


def _is_same(entry: Entry, other: Entry) -> bool:
    return entry.value == other.value and entry.origin == other.origin


def added_id(name: str) -> str:
    """The component, and the id in move text, of a card that was added under this name."""
    letters = key(name.removeprefix(_ADDED)[:MAX_CELL])
    return _ADDED + "".join(c if c.isascii() else f"{ord(c):x}" for c in letters)


class Conflict(NamedTuple):
    """Values that are possible alone, but not together."""

    suspects: Sequence[Place]
    cause: str


class Fault(NamedTuple):
    card: str
    property: str
    cause: str

    def __str__(self) -> str:
        return f"{self.card} ({self.property}): {self.cause}"


class PackError(InputError):
    """Everything that is wrong with a pack, a line each."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__(faults)
        self.faults = faults[:MOST_FAULTS]
        self.lines = [*map(str, self.faults)]
        if len(faults) > MOST_FAULTS:
            self.lines.append(f"There are more: these are the first {MOST_FAULTS}.")

    def __str__(self) -> str:
        return "\n".join(self.lines)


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
        return [entry for entry in self if _is_own(entry)]

    def to_table(self) -> Table:
        return Table(COLUMNS, ([getattr(e, column) for column in COLUMNS] for e in self))

    def to_csv(self) -> str:
        return self.to_table().to_csv()

    def save(self, path: str | Path) -> None:
        """As .xlsx or .csv, by the file's name."""
        self.to_table().save(path)


PackSource = Pack | Path | str | bytes


@dataclass(frozen=True)
class PackFormat:
    """A game's own pack, and what an owner's version of it may hold."""

    path: Path
    fields: Mapping[str, Field]
    check: Callable[[Pack], Iterable[Conflict]] = lambda pack: ()
    replaced: Mapping[str, str] = field(default_factory=dict)
    """Words of older packs that can no longer be played, each with our stand-in for it."""
    label: Callable[[Pack, str], Label] = lambda pack, name: Label(name, name, "Components")
    titles: Mapping[str, str] = field(default_factory=dict)
    """For properties whose own names would not tell an owner what to look for."""
    may_rename: Callable[[str], bool] = lambda component: False
    may_copy: Callable[[str], bool] = lambda component: False
    """Whether cards like this one of ours can be added."""
    objection: Callable[[Pack, str, str, str], str] = lambda pack, component, property, word: ""
    """Why a word would do nothing there, if it would."""
    worded: Callable[[Pack, str, str], str] = lambda pack, component, text: text
    """Fills a field's sentence in with the card's other values."""

    @cached_property
    def standard(self) -> Pack:
        return Pack(
            Entry(
                row["component"],
                row["property"],
                self.fields[row["property"]].read(row["value"]),
                lookup(row["origin"], ORIGINS, "origin"),
                row["source"],
            )
            for row in read_table(self.path.read_text(encoding="utf-8"), COLUMNS)
        )

    def read(self, source: PackSource | None) -> Pack:
        """An owner's pack. A value that differs from ours is marked as the owner's."""
        if source is None or source is self.standard:
            return self.standard
        if isinstance(source, Pack):
            return self.restore(source)
        return self.merged(self.standard, as_source(source))

    def merged(self, pack: Pack, file: Path | str | bytes) -> Pack:
        """`pack` with a file's own values. What the file omits, or leaves as ours, is kept."""
        properties = {*self.fields, NAME, LIKE}
        rows = read_table(file, COLUMNS[:3], COLUMNS[3:], lambda r: r["property"] in properties)
        if not rows:
            raise InputError("This pack has no rows under its header.")
        return self.edited(pack, rows)

    def edited(self, pack: Pack, rows: Sequence[Row]) -> Pack:
        """`pack` with these rows, or a PackError. Row 0 is one that comes from no file."""
        edit = _Edit(self, pack)
        for row in sorted(rows, key=lambda row: key(row["property"]) != LIKE):
            if len(edit.faults) <= MOST_FAULTS:
                edit.read(row)
        # Only packs downloaded before idle words were refused cite no passage of the rulebook.
        is_older = any(row["origin"] == RULEBOOK and row.cells.get("source") == "" for row in rows)
        return edit.finished(keeps_idle_words=is_older)

    def without(self, pack: Pack, component: str, property: str) -> Pack:
        """`pack` with one value as ours again, and any others that cannot stand without it."""
        dropped = {(component, property)}
        if pack.model(component) != component and property in (NAME, LIKE):
            dropped = {(component, each) for each in pack.by_component[component]}
        while True:
            rest = self.assembled(e for e in pack.own if (e.component, e.property) not in dropped)
            suspects = {place for conflict in self.check(rest) for place in conflict.suspects}
            suspects.update(self.idle(rest).keys() - self.idle(pack).keys())
            suspects -= {(added, NAME) for added in pack.components(LIKE)}
            if dropped.issuperset(suspects):
                return self.restore(rest)
            dropped |= suspects

    def restore(self, saved: Iterable[Entry]) -> Pack:
        """A stored pack, idle words and all. Components added since keep their standard values."""
        pack = self.assembled(saved)
        if pack is not self.standard and (conflict := next(iter(self.check(pack)), None)):
            raise InputError(conflict.cause)
        return pack

    def assembled(self, saved: Iterable[Entry]) -> Pack:
        """Our pack with these values, each checked by itself."""
        saved, entries = list(saved), dict(self.standard.entries)
        added = {entry.component: str(entry.value) for entry in saved if entry.property == LIKE}
        names = {entry.component for entry in saved if entry.property == NAME}
        if len(added) > MOST_ADDED:
            raise InputError(f"A pack can add {MOST_ADDED} cards at most.")
        for component, model in added.items():
            if component != added_id(component) or component not in names:
                raise InputError(_FOREIGN)
            entries |= self.blank(component, model)
        defaults = dict(entries)
        for entry in saved:
            place = entry.component, entry.property
            is_name = entry.property == NAME and self.takes_name(entry.component)
            if not (place in defaults or is_name) or entry.origin not in ORIGINS:
                raise InputError(_FOREIGN)
            ours = defaults.get(place)
            if ours and (entry.property == LIKE or _is_same(entry, ours)):
                entries[place] = ours
                continue
            if len(cell := str(entry.value)) > MAX_CELL:
                raise InputError(f"A pack's value can have {MAX_CELL} characters at most.")
            value = self.field_of(entry.property).read(cell)
            source = ours.source if ours and ours.origin == entry.origin else ""
            entries[place] = self.playable(Entry(*place, value, entry.origin, source))
        if entries == self.standard.entries:
            return self.standard
        for place in self.idle(Pack(entries.values())):
            entries[place] = replace(entries[place], source=_KEPT)
        return Pack(entries.values())

    def field_of(self, property: str) -> Field:
        return card_name if property == NAME else self.fields[property]

    def takes_name(self, component: str) -> bool:
        return component in self.standard.by_component and self.may_rename(component)

    def blank(self, component: str, model: str) -> dict[Place, Entry]:
        """An added card. Until its owner gives them, its values are its model's, as stand-ins."""
        if model not in self.standard.by_component or not self.may_copy(model):
            raise InputError(f"No card like {shown(model)} can be added.")
        values = {LIKE: Entry(component, LIKE, model, OWNER)}
        values[NAME] = Entry(component, NAME, component, STAND_IN)
        for property, entry in self.standard.by_component[model].items():
            values.setdefault(property, Entry(component, property, entry.value, STAND_IN))
        return {(component, property): entry for property, entry in values.items()}

    def idle(self, pack: Pack) -> dict[Place, str]:
        """The owner's values with a word that does nothing on its card, and why."""
        found = {}
        for entry in pack.own:
            if entry.property in self.fields:
                place = entry.component, entry.property
                words = dict.fromkeys(self.fields[entry.property].words_in(entry.value))
                causes = [
                    f'"{word}" would do nothing here: {cause}.'
                    for word in words
                    if (cause := self.objection(pack, *place, word))
                ]
                if causes:
                    found[place] = " ".join(causes)
        return found

    def playable(self, entry: Entry) -> Entry:
        if entry.property == NAME or not (word := self.replaced.get(str(entry.value))):
            return entry
        ours = self.standard.entries[entry.component, entry.property]
        if word == ours.value:
            return ours
        return replace(entry, origin=STAND_IN, source=f"played as {word}", played_as=word)


class _Edit:
    """Rows on their way into a pack, and all that is wrong with them."""

    def __init__(self, packs: PackFormat, pack: Pack) -> None:
        self.packs, self.before, self.entries = packs, pack, dict(pack.entries)
        self.properties = {name: [*values] for name, values in pack.by_component.items()}
        self.by_key = {key(name): name for name in self.properties}
        self.rows: dict[Place, Row] = {}
        self.refused: set[Place] = set()
        self.faults: list[tuple[int, Fault]] = []

    def read(self, row: Row) -> None:
        column, (component, property) = "component", (row["component"], row["property"])
        try:
            if key(property) == LIKE:
                column = "value"
                self._add(row)
                return
            if (added_id(component), LIKE) in self.refused:
                return
            component = self._component(component)
            column = "property"
            known = self.properties[component] + [NAME] * self.packs.takes_name(component)
            property = lookup(property, known, column)
            column, place = "component", (component, property)
            if place in self.rows:
                raise InputError(f"Row {self.rows[place].number} already gives this value.")
            column, self.rows[place] = "value", row
            self._set(place, row)
            column, origin = "origin", key(row["origin"])
            # Any note may stand there, but a mistyped confirmation must not go unnoticed.
            if origin != OWNER and get_close_matches(origin, [OWNER], cutoff=0.75):
                raise unknown(row["origin"], [OWNER], column)
        except InputError as error:
            self.refused.add(
                (added_id(component) if key(property) == LIKE else component, property)
            )
            self._fault((component, property), row, column, str(error))

    def _component(self, cell: str) -> str:
        if found := self.by_key.get(key(cell)) or self.by_key.get(key(added_id(cell))):
            return found
        raise unknown(cell, self.properties, "component")

    def _add(self, row: Row) -> None:
        component = added_id(row["component"])
        model = lookup(row["value"], self.packs.standard.by_component, "card")
        if key(row["component"]) in map(key, self.packs.standard.by_component):
            raise InputError("The pack has this card already. Give the new one another name.")
        if component in self.properties:
            if (other := self.entries[component, LIKE].value) != model:
                raise InputError(f"A card of this name was added like {other}.")
            return
        if len(self.properties) - len(self.packs.standard.by_component) >= MOST_ADDED:
            raise InputError(f"A pack can add {MOST_ADDED} cards at most.")
        card = self.packs.blank(component, model)
        # A downloaded pack calls the card by its id, and has a row for its name.
        is_id = row["component"] == component
        name = "New card" if is_id else card_name.read(row["component"])
        card[component, NAME] = Entry(component, NAME, name, OWNER)
        self.entries |= card
        self.properties[component] = [property for _, property in card]
        self.by_key[key(component)] = component

    def _set(self, place: Place, row: Row) -> None:
        component, property = place
        value = self.packs.field_of(property).read(row["value"])
        model = (
            str(self.entries[component, LIKE].value) if LIKE in self.properties[component] else ""
        )
        ours = self.packs.standard.entries.get((model or component, property))
        is_new_name = bool(model) and property == NAME
        if is_new_name or not ours or value != ours.value or key(row["origin"]) == OWNER:
            entry = self.packs.playable(Entry(*place, value, OWNER))
            if _is_own(entry):
                self.entries[place] = entry

    def _fault(self, place: Place, row: Row | None, column: str, cause: str) -> None:
        card, property = (shown(part).strip('"') for part in place)
        if (place[0], LIKE) in self.entries:
            card = str(self.entries[place[0], NAME].value)
        if row and row.number:
            cause = str(row.error(column, cause))
        self.faults.append((row.number if row else 0, Fault(card, property, cause)))

    def finished(self, keeps_idle_words: bool) -> Pack:
        pack = self.packs.assembled(self.entries.values())
        for conflict in self.packs.check(pack):
            if self.refused.isdisjoint(conflict.suspects):
                self._blame(conflict)
        idle_before = self.packs.idle(self.before)
        for place, cause in self.packs.idle(pack).items():
            row = self.rows.get(place)
            is_kept = keeps_idle_words or (row is not None and row["source"] == _KEPT)
            is_sure = not any(component == place[0] for component, _ in self.refused)
            if is_sure and not is_kept and idle_before.get(place) != cause:
                self._fault(place, row, "value", cause)
        if self.faults:
            raise PackError([fault for _, fault in sorted(self.faults, key=lambda it: it[0])])
        return pack

    def _blame(self, conflict: Conflict) -> None:
        """Names the first of its values that these rows changed."""
        old = self.before.entries
        changed = [
            place
            for place in conflict.suspects
            if place not in old or self.entries[place].value != old[place].value
        ]
        earlier = [
            f"{entry.component} ({entry.value})"
            for entry in self.before.own
            if (place := (entry.component, entry.property)) in conflict.suspects
            and place not in changed
        ]
        cause = conflict.cause
        if earlier:
            cause += f" That counts what you entered before for {listed(earlier)}."
        place = (changed or conflict.suspects)[0]
        self.refused.add(place)
        self._fault(place, self.rows.get(place), "value", cause)
