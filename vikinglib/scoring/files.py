"""Sheets as JSON and CSV files."""

import datetime
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import read_table, read_text, write_table
from vikinglib.engine.text import key, shown
from vikinglib.scoring.calculator import IDENTITY, VERSION, calculator, check_label, checked
from vikinglib.scoring.entry import Entry, Sheet
from vikinglib.scoring.rows import COLUMNS, Gathered

_COUNTS = ("count", "quantity", "qty")  # ignoring such a column would lose cards in silence
# Columns in a CSV file, since release 0.1 skips an unknown column and refuses an unknown row.
_ID = re.compile(r"id-([0-9a-z]{1,40})")  # the prefix stops a spreadsheet from seeing a number


class Identity(NamedTuple):
    """Which scored game a file is of. A file need not say."""

    id: str = ""
    date: str = ""


def read_sheet(game: str, source: str | bytes | Path) -> object:
    """What a JSON or CSV file holds, told apart by content. `checked` or `score` judges it."""
    return read_file(game, source)[0]


def read_file(game: str, source: str | bytes | Path) -> tuple[object, Identity]:
    text = read_text(source)
    if not text.strip():
        raise InputError("This file is empty.")
    is_json = text.lstrip().startswith(("{", "[")) or '"players":' in text
    sheet = _from_json(text) if is_json else _from_csv(registry.game_name(game), text)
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


def _from_csv(game: str, text: str) -> Sheet:
    rules = calculator(game)
    gathered = Gathered()
    for row in read_table(text, COLUMNS, (*rules.columns, *_COUNTS, *IDENTITY)):
        gathered.sheet |= {field: row[field] for field in IDENTITY if row[field]}
        for column in _COUNTS:
            if row[column] not in ("", "1"):
                raise row.error(column, "Counts are not read. Give each card a row of its own.")
        if (label := key(row["item"][:20])) in ("game", "version"):
            gathered.share(row, label)
            check_label(game, *(Entry(gathered.sheet.get(f)) for f in ("game", "version")))
        elif any(row[column] for column in row.cells.keys() - {"player", *IDENTITY}):
            rules.read_row(gathered, row)
        elif row["player"]:
            gathered.seat(row)
    return gathered.sheet


def to_json(game: str, sheet: object, identity: Identity | None = None) -> str:
    label = {"game": registry.game_name(game), "version": VERSION, **_fields(identity)}
    return json.dumps(label | checked(game, sheet), indent=1, ensure_ascii=False) + "\n"


def to_csv(game: str, sheet: object, identity: Identity | None = None) -> str:
    rules, fields = calculator(game), _fields(identity)
    header = (*COLUMNS, *rules.columns, *fields)
    first = ("", "game", registry.game_name(game), *[""] * len(rules.columns), *fields.values())
    rows = (first, ("", "version", VERSION), *rules.to_rows(checked(game, sheet)))
    return write_table(header, ([*row, *[""] * (len(header) - len(row))] for row in rows))


def template(game: str) -> str:
    """A small CSV sheet with every kind of row, to type over."""
    return to_csv(game, calculator(game).example)
