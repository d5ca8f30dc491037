"""Component packs: every printed value of a game, with where it came from."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import MAX_CELL, Row, read_table, write_table
from vikinglib.engine.text import key, listed, lookup, whole_number

STAND_IN = "stand-in"
OWNER = "owner"
ORIGINS = ("rulebook", "reported", STAND_IN, OWNER)
COLUMNS = ("component", "property", "value", "origin", "source")

Field = Callable[[str], int | str]
"""Reads one cell, or raises InputError. It must also read back what it returns."""


def whole(low: int, high: int) -> Field:
    return lambda cell: whole_number(cell, low, high)


def one_of(what: str, *words: str) -> Field:
    return lambda cell: lookup(cell, words, what)


def yes_or_no(cell: str) -> str:
    spellings = {"true": "yes", "y": "yes", "1": "yes", "false": "no", "n": "no", "0": "no"}
    return lookup(spellings.get(key(cell), cell), ("yes", "no"), "answer")


@dataclass(frozen=True)
class Entry:
    component: str
    property: str
    value: int | str
    origin: str
    source: str = ""
    played_as: str = ""
    """Our stand-in for an owner's word that can no longer be played. The word itself is kept."""


def _is_own(entry: Entry) -> bool:
    return entry.origin == OWNER or bool(entry.played_as)


class PackConflictError(InputError):
    """A value that is possible alone but not with the others. `merged` adds its row."""

    def __init__(self, components: Iterable[str], property: str, cause: str) -> None:
        super().__init__(cause)
        self.suspects = [(component, property) for component in components]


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

    def to_csv(self) -> str:
        return write_table(COLUMNS, ([getattr(e, column) for column in COLUMNS] for e in self))


PackSource = Pack | Path | str | bytes


@dataclass(frozen=True)
class PackFormat:
    """A game's own pack, and what an owner's version of it may hold."""

    path: Path
    fields: Mapping[str, Field]
    check: Callable[[Pack], None] = lambda pack: None
    replaced: Mapping[str, str] = field(default_factory=dict)
    """Words of older packs that can no longer be played, each with our stand-in for it."""

    @cached_property
    def standard(self) -> Pack:
        return Pack(
            Entry(
                row["component"],
                row["property"],
                self.fields[row["property"]](row["value"]),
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
        if isinstance(source, str) and "\n" not in source and source.lower().endswith(".csv"):
            source = Path(source)
        return self.merged(self.standard, source)

    def merged(self, pack: Pack, file: Path | str | bytes) -> Pack:
        """`pack` with a file's own values. What the file omits, or leaves as ours, is kept."""
        entries = dict(pack.entries)
        rows: dict[tuple[str, str], Row] = {}
        for row in read_table(file, COLUMNS[:3], ["origin"]):
            entry = self._read_row(row)
            place = entry.component, entry.property
            if place in rows:
                raise row.error("component", f"Row {rows[place].number} already gives this value.")
            rows[place] = row
            if _is_own(entry):
                entries[place] = entry
        if not rows:
            raise InputError("This pack has no rows under its header.")
        merged = Pack(entries.values())
        try:
            self.check(merged)
        except PackConflictError as conflict:
            changed = [p for p in conflict.suspects if entries[p].value != pack.entries[p].value]
            earlier = [
                f"{e.component} ({e.value})"
                for e in pack.own
                if (place := (e.component, e.property)) in conflict.suspects
                and place not in changed
            ]
            cause = str(conflict)
            if earlier:
                cause += f" That counts what you entered before for {listed(earlier)}."
            if not changed:
                raise InputError(cause) from conflict
            raise rows[changed[0]].error("value", cause) from conflict
        return merged

    def without(self, pack: Pack, component: str, property: str) -> Pack:
        """`pack` with one value as ours again, and any others that cannot stand without it."""
        dropped = {(component, property)}
        while True:
            try:
                return self.restore(e for e in pack.own if (e.component, e.property) not in dropped)
            except PackConflictError as conflict:
                if dropped.issuperset(conflict.suspects):
                    raise
                dropped.update(conflict.suspects)

    def restore(self, saved: Iterable[Entry]) -> Pack:
        """The pack of a saved game. Components added since then keep their standard values."""
        standard = self.standard.entries
        entries = dict(standard)
        for entry in saved:
            place = entry.component, entry.property
            if place not in entries or entry.origin not in ORIGINS:
                raise InputError("Its component pack is not one for this game.")
            ours = entries[place] = standard[place]
            if entry.value == ours.value and entry.origin == ours.origin:
                continue
            if len(cell := str(entry.value)) > MAX_CELL:
                raise InputError(f"A pack's value can have {MAX_CELL} characters at most.")
            value = self.fields[entry.property](cell)
            entries[place] = self._playable(replace(ours, value=value, origin=entry.origin))
        if entries == standard:
            return self.standard
        pack = Pack(entries.values())
        self.check(pack)
        return pack

    @cached_property
    def _names(self) -> dict[str, tuple[str, list[str]]]:
        names: dict[str, tuple[str, list[str]]] = {}
        for component, property in self.standard.entries:
            names.setdefault(key(component), (component, []))[1].append(property)
        return names

    def _read_row(self, row: Row) -> Entry:
        column = "component"
        try:
            if key(row[column]) not in self._names:
                lookup(row[column], (name for name, _ in self._names.values()), column)
            component, properties = self._names[key(row[column])]
            column = "property"
            property = lookup(row[column], properties, column)
            column = "value"
            value = self.fields[property](row[column])
        except InputError as error:
            raise row.error(column, error) from error
        ours = self.standard.entries[component, property]
        if value == ours.value and key(row["origin"]) != OWNER:
            return ours
        return self._playable(Entry(component, property, value, OWNER))

    def _playable(self, entry: Entry) -> Entry:
        if not (word := self.replaced.get(str(entry.value))):
            return entry
        ours = self.standard.entries[entry.component, entry.property]
        if word == ours.value:
            return ours
        return replace(entry, origin=STAND_IN, source=f"played as {word}", played_as=word)
