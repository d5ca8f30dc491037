"""A board for any game that a program hands it. Nothing of it is stored."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from vikinglib import registry
from vikinglib.bots.players import BotError, Player
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import lookup, shown
from vikinglib.match.match import Match
from vikinglib.match.sitting import PERSON, AnyGame, Sitting
from widgets.play import parts
from widgets.play.turns import Turns
from widgets.table.board import feedback, feedback_area
from widgets.table.drawing import Look, draw, drawing_for, still_of
from widgets.ui.html import Markup, button, stack, tag
from widgets.ui.luck import think_promptly
from widgets.ui.screen import Job
from widgets.ui.still import Still

AUTO = "auto"
T = TypeVar("T")


class BoardScreen(Turns):
    """Each setter raises InputError or IllegalMove, and changes nothing, for a bad value."""

    error: BotError | None = None
    _viewer: int | str | None = AUTO
    _marks: tuple[str, ...] = ()
    _step: int | None = None

    def __init__(self, game: AnyGame) -> None:
        self.changed: Callable[[], None] = lambda: None
        """Called when the moves or the step may have changed."""
        self.game = game

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @game.setter
    def game(self, game: AnyGame) -> None:
        if not isinstance(game, Game):
            raise InputError(f"A board shows a game from vikinglib.new_game, not {shown(game)}.")
        old = self.game if hasattr(self, "match") else None
        if game is old:
            return
        if isinstance(self._viewer, int) and self._viewer >= game.players:
            raise InputError(f"The viewer is seat {self._viewer}, which that game does not have.")
        fits = old is not None and old.players == game.players
        self._sit(game, self.seats if fits else [PERSON] * game.players)
        if old and old.name != game.name:
            self._marks = ()

    @property
    def seats(self) -> tuple[Player, ...]:
        return tuple(self.match.seats)

    @seats.setter
    def seats(self, seats: Sequence[Player]) -> None:
        if (seats := _items(seats, "The seats are a list of players")) != self.seats:
            self._sit(self.game, seats)

    def _sit(self, game: AnyGame, seats: Sequence[Player]) -> None:
        # With no bot, nothing moves by itself, so a program can play any history move by move.
        self.match = Match(Sitting(game, seats), passes=any(seat != PERSON for seat in seats))
        self.cover()
        self._carry_on()

    @property
    def moves(self) -> tuple[str, ...]:
        return self.game.history

    @moves.setter
    def moves(self, moves: Sequence[str]) -> None:
        if (moves := _items(moves, "The moves are a list of texts")) == self.moves:
            return
        pairs = zip(self.moves, moves, strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        game = self.game.after(shared)
        for number, move in enumerate(moves[shared:], shared + 1):
            try:
                game.play(move)
            except IllegalMove as error:
                error.add_note(f"That is move {number}, {shown(move)}.")
                raise
        self.game.become(game)
        self.cover()
        self.poll()

    @property
    def step(self) -> int:
        return len(self.moves) if self._step is None else self._step

    @step.setter
    def step(self, step: int) -> None:
        if type(step) is not int or not 0 <= step <= len(self.moves):
            raise InputError(f"The step is 0 to {len(self.moves)}, not {shown(step)}.")
        if step != self.step:
            self._step = step if step < len(self.moves) else None
            self.clear()

    @property
    def chosen_viewer(self) -> int | str | None:
        return self._viewer

    @chosen_viewer.setter
    def chosen_viewer(self, viewer: int | str | None) -> None:
        is_seat = type(viewer) is int and 0 <= viewer < self.game.players
        if not (is_seat or viewer is None or viewer == AUTO):
            seats = f"a seat from 0 to {self.game.players - 1}"
            raise InputError(f'The viewer is {seats}, None or "auto", not {shown(viewer)}.')
        if viewer != self._viewer:
            self._viewer = viewer
            self.cover()
            self.resume()

    @property
    def marks(self) -> tuple[str, ...]:
        return self._marks

    @marks.setter
    def marks(self, marks: Sequence[str]) -> None:
        marks = _items(marks, "The marks are a list of squares")
        squares = drawing_for(self.game.name).squares
        if marks and not squares:
            raise InputError(f"{registry.TITLES[self.game.name]} has no squares to mark.")
        self._marks = tuple(lookup(mark, squares, "square") for mark in marks)

    def play(self, move: object) -> None:
        self.poll()
        self._finish_bots()
        self.match.play(move)
        self._carry_on()
        self._finish_bots()

    def _finish_bots(self) -> None:
        """A program cannot wait for a page. Where bots hold every seat, they keep its pace."""
        if not (self.people and self.match.needs_a_bot):
            return
        try:
            for _ in self.match.run_bots(think_promptly):
                pass
        except BotError as error:
            self.error, self.job = error, None
            raise
        self.resume()

    def poll(self) -> bool:
        """Notices moves that were made on the game itself."""
        if has_changed := self.match.catch_up():
            self._carry_on()
        return has_changed

    def _carry_on(self) -> None:
        self._step = None
        self.resume()

    def moved(self) -> None:
        self.error = None
        super().moved()
        self.changed()

    def _play_bots(self) -> Job:
        try:
            for pause in super()._play_bots():
                self.changed()
                yield pause
        except BotError as error:
            self.error = error

    @property
    def is_covered(self) -> bool:
        return self._viewer == AUTO and self._step is None and super().is_covered

    @property
    def is_live(self) -> bool:
        may_act = self._step is None and self._viewer in (AUTO, self.game.to_move)
        return may_act and super().is_live

    @property
    def viewer(self) -> int | None:
        return super().viewer if isinstance(self._viewer, str) else self._viewer

    @property
    def _can_undo(self) -> bool:
        is_theirs = self._viewer == AUTO or self.people == [self._viewer]
        return is_theirs and bool(self.people and self.moves) and self._step is None

    def make(self, move: str) -> None:
        self.poll()
        super().make(move)

    def on_undo(self) -> None:
        self.poll()
        if self._can_undo:
            super().on_undo()

    def on_latest(self) -> None:
        self._step = None
        self.changed()

    def on_retry(self) -> None:
        self.resume()

    @property
    def _position(self) -> AnyGame:
        return self.game if self._step is None else self.game.after(self._step)

    def html(self) -> Markup:
        self.poll()
        position, seat = self._position, self.viewer
        look = Look(self.names, self.is_live, self.selection, self.hint, marks=self._marks)
        has_tools = bool(self.people) and self._viewer is not None
        has_bots = len(self.people) < self.game.players
        return stack(
            parts.cover(self.game.view(), self.names, self.reacting) if self.is_covered else "",
            draw(position.view(seat), look),
            feedback_area(self._feedback()),
            parts.tools(self.is_live, self._can_undo) if has_tools else "",
            parts.seating(self.seats, self.names, position.to_move) if has_bots else "",
            parts.log(lines) if (lines := position.log(seat, self.names)) else "",
        )

    def _feedback(self) -> Markup:
        if self._step is not None:
            return feedback("note", "This is an earlier position.", button("Latest", "latest"))
        if self.error:
            where = tag("p", "Print the board’s ", tag("code", "error"), " for the position.")
            return feedback("bad", tag("p", self.error.cause) + where, button("Try again", "retry"))
        if self.undo_stop:
            return parts.undo_stop(self.undo_stop)
        if self.game.is_over:
            you = self.people if self._viewer == AUTO or self.people == [self._viewer] else []
            return parts.ending(self.game, self.names, you)
        return self.advice_html()

    def still(self) -> Still:
        return still_of(self._position.view(self.viewer))


def _items(value: Sequence[T], rule: str) -> tuple[T, ...]:
    if not isinstance(value, list | tuple):
        raise InputError(f"{rule}, not {shown(value)}.")
    return tuple(value)
