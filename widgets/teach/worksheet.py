"""A printable worksheet and its answer key. One seed always gives the same pair."""

import random
from collections.abc import Iterator

from widgets.learn.drills import Drills, Generator
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import syllabus
from widgets.table.drawing import Look, draw
from widgets.teach.answers import answer
from widgets.teach.portion import Portion
from widgets.ui.html import Markup, join, lead_in, remark, row, tag
from widgets.ui.markdown import inline, label
from widgets.ui.seats import seat_label, seat_names

QUESTIONS = 6
_DRAWS = 8


def questions(portion: Portion, seed: int) -> list[Exercise | Quiz]:
    chosen: list[Exercise | Quiz] = []
    for task in _candidates(portion, random.Random(f"{portion.game}:{seed}"), chosen):
        chosen.append(task)
        if len(chosen) == QUESTIONS:
            break
    return chosen


def _material(portion: Portion) -> tuple[list[Generator], list[Exercise | Quiz]]:
    """The chapters' own tasks and drills, and any other drill on what their tasks teach."""
    steps = syllabus(portion.game, portion.lesson).steps
    screens = [step.screen for step in steps if step.chapter in portion.chapters]
    tasks = [screen for screen in screens if isinstance(screen, Exercise | Quiz)]
    taught = {task.rule.id for task in tasks}
    by_rule = {
        rule: make
        for step in steps
        if isinstance(step.screen, Drills)
        for rule, make in step.screen.generators.items()
        if step.screen in screens or rule in taught
    }
    on_paper = [
        t for t in tasks if isinstance(t, Quiz) or t.takes_one_move or not t.course.opponent
    ]
    return list(dict.fromkeys(by_rule.values())), on_paper


def has_questions(portion: Portion) -> bool:
    return any(_material(portion))


def _candidates(
    portion: Portion, rng: random.Random, chosen: list[Exercise | Quiz]
) -> Iterator[Exercise | Quiz]:
    """One from each drill, then the lesson's quizzes on other rules, then the drills again.

    The exercises come last.
    """
    generators, tasks = _material(portion)
    quizzes = [task for task in tasks if isinstance(task, Quiz)]
    exercises = [task for task in tasks if isinstance(task, Exercise)]
    rng.shuffle(generators)
    rng.shuffle(quizzes)

    def drilled() -> Iterator[Exercise | Quiz]:
        for make in generators:
            for task in (make(rng) for _ in range(_DRAWS)):
                if isinstance(task, Exercise | Quiz) and not _is_repeat(task, chosen):
                    yield task
                    break

    yield from drilled()
    for quiz in quizzes:
        if all(quiz.rule != task.rule for task in chosen) and not _is_repeat(quiz, chosen):
            yield quiz
    for _ in range(QUESTIONS):
        yield from drilled()
    rng.shuffle(exercises)
    rest: list[Exercise | Quiz] = [*quizzes, *exercises]
    yield from (t for t in rest if t not in chosen and not _is_repeat(t, chosen))


def _is_repeat(task: Exercise | Quiz, chosen: list[Exercise | Quiz]) -> bool:
    """The same words may come once more, about another position with another answer."""
    twins = [other for other in chosen if _text(other) == _text(task)]
    return len(twins) > 1 or any(not task.position or answer(task) == answer(t) for t in twins)


def _text(task: Exercise | Quiz) -> Markup:
    return inline(task.question if isinstance(task, Quiz) else task.task)


def _question(number: int, task: Exercise | Quiz) -> Markup:
    picture = ""
    if task.position:
        look = Look(seat_names(task.position.players), focus=task.focus)
        picture = draw(task.position.view(task.seat), look)
    if isinstance(task, Quiz) and task.choices:
        blank = join(*(tag("span", "☐ ", label(choice)) for choice in task.choices), between=" ")
    else:
        blank = tag("span", "Answer:" if isinstance(task, Quiz) else "Your move:", css="vk-blank")
    return tag(
        "section",
        tag("p", lead_in(f"{number}.", _text(task))),
        picture,
        tag("div", blank, css="vk-row"),
        css="vk-question",
    )


def _legend(tasks: list[Exercise | Quiz]) -> Markup:
    """Questions name players by colour, which a black-and-white print does not show."""
    names = seat_names(max((task.position.players for task in tasks if task.position), default=0))
    marks = (tag("span", seat_label(seat, name)) for seat, name in enumerate(names))
    return row(tag("b", "Whose pieces:"), *marks, css="vk-legend") * bool(names)


def worksheet(portion: Portion, seed: int) -> Markup:
    asked = questions(portion, seed)
    tasks = (_question(number, task) for number, task in enumerate(asked, 1))
    return (
        tag("h2", f"{portion.heading}: worksheet {seed}")
        + tag("p", "Name:", css="vk-blank")
        + _legend(asked)
        + tag("div", *tasks, css="vk-questions")
        + tag("p", "These chapters have no task that can be done on paper.") * (not asked)
    )


def answer_key(portion: Portion, seed: int) -> Markup:
    items = (
        tag(
            "li",
            remark(_text(task)),
            tag("p", lead_in(label(answer(task)), "— ", inline(task.done) or task.rule)),
        )
        for task in questions(portion, seed)
    )
    title = f"{portion.heading}: answers to worksheet {seed}"
    return tag("h2", title) + tag("ol", *items)
