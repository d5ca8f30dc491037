"""The release's classes.sqlite, which holds nothing without its -wal file."""

import re

import pytest

from tests.released.archives import install, record
from tests.released.pages import downloaded, game_on_the_table, rows
from tests.support.classroom import Room
from widgets.classroom.database import VERSION

EXPECTED = record("class", "expected")
FIGURES = ("nickname", "game", "tasks done", "misses", "votes", "right votes")


@pytest.fixture
def room():
    install("class")
    return Room()


def test_the_teacher_finds_the_code_the_pupils_and_the_open_vote(room):
    for shown in (EXPECTED["code"], "Åse 4/", "Bo 2/", "=1+1 0/", "2 votes so far"):
        assert shown in room.teacher.text
    assert "2 pupils: On your turn" in room.teacher.text
    room.teacher.press("reveal")
    room.a_second_passes()
    assert "1 of 2 got it right" in room.projector.text


def test_both_classes_export_the_same_figures(room):
    classes = dict.fromkeys(control.args[0] for control in room.teacher.controls("export"))
    for id, then in zip(classes, ("csv", "earlier_csv"), strict=True):
        now = downloaded(room.teacher, "export", id)
        assert rows(now, *FIGURES) == rows(EXPECTED[then], *FIGURES)


def test_a_pupil_finds_their_games_and_ticks(room):
    room.teacher.press("close_vote")
    room.teacher.click("Sign Åse out")
    pupil = room.admit("Åse")
    assert re.search(r"\b4 of \d+ tasks done", pupil.html)
    for game, left in EXPECTED["games"].items():
        pupil.go(f"?game={game}&page=play")
        assert game_on_the_table(pupil) == left


def test_the_records_gain_tables_and_open_again(room):
    pupil = room.records.pupils(room.records.current().id)[0]
    assert room.records.database.run("PRAGMA user_version") == [(VERSION,)]
    assert Room().records.table_results(pupil.id) == []


def test_tasks_solved_before_tries_were_kept_are_only_called_done(room):
    room.teacher.click("All results")
    room.teacher.click("By pupil")
    assert "Åse 4 done" in room.teacher.text and "first time" not in room.teacher.text
