"""A view of a match. It owns nothing but a selection."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.match.match import Match, TooLate
from widgets.table.drawing import Look, draw, drawing_for
from widgets.table.log import log_html
from widgets.ui.html import Markup, join, lead_in, panel, row, tag
from widgets.ui.screen import Screen
from widgets.ui.seats import seat_names

_LONGEST_SELECTION = 400
_EVENTS_SHOWN = 5


class _Drawn(NamedTuple):
    match: Match
    seat: int
    revision: int


class Board(Screen):
    match: Match
    selection = ""
    hint = ""
    refusal: IllegalMove | None = None

    @property
    def game(self) -> Game[Any, Any]:
        return self.match.game

    def stamp(self) -> _Drawn | None:
        return (
            _Drawn(self.match, self.mover, self.match.revision) if hasattr(self, "match") else None
        )

    @property
    def tapped(self) -> _Drawn:
        """What the drawing that has just been tapped was asking."""
        if not (isinstance(self.seen, _Drawn) and self.seen.match is self.match):
            raise TooLate
        return self.seen

    @property
    def names(self) -> Sequence[str]:
        return seat_names(self.game.players)

    @property
    def is_live(self) -> bool:
        """Whether the person at the screen is to move."""
        raise NotImplementedError

    @property
    def mover(self) -> int:
        """That person's seat."""
        return self.game.to_move or 0

    def make(self, move: str) -> None:
        """Make that person's move, or raise IllegalMove or TooLate."""
        self.match.answer(self.tapped.seat, self.tapped.revision, move)

    def moved(self) -> None:
        """Called after that person's move has been made."""

    def refused(self, rule: Rule) -> None:
        """Called after it has been refused."""

    def clear(self) -> None:
        self.selection, self.hint, self.refusal = "", "", None

    def on_pick(self, *parts: str) -> None:
        """A slider or a text box adds its value to the selection that it was drawn with."""
        if self.is_live:
            self.selection, self.refusal = " ".join(parts)[:_LONGEST_SELECTION], None

    def on_move(self, move: str) -> None:
        if not self.is_live:
            return
        try:
            self.make(move)
        except IllegalMove as refusal:
            self.selection, self.refusal = "", refusal
            self.refused(refusal.rule)
        else:
            self.clear()
            self.moved()

    def table_html(self, seat: int | None, focus: str = "") -> Markup:
        look = Look(self.names, self.is_live, self.selection, self.hint, focus)
        return draw(self.match.view(seat), look)

    def events_html(self, since: Game[Any, Any], seat: int | None) -> Markup:
        """The latest of what has happened since that position."""
        lines = self.game.log(seat, self.names)[len(since.log(seat)) :]
        return log_html(lines, _EVENTS_SHOWN, css="vk-soft")

    def hint_text(self) -> str:
        return drawing_for(self.game.name).describe(self.match.view(self.mover), self.hint)

    def refusal_html(self) -> Markup:
        if self.refusal is None:
            return Markup()
        return feedback("bad", lead_in(self.refusal.detail, cite(self.refusal.rule)))


def origin_mark(rule: Rule) -> Markup:
    """Nothing for the rulebook's own rules."""
    if rule.origin == "rulebook":
        return Markup()
    mark = tag("span", "our ruling" if rule.origin == "ruling" else rule.origin, css="vk-tag")
    link = "by" if rule.origin == "reported" else "from"
    source = " " + tag("small", f"{link} {rule.source}")
    return " " + mark + source * bool(rule.source)


def cite(rule: Rule) -> Markup:
    return join(rule, origin_mark(rule))


def feedback(mood: str, text: str, *controls: str) -> Markup:
    """A "good", "bad" or "note" message, which stays in sight without moving the board."""
    return panel(tag("div", text), row(*controls), css=f"is-{mood} vk-feedback-panel")


def feedback_area(content: str) -> Markup:
    return tag("div", content, css="vk-feedback", role="status", data_key="feedback")
