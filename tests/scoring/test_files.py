import csv
import io
import json

import pytest

import vikinglib
from tests.scoring.support import TESTS, cases
from vikinglib import GAMES, InputError
from vikinglib.scoring import files
from vikinglib.scoring.calculator import calculator, checked

SPOILS = "spoils-of-war"
CLEAN = "player,item,value\nÅse,gold,20\nÅse,Crown,2\nBo,gold,21\nCy,gold,3\nCy,Battle Ax,1\n"
RAGNAROK = {"players": [{"name": "A"}], "ragnarok": {"won": True, "extra_army": 2}}
SHEETS = [
    *((game, case["sheet"]) for game in GAMES for case in cases(game)),
    *((game, calculator(game).example) for game in GAMES),
    ("vikings-gone-wild", RAGNAROK),
]


def score(text, game=SPOILS):
    return vikinglib.score(game, files.read_sheet(game, text))


def to_csv(game, sheet):
    return files.to_table(game, sheet).to_csv()


@pytest.mark.parametrize("write", [to_csv, files.to_json])
@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_a_download_uploads_as_the_same_sheet(game, sheet, write):
    assert checked(game, files.read_sheet(game, write(game, sheet).encode())) == checked(
        game, sheet
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_template_scores_without_warnings(game):
    result = score(files.template(game).to_csv(), game)
    assert result.winners
    assert not result.warnings


@pytest.mark.parametrize("suffix", ["csv", "json"])
@pytest.mark.parametrize("game", GAMES)
def test_version_1_files_still_open(game, suffix):
    result, case = score(TESTS / "saves" / f"sheet-v1-{game}.{suffix}", game), cases(game)[0]
    assert (result.totals, result.winners) == (case["totals"], case["winners"])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace(",", ";").replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        "Game night,,\n,,\n" + CLEAN + ",,\n",
        CLEAN.replace("player,item,value", " Player ,ITEM,Value").replace("20", "20.0"),
        CLEAN.replace("Åse,Crown", "åse ,crown ").replace("Battle Ax", "Battle Axe"),
    ],
)
def test_csv_as_spreadsheets_save_it(saved):
    assert score(saved).totals == {"Åse": 22, "Bo": 21, "Cy": 4}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("Bo,Crwon,2", 'Row 7, column "item": Unknown item "Crwon". Did you mean Crown'),
        ("Bo,Crown,", 'Row 7, column "value": .* not a blank'),
        ("Bo,Crown,-2", 'Row 7, column "value": .* not "-2"'),
        ("Bo,gold,5", 'Row 7, column "player": "Bo" already has "gold" in row 4'),
        ("Bo,,\nbo,,", '"bo" already has a seat in row 7'),
        (",Crown,2", 'Row 7, column "player": The name is missing'),
        ("Bo,,2", 'Row 7, column "item": The item is missing'),
        ("Boo,Crown,2", r"Player 4 \(Boo\) from row 7, gold: .* not a blank"),
        (",game,vikingdoms", "This sheet is for Vikingdoms"),
        (",version,2", "newer vikinglib"),
    ],
)
def test_csv_errors_name_the_row(row, message):
    with pytest.raises(InputError, match=message):
        score(CLEAN + row)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        ('{"players": [\n{"gold": 1,, }]}', "line 2"),
        ('{"players": [{"gold": 1, "gold": 2}]}', '"gold" is given twice'),
        ("[" * 100_000, "nested too deeply"),
        ('// a note\n{"players": []}', "JSON cannot be read at line 1"),
        ("name,coins\nA,3", "No header row"),
    ],
    ids=range(6),
)
def test_files_that_cannot_be_read(text, message):
    with pytest.raises(InputError, match=message):
        score(text)


def test_a_name_spelt_two_ways_is_pointed_out():
    result = score("player,item,value\nÅse,wood,2\nAse.,gem,1", "mimirs-challenge")
    assert result.warnings == ['"Åse" and "Ase." look alike, but are scored as two players.']


@pytest.mark.parametrize(
    ("game", "item"), [("mimirs-challenge", "wood"), ("viking-raiders", "navy")]
)
def test_a_stray_line_that_becomes_a_player_is_pointed_out(game, item):
    rows = f"player,item,value\nÅse\nÅse,{item},2\nBo,{item},1\n"
    assert score(rows, game).warnings == []
    result = score(rows + "Played at Easter,,", game)
    assert result.totals == {"Åse": 2, "Bo": 1, "Played at Easter": 0}
    assert result.warnings == [
        'Row 5 has only "Played at Easter", which is scored as a player with nothing. '
        "If it is a note, delete that row."
    ]


def test_a_row_that_says_no_does_not_give_the_card():
    rows = "player,item,value\nA,{0},no\nB,{0},yes"
    assert score(rows.format("Volund"), "vikingdoms").totals == {"A": 0, "B": 3}
    assert score(rows.format("Ghost Ship"), "viking-raiders").totals == {"A": 0, "B": 1}


@pytest.mark.parametrize("column", ["Quantity", "count", "Antall"])
def test_a_count_stands_for_so_many_cards(column):
    rows = f"player,item,value,{column}\nA,gold,5,1\nA,Crown,2,3.0\nA,Ring,2,0\nA,Shield,1,"
    assert score(rows) == score("player,item,value\nA,gold,5\nA,Shield,1" + "\nA,Crown,2" * 3)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("A,gold,5,2", 'Row 2, column "count": Only cards have a count'),
        ("A,Crown,2,1.5", 'Row 2, column "count": Expected a whole number from 0 to 400'),
        ("A,Crown,2,2,3", 'Row 2, column "qty": It disagrees'),
        ("A,Crown,2,400\n" * 51, "more than 20,000 cards"),
    ],
    ids=range(4),
)
def test_counts_that_cannot_be_read(rows, message):
    with pytest.raises(InputError, match=message):
        score("player,item,value,count,qty\n" + rows)


@pytest.mark.parametrize("gold", ["20.0", "2E+1", "2.0E+01", "2,00E+01", "200e-1", "20.0000"])
def test_numbers_as_spreadsheets_write_them(gold):
    assert score(f"player;item;value\nA;gold;{gold}").totals == {"A": 20}


@pytest.mark.parametrize("gold", ["2.000", "2,000", "2E-1", "1E+99", "1E+999999999", "inf"])
def test_ambiguous_and_impossible_numbers_are_refused(gold):
    with pytest.raises(InputError, match="Expected a whole number"):
        score(f"player;item;value\nA;gold;{gold}")


@pytest.mark.parametrize(("game", "sheet"), SHEETS)
def test_a_sorted_download_is_the_same_sheet_wherever_its_header_lands(game, sheet):
    lines = to_csv(game, sheet).lstrip("\ufeff").splitlines()
    for order in (sorted(lines), lines[::-1], [lines[0], *sorted(lines[1:], reverse=True)]):
        assert checked(game, files.read_sheet(game, "\n".join(order))) == checked(game, sheet)


def test_names_stay_text_in_exports():
    names = ["=1+1", "<b>Åse</b>", '-a;"b",c', "'@x"]
    sheet = {"players": [{"name": name, "gold": 1} for name in names]}
    text = to_csv(SPOILS, sheet)
    assert not any(row[0].startswith(("=", "-", "@")) for row in csv.reader(io.StringIO(text)))
    assert list(score(text).totals) == names
    assert [p["name"] for p in json.loads(files.to_json(SPOILS, sheet))["players"]] == names
