"""The part of a lesson that a plan or worksheet covers."""

from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number
from widgets.content.pages import FIRST_LESSON, heading_of
from widgets.learn.syllabus import syllabus


class Portion(NamedTuple):
    game: str
    lesson: str = FIRST_LESSON
    part: range | None = None
    """Chapters, from 0. None is the whole lesson, however it is edited."""

    @property
    def chapters(self) -> range:
        return self.part or range(len(syllabus(self.game, self.lesson).titles))

    @property
    def span(self) -> str:
        """As in an address: "2-4" or "3", and nothing for the whole lesson."""
        if not self.part:
            return ""
        return "-".join(dict.fromkeys(str(self.part[end] + 1) for end in (0, -1)))

    @property
    def heading(self) -> str:
        plural = "s" * ("-" in self.span)
        chapters = f", chapter{plural} {self.span.replace('-', ' to ')}" * bool(self.part)
        return heading_of(self.game, self.lesson) + chapters

    def spanning(self, span: str) -> "Portion":
        whole = self._replace(part=None)
        if not span:
            return whole
        first, _, last = span.partition("-")
        start, end = (whole_number(n, 1, len(whole.chapters)) for n in (first, last or first))
        if end < start:
            raise InputError("The first chapter comes after the last.")
        part = range(start - 1, end)
        return whole if part == whole.chapters else self._replace(part=part)
