"""A match on one device, with a cover screen, paced bots, undo and hints."""

import time
from itertools import takewhile

from vikinglib.engine.errors import InputError
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.text import whole_number
from vikinglib.match.undo import UndoStop, Witness
from widgets.learn.progress import record_miss
from widgets.play import parts
from widgets.table.board import Board
from widgets.table.drawing import drawing_for
from widgets.ui.html import Markup
from widgets.ui.luck import promptly, think_promptly
from widgets.ui.screen import Job


class Turns(Board):
    pace = "steady"
    reason = ""
    """For the hint."""
    undo_stop = ""
    """Why Undo has just been refused."""
    _holding: tuple[int | None, object] | None = None
    """The seat that lifted the cover, and the stage of the game at which it did."""
    _unwatched_since: int | None = None
    """Moves from this one on were made since the cover was last lifted."""
    _explaining = False

    def resume(self) -> None:
        self.clear()
        self.moved()

    def cover(self) -> None:
        self._holding = self._unwatched_since = None

    def clear(self) -> None:
        super().clear()
        self.undo_stop = ""

    @property
    def people(self) -> list[int]:
        return self.match.people

    @property
    def is_covered(self) -> bool:
        is_asked = self.game.to_move in self.people
        return self.match.shares_secrets and is_asked and self._holding != self._turn()

    @property
    def is_live(self) -> bool:
        return self.game.to_move in self.people and not self.is_covered

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        if self.is_live:
            return self.game.to_move
        return self.people[0] if len(self.people) == 1 else None

    @property
    def reacting(self) -> list[int]:
        """The people, from the one to move, who are next offered the same chance to react."""
        window = self.game.view().decision
        if not isinstance(window, Window):
            return []
        return list(takewhile(self.people.__contains__, (window.seat, *window.later)))

    def _turn(self) -> tuple[int | None, object]:
        return self.game.to_move, drawing_for(self.game.name).stage(self.game.view())

    def moved(self) -> None:
        self._follow()
        self.job = self._play_bots() if self.match.needs_a_bot else None

    def _follow(self) -> None:
        self._explaining = False
        if self._holding and self._holding != self._turn():
            self._holding = None

    def _play_bots(self) -> Job:
        """Each pause paints the move before it, so a run of bots costs one frame a move."""
        painted_at: float | None = time.monotonic()
        for is_due in self.match.run_bots(think_promptly):
            self._follow()
            if is_due:
                shown_for = time.monotonic() - painted_at if painted_at else 0.0
                painted_at = None
                yield max(0.0, parts.PACES[self.pace] - shown_for)
            else:
                yield None

    def refused(self, rule: Rule) -> None:
        record_miss(self.host, self.game.name, rule.id)

    def on_uncover(self) -> None:
        if self.is_covered:
            self.clear()
            self._holding, self._unwatched_since = self._turn(), len(self.game.history)

    def on_decline(self, count: str) -> None:
        """Pass for the next few people without lifting the cover."""
        if not (self.is_covered and (reacting := self.reacting)):
            raise InputError("Nobody is being asked to react.")
        start, revision = len(self.game.history), self.tapped.revision
        for made, seat in enumerate(reacting[: whole_number(count, 1, len(reacting))], start):
            if len(self.game.history) == made:  # else the match has passed for this seat
                self.match.answer(seat, revision, PASS)
                revision = self.match.revision
        self._unwatched_since = start
        self.resume()

    def on_undo(self) -> None:
        since = self._unwatched_since
        witness = None if since is None else Witness(self.viewer, since)
        try:
            self.match.undo(self.tapped.revision, witness)
        except UndoStop as stop:
            self.clear()
            self.undo_stop = str(stop)
        else:
            if not self._holding:
                self.cover()
            self.resume()

    def on_close(self) -> None:
        self.undo_stop = ""

    def on_hint(self) -> None:
        if self.is_live:
            self.clear()
            self.job = self._find_hint()

    def _find_hint(self) -> Job:
        from vikinglib.coach.hints import find_hint

        view = self.match.view(self.mover)
        self.hint, self.reason = yield from promptly(find_hint(view, self.names))

    def on_why(self) -> None:
        self._explaining = self.is_live and not self._explaining
        self.clear()

    def advice_html(self) -> Markup:
        """A refusal, a hint or the rules that apply, whichever was last called for."""
        if self.refusal:
            return self.refusal_html()
        if self.hint:
            return parts.hint(self.hint, self.hint_text(), self.reason)
        return parts.why(self.match.view(self.mover)) if self._explaining else Markup()
