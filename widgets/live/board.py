"""`BoardWidget`: a live game as an ipywidget."""

from collections.abc import Sequence
from typing import Any, ClassVar
from weakref import WeakSet

from IPython.core.getipython import get_ipython

from vikinglib.bots.players import BotError, Player
from vikinglib.match.sitting import AnyGame
from widgets.live.board_screen import AUTO, BoardScreen
from widgets.live.mirror import Mirror, Mirrored


class _Cells:
    """A running cell may be halfway through `game.play`, so boards wait for it to end."""

    def __init__(self) -> None:
        self.boards: WeakSet[BoardWidget] = WeakSet()
        shell = get_ipython()
        self.is_running = shell is not None  # the cell that imports this module
        if shell is not None:
            shell.events.register("pre_run_cell", self._began)
            shell.events.register("post_run_cell", self._ended)

    def _began(self, _info: object) -> None:
        self.is_running = True

    def _ended(self, _result: object) -> None:
        self.is_running = False
        for board in list(self.boards):
            board.catch_up()


class BoardWidget(Mirrored):
    """Any game, to click on and to drive from Python. Each trait can be set and observed.

    game: the live game.
    moves: the moves so far, as text. They include secret ones.
    step: how many of them are shown. Link it to a slider for a replay.
    seats: for each, "person", a bot's level, or your own function `choose(view)`.
    viewer: the seat whose secrets are shown, None for an onlooker, or "auto" for whoever plays.
    marks: squares to ring, such as ["b2"].
    """

    screen: BoardScreen
    # Moves come before the step, so that a slider has grown by the time that it is moved.
    mirrors = ("game", "seats", "viewer", "marks", "moves", "step")
    game = Mirror[AnyGame]("game")
    moves = Mirror[tuple[str, ...]]("moves")
    step = Mirror[int]("step")
    seats = Mirror[tuple[Player, ...]]("seats")
    viewer = Mirror[int | str | None]("chosen_viewer")
    marks = Mirror[tuple[str, ...]]("marks")
    _cells: ClassVar = _Cells()

    def __init__(
        self,
        game: AnyGame,
        *,
        seats: Sequence[Player] | None = None,
        viewer: int | str | None = AUTO,
        marks: Sequence[str] = (),
        **widget_traits: Any,
    ) -> None:
        screen = BoardScreen(game)
        screen.chosen_viewer, screen.marks = viewer, marks
        if seats is not None:
            screen.seats = seats
        super().__init__(screen, **widget_traits)
        screen.changed = self._changed
        self._cells.boards.add(self)

    @property
    def error(self) -> BotError | None:
        """Why your bot has stopped, with the position to reproduce it."""
        return self.screen.error

    def play(self, move: object) -> None:
        """Make a move, or raise IllegalMove. Bots have replied by the time that this returns."""
        with self.driving():
            self.screen.play(move)

    def catch_up(self) -> None:
        if self.screen.match.is_behind:
            with self.driving():
                self.screen.poll()

    def _poll(self) -> None:
        if not self._cells.is_running:
            super()._poll()
