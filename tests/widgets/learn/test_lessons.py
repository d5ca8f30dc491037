"""Every lesson notebook: solvable by clicking, and with no dead end."""

import random

import pytest

from tests.support.exercises import dead_ends, walk
from tests.support.visitor import Visitor
from vikinglib import GAMES, registry
from widgets.content.notebook import Failure, read_cells, run_all
from widgets.content.places import shipped_notebooks
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.outline import split
from widgets.learn.quiz import Quiz
from widgets.learn.task import Task

LESSONS = {
    f"{game}-{path.stem}": run_all(read_cells(path))
    for game in GAMES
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
def test_the_page_plays_on_only_while_taps_can_reach_the_goal(task):
    nodes, failures = walk(task)
    assert dead_ends(nodes) == []
    for _, _, stage in failures:
        reason = task.wrong(stage.game) if callable(task.wrong) else task.wrong
        assert isinstance(reason, str)
    for node, move, _ in failures[:: len(failures) // 2 + 1]:
        task.reset()
        visitor = Visitor(lambda: task)
        for made in (*node.line, move):
            visitor.send({"kind": "act", "path": [], "action": "move", "args": [made]})
        assert "Not quite." in visitor.text and not visitor.controls("move")
        visitor.click("Try again")
        assert task.is_live and task.game.view(0) == task.position.view(0)


@tasks(Exercise | Quiz)
def test_a_task_on_a_ruling_says_so(task):
    task.reset()
    assert task.rule.origin != "ruling" or "our ruling" in Visitor(lambda: task).text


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
def test_generated_drills_can_be_solved_and_have_no_dead_end(task):
    for rule, generate in task.generators.items():
        assert rule in registry.ruleset(task.game_name).rules
        for seed in range(4):
            solve(drill := generate(random.Random(seed)))
            if isinstance(drill, Exercise) and seed < 2:
                assert dead_ends(walk(drill)[0]) == []
