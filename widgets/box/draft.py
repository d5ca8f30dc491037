"""Corrections to one card, until they are saved together."""

from dataclasses import dataclass, field

from vikinglib.engine.box import Box
from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Value, written
from vikinglib.engine.pack_edits import PackError
from vikinglib.engine.packs import NAME, Place
from vikinglib.engine.text import lookup, whole_number


@dataclass
class Draft:
    """Holds only what was changed, so that it lies as well on a box that another tab has saved."""

    component: str
    values: dict[str, Value] = field(default_factory=dict)
    swaps: dict[str, str] = field(default_factory=dict)
    """By property, the other card that takes the value which this one gives up."""
    _tried: tuple[object, Box, list[str]] | None = None

    def value(self, box: Box, property: str) -> Value:
        return self.values.get(property, self.saved(box, property))

    def saved(self, box: Box, property: str) -> Value:
        card = box.card(self.component)
        values = {value.property: value.value for value in card.values}
        if card.may_rename:
            values.setdefault(NAME, card.name)
        return values[lookup(property, values, "property")]

    def set(self, box: Box, property: str, cell: str) -> None:
        saved = self.saved(box, property)
        # A name is typed a letter at a time, and need be a good one only when it is saved.
        value = cell if property == NAME else box.field(self.component, property).read(cell)
        self.swaps.pop(property, None)
        self.values[property] = value
        if value == saved:
            del self.values[property]

    def terms(self, box: Box, property: str) -> list[list[tuple[str, int]]]:
        """An effect's words and amounts, on each side of its "or"."""
        options = box.field(self.component, property).options(str(self.value(box, property)))
        return [[*terms] for terms in options if terms]

    def set_term(self, box: Box, property: str, at: tuple[str, str], word: str, n: str) -> None:
        """`at` is a side and a place in it; one past the last adds. No word, or 0, removes."""
        kind, sides = box.field(self.component, property), [*self.terms(box, property), []]
        terms = sides[whole_number(at[0], 0, len(sides) - 1)]
        place, amount = whole_number(at[1], 0, len(terms)), whole_number(n, 0, kind.high)
        terms[place : place + 1] = []
        if word and amount:
            word = word if word in kind.words else lookup(word, kind.words, "word")
            terms.insert(place, (word, amount if "N" in kind.words[word] else 1))
        self.set(box, property, written(*filter(None, sides)))

    def rivals(self, box: Box, property: str) -> list[str]:
        if property == NAME or property not in self.values:
            return []
        return box.rivals(self.component, property, self.values[property])

    def changes(self, box: Box) -> dict[Place, Value]:
        changes = {(self.component, name): value for name, value in self.values.items()}
        return changes | {
            (other, name): self.saved(box, name) for name, other in self.swaps.items()
        }

    def tried(self, box: Box) -> tuple[Box, list[str]]:
        """The box as it would be; or else as it is, with what is wrong."""
        changes = self.changes(box)
        if not self._tried or self._tried[0] != (box, changes):
            after, faults = box, []
            try:
                after = box.set_all(changes) if changes else box
            except PackError as error:
                faults = [fault.cause for fault in error.faults]
            except InputError as error:
                faults = [str(error)]
            self._tried = (box, changes), after, faults
        return self._tried[1:]
