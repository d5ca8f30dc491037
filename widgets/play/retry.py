"""A decision from a review, tried again and played on against bots. Nothing is saved."""

from markupsafe import escape

from vikinglib.coach.reviews import Verdict, judge_again
from vikinglib.engine.text import percent
from vikinglib.match.match import Match
from vikinglib.match.sitting import PERSON, Sitting
from widgets.learn.task import challenge
from widgets.play import parts
from widgets.play.turns import Turns
from widgets.table.board import feedback, feedback_area
from widgets.table.drawing import drawing_for
from widgets.ui.html import Markup, button, lead_in, stack
from widgets.ui.screen import Job

_CLOSE_ENOUGH = 0.25
"""A new move that costs this share of the old one's cost, or less, counts as found."""


class Retry(Turns):
    def __init__(self, sitting: Sitting, number: int, original: Verdict, pace: str) -> None:
        self.position, self.original = sitting.game.after(number), original
        self.first_move, self.pace = number, pace
        self.view = self.position.view(self.position.to_move)
        self.seats = [
            PERSON if seat == self.view.seat else "normal" if player == PERSON else player
            for seat, player in enumerate(sitting.seats)
        ]
        self.on_again()

    @property
    def _moves_made(self) -> int:
        return len(self.game.history) - self.first_move

    @property
    def is_live(self) -> bool:
        return super().is_live and (self._is_playing_on or not self._moves_made)

    def on_again(self) -> None:
        sitting = Sitting(self.position.copy(), self.seats)
        self.match = Match(sitting, first_move=self.first_move, is_practice=True)
        self.resume()

    def moved(self) -> None:
        if not self._moves_made:
            self.verdict: Verdict | None = None
            self._is_playing_on, self.job = False, None
        elif self._is_playing_on:
            super().moved()
        else:
            self.job = self._judge(self.game.history[self.first_move])

    def _judge(self, move: str) -> Job:
        self.verdict = yield from judge_again(self.view, move, self.original, self.names)

    def on_onward(self) -> None:
        if self.verdict:
            self._is_playing_on = True
            self.resume()

    def on_hint(self) -> None:
        if self._moves_made:
            super().on_hint()
        else:
            self.clear()
            self.hint, self.reason = self.original.best, self.original.reason

    def html(self) -> Markup:
        played = drawing_for(self.game.name).describe(self.view, self.original.move)
        return stack(
            parts.practice_note(),
            challenge(f"Find a better move. In the game it was: {escape(played)}"),
            parts.tools(self.is_live, can_undo=bool(self._moves_made)),
            self.table_html(self.view.seat),
            self.events_html(self.position, self.view.seat),
            feedback_area(self._feedback()),
            css="vk-task",
        )

    def _feedback(self) -> Markup:
        again = button("Try again", "again")
        if self._is_playing_on and self.game.is_over:
            return parts.ending(self.game, self.names, self.people, again)
        if self._is_playing_on or not self._moves_made:
            return self.advice_html()
        if self.verdict is None:
            return feedback("note", "Weighing that move…")
        mood, text = self._opinion(self.verdict)
        return feedback(mood, text, again, button("Play on", "onward"))

    def _opinion(self, new: Verdict) -> tuple[str, Markup]:
        old, chance = self.original, percent(new.chance)
        if new.cost <= _CLOSE_ENOUGH * old.cost:
            reason = new.reason if new.move == new.best else ""
            return "good", lead_in("✓ Found it.", f"That leaves a chance of {chance}. {reason}")
        figures = (
            f"That leaves a chance of {chance}, and the best leaves {percent(new.best_chance)}."
        )
        if new.cost < (1 - _CLOSE_ENOUGH) * old.cost:
            return "note", lead_in("Better.", figures)
        return "bad", lead_in("No better.", figures)
