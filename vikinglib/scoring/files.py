"""Sheets as JSON, CSV and .xlsx files."""

import datetime
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import MAX_ROWS, Row, Table, as_source, contents, read_table
from vikinglib.engine.text import key, shown
from vikinglib.scoring.calculator import IDENTITY, VERSION, calculator, check_label, checked
from vikinglib.scoring.entry import Cell, Entry, Sheet
from vikinglib.scoring.rows import COLUMNS, COUNTS, Gathered, count_of

_ORDER = "row_order"  # undoes a sort: the order of seats and of spare cards can break a tie
# Columns in a CSV file, since release 0.1 skips an unknown column and refuses an unknown row.
_ID = re.compile(r"id-([0-9a-z]{1,40})")  # the prefix stops a spreadsheet from seeing a number


class Identity(NamedTuple):
    """Which scored game a file is of. A file need not say."""

    id: str = ""
    date: str = ""


def read_sheet(game: str, source: str | bytes | Path) -> object:
    """What a JSON, CSV or .xlsx file holds, told apart by content. `score` judges it."""
    return read_file(game, source)[0]


def read_file(game: str, source: str | bytes | Path) -> tuple[object, Identity]:
    data = contents(as_source(source))
    if isinstance(data, str) and (data.lstrip().startswith(("{", "[")) or '"players":' in data):
        sheet = _from_json(data)
    else:
        sheet = _from_table(registry.game_name(game), data)
    if not isinstance(sheet, dict):
        return sheet, Identity()
    id, date = (sheet.pop(field, "") for field in IDENTITY)
    match = _ID.fullmatch(id) if isinstance(id, str) else None
    try:
        date = datetime.date.fromisoformat(date).isoformat()
    except (TypeError, ValueError):
        date = ""  # a spreadsheet rewrites dates in a local order, which cannot be told
    return sheet, Identity(match[1] if match else "", date)


def _fields(identity: Identity | None) -> dict[str, str]:
    values = (f"id-{identity.id}", identity.date) if identity else ()
    return dict(zip(IDENTITY, values, strict=False))


def _from_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"This JSON cannot be read at {place}: {error.msg}.") from error
    except InputError:
        raise
    except (ValueError, RecursionError) as error:
        raise InputError("This JSON has a huge number or is nested too deeply.") from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> Sheet:
    fields: Sheet = {}
    for name, value in pairs:
        if name in fields:
            raise InputError(f"The field {shown(name)} is given twice in one object.")
        fields[name] = value
    return fields


def _from_table(game: str, data: str | bytes) -> Sheet:
    optional = (*calculator(game).columns, *COUNTS, *IDENTITY, _ORDER)
    rows = read_table(data, COLUMNS, optional, lambda row: _is_fact(game, row))
    if sum(map(count_of, rows)) > MAX_ROWS:
        raise InputError(f"The counts in this file add up to more than {MAX_ROWS:,} cards.")
    gathered = Gathered()
    for row in sorted(rows, key=lambda r: Entry(Cell(r, _ORDER)).number(MAX_ROWS, blank=MAX_ROWS)):
        _read_row(game, gathered, row)
    return gathered.sheet


def _read_row(game: str, gathered: Gathered, row: Row) -> None:
    gathered.sheet |= {field: row[field] for field in IDENTITY if row[field]}
    if (label := key(row["item"][:20])) in ("game", "version"):
        gathered.share(row, label)
        check_label(game, *(Entry(gathered.sheet.get(f)) for f in ("game", "version")))
    elif any(row[column] for column in row.cells.keys() - {"player", *IDENTITY, *COUNTS, _ORDER}):
        for _ in range(count_of(row)):
            calculator(game).read_row(gathered, row)
        if row["player"] and not count_of(row):
            gathered.player(row)
    elif row["player"]:
        gathered.seat(row)


def _is_fact(game: str, row: Row) -> bool:
    if not row["item"]:
        return False
    try:
        _read_row(game, Gathered(), Row(row.number, {name: row[name] for name in COLUMNS}))
    except InputError:
        return False
    return True


def to_json(game: str, sheet: object, identity: Identity | None = None) -> str:
    label = {"game": registry.game_name(game), "version": VERSION, **_fields(identity)}
    return json.dumps(label | checked(game, sheet), indent=1, ensure_ascii=False) + "\n"


def to_table(game: str, sheet: object, identity: Identity | None = None) -> Table:
    header, *rows = _plain_table(game, sheet, _fields(identity)).rows
    return Table([*map(str, header), _ORDER], ([*row, n] for n, row in enumerate(rows, 1)))


def template(game: str) -> Table:
    """A small sheet with every kind of row, to type over."""
    return _plain_table(game, calculator(game).example, {})


def _plain_table(game: str, sheet: object, fields: dict[str, str]) -> Table:
    rules = calculator(game)
    header = (*COLUMNS, *rules.columns, *fields)
    first = ("", "game", registry.game_name(game), *[""] * len(rules.columns), *fields.values())
    rows = (first, ("", "version", VERSION), *rules.to_rows(checked(game, sheet)))
    return Table(header, ([*row, *[""] * (len(header) - len(row))] for row in rows))


def save_sheet(game: str, sheet: object, path: str | Path) -> None:
    """As .xlsx or .csv, by the file's name."""
    to_table(game, sheet).save(path)
