import pytest

import vikinglib
from vikinglib import InputError
from vikinglib.engine.tables import Table, read_table
from vikinglib.vikingdoms.components import components
from vikinglib.vikingdoms.game import RULESET

PACKS = RULESET.packs
OURS = PACKS.standard.to_csv().lstrip("\ufeff")
OWN = OURS.replace("farm,coins,4", "farm,coins,7")

SPREADSHEETS = {
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs in UTF-16": lambda text: text.replace(",", "\t").encode("utf-16"),
    "a sep line": lambda text: "sep=;\r\n" + text.replace(",", ";"),
    "Windows-1252 with a title": lambda text: f"Åses brikker,,,,\r\n,,,,\r\n{text}".encode(
        "cp1252"
    ),
    "old Mac": lambda text: f"Åse\r{text}".replace("\r\n", "\r").encode("mac-roman"),
    "capitals": str.upper,
    "empty rows and columns": lambda text: "".join(f",{row},,\n,,,\n" for row in text.splitlines()),
    "decimals": lambda text: text.replace(",7,", ',"7,00",').replace(",2,", ",2.0,"),
    "booleans": lambda text: text.replace(",yes,", ",TRUE,").replace(",no,", ",FALSE,"),
    "sorted": lambda text: "\n".join([text.splitlines()[0], *sorted(text.splitlines()[1:])]),
    "padded": lambda text: text.replace(",", " , "),
}


@pytest.mark.parametrize("saved_as", SPREADSHEETS)
def test_a_pack_survives_a_spreadsheet(saved_as):
    assert list(PACKS.read(SPREADSHEETS[saved_as](OWN))) == list(PACKS.read(OWN))


def test_only_the_values_that_an_owner_typed_or_confirmed_stop_being_stand_ins():
    confirmed = OWN.replace("farm,prisoners,1,stand-in", "farm,prisoners,1,Owner")
    pack = PACKS.read(confirmed.replace("farm,rioter,no,stand-in", "farm,rioter,no,owner"))
    assert components(pack)["farm"][2:] == (7, 1, False, False)
    assert len(pack.stand_ins) == 11


def test_a_game_and_its_save_use_the_owners_values(tmp_path):
    (tmp_path / "mine.csv").write_text(OWN)
    for pack in (tmp_path / "mine.csv", str(tmp_path / "mine.csv"), OWN):
        game = vikinglib.load(vikinglib.new_game("vikingdoms", pack=pack).save())
        assert components(game.setup.pack)["farm"].coins == 7


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("farm,coins,4", "farm,coins,-1", 'Row 32, column "value": .* 0 to 15, not "-1"'),
        ("farm,coins,4", "farm,coins,2.5", 'Row 32, column "value"'),
        ("farm,coins,4", "farm,coins,", 'Row 32, column "value": .* a blank'),
        ("farm,coins,4", "fram,coins,4", 'Row 32, column "component": .* Did you mean farm'),
        ("farm,coins,4", "farm,gold,4", 'Row 32, column "property"'),
        ("farm,coins,4", "workshop,coins,4", "Row 32, .* Row 29 already"),
        ("farm,rioter,no", "farm,rioter,yes", 'Row 34, column "value": Exactly 2'),
        ("farm,coins,4,stand-in", "farm,coins,4,onwer", 'column "origin": .* Did you mean owner'),
        ("value", "amount", 'Missing: "value"'),
        ("component", "PK\x03\x04", "Save it as .xlsx or CSV"),
    ],
)
def test_an_impossible_value_is_reported_with_its_row_and_column(old, new, message):
    with pytest.raises(InputError, match=message):
        PACKS.read(OURS.replace(old, new).encode())


def test_text_that_looks_like_a_formula_stays_text():
    cells = ["=1+1", "@x", "-a", "'=b", "it's"]
    text = Table(["name"], [[cell] for cell in cells]).to_csv()
    assert "\n'=1+1" in text
    assert [row["name"] for row in read_table(text, ["name"])] == cells


def test_a_file_with_only_some_rows_takes_our_values_for_the_rest():
    game = vikinglib.new_game("vikingdoms", pack="component,property,value\nfarm,coins,7")
    assert list(game.setup.pack) == list(PACKS.read(OWN))
    with pytest.raises(InputError, match="no rows under its header"):
        vikinglib.new_game("vikingdoms", pack="component,property,value\n")
