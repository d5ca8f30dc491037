"""A scored game is one game: the history agrees with its sheet, and no sheet replaces another."""

import json

import pytest

import vikinglib
from tests.widgets.score.support import (
    WILD,
    enter_vp,
    finished,
    history,
    results,
    sheets,
    visit,
    won_sheet,
)
from vikinglib import GAMES
from vikinglib.scoring import files
from widgets.score import records
from widgets.score.screen import prefill

ONE, TWO = "Player 1", "Player 2"


def scored(*points):
    visitor = visit()
    enter_vp(visitor, *points)
    visitor.click("Who won?")
    return visitor


def download(visitor, kind="csv", game=WILD):
    visitor.press("download", kind)
    return visitor.downloads[f"{game}-score.{kind}"]


def see_the_score(visitor, sheet, game=WILD, **options):
    visitor.poll()
    prefill(visitor.session.host, game, sheet, **options)
    visitor.go(visitor.query)


def plain_sheet(*points):
    return {"players": [{"vp": vp} for vp in points]}


def test_a_tie_break_reaches_the_history():
    visitor = scored(30, 30)
    assert results(visitor) == [([30, 30], [ONE, TWO])]
    visitor.press("add", "tiebreaks")
    visitor.press("toggle", "tiebreaks.0.met_by", TWO)
    assert results(visitor) == [([30, 30], [TWO])]
    visitor.press("undo")
    assert results(visitor) == [([30, 30], [ONE, TWO])]


def test_a_withdrawn_win_leaves_the_history_and_keeps_its_sheet():
    visitor = visit("viking-raiders")
    visitor.click("Add Navy 2")
    visitor.click("Stop the game here")
    visitor.click("Who won?")
    assert results(visitor) == [([2, 0], [ONE])]
    visitor.click("Edit")
    visitor.click("Stop the game here")
    assert (results(visitor), sheets(visitor)) == ([], 1)
    visitor.click("Done")
    assert "Sheets in progress" in visitor.text and "Saved" not in visitor.alert


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_sheet_opens_on_its_result_and_the_next_game_is_another(game):
    visitor, expected = finished(game), vikinglib.score(game, won_sheet(game))
    visitor.reload()
    assert expected.verdict in visitor.text
    assert not visitor.controls("name") and not visitor.controls("ask")
    before = history(visitor)
    visitor.click("Next game, same players")
    assert visitor.controls("name")[0].attributes["value"] == next(iter(expected.totals))
    assert history(visitor) == before != []
    visitor.press("undo")
    assert expected.verdict in visitor.text and sheets(visitor) == 1


def test_two_games_of_the_same_players_are_both_kept_and_edit_corrects_one():
    visitor = scored(40, 31)
    visitor.click("Next game, same players")
    enter_vp(visitor, 12, 33)
    visitor.click("Who won?")
    visitor.click("Edit")
    enter_vp(visitor, 34)
    assert results(visitor) == [([40, 31], [ONE]), ([34, 33], [ONE])]


def test_the_date_is_the_visitors_on_the_day_of_the_first_card_and_can_be_changed():
    visitor = visit()
    visitor.clock = "2031-03-01T20:00:00-08:00"
    visitor.enter("name", value="Åse")
    visitor.clock = "2031-03-08T23:30:00-08:00"
    enter_vp(visitor, 40, 31)
    visitor.clock = "2031-03-09T00:10:00-08:00"
    visitor.click("Who won?")
    assert history(visitor)[0][0] == "2031-03-08"
    visitor.click("Edit")
    visitor.enter("date", value="8 March")
    assert "year-month-day" in visitor.alert
    visitor.enter("date", value="2031-03-07")
    assert history(visitor)[0][0] == "2031-03-07"
    visitor.press("undo")
    assert history(visitor) == [("2031-03-08", [40, 31], ["Åse"])]


