"""Takes an owner's rows into a pack, and gathers every fault in them."""

from collections.abc import Sequence
from difflib import get_close_matches
from typing import TYPE_CHECKING, NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import card_name
from vikinglib.engine.packs import (
    KEPT_IDLE,
    LIKE,
    NAME,
    OWNER,
    Conflict,
    Entry,
    Pack,
    Place,
    added_id,
    is_own,
)
from vikinglib.engine.tables import Row
from vikinglib.engine.text import key, listed, lookup, shown, unknown

if TYPE_CHECKING:
    from vikinglib.engine.pack_format import PackFormat

MOST_ADDED = 100
MOST_FAULTS = 100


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


class Edit:
    """Rows on their way into a pack, and all that is wrong with them."""

    def __init__(self, packs: "PackFormat", pack: Pack) -> None:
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
            if is_own(entry):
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
            is_kept = keeps_idle_words or (row is not None and row["source"] == KEPT_IDLE)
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
