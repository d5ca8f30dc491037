"""A table where people and bots take turns, with a cover screen, undo and hints."""

import time
from typing import Any

import vikinglib
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS
from widgets.board import Board
from widgets.learn.progress import record_miss
from widgets.play import parts
from widgets.play.sitting import PERSON
from widgets.table import table_for
from widgets.ui.screen import Job


class Turns(Board):
    seats: list[str]
    pace = "steady"
    first_move = 0
    """Undo goes back no further than this many moves into the game."""
    reason = ""
    """For the hint."""
    _uncovered: int | None = None
    _explaining = False

    def keep(self) -> None:
        """Called whenever the game has changed in a way worth saving."""

    def resume(self) -> None:
        self.clear()
        self.moved()

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player == PERSON]

    @property
    def _shares_secrets(self) -> bool:
        return self.game.ruleset.has_secrets and len(self.people) > 1

    @property
    def is_covered(self) -> bool:
        seat = self.game.to_move
        return self._shares_secrets and seat in self.people and seat != self._uncovered

    @property
    def is_live(self) -> bool:
        return self.game.to_move in self.people and not self.is_covered

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen."""
        if self.is_live:
            return self.game.to_move
        return self.people[0] if len(self.people) == 1 else None

    def _is_asked(self, game: Game[Any, Any]) -> bool:
        """Whether a person must act: the table passes for one whose only move is to pass."""
        tells = self._shares_secrets and table_for(game.name).passing_tells
        return game.to_move in self.people and (tells or game.legal_moves() != [PASS])

    def moved(self) -> None:
        self._settle()
        self.job = None if self._needs_no_bot() else self._play_bots()

    def _settle(self, is_worth_keeping: bool = True) -> None:
        while self.game.to_move in self.people and not self._is_asked(self.game):
            self.game.play(PASS)
        self._explaining = False
        if self.is_covered:  # or an undo would show the last player's secrets to the next
            self._uncovered = None
        if is_worth_keeping:
            self.keep()

    def _needs_no_bot(self) -> bool:
        return self.game.is_over or self.game.to_move in self.people

    def _play_bots(self) -> Job:
        """Each pause paints the move before it, so a run of bots costs one frame a move."""
        is_painted = True
        while (seat := self.game.to_move) is not None and seat not in self.people:
            began = time.monotonic()
            move = yield from vikinglib.bot(self.seats[seat]).think(self.game.view(seat))
            # A pass never gets a pause, so a pause never shows that a bot could have reacted.
            if move != PASS:
                shown_for = time.monotonic() - began if is_painted else 0.0
                yield max(0.0, parts.PACES[self.pace] - shown_for)
                is_painted = False
            self.game.play(move)
            self._settle(move != PASS or self._needs_no_bot())
            yield None

    def refused(self, rule: Rule) -> None:
        record_miss(self.host, self.game.name, rule.id)

    def on_uncover(self) -> None:
        self._uncovered = self.game.to_move

    def on_undo(self) -> None:
        earlier = self.game.copy()
        for _ in self.game.history[self.first_move :]:
            earlier.undo()
            if self._is_asked(earlier):
                self.game = earlier
                return self.resume()
        raise InputError("You have made no move to take back.")

    def on_hint(self) -> None:
        if self.is_live:
            self.clear()
            self.job = self._find_hint()

    def _find_hint(self) -> Job:
        from vikinglib.coach.hints import find_hint

        view = self.game.view(self.game.to_move)
        self.hint, self.reason = yield from find_hint(view, self.names)

    def on_why(self) -> None:
        self._explaining = self.is_live and not self._explaining
        self.clear()

    def advice_html(self) -> str:
        """A refusal, a hint or the rules that apply, whichever was last called for."""
        if self.refusal:
            return self.refusal_html()
        if self.hint:
            return parts.hint(self.hint_text(), self.hint, self.reason)
        return parts.why(self.game) if self._explaining else ""