@pytest.mark.parametrize(
    ("kind", "old", "new"), [("csv", "vp,31", "vp,45"), ("json", ": 31", ": 45")]
)
def test_an_edited_download_corrects_its_game_unless_it_is_another(kind, old, new):
    visitor = scored(40, 31)
    edited = download(visitor, kind).replace(old, new)
    visitor.click("New sheet")
    visitor.upload("upload", edited)
    assert results(visitor) == [([40, 45], [TWO])]
    visitor.click("It is another game")
    visitor.click("Who won?")
    assert results(visitor) == [([40, 31], [ONE]), ([40, 45], [TWO])]


@pytest.mark.parametrize("kind", ["csv", "json"])
@pytest.mark.parametrize("game", GAMES)
def test_a_download_scores_as_its_sheet_and_carries_its_game_to_another_device(game, kind):
    visitor = finished(game)
    visitor.click("Edit")
    visitor.enter("date", value="2020-02-02")
    text = download(visitor, kind, game)
    expected = vikinglib.score(game, won_sheet(game))
    assert vikinglib.score(game, files.read_sheet(game, text)) == expected
    elsewhere = visit(game)
    elsewhere.upload("upload", text)
    elsewhere.click("Who won?")
    elsewhere.upload("upload", text)
    assert history(elsewhere) == history(visitor) and sheets(elsewhere) == 1


def test_a_date_that_a_spreadsheet_rewrote_is_left_alone():
    visitor = scored(40, 31)
    before = history(visitor)
    visitor.upload("upload", download(visitor).replace(before[0][0], "01/02/2026"))
    assert history(visitor) == before and "already here" in visitor.alert


def test_a_file_that_names_no_game_makes_no_double_and_undoes_no_correction():
    visitor, text = visit(), json.dumps(plain_sheet(40, 31))
    visitor.upload("upload", text)
    enter_vp(visitor, 41)
    visitor.click("Who won?")
    visitor.upload("upload", text)
    assert (results(visitor), sheets(visitor)) == ([([41, 31], [ONE])], 1)


@pytest.mark.parametrize(("answer", "totals", "count"), [("Yes", [40, 45], 1), ("No", [40, 31], 2)])
def test_the_players_say_whether_a_like_file_is_a_correction(answer, totals, count):
    visitor = scored(40, 31)
    visitor.upload("upload", json.dumps(plain_sheet(40, 45)))
    visitor.click(f"{answer}, ")
    assert ([game[0] for game in results(visitor)], sheets(visitor)) == ([totals], count)
    assert "Does this sheet correct" not in visitor.text


@pytest.mark.parametrize(
    "turn_away",
    [
        lambda visitor: visitor.click("New sheet"),
        lambda visitor: visitor.click("Next game, same players"),
        lambda visitor: visitor.upload("upload", json.dumps(won_sheet(WILD))),
        lambda visitor: see_the_score(visitor, won_sheet(WILD)),
    ],
)
def test_nothing_replaces_the_sheet_in_progress(turn_away):
    visitor = visit()
    visitor.clock = "2031-03-08T20:00:00+01:00"
    enter_vp(visitor, 17)
    turn_away(visitor)
    visitor.reload()
    visitor.click("Open: 2031-03-08 · Player 1:\xa017 · Player 2:\xa00")
    assert visitor.controls("number")[0].attributes["value"] == "17"
    visitor.press("undo")
    assert visitor.controls("number")[0].attributes["value"] == ""


@pytest.mark.parametrize("id", [None, "game-7"])
@pytest.mark.parametrize("game", GAMES)
def test_seeing_the_score_twice_makes_one_sheet_open_on_its_result(game, id):
    visitor = visit(game)
    see_the_score(visitor, won_sheet(game), game, id=id)
    visitor.click("Edit")
    visitor.enter("name", value="Åse")
    see_the_score(visitor, won_sheet(game), game, id=id)
    assert "Åse" in visitor.text and visitor.controls("edit") and sheets(visitor) == 1


