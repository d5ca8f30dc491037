"""What a teacher meets after the first lesson: returning pupils, other classes, other games."""

import pytest

from tests.support.classroom import Room
from tests.support.visitor import Visitor
from vikinglib import GAMES, InputError
from vikinglib.engine.tables import read_table
from widgets.classroom.pupil import PupilApp
from widgets.play.screen import Play


@pytest.fixture
def room():
    return Room()


def game_of(pupil):
    return next(each for each in pupil.screen.family() if isinstance(each, Play)).game


def exported(room, *columns):
    room.teacher.click("Export CSV")
    (csv,) = room.teacher.downloads.values()
    return [list(row.cells.values()) for row in read_table(csv, list(columns))]


def test_good_nicknames_are_admitted_and_told_apart(room):
    code = room.records.current().code
    names = ["🏴‍☠️", "🏴", "می‌خواهم", "はな", "ばな", "กา", "ก้า", "Åse", "Ase", "❤️", "👨‍👩‍👧" * 24]
    assert len({room.records.join(code, name) for name in names}) == len(names)
    with pytest.raises(InputError, match="taken"):
        room.records.join(code, "❤")


def test_a_stored_nickname_that_would_now_be_refused_can_be_claimed(room):
    current, name = room.records.current(), "Bo\u3164"
    room.records.database.run(
        "INSERT INTO pupils (class, nickname) VALUES (?, ?)", current.id, name
    )
    assert room.records.pupil_with_token(room.records.join(current.code, name)).nickname == name


def test_a_returning_pupil_is_taken_to_the_class_but_never_back(room):
    pupil = room.admit("Åse")
    room.teacher.enter("chapter", value=3)
    room.teacher.click("Send everyone there")
    room.a_second_passes()

    def returning():
        return Visitor(lambda: PupilApp(room.records.pupils(1)[0].kernel))

    pupil.enter("step", value=0)
    pupil = returning()
    assert "Lead a raid." in pupil.text
    pupil.press("next")
    pupil = returning()
    assert "White threatens" in pupil.text
    pupil.click("All games")
    assert pupil.text.startswith("Åse Back to the class Sign out") and pupil.query == "?"
    pupil.click("Back to the class")
    assert "White threatens" in pupil.text and "Back to the class" not in pupil.text


def test_an_earlier_class_is_resumed_with_its_code_and_its_work(room):
    room.admit("Åse").press("move", "a1")
    first = room.records.current()
    room.records.start_class()
    room.admit("Bo")
    room.a_second_passes()
    room.teacher.click("Resume")
    room.teacher.click("Yes, resume")
    assert room.records.current() == first and "Åse 1/" in room.teacher.text
    assert "Step 1, done" in room.admit("Åse").html
    room.records.delete_class(first.id)
    assert room.records.pupils(room.records.current().id) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_scenario_is_dealt_once_to_everyone_and_the_roster_counts_it(room, game):
    early = room.admit("Åse", f"?game={game}&page=play")
    room.teacher.enter("game", value=game)
    room.teacher.click("Send the five-minute scenario")
    room.a_second_passes()
    late = room.admit("Bo", "")
    early.reload()
    assert all(game_of(pupil).setup.options["scenario"] for pupil in (early, late))
    assert exported(room, "games finished", "games unfinished") == [["0", "1"]] * 2


def test_the_roster_names_the_game_and_counts_finished_games(room):
    pupil = room.admit("Åse")
    room.teacher.click("Send the five-minute scenario")
    room.a_second_passes()
    while not (game := game_of(pupil)).is_over:
        control = pupil.controls("hint")[0]
        move = str(game.legal_moves()[-1])
        pupil.send({"kind": "act", "path": control.path, "action": "move", "args": [move]})
    room.a_second_passes()
    assert "Vikingdoms · The base game" in room.teacher.text
    assert "Misses Games Åse 0/30 – 0 1 Free" in room.teacher.text


def test_the_csv_counts_the_tasks_that_the_page_counts(room):
    pupil = room.admit("Åse", "")
    room.teacher.enter("game", value="spoils-of-war")
    room.teacher.click("Send everyone there")
    room.a_second_passes()
    room.teacher.press("ask")
    room.a_second_passes()
    path = pupil.controls("pick")[0].path
    pupil.send({"kind": "act", "path": path, "action": "move", "args": ["bid 1x1"]})
    ((tasks, by_lesson),) = exported(room, "tasks", "by lesson")
    assert f"Åse 0/{tasks} " in room.teacher.text and by_lesson == f"The base game: 0 of {tasks}"


def test_the_projectors_game_waits_for_a_vote(room):
    room.projector.click("Vikingdoms")
    room.projector.click("Next move")
    game = room.projector.html
    room.teacher.press("ask")
    room.a_second_passes()
    assert "0 votes so far" in room.projector.text
    room.teacher.press("close_vote")
    room.a_second_passes()
    assert room.projector.html == game and len(room.projector.screen.watch.game.history) == 1
