"""What each game supplies in order to be scored, and the way from a raw sheet to a result."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from vikinglib import registry
from vikinglib.engine.tables import Row
from vikinglib.scoring.entry import Entry, Sheet
from vikinglib.scoring.result import Result
from vikinglib.scoring.rows import Gathered

VERSION = 1

IDENTITY = ("sheet_id", "scored_on")
"""What a download adds to a sheet, so that an upload finds its game."""


@dataclass(frozen=True)
class Calculator:
    """A game's `sheet.CALCULATOR`."""

    fields: Sequence[str]
    """The sheet's fields beside `players`."""
    check: Callable[[Mapping[str, Entry]], Sheet]
    """The sheet with every value checked and every name in its usual spelling."""
    explain: Callable[[Sheet], Result]
    to_rows: Callable[[Sheet], Iterator[Sequence[object]]]
    read_row: Callable[[Gathered, Row], None]
    example: Sheet
    """The template. Its values are examples, not a real game's."""
    columns: Sequence[str] = ()
    """The CSV columns after player, item and value."""


def calculator(game: str) -> Calculator:
    return registry.descriptor(game).calculator.load()


def checked(game: str, sheet: object, warnings: list[str] | None = None) -> Sheet:
    """A tidy copy of the sheet, or an InputError that says what is wrong with it and where."""
    game = registry.game_name(game)
    fields = Entry(sheet, "", warnings).fields(
        "game", "version", "players", *IDENTITY, *calculator(game).fields
    )
    check_label(game, fields["game"], fields["version"])
    return calculator(game).check(fields)


def check_label(game: str, named: Entry, version: Entry) -> None:
    """Refuse a sheet that says it is for another game, or in a later format."""
    if not named.is_blank and (other := named.choice(registry.GAMES, "game")) != game:
        raise named.error(f"This sheet is for {registry.TITLES[other]}.")
    if version.number(low=1, blank=VERSION) > VERSION:
        raise version.error("This sheet is from a newer vikinglib. Upgrade to open it.")


def score(game: str, sheet: object) -> Result:
    warnings: list[str] = []
    result = calculator(game).explain(checked(game, sheet, warnings))
    return replace(result, warnings=[*warnings, *result.warnings])
