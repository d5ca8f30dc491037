"""`vikings check` and the teacher's page name each fault; pupils and the server outlive them."""

import pytest

from tests.support.classroom import Room
from tests.support.lessons import write_lesson
from tests.support.visitor import Visitor
from widgets.app.screen import App
from widgets.checking import notebooks, ways
from widgets.checking.gate import Gate
from widgets.checking.tasks import Examiner
from widgets.commands.main import main
from widgets.content import copies
from widgets.content.notebook import read_cells
from widgets.content.places import own_notebooks, shipped_notebooks
from widgets.learn import syllabus

START = """\
from vikinglib.vikingdoms.game import position
from widgets import Lesson
lesson = Lesson("vikingdoms")
def climbed(game): return "wr" in game.state.board
def aside(view): return next(square for square in ("d4", "d3", "d2") if square in view.moves)
def step(name="step", **changes):
    details = dict(task="Climb.", goal=climbed, hint="Up.", solution="b2-b3/1", rule="height-1")
    return lesson.exercise(name, position("b2:r b3:w"), **details | changes)
def quiz(name="sum"): return lesson.quiz(name, question="1 + 1?", answer=2, topic="Sums")
"""
BIDD = "step(goal=lambda game: climbed(game) or game.state.bidd)"
MINE = "?game=vikingdoms&page=learn&lesson=mine"
BASE = "vikingdoms/learn.ipynb"


def lesson(*cells, file="learn-mine.ipynb"):
    return write_lesson(file, "# Mine\n\n## One", START, *cells, folder="vikingdoms")


def findings(*cells):
    ran = notebooks.run(read_cells(lesson(*cells)))
    return [*notebooks.in_cells(ran), *notebooks.in_tasks(ran, Examiner())]


FAULTS = {
    "1 / 0": "ZeroDivisionError",
    "raise SystemExit": "SystemExit",
    BIDD: 'in "step", after "a1", goal= fails with AttributeError',
    "step(goal=lambda game: game.state.bidd)": "no attribute 'bidd'",
    "step(until=lambda game: game.bidd, opponent=aside)": "until= fails with AttributeError",
    "step(wrong=lambda game: game.bidd)": "wrong= fails with AttributeError",
    "step(wrong=lambda game: None)": "it gives None, and not text",
    'step(opponent=lambda view: view.bidd if view.state.board[0] else "d4")': "opponent= fails",
    'step(solution=["b2-b3/1", "a1"])': "the solution meets the goal before its end",
    'step(solution="a1")': "does not meet its goal",
    "# ![A die](die.png)": 'the picture "die.png" is not shown: there is no such file',
    'quiz("first")': 'the name "first" is used in cell 3 too',
    'lesson.drill("d", {"height-1": lambda rng: 3})': "must return an exercise or a quiz",
    f'lesson.drill("d", {{"height-1": lambda rng: {BIDD}}})': 'Random(0), after "a1", goal=',
}


@pytest.mark.parametrize("cell", FAULTS)
def test_a_fault_names_its_cell_and_cause(cell):
    (found,) = findings('step("first")', cell, "quiz()")
    assert found.cell == 4 and found.is_fault and FAULTS[cell] in found.text


def test_a_move_that_no_tap_makes_is_a_fault_and_a_dead_end(monkeypatch):
    offers = ways.Taps.offers
    monkeypatch.setattr(ways.Taps, "offers", lambda s, move: move != "b2-b3/1" and offers(s, move))
    unclickable, dead_end = findings("step()")
    assert "no tap on its table" in unclickable.text and "dead end" in dead_end.text


def test_too_many_ways_is_a_note_and_no_fault(monkeypatch):
    monkeypatch.setattr(ways, "MOST_STAGES", 2)
    (found,) = findings('step(solution=["a1", "b2-b3/1"], opponent=aside)')
    assert not found.is_fault and "too many ways" in found.text


@pytest.mark.parametrize("slip", ["game.state.bidd", "__import__('sys').exit()"])
def test_a_pupil_who_meets_a_broken_goal_is_not_blamed_and_goes_on(slip):
    lesson(f"step(goal=lambda game: climbed(game) or {slip})", "quiz()")
    page = Visitor(App, MINE)
    for way_on in ("Try again", "Next"):
        page.press("move", "a1")
        assert "It is not your mistake" in page.text and "Error" not in page.text + page.alert
        page.click(way_on)
    assert "1 + 1?" in page.text and "height-1" not in "".join(page.stored.values())


