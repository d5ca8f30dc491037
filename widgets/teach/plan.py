"""A timed plan for one school period, fitted to the chosen chapters."""

import random
from typing import NamedTuple

from vikinglib.engine.text import counted
from widgets.learn.syllabus import syllabus
from widgets.teach.answers import answer, positions
from widgets.teach.notes import OPENING, Note, notes
from widgets.teach.portion import Portion
from widgets.teach.worksheet import has_questions
from widgets.ui.html import Markup, lead_in, tag
from widgets.ui.markdown import block, inline, label

LESSON_MINUTES = 45
_MINUTES_FOR_CHAPTERS = 22  # at a minute a task, unless the author has timed them
_ARRIVING, _VOTING, _SHORTEST_PLAY, _CLOSING = 4, 4, 5, 6


class Slot(NamedTuple):
    minutes: int
    html: Markup


def _chapters(portion: Portion, noted: dict[int, Note], left: int) -> list[Slot]:
    """As many as there is time for, and always the first."""
    lesson, plan = syllabus(portion.game, portion.lesson), list[Slot]()
    for chapter in portion.chapters:
        tasks = sum(step.chapter == chapter and bool(step.task) for step in lesson.steps)
        note = noted.get(chapter, Note())
        wanted = note.minutes or tasks or 1
        if plan and wanted > left:
            break
        left -= (minutes := min(wanted, left))
        title = f"Chapter {chapter + 1}: " + label(lesson.titles[chapter]) + "."
        work = f"{counted(tasks, 'task')}." if tasks else "Reading."
        plan.append(Slot(minutes, tag("p", lead_in(title, work)) + block(note.text)))
    return plan


def _vote(portion: Portion, seed: int, covered: range) -> list[Slot]:
    votable = positions(syllabus(portion.game, portion.lesson)).values()
    if not (asked := [task for chapter, task in votable if chapter in covered]):
        return []
    task = random.Random(f"{portion.game}:{seed}").choice(asked[len(asked) // 2 :])
    vote = Markup("<b>Vote.</b> Put this to the class: “{}” <i>{}</i>")
    return [Slot(_VOTING, vote.format(inline(task.task), answer(task)))]


def slots(portion: Portion, seed: int) -> list[Slot]:
    noted = notes(portion.game, portion.lesson)
    opening = noted.get(OPENING, Note())
    usual = "Show a game on the projector, and say how it is won." * (not opening.text)
    arriving = tag("p", lead_in("Arrive.", f"Pupils join. {usual}")) + block(opening.text)
    plan = [Slot(opening.minutes or _ARRIVING, arriving)]

    def spare() -> int:
        return LESSON_MINUTES - _CLOSING - sum(slot.minutes for slot in plan)

    is_timed = any(note.minutes for note in noted.values())
    plan += (taught := _chapters(portion, noted, spare() if is_timed else _MINUTES_FOR_CHAPTERS))
    covered, later = portion.chapters[: len(taught)], portion.chapters[len(taught) :]
    if spare() >= _VOTING:
        plan += _vote(portion, seed, covered)
    if spare() >= _SHORTEST_PLAY:
        play = "The five-minute scenario against easy bots, then a whole game if time allows."
        plan.append(Slot(spare(), lead_in("Play.", play)))
    closing = Markup("Go over the hardest tasks and their commonest wrong answers")
    closing += f", and start worksheet {seed}." if has_questions(portion) else "."
    if later:
        titles = syllabus(portion.game, portion.lesson).titles
        closing += label(f" Left for next time: {'; '.join(titles[n] for n in later)}.")
    return [*plan, Slot(_CLOSING + spare(), lead_in("Close.", closing))]


def lesson_plan(portion: Portion, seed: int) -> Markup:
    rows, clock = [], 0
    for minutes, html in slots(portion, seed):
        rows.append(
            tag("tr", tag("th", f"{clock}–{clock + minutes}", scope="row"), tag("td", html))
        )
        clock += minutes
    header = tag("tr", tag("th", "Minutes"), tag("th", "What happens"))
    return (
        tag("h2", f"{portion.heading}: a lesson of {LESSON_MINUTES} minutes")
        + tag("table", header, *rows, css="vk-plan")
        + tag("p", "With no devices, work through the chapters together on the projector.")
    )
