"""ScoreWidget, driven by Python and by taps."""

import pytest
from traitlets import TraitError

import vikinglib
from tests.support.visitor import Visitor
from vikinglib.scoring import files
from widgets import ScoreWidget

SHEET = {"players": [{"name": "Åse", "gold": 40}, {"name": "Bo", "gold": 55}]}


def test_both_traits_follow_python_taps_and_undo_and_nothing_is_stored():
    sheet, winners, sheets = ScoreWidget("spoils-of-war"), [], []
    sheet.observe(lambda change: winners.append(change.new.winners), "result")
    sheet.observe(sheets.append, "sheet")
    sheet.sheet = SHEET
    visitor = Visitor(lambda: sheet.screen)
    visitor.enter("number", "players.0.gold", value=90)
    assert sheet.sheet["players"][0]["gold"] == 90
    visitor.press("finish")
    assert "Åse wins" in visitor.text and not visitor.alert
    visitor.press("undo")
    assert winners == [["Bo"], ["Åse"], ["Bo"]] and len(sheets) == 3 and visitor.stored == {}


def test_copy_gives_the_result():
    sheet = ScoreWidget("spoils-of-war", SHEET)
    visitor = Visitor(lambda: sheet.screen)
    visitor.press("copy")
    assert visitor.clipboard == f"Spoils of War\n{sheet.result}"


def test_bad_values_change_nothing():
    sheet = ScoreWidget("spoils-of-war", SHEET)
    with pytest.raises(vikinglib.InputError, match="gold"):
        sheet.sheet = {"players": [{"name": "Åse", "gold": "lots"}]}
    with pytest.raises(TraitError, match="read-only"):
        sheet.result = None
    sheet.sheet["players"].clear()
    assert sheet.result == vikinglib.score("spoils-of-war", sheet.sheet)
    assert sheet.result.winners == ["Bo"]


def test_an_unknown_field_is_warned_of():
    sheet = ScoreWidget("spoils-of-war", {"players": [{"name": "Åse", "gold": 4, "mood": 1}]})
    assert any("mood" in warning for warning in sheet.result.warnings)


@pytest.mark.parametrize("game", vikinglib.GAMES)
def test_a_file_is_uploaded_downloaded_and_cleared(game):
    sheet, heard = ScoreWidget(game), []
    blank = sheet.sheet
    sheet.observe(lambda change: heard.append(change.new), "sheet")
    visitor = Visitor(lambda: sheet.screen)
    visitor.upload("upload", files.template(game).to_csv())
    visitor.press("download")
    (text,) = visitor.downloads.values()
    assert vikinglib.score(game, files.read_file(game, text.encode())[0]) == sheet.result
    visitor.press("clear")
    assert heard[0] != blank and heard[1:] == [blank]
