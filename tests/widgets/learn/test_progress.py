"""Progress belongs to its lesson, and outlasts a slip in the lesson's notebook."""

import json

import pytest

from tests.support.classroom import LEARN, Room
from tests.support.servers import ROOT
from tests.support.visitor import Visitor
from vikinglib.engine.tables import read_table
from widgets.app.screen import App
from widgets.content import copies
from widgets.content.notebook import read_cells, run_all
from widgets.content.places import own_notebooks
from widgets.learn import syllabus
from widgets.learn.task import Task

VIKINGDOMS, ARTIFACTS = "vikingdoms/learn.ipynb", "spoils_of_war/learn-artifacts.ipynb"
TASKS = 30  # in the Vikingdoms lesson
SPOILS = "?game=spoils-of-war&page=learn"
GALLERY = f"{SPOILS}&lesson=artifacts"
QUIZ = 'lesson.quiz("challenge", question="One?", answer=1, rule="{}")'


def edit(name, change):
    copies.refresh()
    path = own_notebooks() / name
    notebook = json.loads(path.read_bytes())
    change(notebook["cells"])
    path.write_text(json.dumps(notebook))


def replace(name, old, new):
    def change(cells):
        cell = next(c for c in cells if c["cell_type"] == "code" and old in "".join(c["source"]))
        cell["source"] = "".join(cell["source"]).replace(old, new)

    edit(name, change)


def add_challenge(name=ARTIFACTS, rule="huginn"):
    cell = {"cell_type": "code", "metadata": {}, "source": QUIZ.format(rule)}
    edit(name, lambda cells: cells.insert(3, cell))


def done(visitor, query):
    visitor.go(query)
    return int(visitor.html.split(" tasks done")[0].rpartition('"')[2].split()[0])


def figures(room):
    room.teacher.click("Export CSV")
    (csv,) = room.teacher.downloads.values()
    return [list(row.cells.values()) for row in read_table(csv, ["tasks done", "tasks"])]


def solve_two(visitor):
    visitor.press("move", "a1")
    visitor.click("Next")
    visitor.press("pick", "b2/1")
    visitor.press("move", "b2-b3/1")
    visitor.click("Next")


@pytest.mark.parametrize(
    ("slip", "told"),
    [
        ((", Lesson", ", Leson"), "Cell 2 of vikingdoms/learn.ipynb failed (ImportError"),
        (('"step",', '"step",,'), "vikingdoms/learn.ipynb failed (SyntaxError"),
        (('"any-troop",', "any_troop,"), "vikingdoms/learn.ipynb failed (NameError"),
        (None, "vikingdoms/learn.ipynb is not a readable notebook"),
    ],
)
def test_a_slip_in_a_lesson_keeps_the_true_figures_and_is_named(slip, told):
    room = Room()
    pupil = room.admit("Åse")
    solve_two(pupil)
    room.a_second_passes()
    line, rows = room.teacher.text.split("Åse")[1].split("Free")[0], figures(room)
    assert line.split() == [f"2/{TASKS}", "1", "0", "0"] and rows == [["2", f"{TASKS}"]]
    before = room.records.stored(1)
    copies.refresh()
    replace(VIKINGDOMS, *slip) if slip else (own_notebooks() / VIKINGDOMS).write_text("{")
    pupil.reload()
    assert room.records.stored(1) == before
    syllabus._read.cache_clear()
    for shown in (room, Room()):  # and after a restart
        shown.a_second_passes()
        assert f"Åse{line}" in shown.teacher.text and figures(shown) == rows
        assert told in shown.teacher.text


def test_leafing_through_a_broken_lesson_keeps_the_place():
    visitor = Visitor(App, LEARN)
    solve_two(visitor)
    before = dict(visitor.stored)
    replace(VIKINGDOMS, ", Lesson", ", Leson")
    visitor.reload()
    assert f"2 of {TASKS} tasks done" in visitor.html and "first fault is in cell 2" in visitor.text
    while visitor.controls("next"):
        visitor.press("next")
    assert visitor.stored == before


def test_a_teachers_own_task_still_counts_when_the_notebook_is_unreadable():
    add_challenge(VIKINGDOMS, "height-1")
    room = Room()
    room.admit("Åse").enter("answer", value=1)
    (own_notebooks() / VIKINGDOMS).write_text("")
    assert figures(Room()) == [["1", f"{TASKS + 1}"]]


