import html
import json
import re

import pytest

from tests.scoring.support import TESTS
from tests.support.visitor import Visitor
from tests.widgets.score.support import finished
from widgets.score.history import History


@pytest.fixture
def visitor():
    text = (TESTS / "saves" / "score-history-v1.json").read_text(encoding="utf-8")
    return Visitor(History, stored={"score-history": text})


def plots(visitor):
    found = re.findall(r'data-plot="([^"]*)"', visitor.html)
    return [json.loads(html.unescape(figure))["data"] for figure in found]


def test_an_empty_history_says_how_to_fill_it():
    assert "No games yet" in Visitor(History).text


def test_a_version_1_history_is_listed_and_charted(visitor):
    assert "Spoils of War: 2 games" in visitor.text
    (won, lost), totals = plots(visitor)
    names = ["&lt;u&gt;Åse&lt;/u&gt;", "=1+1", "Olaf"]  # plotly would obey the tags
    assert (won["x"], won["y"], lost["y"]) == (names, [2, 0, 0], [0, 2, 2])
    assert [line["y"] for line in totals] == [[52, 60], [51, 44], [49, 58]]
    assert "u" not in visitor.page.tags
    visitor.click("Vikings Gone Wild")
    assert "A: 35.5 · B: 35.5" in visitor.text


def test_a_deleted_game_can_be_brought_back(visitor):
    visitor.press("delete")
    visitor.press("delete")
    assert "Vikings Gone Wild: 1 game" in visitor.text
    visitor.press("undo")
    visitor.reload()
    assert "Spoils of War: 1 game" in visitor.text


def test_the_download_keeps_names_as_text(visitor):
    visitor.press("download")
    assert ",Spoils of War,'=1+1,51,False" in visitor.downloads["score-history.csv"]


def test_a_game_without_a_sheet_can_be_corrected_and_each_change_undone(visitor):
    before = dict(visitor.stored)
    visitor.press("edit", "0c")
    visitor.enter("total", "0c", "Olaf", value="lots")
    assert "Expected a total" in visitor.alert
    visitor.enter("total", "0c", "Olaf", value="61,5")
    visitor.press("won", "0c", "<u>Åse</u>")
    assert "needs a winner" in visitor.alert
    visitor.press("won", "0c", "Olaf")
    visitor.press("won", "0c", "<u>Åse</u>")
    visitor.enter("date", "0c", value="2026-12-01")
    assert "Olaf2026-12-01 · <u>Åse</u>: 60 · =1+1: 44 · Olaf: 61.5" in visitor.another_tab().text
    while visitor.controls("undo"):
        visitor.press("undo")
    assert visitor.stored == before


def test_a_game_with_a_sheet_is_corrected_on_it():
    visitor = finished("spoils-of-war")
    visitor.click("New sheet")
    visitor.go("?page=history")
    visitor.press("edit")
    assert not visitor.controls("total")
    visitor.click("Open its sheet")
    assert "Bjorn wins with 52 gold" in visitor.text
