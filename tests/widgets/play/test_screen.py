import json

import pytest

import vikinglib
from tests.support.games import played
from tests.support.playing import at_the_table, start, table
from tests.support.servers import ROOT
from vikinglib import GAMES, coach


def test_a_move_is_answered_and_undo_takes_back_both():
    visitor = start(at_the_table())
    visitor.press("move", "c4")
    assert len(table(visitor).game.history) == 2 and "Red placed a Viking on c4." in visitor.text
    visitor.press("undo")
    assert table(visitor).game.history == ()


def test_undo_while_a_bot_thinks_stops_it():
    visitor = start(at_the_table(patient=False))
    visitor.press("move", "c4")
    assert not visitor.controls("move", "a4")
    visitor.press("undo")
    visitor.wait()
    assert table(visitor).game.history == ()


def test_lifting_shows_the_count_and_a_wrong_square_gets_its_rule():
    visitor = start(at_the_table())
    visitor.press("pick", "a1/2")
    visitor.press("pick", "a1/1")
    assert "Lifting 1" in visitor.text and visitor.html.count("is-lifted") == 1
    visitor.press("move", "a1-b3/1")
    assert "like a rook" in visitor.text and table(visitor).game.history == ()


def test_hint_and_why():
    visitor = start(at_the_table())
    visitor.press("why")
    assert "never on an empty square" in visitor.text
    visitor.press("hint")
    assert coach.hint(table(visitor).game.view(0), ["Red", "White"]).reason in visitor.text
    visitor.click("Play it")
    assert table(visitor).game.history


@pytest.mark.parametrize("game", GAMES)
def test_a_reload_and_a_file_both_restore_the_game(game):
    visitor = start(at_the_table(game), how="start")
    visitor.enter("move", value=table(visitor).game.legal_moves()[0])
    before = table(visitor).match.sitting.to_text()
    visitor.reload()
    assert table(visitor).match.sitting.to_text() == before
    visitor.press("download")
    other = at_the_table(game)
    other.upload("open", visitor.downloads[f"{game}-save.json"])
    assert table(other).match.sitting.to_text() == before


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_opens_the_calculator_filled_in(game):
    visitor = at_the_table(game)
    finished = played(vikinglib.new_game(game, seed=2))
    visitor.upload("open", finished.save())
    winners = [table(visitor).names[seat] for seat in finished.winners]
    visitor.click("See the score")
    assert visitor.query.endswith("page=score")
    assert winners and all(name in visitor.text for name in winners)


@pytest.mark.parametrize(
    ("file", "message"),
    [(b'{"format": "vikinglib-sa', "cut short"), (b"\xff\xd8\xff", "not a text file")],
)
def test_a_bad_file_leaves_the_game_as_it_was(file, message):
    visitor = start(at_the_table())
    visitor.press("move", "c4")
    before = visitor.html, dict(visitor.stored)
    visitor.upload("open", file)
    assert message in visitor.alert and (visitor.html, visitor.stored) == before


@pytest.mark.parametrize(
    "text",
    ['{"version": 9}', '{"version": 1, "save": "{"}', "[]", '{"version": 1, "token": "../x"}'],
)
def test_an_unreadable_autosave_is_set_aside_and_not_lost(text):
    visitor = at_the_table(stored={"play:vikingdoms": text})
    assert "set aside" in visitor.alert and text in visitor.stored.values()


def test_two_people_take_turns_and_two_bots_finish_alone():
    visitor = start(at_the_table(), ["person", "person"])
    visitor.press("move", "c4")
    visitor.press("move", "b4")
    assert table(visitor).game.history == ("c4", "b4")
    assert table(start(visitor, ["random", "easy"])).game.is_over


def test_an_uploaded_pack_is_used_for_new_games_after_a_reload():
    visitor = at_the_table()
    visitor.press("new")
    visitor.click("Open My box")
    visitor.click("Download the pack")
    ours = visitor.downloads["vikingdoms-pack.csv"]
    visitor.upload("upload", ours.replace("farm,coins,4", "farm,coins,99"))
    assert 'Row 32, column "value"' in visitor.alert
    visitor.upload("upload", ours.replace("farm,coins,4", "farm,coins,9"))
    visitor.click("Apply")
    visitor.click("Play")
    visitor.reload()
    assert "farm, 9 coins" in start(visitor).html


def test_what_a_browser_stored_with_version_1_still_opens():
    stored = json.loads((ROOT / "tests/saves/browser-v1.json").read_text())
    visitor = at_the_table(stored=stored)
    assert visitor.alert == "" and table(visitor).game.history == ("c4", "b4")
    assert (table(visitor).match.seats, table(visitor).pace) == (["person", "person"], "slow")
    assert "farm, 9 coins" in start(visitor).html
    visitor.go("?game=vikingdoms&page=learn")
    assert "1 of " in visitor.html and "Tap your Viking" in visitor.text
