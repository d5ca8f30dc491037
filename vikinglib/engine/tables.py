"""Tables as spreadsheets really save them, and tables that are safe to open in one."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import key, listed, shown
from vikinglib.engine.workbooks import Record, is_workbook, read_workbook, write_workbook

MAX_FILE_BYTES = 2_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELL = 500
"""Checked before any Unicode normalising, which is quadratic in a run of combining marks."""
_TITLE_ROWS = 30
_SUFFIXES = (".csv", ".tsv", ".txt", ".json", ".xlsx", ".xlsm", ".xls", ".ods")
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac-roman")


@dataclass(frozen=True)
class Row:
    """One row's cells by column name. `number` is the one that a spreadsheet shows."""

    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    def error(self, column: str, cause: object) -> InputError:
        return InputError(f'Row {self.number}, column "{column}": {cause}')


def as_source(source: str | bytes | Path) -> str | bytes | Path:
    """A text is a file's contents, unless it is plainly a file's name."""
    is_name = isinstance(source, str) and "\n" not in source and source.lower().endswith(_SUFFIXES)
    return Path(str(source)) if is_name else source


def contents(source: str | bytes | Path) -> str | bytes:
    """A workbook's bytes, or any other file's text."""
    data = _within_limit(source)
    return data if isinstance(data, bytes) and is_workbook(data) else read_text(data)


def read_text(source: str | bytes | Path) -> str:
    """A file's text, in any encoding that Excel or Notepad writes."""
    data = _within_limit(source)
    text = data if isinstance(data, str) else _decode(data)
    return text.lstrip("\ufeff").rstrip("\x1a\x00")


def _within_limit(source: str | bytes | Path) -> str | bytes:
    if isinstance(source, Path):
        path = source
        try:
            with path.open("rb") as file:
                source = file.read(MAX_FILE_BYTES + 1)
        except OSError as error:
            raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    if not isinstance(source, str | bytes):
        raise InputError(f"Expected a file's text, not {type(source).__name__}.")
    if len(source) > MAX_FILE_BYTES:
        raise InputError(f"This file is too large: the limit is {MAX_FILE_BYTES // 10**6} MB.")
    return source


def _decode(data: bytes) -> str:
    import chardet  # only here, so that rules and bots need nothing but the standard library

    found = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise InputError("This is not a text file.")
    return data.decode(found["encoding"], errors="replace")


def read_table(
    source: str | bytes | Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    is_data: Callable[[Row], bool] = lambda row: False,
) -> list[Row]:
    """The non-empty rows of the CSV or .xlsx table whose header names the `required` columns.

    Rows above the header are titles, unless one `is_data`: then a sort has moved the header.
    """
    data, header = contents(source), _Header(required, optional)
    if not data.strip():
        raise InputError("This file is empty.")
    if isinstance(data, str):
        tables = (header.find(_records(data, delimiter)) for delimiter in ",;\t|")
        found = next(filter(None, tables), None)
    else:
        found = _only_table(data, header)
    if not found:
        missing = listed(f'"{name}"' for name in header.missing)
        raise InputError(f"No header row was found with the columns needed. Missing: {missing}.")
    columns, above, below = found
    rows_above = (Row(n, _cut_short(columns, cells)) for n, cells in above)
    return _rows(columns, chain(above, below) if any(map(is_data, rows_above)) else below)


_Found = tuple[list[str | None], list[Record], Iterator[Record]]
"""A header's columns, and the records above and below it."""


class _Header:
    def __init__(self, required: Sequence[str], optional: Sequence[str]) -> None:
        self.required = self.missing = required
        self._names = {key(name): name for name in (*required, *optional)}

    def find(self, records: Iterator[Record]) -> _Found | None:
        above: list[Record] = []
        for _, (number, cells) in zip(range(MAX_ROWS), records, strict=False):
            # Comparing by `key` is too slow for every row of a large file.
            if len(above) < _TITLE_ROWS or self.required[0] in map(str.lower, cells):
                columns = [self._names.get(key(cell[:100])) if cell else None for cell in cells]
                if not (missing := [name for name in self.required if name not in columns]):
                    return columns, above, records
                self.missing = min(self.missing, missing, key=len)
            above.append((number, cells))
        return None


