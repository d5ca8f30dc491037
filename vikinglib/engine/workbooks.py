"""Excel workbooks as rows of text. openpyxl loads only when one is read or written."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import shown

Record = tuple[int, list[str]]
"""A row that is not empty: the number that a spreadsheet shows for it, and its cells."""

MAX_UNPACKED_BYTES = 5_000_000
MAX_TAGS = 300_000
"""Of XML, in all. Reading takes time by the tag, and a filled cell has four to six."""
MAX_WORKSHEETS = 20
_MAX_PARTS = 500
_STYLE_COST = 10
"""A tag of styles counts as this many, since it is so much slower to read."""
_EXCEL_ROWS = 1_048_576
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WORKSHEET = re.compile(rb"<(?:\w+:)?sheet\s")
_FORMULA = re.compile(rb"<(?:\w+:)?f[\s/>]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SAVE_AS = "Save it as .xlsx or CSV."
_ONLY_THE_TABLE = "Copy the table alone into a new workbook."
_DAMAGED = f"This workbook is cut short or damaged. {_SAVE_AS}"
_CROWDED = (
    f"This workbook has too many cells or styles: about {MAX_TAGS // 6:,} cells fit. "
    + _ONLY_THE_TABLE
)
_LOCKED = "This workbook has a password. Save a copy without one."


def is_workbook(data: bytes) -> bool:
    """Of any kind: `read_workbook` names those that it cannot read."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, most_rows: int, most_columns: int) -> dict[str, list[Record]]:
    """Each visible worksheet, by its title."""
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise InputError(_LOCKED)
        raise InputError(f"This is an old Office file, such as .xls. {_SAVE_AS}")
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other things not read
            return dict(_worksheets(_unpacked(data), most_rows, most_columns))
    except (InputError, ImportError):
        raise
    except Exception as error:  # openpyxl has no error of its own for a bad file
        raise InputError(_DAMAGED) from error


def _unpacked(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names, listed = archive.namelist(), archive.infolist()
        if "content.xml" in names:
            raise InputError(f"This is an OpenDocument file, such as .ods. {_SAVE_AS}")
        if any(part.flag_bits & 1 for part in listed):
            raise InputError(_LOCKED)
        if "xl/workbook.xml" not in names:
            raise InputError(f"This is not an .xlsx workbook. {_SAVE_AS}")
        if len(listed) > _MAX_PARTS or sum(p.file_size for p in listed) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 10**6} MB in {_MAX_PARTS} parts"
            raise InputError(f"This workbook is too large unpacked: the limit is {limit}.")
        if {part.compress_type for part in listed} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise InputError(_DAMAGED)
        # A part may be larger than it says, so only that much is unpacked.
        parts = {part.filename: archive.open(part).read(part.file_size) for part in listed}
    if any(b"<!ENTITY" in part for part in parts.values()):
        raise InputError(_DAMAGED)
    styles = parts.get("xl/styles.xml", b"").count(b"<")
    if sum(part.count(b"<") for part in parts.values()) + styles * (_STYLE_COST - 1) > MAX_TAGS:
        raise InputError(_CROWDED)
    if len(_WORKSHEET.findall(parts["xl/workbook.xml"])) > MAX_WORKSHEETS:
        raise InputError(f"This workbook has over {MAX_WORKSHEETS} worksheets. {_ONLY_THE_TABLE}")
    return parts


def _worksheets(
    parts: dict[str, bytes], most_rows: int, most_columns: int
) -> Iterator[tuple[str, list[Record]]]:
    from openpyxl import load_workbook

    with zipfile.ZipFile(checked := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    book = load_workbook(checked, read_only=True, data_only=True, keep_links=False)
    has_formulas = any(map(_FORMULA.search, parts.values()))
    typed = load_workbook(checked, read_only=True, keep_links=False) if has_formulas else None
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            rows = _rows(sheet, most_rows, most_columns)
            formulas = _rows(typed[sheet.title], most_rows, most_columns) if typed else rows
            records = ((n, list(map(_text, row, formulas[n]))) for n, row in rows.items())
            yield sheet.title, [(number, cells) for number, cells in records if any(cells)]


def _rows(sheet: Any, most_rows: int, most_columns: int) -> dict[int, Sequence[Any]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows: dict[int, Sequence[Any]] = {}
    area = 0  # the gaps between cells take no tags, but they take time
    for number, row in enumerate(sheet.iter_rows(), 1):
        is_too_low = number > most_rows and any(cell.value is not None for cell in row)
        if is_too_low or number > _EXCEL_ROWS or len(row) > most_columns:
            limit = f"{most_rows:,} rows and {most_columns} columns"
            raise InputError(f"The worksheet {shown(sheet.title)} goes past the limit of {limit}.")
        if (area := area + len(row)) > MAX_TAGS:
            raise InputError(_CROWDED)
        if row:
            rows[number] = row
    return rows


def _text(cell: Any, as_typed: Any) -> str:
    match cell.value:
        case None if as_typed.data_type == "f" and cell.data_type != "str":
            # Never worked out. As a blank it could count as 0 in silence.
            return str(getattr(as_typed.value, "text", as_typed.value))
        case None:
            return ""
        case float(number):
            return f"{number:.15g}"  # all that Excel shows
        case datetime.datetime() as moment:
            return moment.date().isoformat()
    return str(cell.value).strip()


def write_workbook(rows: Iterable[Sequence[object]]) -> bytes:
    """One worksheet, whose first row is the header. Text is never a formula."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    for row in rows:
        sheet.append([_NOT_XML.sub("�", c) or None if isinstance(c, str) else c for c in row])
    for number, column in enumerate(sheet.columns, 1):
        widest = max(len(str(cell.value or "")) for cell in column)
        sheet.column_dimensions[get_column_letter(number)].width = min(widest + 4, 40)
        column[0].font = Font(name="Calibri", size=11, bold=True)
        for cell in column:
            if cell.data_type in ("f", "e"):
                cell.data_type = "s"
                cell.quotePrefix = True  # or editing the cell would make it a formula again
    sheet.freeze_panes, sheet.auto_filter.ref = "A2", sheet.dimensions
    book.save(out := io.BytesIO())
    return out.getvalue()
