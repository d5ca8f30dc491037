"""What a game's briefing.py makes of a dealt game."""

from collections.abc import Sequence
from typing import NamedTuple

from vikinglib.engine.rules import Rule
from widgets.table.board import cite
from widgets.ui.html import Markup, bullets, tag

WORDS_A_MINUTE = 140
"""A pace that leaves time to point at things."""


class Chore(NamedTuple):
    """A line of the checklist. It gives no number or name that is a stand-in."""

    title: str
    text: str
    basis: Rule | None = None
    """Where the rulebook itself does not say this."""


class Passage(NamedTuple):
    title: str
    cue: str
    """What the reader does meanwhile."""
    speech: str


class Briefing(NamedTuple):
    checklist: Sequence[Chore]
    script: Sequence[Passage]
    aid: Markup

    @property
    def minutes(self) -> float:
        return sum(len(passage.speech.split()) for passage in self.script) / WORDS_A_MINUTE


def reminders(title: str, *lines: str, in_order: bool = False) -> Markup:
    """A section of a turn aid. A line that is one of our rulings is marked as such."""
    shown = [cite(line) if isinstance(line, Rule) else line for line in lines]
    listing = tag("ol", *(tag("li", line) for line in shown)) if in_order else bullets(shown)
    return tag("section", tag("h2", title), listing)