def test_a_played_game_is_known_by_its_id_whatever_its_ending():
    visitor = visit()
    for id, points in (("a", (40, 31)), ("b", (40, 31)), ("a", (40, 45))):
        see_the_score(visitor, plain_sheet(*points), id=id)
    assert results(visitor) == [([40, 45], [TWO]), ([40, 31], [ONE])]


def test_a_deleted_sheet_comes_back_whole():
    visitor = scored(40, 31)
    before = dict(visitor.stored)
    visitor.press("delete")
    assert results(visitor) == [] and "wins" not in visitor.text
    visitor.click("Undo the deletion")
    assert visitor.stored == before and "Player 1 wins" in visitor.text


def test_an_older_tab_catches_up_with_a_sheet_and_never_overwrites_it():
    first = visit()
    second = first.another_tab()
    enter_vp(first, 40, 31)
    second.press("step", "players.0.vp", 1)
    assert "caught up" in second.alert and "wins with 40" in second.text
    second.press("step", "players.1.vp", 1)
    first.poll()
    first.click("Who won?")
    second.press("step", "players.1.vp", 1)
    assert results(first) == [([40, 32], [ONE])] and not second.controls("step")


def test_an_older_history_tab_keeps_a_game_that_was_added_since():
    visitor = scored(40, 31)
    older = visitor.another_tab("?page=history")
    older.press("delete")
    visitor.poll()
    enter_vp(visitor, 12, 33)
    visitor.click("Who won?")
    older.poll()
    assert "Player 2: 33" in older.text
    older.press("undo")
    assert results(visitor) == [([40, 31], [ONE]), ([12, 33], [TWO])]


def test_the_historys_undo_never_overwrites_a_later_correction():
    visitor = scored(40, 31)
    older = visitor.another_tab("?page=history")
    older.press("edit")
    older.enter("date", value="2020-02-02")
    visitor.poll()
    visitor.click("Edit")
    enter_vp(visitor, 41)
    older.poll()
    older.press("undo")
    assert history(visitor) == [("2020-02-02", [41, 31], [ONE])]


def test_a_failed_write_claims_nothing_and_offers_the_sheet():
    visitor = visit()
    visitor.store.fault = "The disk is full."
    enter_vp(visitor, 40, 31)
    visitor.click("Who won?")
    assert visitor.problem and not visitor.alert
    visitor.take_file()
    sheet = files.read_sheet(WILD, visitor.downloads[f"{WILD}-score.csv"])
    assert vikinglib.score(WILD, sheet).totals == {ONE: 40, TWO: 31}
    visitor.click("Next game, same players")
    assert not visitor.alert
    visitor.go("?page=history")
    visitor.take_file()
    assert "Player 1,40,True" in visitor.downloads["score-history.csv"]


def test_edits_that_could_not_be_written_outlive_another_tabs():
    first = visit()
    enter_vp(first, 1)
    second = first.another_tab()
    first.store.fault = "The disk is full."
    enter_vp(first, 40, 31)
    first.store.fault = ""
    enter_vp(second, 2)
    first.poll()
    first.reload()
    assert "Player 1: 40" in first.text and "Player 1: 2 " in first.text


def test_a_full_history_refuses_a_new_game_and_drops_none(monkeypatch):
    monkeypatch.setattr(records, "MAX_RECORDS", 1)
    visitor = scored(40, 31)
    visitor.click("Next game, same players")
    assert "The history is full" in visitor.alert
    visitor.click("Edit")
    enter_vp(visitor, 41)
    assert results(visitor) == [([41, 31], [ONE])]


@pytest.mark.parametrize(
    ("game", "sheet", "title"),
    [
        ("vikingdoms", {"players": [{}, {}]}, "A draw"),
        (WILD, {"players": [{}], "ragnarok": {"won": False}}, "Lost to Ragnarok"),
    ],
)
def test_a_played_game_that_nobody_won_is_listed_with_its_outcome(game, sheet, title):
    visitor = visit(game)
    see_the_score(visitor, sheet, game)
    assert f"<b>{title}</b>" in visitor.html
