"""CSV as spreadsheets really save it, and CSV that is safe to open in one."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import key, listed

MAX_FILE_BYTES = 2_000_000
MAX_ROWS = 20_000
MAX_COLUMNS = 500
MAX_CELL = 500
"""Checked before any Unicode normalising, which is quadratic in a run of combining marks."""
_MAX_ROWS_ABOVE_HEADER = 30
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


def read_text(source: str | bytes | Path) -> str:
    """A file's text, in any encoding that Excel or Notepad writes."""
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
    text = source if isinstance(source, str) else _decode(source)
    return text.lstrip("\ufeff").rstrip("\x1a\x00")


def _decode(data: bytes) -> str:
    import chardet  # only here, so that rules and bots need nothing but the standard library

    found = chardet.detect(data, max_bytes=MAX_FILE_BYTES, include_encodings=_ENCODINGS)
    if found["encoding"] is None:
        raise InputError("This is not a text file. If it is a workbook, save it as CSV.")
    return data.decode(found["encoding"], errors="replace")


def read_table(
    source: str | bytes | Path, required: Sequence[str], optional: Sequence[str] = ()
) -> list[Row]:
    """The non-empty rows under the header that names the `required` columns."""
    text = read_text(source)
    names = {key(name): name for name in (*required, *optional)}
    closest: list[str | None] = []
    for delimiter in ",;\t|":
        records = _records(text, delimiter)
        for _, (_, cells) in zip(range(_MAX_ROWS_ABOVE_HEADER), records, strict=False):
            header = [names.get(key(cell[:100])) for cell in cells]
            if set(required) <= set(header):
                return _rows(header, records)
            closest = max(closest, header, key=lambda found: len(set(found) & set(required)))
    missing = listed(f'"{name}"' for name in required if name not in closest)
    raise InputError(f"No header row was found with the columns needed. Missing: {missing}.")


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    first = 0 if text[:4].lower() == "sep=" else 1  # Excel hides that line
    try:
        for number, cells in enumerate(reader, first):
            filled = sum(1 for cell in cells if cell.strip())
            if filled > MAX_COLUMNS:
                raise InputError(f"Row {number} has too many columns: the limit is {MAX_COLUMNS}.")
            if filled:
                yield number, [_unguarded(cell.strip()) for cell in cells]
    except csv.Error as error:
        raise InputError(f"Line {reader.line_num} is not CSV: {error}.") from error


def _rows(header: list[str | None], records: Iterator[tuple[int, list[str]]]) -> list[Row]:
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
            row.cells[column] = unicodedata.normalize("NFC", cell)
    return row


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """CSV text. Text that would run as a formula gets an apostrophe; `read_table` removes it."""
    out = io.StringIO()
    out.write("\ufeff")  # without it Excel misreads Å and ö
    writer = csv.writer(out)
    for row in (header, *rows):
        writer.writerow(f"'{c}" if isinstance(c, str) and _FORMULA.match(c) else c for c in row)
    return out.getvalue()