def _only_table(workbook: bytes, header: _Header) -> _Found | None:
    sheets = read_workbook(workbook, MAX_ROWS, MAX_COLUMNS).items()
    tables = {title: found for title, records in sheets if (found := header.find(iter(records)))}
    if len(tables) > 1:
        titles = listed(map(shown, tables))
        raise InputError(f"The worksheets {titles} each hold a table. Hide or delete all but one.")
    return next(iter(tables.values()), None)


def _cut_short(columns: list[str | None], cells: list[str]) -> dict[str, str]:
    return {name: cell[:MAX_CELL] for name, cell in zip(columns, cells, strict=False) if name}


def _records(text: str, delimiter: str) -> Iterator[Record]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    first = 0 if text[:4].lower() == "sep=" else 1  # Excel hides that line
    try:
        for number, cells in enumerate(reader, first):
            filled = sum(1 for cell in cells if cell.strip())
            if filled > MAX_COLUMNS:
                raise InputError(f"Row {number} has too many columns: the limit is {MAX_COLUMNS}.")
            if filled:
                yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} is not CSV: {error}.") from error


def _rows(header: list[str | None], records: Iterator[Record]) -> list[Row]:
    if twice := [name for name, count in Counter(header).items() if name and count > 1]:
        raise InputError(f'The header has two columns called "{twice[0]}".')
    rows: list[Row] = []
    for number, cells in records:
        if len(rows) == MAX_ROWS:
            raise InputError(f"This file has too many rows: the limit is {MAX_ROWS:,}.")
        if any(cells[len(header) :]):
            raise InputError(f"Row {number} has more cells than the header has columns.")
        row = _row(number, zip(header, cells, strict=False))
        repeats_header = all(key(name) == key(cell) for name, cell in row.cells.items())
        if any(row.cells.values()) and not repeats_header:
            rows.append(row)
    return rows


def _row(number: int, cells: Iterable[tuple[str | None, str]]) -> Row:
    row = Row(number, {})
    for column, cell in cells:
        if column:
            if len(cell) > MAX_CELL:
                raise row.error(column, f"A cell can have {MAX_CELL} characters at most.")
            row.cells[column] = unicodedata.normalize("NFC", _unguarded(cell))
    return row


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


class Table:
    """A header and its rows, to be written as a file that `read_table` reads back."""

    def __init__(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        self.rows = [header, *rows]

    def to_csv(self, decimal_comma: bool = False) -> str:
        """Where a half is 0,5, Excel finds the columns only between semicolons."""
        out = io.StringIO()
        out.write("\ufeff")  # without it Excel misreads Å and ö
        writer = csv.writer(out, delimiter=";" if decimal_comma else ",")
        writer.writerows((_csv_cell(cell, decimal_comma) for cell in row) for row in self.rows)
        return out.getvalue()

    def to_xlsx(self) -> bytes:
        # No guard is needed here, except for text that would be read as having one.
        return write_workbook(
            [f"'{c}" if isinstance(c, str) and _unguarded(c) != c else c for c in row]
            for row in self.rows
        )

    def save(self, path: str | Path) -> None:
        """As .xlsx or .csv, by the file's name."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".csv", ".xlsx"):
            raise InputError(f"Cannot write {path}: end its name in .xlsx or .csv.")
        try:
            Path(path).write_bytes(self.to_xlsx() if suffix == ".xlsx" else self.to_csv().encode())
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def _csv_cell(cell: object, decimal_comma: bool) -> object:
    if isinstance(cell, str) and _FORMULA.match(cell):
        return f"'{cell}"  # or it would run as a formula
    return str(cell).replace(".", ",") if decimal_comma and isinstance(cell, float) else cell
