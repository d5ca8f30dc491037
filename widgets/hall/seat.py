"""A table from one seat, or from no seat for an onlooker. Nothing else of it reaches a browser."""

from collections.abc import Callable

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import listed
from vikinglib.match.match import TooLate
from vikinglib.match.undo import UndoStop
from widgets.hall import parts
from widgets.hall.table import Table
from widgets.play import parts as play_parts
from widgets.play.turns import Turns
from widgets.table.board import feedback, feedback_area
from widgets.table.drawing import Look, draw
from widgets.ui.html import Markup, button, classes, details, form, lead_in, stack, tag
from widgets.ui.screen import Job


class Seat(Turns):
    def __init__(
        self, table: Table, seat: int | None, review: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self.table, self.match, self.seat = table, table.match, seat
        self.on_review, self.on_leave = review, leave
        self._question: int | None = None
        self._made_at_request: int | None = None

    @property
    def is_covered(self) -> bool:
        return False

    @property
    def is_live(self) -> bool:
        return self.table.is_on and self.seat in self.match.waiting_for

    @property
    def mover(self) -> int:
        return self.seat or 0

    @property
    def _plays(self) -> bool:
        return self.table.is_on and self.seat in self.people

    def poll(self) -> bool:
        """Drops a selection or hint that was for another question."""
        question = self.match.sitting.asked_at if self.is_live else None
        if self._question not in (None, question):
            self.resume()
        self._question = question
        self._follow_request()
        return False

    def _follow_request(self) -> None:
        """Says so if this seat's request to undo has come to nothing."""
        sitting, before = self.match.sitting, self._made_at_request
        made = len(self.game.history) + (self.seat in sitting.held)
        self._made_at_request = made if sitting.undo_for[:1] == (self.seat,) else None
        if before is not None and self._made_at_request is None and made >= before:
            self.undo_stop = "Not everyone agreed, so the game goes on."

    def moved(self) -> None:
        """The server plays the bots, so that they need no open page."""
        self._explaining, self.job = False, None

    def on_move(self, move: str) -> None:
        if not self.is_live:
            raise InputError("It is not your turn, so that tap changed nothing.")
        super().on_move(move)
        self._made_at_request = None

    def on_pass_on(self) -> None:
        if not self.is_live:
            raise TooLate
        self.match.pass_until_turn(self.mover, self.tapped.revision)
        self._made_at_request = None
        self.resume()

    def on_ask_me(self) -> None:
        if self._plays:
            self.match.stop_passing(self.mover)

    def on_undo(self) -> None:
        if not self._plays:
            raise TooLate
        self.clear()
        self.job = self._ask_to_undo(self.tapped.revision)

    def _ask_to_undo(self, revision: int) -> Job:
        try:
            yield from self.match.ask_to_undo(self.mover, revision)
        except UndoStop as stop:
            self.undo_stop = str(stop)

    def on_consent(self, answer: str) -> None:
        if not self._plays:
            raise TooLate
        self.match.answer_undo(self.mover, self.tapped.revision, answer == "yes")
        self._made_at_request = None

    @property
    def headline(self) -> str:
        asked = self.match.sitting.undo_for
        if self._plays and asked and self.seat not in asked:
            return "▶ Allow an undo?"
        if self.is_live:
            return "▶ Your turn"
        return parts.status(self.table, parts.nicknames(self.table))

    def html(self) -> Markup:
        names = parts.nicknames(self.table)
        role = "You are watching." if self.seat is None else f"You are {self.names[self.seat]}."
        if self.table.is_on and self.seat is not None and not self._plays:
            role += " A bot is playing for you until your seat is given back."
        banner = tag(
            "p", lead_in(self.headline, role), css=classes("vk-turn", is_yours=self.is_live)
        )
        pass_on = button("Pass until my turn", "pass_on")
        look = Look(self.names, self.is_live, self.selection, self.hint, standing_pass=pass_on)
        drawn = draw(self.match.view(self.seat), look)
        table = stack(banner, drawn, feedback_area(self._feedback(names)))
        typed = form("A move as text", "Play", "move", autocapitalize="off")
        side = tag(
            "aside",
            play_parts.log(self.game.log(self.seat, self.names)),
            parts.chips(self.table, names),
            details("Type a move", typed) * self._plays,
            css="vk-stack",
        )
        can_undo = not self.match.sitting.undo_for
        tools = play_parts.tools(self.is_live, can_undo) * self._plays
        return tag("div", tools, table, side, css="vk-play")

    def _feedback(self, names: dict[int, str]) -> Markup:
        if self.game.is_over:
            own = [self.seat] if self.seat in self.people else []
            review = button("Review the game", "review", css="vk-btn is-main") * bool(own)
            return play_parts.ending(
                self.game, self.names, own, review, button("All tables", "leave")
            )
        if self._plays and self.match.sitting.undo_for:
            return stack(self._undo_request(names), self.advice_html())
        if self.undo_stop:
            return play_parts.undo_stop(self.undo_stop)
        if self._plays and self.seat in self.match.sitting.passing:
            return feedback("note", "You pass until your turn.", button("Ask me again", "ask_me"))
        return self.advice_html()

    def _undo_request(self, names: dict[int, str]) -> Markup:
        agreed = self.match.sitting.undo_for
        if self.seat in agreed:
            rest = listed(names[seat] for seat in self.people if seat not in agreed)
            text = lead_in("Undo needs everyone’s consent.", f"Waiting for {rest}.")
            return feedback("note", text, button("Cancel", "consent", "no"))
        text = lead_in(
            f"{names[agreed[0]]} asks to take back a move.",
            "What followed it is undone too, but whatever has been seen stays seen.",
        )
        allow = button("Allow it", "consent", "yes", css="vk-btn is-main")
        return feedback("note", text, allow, button("No", "consent", "no"))
