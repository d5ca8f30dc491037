"""A timed plan for one lesson, fitted to the notebook's chapters."""

import random
from typing import NamedTuple

from vikinglib.engine.text import counted
from widgets.content.pages import FIRST_LESSON, heading_of
from widgets.learn.syllabus import syllabus
from widgets.teach.answers import answer, positions
from widgets.ui.html import Markup, lead_in, tag
from widgets.ui.markdown import inline

LESSON_MINUTES = 45
_MINUTES_FOR_CHAPTERS = 22  # at a minute a task


class Slot(NamedTuple):
    minutes: int
    html: Markup


def slots(game: str, seed: int, name: str = FIRST_LESSON) -> list[Slot]:
    lesson = syllabus(game, name)
    opening = "Pupils join. Show a game on the projector, and say how it is won."
    plan = [Slot(4, lead_in("Arrive.", opening))]
    left = _MINUTES_FOR_CHAPTERS
    later: list[str] = []
    for chapter, title in enumerate(lesson.titles):
        tasks = sum(step.chapter == chapter and bool(step.task) for step in lesson.steps)
        if later or (chapter and tasks > left):
            later.append(title)
        elif tasks:
            left -= (minutes := min(tasks, left))
            chapter_text = lead_in(f"Chapter {chapter + 1}: {title}.", f"{counted(tasks, 'task')}.")
            plan.append(Slot(minutes, chapter_text))
    covered = len(lesson.titles) - len(later)
    asked = [task for chapter, task in positions(lesson).values() if chapter < covered]
    if asked:
        task = random.Random(f"{game}:{seed}").choice(asked[len(asked) // 2 :])
        vote = Markup("<b>Vote.</b> Put this to the class: “{}” <i>{}</i>")
        plan.append(Slot(4, vote.format(inline(task.task), answer(task))))
    summing_up = f"Go over the most-missed rules, and start worksheet {seed}."
    if later:
        summing_up += f" Left for next time: {'; '.join(later)}."
    closing = Slot(6, lead_in("Close.", summing_up))
    playing = LESSON_MINUTES - sum(slot.minutes for slot in (*plan, closing))
    play = "The five-minute scenario against easy bots, then a whole game if time allows."
    return [*plan, Slot(playing, lead_in("Play.", play)), closing]


def lesson_plan(game: str, seed: int, lesson: str = FIRST_LESSON) -> Markup:
    rows, clock = [], 0
    for minutes, html in slots(game, seed, lesson):
        rows.append(
            tag("tr", tag("th", f"{clock}–{clock + minutes}", scope="row"), tag("td", html))
        )
        clock += minutes
    header = tag("tr", tag("th", "Minutes"), tag("th", "What happens"))
    return (
        tag("h2", f"{heading_of(game, lesson)}: a lesson of {LESSON_MINUTES} minutes")
        + tag("table", header, *rows, css="vk-plan")
        + tag("p", "With no devices, work through the chapters together on the projector.")
    )