def test_a_slip_on_another_line_or_in_a_reason_or_a_drill_stops_nobody():
    goal = "lambda game: climbed(game) or (len(game.history) > 2 and game.bidd)"
    lesson(
        f'step(solution=["a1", "b2-b3/1"], opponent=aside, goal={goal})',
        'step("why", wrong=lambda game: game.bidd)',
        'lesson.drill("d", {"height-1": lambda rng: rng.bidd})',
    )
    page = Visitor(App, MINE)
    page.press("move", "a2")
    page.press("pick", "b2/1")
    page.press("move", "b2-b3/1")
    page.click("Next")
    page.press("move", "a1")
    assert "Not quite." in page.text
    page.click("Step forward")
    assert "This task has a fault" in page.text and not page.alert


def test_the_command_checks_what_the_teacher_wrote_or_edited(capsys):
    copies.refresh()
    assert main(["check"]) == 0 and "Nothing to check" in capsys.readouterr().out
    lesson("import sys; print('{}', file=sys.__stdout__); step()", file="learn.ipynb")
    lesson(BIDD)
    assert main(["check"]) == 1
    good, bad, total = capsys.readouterr().out.splitlines()
    assert (good, total) == (f"{BASE}: all is well", "1 fault in 2 notebooks.")
    assert bad.startswith("vikingdoms/learn-mine.ipynb, cell 3: ") and "bidd" in bad
    assert main(["check", "absent.ipynb"]) == 2 and "no file" in capsys.readouterr().err


def test_a_goal_that_loops_for_ever_is_stopped(capsys):
    """The lesson shortens its own limit, so that a slow computer still reaches the loop."""
    hurry = "faulthandler.dump_traceback_later(0.01, exit=True, file=3)"
    loop = f"def loop():\n    {hurry}\n    while True: pass"
    path = lesson(f"import faulthandler\n{loop}", "step(goal=lambda g: climbed(g) or loop())")
    assert main(["check", str(path)]) == 1
    assert "cell 4: it was still running after 60 s" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("cell", "seconds", "cause"),
    [
        ("while True: pass", 0.3, "may loop for ever"),
        (f"{START}import os\nstep(goal=lambda game: climbed(game) or os._exit(3))", 60, "status 3"),
    ],
)
def test_a_class_server_never_runs_a_lesson_that_loops_or_exits(cell, seconds, cause, monkeypatch):
    write_lesson("learn.ipynb", cell, folder="vikingdoms")
    gate = Gate(seconds)
    monkeypatch.setattr(syllabus, "gate", gate.objection)
    room = Room()
    gate._trials[BASE][1].has_ended(None)
    room.a_second_passes()
    assert f"{BASE}, cell 1: " in room.teacher.text and cause in room.teacher.text
    assert "What the class does" in room.teacher.text
    assert "Start here" in room.admit("Åse", "?").text


def test_a_class_server_runs_a_lesson_once_it_has_ended_elsewhere(monkeypatch):
    lesson("step()")
    gate = Gate()
    monkeypatch.setattr(syllabus, "gate", gate.objection)
    assert syllabus.syllabus("vikingdoms", "mine", waits=False).tasks == []
    gate._trials["vikingdoms/learn-mine.ipynb"][1].has_ended(None)
    assert syllabus.syllabus("vikingdoms", "mine").tasks == ["step"]


def test_the_teachers_page_checks_and_restores_at_once():
    edited = lesson(BIDD, file="learn.ipynb").read_bytes()
    room = Room()
    pupil = room.admit("Åse")
    assert "Climb." in pupil.text
    room.teacher.click("Check your lessons")
    assert all(text in room.teacher.text for text in (BASE, "1 fault", "Cell 3: ", "bidd"))
    (restore,) = room.teacher.controls("restore")
    room.teacher.use(restore)
    assert "learn.ipynb.edited" in room.teacher.alert and BASE not in room.teacher.text
    room.teacher.use(restore)
    pupil.go(pupil.query)
    assert "Climb." not in pupil.text and not copies.is_edited(BASE)
    assert (own_notebooks() / BASE).read_bytes() == (shipped_notebooks() / BASE).read_bytes()
    assert (own_notebooks() / f"{BASE}.edited").read_bytes() == edited


def test_restoring_keeps_every_edited_copy_and_refuses_what_has_no_original(capsys):
    for text in ("first", "second"):
        lesson(f"# {text}", file="learn.ipynb")
        assert main(["restore", BASE]) == 0
    assert "first" in (own_notebooks() / f"{BASE}.edited").read_text()
    assert "second" in (own_notebooks() / f"{BASE}.edited2").read_text()
    assert main(["restore", BASE]) == 2 and "original already" in capsys.readouterr().err
    for path in (lesson(), shipped_notebooks() / BASE):
        assert main(["restore", str(path)]) == 2 and "no original" in capsys.readouterr().err
