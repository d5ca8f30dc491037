"""Who understood: the teacher's results, their export and their DataFrame."""

import csv
import io
import json

import pytest

from tests.support.classroom import Room
from vikinglib import InputError
from widgets import class_results
from widgets.classroom.tries import LONGEST_ANSWER, MOST_ANSWERS

LESSON = "?game=spoils-of-war&page=learn&lesson=dice-and-chance"
RESULTS = LESSON.replace("learn", "results")


def answering(room, nickname, step, *answers):
    pupil = room.admit(nickname, LESSON)
    for _ in range(step):
        pupil.press("next")
    for text in answers:
        send(pupil, "answer", text)
    return pupil


def send(pupil, action, text):
    """Whether or not the page offers it."""
    path = max((control.path for control in pupil.page.controls), key=len)
    pupil.send({"kind": "act", "path": path, "action": action, "args": [text]})


def exported(room, task):
    room.teacher.go(RESULTS)
    room.teacher.click("Download CSV")
    rows = csv.DictReader(io.StringIO(room.teacher.downloads.popitem()[1].lstrip("\ufeff")))
    columns = ("nickname", "result", "wrong tries", "wrong answers")
    return [[row[name] for name in columns] for row in rows if row["task"] == task]


@pytest.fixture
def room():
    room = Room()
    answering(room, "Ada", 1, "1/6")
    answering(room, "Bo", 1, "1/4", "4/6", "4/6", "4/6", "17%")
    answering(room, "Cy", 1, "0,25", "1/4").click("Show me")
    answering(room, "=Di", 1, "25%")
    answering(room, "<u>Ed", 0)
    return room


def test_each_pupil_has_a_result_and_equal_numbers_are_one_wrong_answer(room):
    room.pupils[0].go(LESSON)
    room.pupils[0].screen.app.screen.steps[1].screen.on_retry()
    room.pupils[0].poll()
    room.pupils[0].enter("answer", value="1")  # once solved, tries no longer count
    assert exported(room, "one-die") == [
        ["<u>Ed", "not tried", "0", ""],
        ["'=Di", "stuck", "1", "1/4"],
        ["Ada", "right first time", "0", ""],
        ["Bo", "right in the end", "4", "1/4 | 4/6"],
        ["Cy", "shown the answer", "2", "1/4"],
    ]
    assert "1/4 (3 pupils) 4/6 (1 pupil)" in room.teacher.text.replace("\x1f", "")


def test_the_teacher_goes_from_the_hardest_task_to_a_topic_and_a_pupil(room):
    teacher = room.teacher
    teacher.enter("game", value="spoils-of-war")
    teacher.enter("lesson", value="dice-and-chance")
    assert "3 pupils, task 2: What is the chance" in teacher.text
    teacher.click("All results")
    plot = teacher.html.split('data-plot="')[1].split('"')[0].replace("&#34;", '"')
    heights = {bars["name"]: bars["y"][:3] for bars in json.loads(plot)["data"]}
    assert heights["stuck"] == [0, 1, 0] and heights["not tried"] == [5, 1, 5]
    teacher.click("By topic")
    assert "Results Equally likely outcomes Tasks 1, 2 1 stuck 1 shown" in teacher.text
    teacher.click("By pupil")
    assert "=Di Stuck at task 2" in teacher.text and "u" not in teacher.page.tags
    teacher.press("pupil", 2)
    assert "1/4 4/6 1 right in the end" in teacher.text and "stuck" not in teacher.text
    assert teacher.another_tab().html == teacher.html


def test_the_dataframe_is_the_export(room):
    code = room.records.current().code
    room.records.start_class()
    answering(room, "Flo", 1, "2")
    frame = class_results(code.lower())
    one_die = frame[frame["task"] == "one-die"]
    assert list(one_die["wrong tries"]) == [0, 1, 0, 4, 2] and "=Di" in set(one_die["nickname"])
    assert set(one_die["commonest wrong answer"]) == {"1/4"}
    assert class_results()["nickname"].nunique() == 6
    room.a_second_passes()
    room.teacher.use([c for c in room.teacher.page.controls if c.label == "Results"][-1])
    room.teacher.click("Download CSV")
    lines = room.teacher.downloads.popitem()[1].lstrip("\ufeff").splitlines()
    assert (lines[0].split(","), len(lines) - 1) == (list(frame), len(frame))
    with pytest.raises(InputError, match="class code"):
        class_results("nosuch")


def test_with_no_class_there_is_no_dataframe():
    with pytest.raises(InputError, match="no class records"):
        class_results()


def test_wrong_moves_are_put_in_words_and_a_drill_is_only_counted():
    room = Room()
    pupil = answering(room, "Ada", 0)
    send(pupil, "move", "challenge")
    send(pupil, "move", "bid 3x4")
    assert exported(room, "certain") == [
        ["Ada", "stuck", "2", "Not allowed: challenge | Bid three 4s."]
    ]
    pupil.enter("step", value=len(pupil.screen.app.screen.steps) - 1)
    send(pupil, "move", "bid 4x4")  # the review brings back the missed task
    assert exported(room, "practice") == [["Ada", "stuck", "1", ""]]


def test_answers_are_bounded_stay_text_and_go_with_the_class():
    room = Room()
    answering(room, "Ada", 6, "=1+1", "<u>x</u>\0\ud800", *(f"{n}" * 500 for n in range(20)))
    ((_, _, tries, answers),) = exported(room, "more-rounds")
    assert tries == "22" and answers.startswith("'=1+1 | <u>x</u> | 000")
    assert "<u>x</u>" in room.teacher.text and "u" not in room.teacher.page.tags
    kept = answers.split(" | ")
    assert (len(kept), max(map(len, kept))) == (MOST_ANSWERS, LONGEST_ANSWER)
    room.teacher.go(f"{RESULTS}&class=1")
    room.records.delete_class(1)
    room.teacher.poll()
    assert "That class has been deleted." in room.teacher.text
    assert b"=1+1" not in room.records.database.path.read_bytes()
