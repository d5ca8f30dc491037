"""Every lesson notebook: solvable by clicking, and with no dead end."""

import copy
import random

import pytest

from tests.support.games import PLAYABLE
from tests.support.visitor import Visitor
from vikinglib import registry
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.outline import split
from widgets.learn.quiz import Quiz
from widgets.learn.task import Task
from widgets.notebook import Failure, read_cells, run_all
from widgets.places import shipped_notebooks

LESSONS = {
    f"{game}-{path.stem}": run_all(read_cells(path))
    for game in PLAYABLE
    for path in sorted((shipped_notebooks() / registry.folder(game)).glob("learn*.ipynb"))
}


def tasks(kind):
    return pytest.mark.parametrize(
        "task",
        [
            pytest.param(output, id=f"{lesson}-{output.name}")
            for lesson, outputs in LESSONS.items()
            for output in outputs
            if isinstance(output, kind)
        ],
    )


def find_control(visitor, move, depth=3):
    """Whether clicks alone lead to a control for `move`. Leaves the page showing it."""
    if visitor.controls("move", move):
        return True
    task, start = visitor.screen, visitor.screen.selection
    for control in visitor.controls("pick") if depth else ():
        task.selection = start
        limits = [int(control.attributes.get(end, 0)) for end in ("min", "max")]
        values = (
            [[str(n)] for n in range(limits[0], limits[1] + 1)] if control.tag == "input" else [[]]
        )
        for value in values:
            visitor.use(control, *value)
            if visitor.controls("move", move):
                return True
        if task.selection != start and find_control(visitor, move, depth - 1):
            return True
    return False


def solve(task):
    task.reset()
    visitor = Visitor(lambda: task)
    assert not task.is_solved
    if isinstance(task, Quiz):
        visitor.press("answer", task.answer) if task.choices else visitor.enter(
            "answer", value=task.answer
        )
    else:
        for move in task.solution:
            assert not task.is_solved, "the goal is met before the solution ends"
            assert any(find_control(visitor, move, depth) for depth in (1, 2, 3)), (
                f"cannot click {move}"
            )
            visitor.press("move", move)
    assert task.is_solved and "Right." in visitor.text
    return visitor


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_chapter_has_something_to_do_and_the_last_is_drills(lesson):
    outputs = LESSONS[lesson]
    assert [output for output in outputs if isinstance(output, Failure)] == []
    titles, steps = split(outputs)
    assert {step.chapter for step in steps if step.task} == set(range(len(titles)))
    assert isinstance(steps[0].screen, Exercise) and isinstance(steps[-1].screen, Drills)
    names = [output.name for output in outputs if isinstance(output, Task)]
    assert len(set(names)) == len(names)


@tasks(Exercise | Quiz)
def test_the_solution_can_be_clicked_and_is_remembered(task):
    assert task.name in "".join(solve(task).stored.values())


@tasks(Exercise)
def test_no_legal_move_is_a_dead_end(task):
    """Every move at each point of the solution, then on to the end, is judged or can go on."""
    rng = random.Random(0)
    task.reset()
    visitor = Visitor(lambda: task)
    for depth in range(len(task.solution)):
        task.reset()
        for move in task.solution[:depth]:
            task.on_move(move)
        start, drawn = copy.copy(task), set()
        for move in start.game.legal_moves():
            task.reset()
            task.game, task.made, task.seat = start.game.copy(), list(start.made), start.seat
            task.on_move(move)
            while task.is_live:
                task.on_move(rng.choice(task.game.legal_moves()))
            assert task.is_solved != task.has_failed
            if task.has_failed and callable(task.wrong):
                assert isinstance(task.wrong(task.game), str)
            if task.has_failed and len(drawn) < 2:
                drawn.add(move)
                visitor.go("")
                assert "Not quite." in visitor.text
                visitor.click("Try again")
                assert task.is_live and task.game.view(0) == task.position.view(0)


@tasks(Quiz)
def test_a_wrong_answer_gets_a_reason_and_a_retry(task):
    task.reset()
    visitor = Visitor(lambda: task)
    if task.choices:
        visitor.press("answer", next(choice for choice in task.choices if choice != task.answer))
    else:
        visitor.enter("answer", value=int(task.answer) + 1)
    assert not task.is_solved and "Not “" in visitor.text and visitor.controls("answer")


@tasks(Drills)
def test_generated_drills_can_be_solved(task):
    for rule, generate in task.generators.items():
        assert rule in registry.ruleset(task.game_name).rules
        for seed in range(4):
            solve(generate(random.Random(seed)))
