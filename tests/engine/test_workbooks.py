import io
import json
import zipfile

import openpyxl
import pytest

import vikinglib
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError, registry
from vikinglib.engine.tables import Table, read_table
from vikinglib.scoring import files
from vikinglib.scoring.calculator import calculator, checked
from widgets.app.screen import App
from widgets.commands.main import main

SPOILS = "spoils-of-war"
ROWS = [["player", "item", "value"], ["Åse", "gold", 20], ["Åse", "Crown", 2.0]]
SHEET = "xl/worksheets/sheet1.xml"
OLD_OFFICE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(500)


def workbook(*sheets, **cells):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Game {number + 1}", number)
        for row in rows:
            sheet.append(row)
    for place, value in cells.items():
        book.worksheets[0][place] = value
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def edited(data, old, new):
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts[SHEET]
    return zipped(parts | {SHEET: parts[SHEET].replace(old, new)})


@pytest.mark.parametrize("game", GAMES)
def test_sheets_and_packs_come_back_from_a_workbook(game, tmp_path):
    path, sheet = tmp_path / "mine.xlsx", calculator(game).example
    files.save_sheet(game, sheet, path)
    assert checked(game, files.read_sheet(game, path)) == checked(game, sheet)
    assert vikinglib.score(game, str(path)) == vikinglib.score(game, sheet)
    packs = registry.ruleset(game).packs
    owned = packs.read(packs.standard.to_csv().replace(",stand-in,", ",owner,"))
    owned.save(path)
    assert list(packs.read(str(path))) == list(owned)


def test_a_pack_loses_no_row_when_its_header_is_sorted_too():
    packs = registry.ruleset("vikingdoms").packs
    lines = packs.standard.to_csv().lstrip("\ufeff").replace(",stand-in,", ",owner,").splitlines()
    for order in (sorted(lines), lines[::-1]):
        assert packs.read("\n".join(order)).own == packs.read("\n".join(lines)).own


def test_names_stay_text():
    names = ["=1+1", "+47", "-a", "@x", "'=x", "''@x", "'tis", "#N/A", "007", "1E5", "1.5", "Åse"]
    table = Table(["name"], [[name] for name in names])
    column = openpyxl.load_workbook(io.BytesIO(table.to_xlsx())).active["A"]
    assert {cell.data_type for cell in column} == {"s"} and column[1].value == "=1+1"
    for file in (table.to_xlsx(), table.to_csv(), table.to_csv(decimal_comma=True)):
        assert [row["name"] for row in read_table(file, ["name"])] == names


def test_with_a_decimal_comma_columns_lie_between_semicolons():
    text = Table(["player", "total"], [["A;1.5", 12.5]]).to_csv(decimal_comma=True)
    assert text == '\ufeffplayer;total\r\n"A;1.5";12,5\r\n'


@pytest.mark.parametrize(
    "make",
    [
        lambda: workbook([["Notes"]], [["Game night"], [], *([None, *row] for row in ROWS)]),
        lambda: edited(workbook(ROWS), b'ref="A1:C3"', b'ref="A1:XFD1048576"'),
        lambda: edited(workbook(ROWS), b'ref="A1:C3"', b'ref="A1"'),
        lambda: edited(workbook(ROWS), b"<v>20</v>", b"<f>4*5</f><v>20.000000000000004</v>"),
    ],
)
def test_workbooks_as_people_keep_them(make):
    assert vikinglib.score(SPOILS, make()).totals == {"Åse": 22}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: OLD_OFFICE, r"\.xls\. Save it as \.xlsx"),
        (lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        (lambda: zipped({"content.xml": ""}), r"\.ods\. Save it as \.xlsx"),
        (lambda: zipped({"word/document.xml": ""}), "not an .xlsx workbook"),
        (lambda: workbook(ROWS)[:2000], "cut short or damaged"),
        (lambda: edited(workbook(ROWS), b"</sheetData>", b""), "cut short or damaged"),
        (lambda: workbook(ROWS) + bytes(2_000_000), "the limit is 2 MB"),
        (lambda: edited(workbook(ROWS), b"gold", b" " * 5_000_000), "unpacked: the limit is 5 MB"),
        (lambda: edited(workbook(ROWS), b"</row>", b"<c/>" * 101_000), "too many cells"),
        (lambda: workbook(ROWS, **{f"SF{n}": 1 for n in range(4, 700)}), "too many cells"),
        (lambda: zipped({"xl/workbook.xml": "", "xl/styles.xml": "<xf/>" * 31_000}), "or styles"),
        (lambda: workbook(ROWS, XFD1="x"), "20,000 rows and 500 columns"),
        (lambda: workbook(ROWS, A20001="x"), "20,000 rows and 500 columns"),
        (lambda: edited(workbook(ROWS), b'<row r="3"', b'<row r="9999999999"'), "20,000 rows"),
        (lambda: workbook(*[[]] * 20), "over 20 worksheets"),
        (lambda: workbook(ROWS, ROWS), '"Game 1" and "Game 2" each hold a table'),
        (lambda: workbook(ROWS, C2="=4*5"), r'Row 2, column "value": .* not "=4\*5"'),
        (lambda: workbook([]), "No header row"),
    ],
)
def test_workbooks_that_are_refused(make, message):
    with pytest.raises(InputError, match=message):
        vikinglib.score(SPOILS, make())


def test_the_page_gives_and_takes_workbooks():
    visitor, other = (Visitor(App, f"?game={SPOILS}&page=score") for _ in range(2))
    visitor.upload("upload", workbook(ROWS))
    visitor.click("Download Excel")
    other.upload("upload", visitor.downloads[f"{SPOILS}-score.xlsx"])
    assert "Åse wins" in other.text and "22" in other.text


def test_the_command_writes_and_scores_a_workbook(tmp_path, capsys):
    path = str(tmp_path / "game.xlsx")
    assert main(["score", SPOILS, "--template", "--save", path]) == 0
    assert main(["score", SPOILS, "--template", "--save", path]) == 2
    assert main(["score", SPOILS, path, "--json"]) == 0
    totals = json.loads(capsys.readouterr().out)["totals"]
    assert totals == vikinglib.score(SPOILS, calculator(SPOILS).example).totals
