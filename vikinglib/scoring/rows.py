"""Gathering a table's rows, one fact to a row, into a sheet."""

from collections.abc import Collection, Mapping

from vikinglib.engine.tables import Row
from vikinglib.engine.text import plain
from vikinglib.scoring.entry import MAX_CARDS, MAX_PLAYERS, NO, Cell, Entry, LoneName, Sheet

COLUMNS = ("player", "item", "value")
COUNTS = ("count", "quantity", "qty", "antal", "antall")


class Gathered:
    """A sheet in the making. Its values are still cells, so that errors name their rows."""

    def __init__(self) -> None:
        self.sheet: Sheet = {"players": []}
        self._players: dict[str, Sheet] = {}
        self._seats: dict[str, Row] = {}

    def player(self, row: Row) -> Sheet:
        """The row's player. Players sit in the order that they first appear."""
        cell = Cell(row, "player")
        name = Entry(cell).text().casefold()
        if not name:
            raise row.error("player", "The name is missing. Put it on each of the player's rows.")
        if name not in self._players:
            if len(self._players) == MAX_PLAYERS:
                raise row.error("player", f"The limit is {MAX_PLAYERS} players.")
            self._players[name] = {"name": cell}
            self.sheet["players"].append(self._players[name])
        player = self._players[name]
        player["name"] = Cell(player["name"].row, "player")  # named again, so no longer lone
        return player

    def seat(self, row: Row) -> None:
        """A row with only a name gives that player a seat. A second one is a namesake's."""
        player = self.player(row)
        if (first := self._seats.setdefault(player["name"], row)) is not row:
            raise row.error("player", _namesake(row, "a seat", first))
        if player["name"].row is row:
            player["name"] = LoneName(row, "player")

    def add(self, row: Row, pile: str, card: object) -> None:
        self.player(row).setdefault(pile, []).append(card)

    def own(self, row: Row, field: str, column: str = "value") -> None:
        """A fact that a player has once. A second one is usually a namesake's."""
        player = self.player(row)
        if field in player:
            _refuse_count(row, player[field].row)
            raise row.error("player", _namesake(row, f'"{field}"', player[field].row))
        player[field] = Cell(row, column)

    def share(self, row: Row, field: str, column: str = "value", group: str = "") -> None:
        """A fact about the whole game."""
        facts = self.sheet.setdefault(group, {}) if group else self.sheet
        if field in facts:
            _refuse_count(row, facts[field].row)
            raise row.error("item", f"This was already given in row {facts[field].row.number}.")
        facts[field] = Cell(row, column)


def count_of(row: Row) -> int:
    """How many cards the row stands for."""
    counts = {Entry(Cell(row, name)).number(MAX_CARDS): name for name in COUNTS if row[name]}
    if len(counts) > 1:
        first, second, *_ = counts.values()
        raise row.error(second, f'It disagrees with the column "{first}".')
    return next(iter(counts), 1)


def _refuse_count(row: Row, first: Row) -> None:
    if row is first:
        column = next(name for name in COUNTS if row[name])
        raise row.error(column, f'Only cards have a count, and "{row["item"]}" is given once.')


def _namesake(row: Row, what: str, first: Row) -> str:
    return (
        f'"{row["player"]}" already has {what} in row {first.number}. '
        "If these are two players, their names must differ."
    )


def says_no(row: Row) -> bool:
    """Whether a row for something that is simply held, such as an ally, denies it."""
    return plain(row["value"][:20]) in NO


def item_of(row: Row, names: Collection[str], aliases: Mapping[str, str] | None = None) -> str:
    return Entry(Cell(row, "item")).choice(names, "item", aliases)
