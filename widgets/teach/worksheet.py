"""A printable worksheet and its answer key. One seed always gives the same pair."""

import random
from itertools import cycle, islice

from vikinglib import registry
from widgets.learn.drills import Drills
from widgets.learn.exercise import Exercise
from widgets.learn.quiz import Quiz
from widgets.learn.syllabus import syllabus
from widgets.table.drawing import Look, draw
from widgets.teach.answers import answer
from widgets.ui.html import Markup, join, lead_in, remark, tag
from widgets.ui.markdown import inline
from widgets.ui.seats import seat_names

QUESTIONS = 6


def questions(game: str, seed: int) -> list[Exercise | Quiz]:
    rng = random.Random(f"{game}:{seed}")
    drills = [step.screen for step in syllabus(game).steps if isinstance(step.screen, Drills)]
    by_rule = {rule: make for drill in drills for rule, make in drill.generators.items()}
    generators = list(dict.fromkeys(by_rule.values()))
    rng.shuffle(generators)
    tasks = (make(rng) for make in islice(cycle(generators), QUESTIONS))
    return [task for task in tasks if isinstance(task, Exercise | Quiz)]


def _text(task: Exercise | Quiz) -> Markup:
    return inline(task.question if isinstance(task, Quiz) else task.task)


def _question(number: int, task: Exercise | Quiz) -> Markup:
    picture = ""
    if task.position:
        look = Look(seat_names(task.position.players), focus=task.focus)
        picture = draw(task.position.view(task.seat), look)
    if isinstance(task, Quiz) and task.choices:
        blank = join(*(tag("span", f"☐ {choice}") for choice in task.choices), between=" ")
    else:
        blank = tag("span", "Answer:" if isinstance(task, Quiz) else "Your move:", css="vk-blank")
    return tag(
        "section",
        tag("p", lead_in(f"{number}.", _text(task))),
        picture,
        tag("div", blank, css="vk-row"),
        css="vk-question",
    )


def worksheet(game: str, seed: int) -> Markup:
    tasks = (_question(number, task) for number, task in enumerate(questions(game, seed), 1))
    return (
        tag("h2", f"{registry.TITLES[game]}: worksheet {seed}")
        + tag("p", "Name:", css="vk-blank")
        + tag("div", *tasks, css="vk-questions")
    )


def answer_key(game: str, seed: int) -> Markup:
    items = (
        tag(
            "li",
            remark(_text(task)),
            tag("p", lead_in(answer(task), "— ", inline(task.done) or task.rule)),
        )
        for task in questions(game, seed)
    )
    title = f"{registry.TITLES[game]}: answers to worksheet {seed}"
    return tag("h2", title) + tag("ol", *items)
