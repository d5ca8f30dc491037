"""Every reader of users' files: the encodings that people save in, and the limits."""

import io
import json
import subprocess
import sys
import zipfile

import pytest

import vikinglib
from vikinglib import InputError
from vikinglib.scoring import files

ENCODINGS = ["cp1252", "mac-roman", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
MIMIR = "mimirs-challenge"
MARKS = "a" + "\u0301\u0316" * 64_000


def score(data, game="spoils-of-war"):
    return vikinglib.score(game, files.read_sheet(game, data))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["O’Brien", "Åsa", "Björn", "Søren", "Håkon", "Märta Öberg"])
def test_a_name_survives_its_files_encoding(name, encoding):
    sheet = f"player,item,value\r\n{name},gold,20\r\n{name},Crown,2\r\nBo,gold,21\r\nCy,gold,3\r\n"
    assert score(sheet.encode(encoding)).totals == {name: 22, "Bo": 21, "Cy": 3}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_card_with_a_curly_apostrophe_is_known_in_a_sheet_and_a_pack(encoding):
    sheet = "player,item,value,as\r\nA,gold,5\r\nA,Loki’s Gold,1,Ring\r\nB,gold,2\r\nC,gold,1\r\n"
    assert score(sheet.encode(encoding)).totals == {"A": 6, "B": 2, "C": 1}
    pack = "component,property,value\r\nLoki’s Die,gold,9\r\n".encode(encoding)
    game = vikinglib.new_game("spoils-of-war", pack=pack)
    assert game.setup.pack.number("Loki's Die", "gold") == 9


def test_an_accent_at_the_end_of_a_long_file_is_read():
    sheet = "player,item,value\n" + ",,\n" * 100_000 + "Åse,wood,2\nBo,wood,1\n"
    assert list(score(sheet.encode(), MIMIR).totals) == ["Åse", "Bo"]


def test_a_damaged_workbook_is_refused_with_the_way_out():
    workbook = io.BytesIO()
    with zipfile.ZipFile(workbook, "w") as archive:
        archive.writestr("xl/workbook.xml", "<workbook/>")
    with pytest.raises(InputError, match=r"Save it as \.xlsx or CSV"):
        score(workbook.getvalue())


def test_games_bots_and_text_need_no_chardet():
    program = """
import sys, vikinglib
for name in vikinglib.GAMES:
    game = vikinglib.new_game(name, seed=1)
    game.play(vikinglib.bot("easy", seed=1).choose(game.view(game.to_move)))
    vikinglib.load(game.save())
print("chardet" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (json.dumps({"players": [{"name": MARKS}]}), "60 characters at most"),
        (f"player,item,value\n{MARKS},gold,1", 'Row 2, column "player": .* 500 characters'),
        (f"player,item,value\nA,{MARKS},1", 'Row 2, column "item": .* 500 characters'),
        ("player,item," + "value," * 32_000, "Row 1 has too many columns: the limit is 500"),
    ],
    ids=range(4),
)
def test_a_sheet_past_a_limit_is_refused(sheet, message):
    with pytest.raises(InputError, match=message):
        score(sheet)


def test_long_notes_and_empty_columns_do_not_count_against_the_limits():
    rows = ["player,item,value,notes", f"Ann,wood,2,{MARKS}", "Bo,wood,1,"]
    assert score("".join(row + "," * 16_000 + "\n" for row in rows), MIMIR).winners == ["Ann"]


def test_a_huge_name_in_a_pack_or_a_save_is_refused():
    save = json.loads(vikinglib.new_game(MIMIR).save())
    named = next(entry for entry in save["pack"] if entry[1] == "name")
    with pytest.raises(InputError, match="500 characters"):
        vikinglib.new_game(MIMIR, pack=f"component,property,value\n{named[0]},name,{MARKS}")
    named[2] = MARKS
    with pytest.raises(InputError, match="500 characters"):
        vikinglib.load(json.dumps(save))


def test_a_huge_move_or_option_is_refused():
    with pytest.raises(vikinglib.IllegalMove):
        vikinglib.new_game("vikingdoms").play(MARKS)
    with pytest.raises(InputError, match="Unknown option"):
        vikinglib.new_game("vikingdoms", **{MARKS: True})
