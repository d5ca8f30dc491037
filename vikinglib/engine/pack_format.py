"""What a game's pack may hold, and how one is read, merged and restored."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Field, card_name
from vikinglib.engine.pack_edits import MOST_ADDED, MOST_FAULTS, Edit
from vikinglib.engine.packs import (
    COLUMNS,
    KEPT_IDLE,
    LIKE,
    NAME,
    ORIGINS,
    OWNER,
    RULEBOOK,
    STAND_IN,
    Conflict,
    Entry,
    Label,
    Pack,
    PackSource,
    Place,
    added_id,
)
from vikinglib.engine.tables import MAX_CELL, Row, as_source, read_table
from vikinglib.engine.text import key, lookup, shown

_FOREIGN = "Its component pack is not one for this game."


def _is_same(entry: Entry, other: Entry) -> bool:
    return entry.value == other.value and entry.origin == other.origin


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
        edit = Edit(self, pack)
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
            entries[place] = replace(entries[place], source=KEPT_IDLE)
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