def test_a_failed_task_that_a_function_names_is_still_known():
    before = syllabus.syllabus("spoils-of-war", "artifacts").tasks
    replace(ARTIFACTS, ", Lesson", ", Leson")
    assert syllabus.syllabus("spoils-of-war", "artifacts").tasks == before
    assert f"Cell 2 of {ARTIFACTS} failed" in Room().teacher.text


def test_a_task_ticks_only_its_own_lesson():
    add_challenge()
    room = Room()
    pupil = room.admit("Åse", GALLERY)
    pupil.enter("answer", value=1)
    assert (done(pupil, SPOILS), done(pupil, GALLERY)) == (0, 1)
    room.teacher.enter("game", value="spoils-of-war")
    assert "Åse 0/" in room.teacher.text and figures(room)[0][0] == "1"
    room.teacher.enter("lesson", value="artifacts")
    assert "Åse 1/" in room.teacher.text


@pytest.mark.parametrize(
    ("variable", "file", "ticks"),
    [
        ("JPY_SESSION_NAME", f"/home/{ARTIFACTS}", (0, 1)),
        ("SCRIPT_NAME", f"/voila/render/{ARTIFACTS}", (0, 1)),
        ("SCRIPT_NAME", "/", (0, 1)),
        ("JPY_SESSION_NAME", "homework.ipynb", (0, 0)),
    ],
)
def test_a_notebook_opened_alone_ticks_only_its_own_lesson(monkeypatch, variable, file, ticks):
    add_challenge()
    monkeypatch.setenv(variable, file)
    outputs = run_all(read_cells(own_notebooks() / ARTIFACTS))
    alone = Visitor(lambda: next(task for task in outputs if isinstance(task, Task)))
    alone.enter("answer", value=1)
    app = Visitor(App, stored=alone.stored)
    assert (done(app, SPOILS), done(app, GALLERY)) == ticks


def version_1(solved, *opened):
    places = dict.fromkeys(opened, "#0")
    record = {"version": 1, "solved": solved, "missed": {}, "places": places}
    return {"learn:spoils-of-war": json.dumps(record)}


@pytest.mark.parametrize(
    ("opened", "ticks"),
    [
        ((), (2, 1)),
        (("basics",), (2, 1)),
        (("artifacts",), (1, 2)),
        (("basics", "artifacts"), (2, 2)),
    ],
)
def test_version_1_progress_goes_to_the_lessons_that_were_opened(opened, ticks):
    add_challenge()
    visitor = Visitor(App, SPOILS, version_1(["first-bid", "huginn", "challenge"], *opened))
    visitor.press("next")
    assert (done(visitor, SPOILS), done(visitor, GALLERY)) == ticks


def test_version_2_progress_opens_and_unites_with_an_old_browsers():
    visitor = Visitor(App, stored=json.loads((ROOT / "tests/saves/progress-v2.json").read_bytes()))
    assert (done(visitor, SPOILS), done(visitor, GALLERY)) == (2, 1)
    visitor.in_browser = version_1(["first-bid", "expect", "muninn"], "basics")
    assert (done(visitor, SPOILS), done(visitor, GALLERY)) == (3, 2)
    assert "Roll ten dice" in visitor.text


def test_two_tabs_that_write_at_the_same_instant_keep_both_tasks():
    first = Visitor(App, LEARN)
    second = first.another_tab()
    second.press("next")
    second.press("pick", "b2/1")
    write = first.store.write

    def overtaken(changes):
        first.store.write = write
        second.press("move", "b2-b3/1")
        return write(changes)

    first.store.write = overtaken
    first.press("move", "a1")
    assert done(first, LEARN) == 2


def test_progress_that_cannot_be_saved_is_offered_as_a_file():
    visitor = Visitor(App, LEARN)
    visitor.store.fault = "The disk is full."
    solve_two(visitor)
    visitor.take_file()
    rows = read_table(visitor.downloads["vikingdoms-basics-progress.csv"], ["task done"])
    assert [row.cells["task done"] for row in rows] == ["place", "step"]


def test_a_learner_can_step_past_a_failed_task_both_ways():
    replace(VIKINGDOMS, '"step",', '"step",,')
    visitor = Visitor(App, LEARN)
    visitor.press("next")
    assert "SyntaxError" in visitor.text and visitor.controls("pick")
    visitor.click("Step back")
    assert "Place a Viking on any" in visitor.text and "SyntaxError" not in visitor.text
