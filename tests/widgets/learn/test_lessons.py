"""Every lesson notebook: it passes what `vikings check` does, and keeps to our own pattern."""

import pytest

from tests.support.visitor import Page, Visitor
from vikinglib import GAMES, registry
from widgets.checking import notebooks
from widgets.checking.tasks import Examiner
from widgets.content.notebook import read_cells
from widgets.content.places import shipped_notebooks
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.outline import split
from widgets.learn.quiz import Quiz
from widgets.learn.task import Task

LESSONS = {
    f"{game}-{path.stem}": notebooks.run(read_cells(path))
    for game in GAMES
    for path in sorted((shipped_notebooks() / registry.folder(game)).glob("learn*.ipynb"))
}


def tasks(kind):
    return pytest.mark.parametrize(
        "task",
        [
            pytest.param(output, id=f"{lesson}-{output.name}")
            for lesson, ran in LESSONS.items()
            for _, outputs in ran
            for output in outputs
            if isinstance(output, kind)
        ],
    )


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_cell_runs_and_no_name_is_used_twice(lesson):
    assert list(notebooks.in_cells(LESSONS[lesson])) == []


@tasks(Task)
def test_taps_solve_it_and_it_has_no_dead_end(task):
    assert list(Examiner(look=Page).remarks(task)) == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_chapter_has_something_to_do_and_the_last_is_drills(lesson):
    outputs = [output for _, shown in LESSONS[lesson] for output in shown]
    titles, steps = split(outputs)
    assert {step.chapter for step in steps if step.task} == set(range(len(titles)))
    assert isinstance(steps[0].screen, Exercise) and isinstance(steps[-1].screen, Drills)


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
        visitor.enter("answer", value=int(task.typed.value) + 2)
    assert not task.is_solved and "Not “" in visitor.text and visitor.controls("answer")
