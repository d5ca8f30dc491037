"""What a lesson's author tells the teacher: Markdown cells tagged `plan`, or `plan:8`."""

import re
from contextlib import suppress
from typing import NamedTuple

from widgets.content import ipynb
from widgets.content.copies import notebook_path
from widgets.content.notebook import plan_tag
from widgets.content.pages import notebook_name
from widgets.learn.syllabus import syllabus

OPENING = -1
"""In place of a chapter, for what comes before the first."""
MOST_MINUTES = 30


class Note(NamedTuple):
    minutes: int = 0
    text: str = ""


def notes(game: str, lesson: str) -> dict[int, Note]:
    """By chapter. Several in one chapter are joined, and their minutes added."""
    found: dict[int, Note] = {}
    chapter, titles = OPENING, syllabus(game, lesson).titles
    with suppress(*ipynb.UNREADABLE):  # the page says what is wrong with the notebook
        path = notebook_path(notebook_name(game, "learn", lesson))
        for cell in ipynb.parse(path.read_bytes())["cells"]:
            if cell["cell_type"] != "markdown":
                continue
            if tag := plan_tag(cell):
                before, note = found.get(chapter, Note()), _note(tag, cell["source"])
                minutes = min(before.minutes + note.minutes, MOST_MINUTES)
                found[chapter] = Note(minutes, f"{before.text}\n\n{note.text}".strip())
            else:
                for heading in re.findall(r"^## +(.+?) *$", cell["source"], re.MULTILINE):
                    chapter += heading in titles[chapter + 1 : chapter + 2]
    return found


def _note(tag: str, text: str) -> Note:
    minutes = tag.partition(":")[2].strip()
    if minutes in map(str, range(1, MOST_MINUTES + 1)):
        return Note(int(minutes), text)
    slip = f"\n\n*This note's tag was to give from 1 to {MOST_MINUTES} minutes, as in `plan:8`.*"
    return Note(0, text + slip * bool(minutes))
