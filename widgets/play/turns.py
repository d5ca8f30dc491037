"""A table where people and bots take turns, with a cover screen, undo and hints."""

import time
from itertools import takewhile
from typing import Any

import vikinglib
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.text import whole_number
from widgets.learn.progress import record_miss
from widgets.play import parts
from widgets.play.sitting import PERSON
from widgets.play.undo import has_revealed
from widgets.table.board import Board
from widgets.table.drawing import drawing_for
from widgets.ui.html import Markup
from widgets.ui.luck import new_seed, promptly
from widgets.ui.screen import Job

_SEEN = "Going back would let you keep what you have seen since: "
_LUCK = "a draw, a roll, a peek or a reveal."
_CHOICE = "another player’s choice, or " + _LUCK
_SHOWN = "The last move showed the table something that it did not know."
_HANDED_ON = "The device has changed hands, and someone may have seen something new."


class Turns(Board):
    seats: list[str]
    pace = "steady"
    first_move = 0
    """Undo goes back no further than this many moves into the game."""
    is_practice = False
    """Practice is no result, so anything in it may be undone."""
    reason = ""
    """For the hint."""
    undo_stop = ""
    """Why Undo has just been refused."""
    _holding: tuple[int | None, object] | None = None
    """The seat that lifted the cover, and the stage of the game at which it did."""
    _unwatched_since: int | None = None
    """Moves from this one on were made since the cover was last lifted."""
    _explaining = False

    def keep(self) -> None:
        """Called whenever the game has changed in a way worth saving."""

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
        return [seat for seat, player in enumerate(self.seats) if player == PERSON]

    @property
    def shares_secrets(self) -> bool:
        return self.game.ruleset.has_secrets and len(self.people) > 1

    @property
    def is_covered(self) -> bool:
        return self.shares_secrets and self.game.to_move in self.people and not self._holding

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

    def _is_asked(self, game: Game[Any, Any]) -> bool:
        """The table passes for a person who can only pass, unless that is a secret from others."""
        if game.to_move not in self.people:
            return False
        if game.legal_moves() != [PASS]:
            return True
        return self.shares_secrets and drawing_for(game.name).passing_tells(game.view())

    def _turn(self) -> tuple[int | None, object]:
        return self.game.to_move, drawing_for(self.game.name).stage(self.game.view())

    def moved(self) -> None:
        self._settle()
        self.job = None if self._needs_no_bot() else self._play_bots()

    def _settle(self, is_worth_keeping: bool = True) -> None:
        while self.game.to_move in self.people and not self._is_asked(self.game):
            self.game.play(PASS)
        self._explaining = False
        if self._holding and self._holding != self._turn():
            self._holding = None
        if is_worth_keeping:
            self.keep()

    def _needs_no_bot(self) -> bool:
        return self.game.is_over or self.game.to_move in self.people

    def _play_bots(self) -> Job:
        """Each pause paints the move before it, so a run of bots costs one frame a move."""
        is_painted = True
        while (seat := self.game.to_move) is not None and seat not in self.people:
            began = time.monotonic()
            bot = vikinglib.bot(self.seats[seat], new_seed())
            move = yield from promptly(bot.think(self.game.view(seat)))
            # A pass never gets a pause, so a pause never shows that a bot could have reacted.
            is_seen = not _looks_like_a_pass(self.game, move)
            if is_seen:
                shown_for = time.monotonic() - began if is_painted else 0.0
                yield max(0.0, parts.PACES[self.pace] - shown_for)
                is_painted = False
            self.game.play(move)
            self._settle(is_worth_keeping=False)
            if is_seen or self._needs_no_bot():
                self.keep()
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
        self._unwatched_since = len(self.game.history)
        for _ in range(whole_number(count, 1, len(reacting))):
            self.game.play(PASS)
        self.resume()

    def last_decision(self) -> Game[Any, Any]:
        """The game as it stood when a person was last asked."""
        earlier = self.game.copy()
        for _ in self.game.history[self.first_move :]:
            earlier.undo()
            if self._is_asked(earlier):
                return earlier
        raise InputError("You have made no move to take back.")

    def on_undo(self) -> None:
        earlier = self.last_decision()
        self.clear()
        self.undo_stop = "" if self.is_practice else self._obstacle_to_undo(earlier)
        if not self.undo_stop:
            if not self._holding:
                self.cover()
            self.game = earlier
            self.resume()

    def _obstacle_to_undo(self, earlier: Game[Any, Any]) -> str:
        """Judged from the view on the screen, so that the answer is no leak itself."""
        start, witness = len(earlier.history), earlier.to_move
        if self.shares_secrets:
            if self._unwatched_since is None or start < self._unwatched_since:
                return _HANDED_ON
            witness = self.viewer
        if not has_revealed(earlier, self.game, witness, self.people):
            return ""
        if witness is None:
            return _SHOWN
        return _SEEN + (_CHOICE if len(self.game.history) > start + 1 else _LUCK)

    def on_close(self) -> None:
        self.undo_stop = ""

    def on_hint(self) -> None:
        if self.is_live:
            self.clear()
            self.job = self._find_hint()

    def _find_hint(self) -> Job:
        from vikinglib.coach.hints import find_hint

        view = self.game.view(self.game.to_move)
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
        return parts.why(self.game) if self._explaining else Markup()


def _looks_like_a_pass(game: Game[Any, Any], move: str) -> bool:
    if move == PASS:
        return True
    is_reaction = isinstance(game.state.decision, Window)
    return is_reaction and game.then(move).view() == game.then(PASS).view()
