"""Checking a sheet value by value, so that each error says where it is."""

import difflib
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Self

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import MAX_CELL, Row
from vikinglib.engine.text import key, lookup, shown, whole_number

Sheet = dict[str, Any]

MAX_PLAYERS = 10
MAX_CARDS = 400
MAX_VALUE = 999
MAX_TEXT = 60
_MAX_FIELDS = 50
YES, NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0")


class Cell(str):
    """A CSV cell's text, which remembers its row and column."""

    row: Row
    column: str

    def __new__(cls, row: Row, column: str) -> Self:
        cell = super().__new__(cls, row[column])
        cell.row, cell.column = row, column
        return cell


class LoneName(Cell):
    """A player's name that is in no other row, and alone in its own: perhaps a note."""


class EntryError(InputError):
    """`cause` is the message without its place, for showing beside the box itself."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause


class Entry:
    """A value from a sheet, not yet trusted, and its place there."""

    def __init__(self, value: object, place: str = "", warnings: list[str] | None = None) -> None:
        self.value = value
        self.place = place
        self.warnings = [] if warnings is None else warnings

    def error(self, cause: object) -> EntryError:
        if isinstance(self.value, Cell):
            return EntryError(str(self.value.row.error(self.value.column, cause)), str(cause))
        return EntryError(f"{self._heading()}: {cause}", str(cause))

    def _heading(self) -> str:
        return self.place[:1].upper() + self.place[1:] or "The sheet"

    def _inside(self, value: object, step: str, instead_of: str = "") -> "Entry":
        outer = self.place.removesuffix(instead_of).removesuffix(", ")
        return Entry(value, f"{outer}, {step}" if outer else step, self.warnings)

    @property
    def is_blank(self) -> bool:
        return self.value is None or (isinstance(self.value, str) and not self.value.strip())

    def fields(self, *names: str, aliases: Mapping[str, str] | None = None) -> dict[str, "Entry"]:
        """An entry for each name, blank if absent. A misspelt name is an error, not a zero."""
        if not isinstance(self.value, Mapping) or len(self.value) > _MAX_FIELDS:
            raise self.error(f"Expected an object with the fields {', '.join(names)}.")
        found: dict[str, object] = {}
        for given, value in self.value.items():
            name = given if given in names else self._field_name(given, names, aliases or {})
            if name in found:
                raise self.error(f'The field "{name}" is given twice.')
            if name:
                found[name] = value
        return {name: self._inside(found.get(name), name) for name in names}

    def _field_name(self, given: object, names: Sequence[str], aliases: Mapping[str, str]) -> str:
        by_key = {key(name): name for name in names} | dict(aliases)
        wanted = key(given[:MAX_TEXT]) if isinstance(given, str) else ""
        if wanted in by_key:
            return by_key[wanted]
        if near := difflib.get_close_matches(wanted, by_key, n=1, cutoff=0.75):
            raise self.error(f'Unknown field {shown(given)}. Did you mean "{by_key[near[0]]}"?')
        warning = f"The unknown field {shown(given)} was ignored."
        if warning not in self.warnings and len(self.warnings) < _MAX_FIELDS:
            self.warnings.append(warning)
        return ""

    def each(self, noun: str, limit: int = MAX_CARDS) -> list["Entry"]:
        """The entries of a list, called `noun` 1, 2, 3 in messages. A blank is an empty list."""
        if self.is_blank:
            return []
        if not isinstance(self.value, list | tuple):
            raise self.error(f"Expected a list, not {shown(self.value)}.")
        if len(self.value) > limit:
            raise self.error(f"There are {len(self.value):,}, and the limit is {limit}.")
        field = self.place.rpartition(", ")[2]
        return [self._inside(v, f"{noun} {n}", field) for n, v in enumerate(self.value, 1)]

    def number(self, high: int = MAX_VALUE, low: int = 0, blank: int | None = None) -> int:
        """A whole number. A blank is refused, unless `blank` says what it stands for."""
        if self.is_blank and blank is not None:
            return blank
        try:
            return whole_number(self.value, low, high)
        except InputError as error:
            raise self.error(error) from None

    def choice(
        self, names: Collection[str], what: str, aliases: Mapping[str, str] | None = None
    ) -> str:
        """One of `names`, however it is capitalised. `aliases` maps other spellings' keys."""
        if self.is_blank:
            raise self.error(f"The {what} is missing.")
        if isinstance(self.value, str):
            if self.value in names:
                return str(self.value)
            if alias := (aliases or {}).get(key(self.value[:MAX_TEXT])):
                return alias
        try:
            return lookup(self.value, names, what)
        except InputError as error:
            raise self.error(error) from None

    def flag(self) -> bool:
        """Yes or no. A blank is no."""
        if self.is_blank or isinstance(self.value, bool):
            return self.value is True
        answer = shown(self.value).strip('" ').casefold()
        if answer not in (*YES, *NO):
            raise self.error(f"Expected yes or no, not {shown(self.value)}.")
        return answer in YES

    def text(self) -> str:
        """A name or label, on one line."""
        if self.is_blank:
            return ""
        if type(self.value) is int and self.value.bit_length() < 64:
            return str(self.value)
        if not isinstance(self.value, str):
            raise self.error(f"Expected text, not {shown(self.value)}.")
        text = " ".join(self.value.replace("\u200b", "").split())
        if len(text) > MAX_CELL or len(text := unicodedata.normalize("NFC", text)) > MAX_TEXT:
            raise self.error(f"A name can have {MAX_TEXT} characters at most.")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise self.error("A name cannot contain control characters.")
        return text

    def players(self, *fields: str) -> dict[str, dict[str, "Entry"]]:
        """Each player's fields, by name. A player with no name is called by their number."""
        entries = self.each("player", MAX_PLAYERS)
        if not entries:
            raise self.error("There are none. A sheet needs at least one.")
        players: dict[str, dict[str, Entry]] = {}
        numbers: dict[str, int] = {}
        for number, entry in enumerate(entries, 1):
            found = entry.fields("name", *fields)
            name = found["name"].text() or f"Player {number}"
            if (first := numbers.setdefault(name.casefold(), number)) != number:
                cause = f"{shown(name)} is already the name of player {first}. Names must differ."
                raise found["name"].error(cause)
            self.warnings += [
                f"{shown(other)} and {shown(name)} look alike, but are scored as two players."
                for other in players
                if key(name) and key(name) == key(other)
            ]
            cell = found["name"].value
            if isinstance(cell, LoneName):
                self.warnings.append(
                    f"Row {cell.row.number} has only {shown(name)}, which is scored as a player "
                    "with nothing. If it is a note, delete that row."
                )
            since = f" from row {cell.row.number}" if isinstance(cell, Cell) else ""
            for field in fields:
                found[field].place = f"player {number} ({name}){since}, {field}"
            players[name] = found
        return players

    def player(self, names: Collection[str]) -> str:
        """A mention of one of the sheet's players."""
        wanted = self.text().casefold()
        exact = next((name for name in names if name.casefold() == wanted), None)
        if exact is None and not key(wanted):  # `choice` would match any name without letters
            raise self.error(f"Unknown player {shown(wanted)}.")
        return exact or self.choice(names, "player")


def given(**fields: object) -> Sheet:
    """The optional fields that have a value."""
    return {name: value for name, value in fields.items() if value}
