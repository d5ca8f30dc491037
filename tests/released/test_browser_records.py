"""All that the release kept in a browser shows on today's pages."""

import json
import re

import pytest

import vikinglib
from tests.released.archives import files_in, install, record
from tests.released.pages import downloaded, game_on_the_table, own_rows, owners_values, rows
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.score.history import History

EXPECTED = record("browser", "expected")
GAMES = EXPECTED["games"]
every_game = pytest.mark.parametrize("game", GAMES)


def old_browser(query, archive="browser", make=App):
    """On its second visit, so that whatever the first one migrated has to have lasted."""
    install(archive)
    visitor = Visitor(make, stored={})
    visitor.in_browser = record(archive, "local-storage")
    visitor.go(query)
    assert not visitor.alert
    visitor.reload()
    assert not visitor.alert
    return visitor


@every_game
def test_the_game_in_progress_is_on_the_table_at_the_chosen_pace(game):
    visitor = old_browser(f"?game={game}&page=play")
    assert game_on_the_table(visitor) == GAMES[game]["play"]
    assert re.search(rf'<option value="{EXPECTED["pace"]}" selected', visitor.html)


@every_game
def test_the_owners_values_are_in_the_pack(game):
    visitor = old_browser(f"?game={game}&page=play")
    visitor.press("new")
    assert f"{GAMES[game]['own_values']} values of yours" in visitor.text
    visitor.click("Open My box")
    then = files_in("browser")[f"downloads/{game}-pack.csv"]
    now = rows(downloaded(visitor, "download"), "component", "property", "value", "origin")
    assert own_rows(now) == owners_values(then)


@every_game
def test_each_lesson_opens_where_it_was_left_with_its_ticks(game):
    visitor = old_browser(f"?game={game}&page=learn")
    for lesson, left in GAMES[game]["lessons"].items():
        visitor.go(f"?game={game}&page=learn&lesson={lesson}")
        assert re.search(rf"\b{left['done']} of \d+ tasks done", visitor.html), lesson
        assert visitor.text.count(left["chapter"]) >= 2, "in the menu, and as the heading"


@every_game
def test_the_puzzle_tally_and_the_unsolved_puzzle_are_there(game):
    visitor, tally = old_browser(f"?game={game}&page=puzzles"), GAMES[game]["puzzles"]
    assert f"{tally['right']} of {tally['tried']}" in visitor.text
    assert f"In a row: {tally['run']}" in visitor.text and tally["current"] in visitor.text


@every_game
def test_the_sheet_in_progress_is_there_and_its_edits_can_be_undone(game):
    visitor = old_browser(f"?game={game}&page=score")
    assert "Åse O’Brien" in visitor.text
    for step in reversed(GAMES[game]["sheets"]):
        sheet = json.loads(downloaded(visitor, "download", "json"))
        assert sheet["players"] == step["sheet"]["players"]
        assert vikinglib.score(game, sheet).totals == step["totals"]
        if step is not GAMES[game]["sheets"][0]:
            visitor.press("undo")


def test_the_history_holds_every_scored_game():
    visitor = old_browser("", make=History)
    columns = ("date", "game", "player", "total", "winner")
    then = rows(files_in("browser")["downloads/score-history.csv"], *columns)
    assert rows(downloaded(visitor, "download"), *columns) == then


@pytest.mark.parametrize("game", ["spoils-of-war", "mimirs-challenge"])
def test_a_game_that_the_release_set_aside_is_back_beside_the_one_dealt_since(game):
    visitor = old_browser(f"?game={game}&page=play", "set-aside")
    on_the_table = game_on_the_table(visitor)
    visitor.click("My games")
    found = []
    for control in visitor.controls("resume"):
        visitor.press("resume", *control.args)
        found.append(game_on_the_table(visitor))
        visitor.click("My games")
    expected = record("set-aside", "expected")
    assert len(found) == 2 and expected[game] in found
    if begun_since := expected.get(f"{game}-begun-since"):
        assert on_the_table == begun_since
