import sqlite3

import pytest

from tests.support.classroom import Room
from tests.support.servers import ROOT
from tests.support.visitor import Page
from vikinglib import GAMES, InputError
from vikinglib.engine.tables import read_table
from widgets.classroom.orders import Question
from widgets.classroom.records import Records
from widgets.content.pages import lessons_of
from widgets.learn.syllabus import syllabus
from widgets.teach.answers import positions
from widgets.ui.disk import data_folder


@pytest.fixture
def room():
    return Room()


@pytest.mark.parametrize(
    ("code", "nickname", "message"),
    [
        ("WRONGÅ", "Bo", "not this class's code"),
        (None, "  ", "1 to 24"),
        (None, "x" * 25, "1 to 24"),
        (None, "a\u202eb", "hidden or unknown"),
        (None, "Åse\u200d", "hidden or unknown"),
        (None, "\u3164", "hidden or unknown"),
        (None, " ÅSE", "taken"),
        (None, "A\u030a\uff53e", "taken"),
    ],
)
def test_a_refused_join_names_its_cause(room, code, nickname, message):
    room.admit("Åse")
    with pytest.raises(InputError, match=message):
        room.records.join(code or room.records.current().code, nickname)


def test_work_belongs_to_the_pupil_and_follows_a_freed_nickname(room):
    first = room.admit("Åse")
    first.press("move", "a1")
    assert first.stored == {} and "Step 1, done" not in room.admit("Bo").html
    room.a_second_passes()
    room.teacher.click("Sign Åse out")
    assert "Step 1, done" in room.admit("åse").html


def test_the_teacher_sends_everyone_to_a_chapter_once(room):
    early = room.admit("Åse", "")
    room.teacher.enter("chapter", value=3)
    room.teacher.click("Send everyone there")
    room.a_second_passes()
    assert "Lead a raid." in early.text and "Lead a raid." in room.admit("Late", "").text
    early.press("next")
    room.a_second_passes()
    early.reload()
    assert "White threatens" in early.text
    room.teacher.click("Send everyone to play")
    room.a_second_passes()
    assert early.query.endswith("page=play")


def test_progress_and_missed_rules_show_live_and_nicknames_stay_text(room):
    for nickname in ("<script>x</script>", "=1+1"):
        pupil = room.admit(nickname)
        pupil.press("pick", "c3/1")
        pupil.press("move", "c3-c4/1")
    pupil.press("move", "a1")
    room.a_second_passes()
    assert "2 pupils: A move ends on another troop" in room.teacher.text
    assert "<script>x</script>" in room.teacher.text and "script" not in room.teacher.page.tags
    assert "=1+1" not in room.projector.html
    room.teacher.click("Export CSV")
    (csv,) = room.teacher.downloads.values()
    rows = read_table(csv, ["nickname", "tasks done", "misses"])
    assert [list(row.cells.values()) for row in rows] == [
        ["<script>x</script>", "0", "1"],
        ["=1+1", "1", "1"],
    ]
    assert "\n'=1+1," in csv


def test_votes_are_collected_in_secret_and_then_revealed(room):
    right, wrong = room.admit("Åse"), room.admit("Bo")
    room.teacher.enter("position", value="step")
    room.teacher.press("ask")
    room.a_second_passes()
    right.press("move", "a4")
    right.press("pick", "b2/1")
    right.press("move", "b2-b3/1")
    wrong.press("move", "a1")
    room.a_second_passes()
    assert "2 votes so far" in room.projector.text and "onto b3" not in room.projector.text
    room.teacher.press("reveal")
    wrong.press("move", "a2")
    assert wrong.alert == "The vote is closed."
    room.a_second_passes()
    assert "✓ Move 1 Viking from b2 onto b3. 1 vote" in room.projector.text
    assert "1 of 2 got it right" in room.projector.text and "is-bad" in wrong.html
    room.teacher.press("close_vote")
    room.a_second_passes()
    assert "Place a Viking on any" in right.text


@pytest.mark.parametrize("game", GAMES)
def test_every_vote_shows_the_ballots_position_on_the_projector_and_after_the_reveal(room, game):
    pupil = room.admit("Åse")
    for lesson in lessons_of(game):
        for task in positions(syllabus(game, lesson)):
            room.records.ask(Question(game, lesson, task, is_revealed=True))
            pupil.poll()
            room.projector.poll()
            table = Page(pupil.screen.ballot.count.table()).text
            assert len(table) > 40 and table in room.projector.text and table in pupil.text


def test_pupils_cannot_open_the_answer_keys(room):
    pupil = room.admit("Åse", "?game=vikingdoms&page=teach")
    assert "Unknown" in pupil.alert and "Teaching a class" not in pupil.text


def test_the_next_class_keeps_the_records_and_deleting_removes_every_trace(room):
    pupil = room.admit("Ragnhild")
    pupil.press("move", "a1")
    first = room.records.current()
    token = room.records.pupils(first.id)[0].token
    room.teacher.click("Start the next class")
    assert room.records.current() == first
    room.teacher.click("Yes, start")
    assert room.records.current().code != first.code and not room.records.pupil_with_token(token)
    room.teacher.press("export", first.id)
    assert "Ragnhild" in "".join(room.teacher.downloads.values())
    room.teacher.press("confirm", f"delete {first.id}")
    room.teacher.click("Yes, delete")
    assert not any(b"Ragnhild" in file.read_bytes() for file in data_folder().iterdir())
    pupil.click("Next")
    assert "This class has ended" in pupil.problem


def test_version_1_records_open_and_newer_ones_are_left_alone():
    data_folder().mkdir()
    path = data_folder() / "classes.sqlite"
    with sqlite3.connect(path) as database:
        database.executescript((ROOT / "tests/saves/classes-v1.sql").read_text("utf-8"))
    teacher = Room().teacher
    assert "Åse 1/" in teacher.text and "1 vote so far" in teacher.text
    database.execute("PRAGMA user_version = 99")
    with pytest.raises(InputError, match="newer vikinglib"):
        Records()
