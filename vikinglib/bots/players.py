"""Who can take a computer's seat: one of our levels, or your own function `choose(view)`."""

from collections.abc import Callable
from pathlib import Path
from traceback import extract_tb
from typing import Any

from vikinglib.bots import Bot
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.game import Game
from vikinglib.engine.options import read_options
from vikinglib.engine.text import shown
from vikinglib.engine.view import View
from vikinglib.engine.work import Work

Player = str | Callable[[View[Any]], object]
"""A level's name, or a function from a view to a move or its text."""


class BotError(InputError):
    """A function raised, or chose no legal move. `game` is a copy of the position.

    `cause` is the message without the position, which gives away every secret.
    """

    def __init__(self, cause: str, game: Game[Any, Any]) -> None:
        super().__init__(cause, game)
        self.cause = cause
        self.game = game
        self._code = _as_code(game)  # now, since a state from another process may not compare equal

    def __str__(self) -> str:
        return (
            f"{self.cause}\nTo see the position again:\n"
            f"    game = {self._code or 'error.game  # of this BotError'}\n"
            f"    view = game.view({self.game.to_move})"
        )


def name_of(player: Player) -> str:
    if isinstance(player, str):
        return player
    return getattr(player, "__name__", type(player).__name__)


def think(player: Player, game: Game[Any, Any], seed: int | None = None) -> Work[str]:
    """A legal move for the seat to move, from its view alone. `seed` is for our own levels."""
    view = game.view(game.to_move)
    if not callable(player):
        return (yield from Bot(player, seed).think(view))
    if view.is_over:
        raise InputError("The game is over.")
    bot = f"The bot {name_of(player)}"
    try:
        move = player(view)
    except (Exception, SystemExit) as error:
        raise BotError(f"{bot} raised {described(error)}", game.copy()) from error
    if move is None:
        raise BotError(f"{bot} returned None. It must return one of view.moves.", game.copy())
    try:
        return game.check(move)
    except IllegalMove as error:
        cause = f"{bot} returned {shown(move)}, which is not one of view.moves. {error}"
        raise BotError(cause, game.copy()) from None


def described(error: BaseException) -> str:
    """Its kind, its words, and the last line that it came through in the author's own file."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    library = Path(__file__).parents[1]
    frames = [f for f in extract_tb(error.__traceback__) if library not in Path(f.filename).parents]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{text} (in {own[-1].name}, line {own[-1].lineno})" if own else text


def _as_code(game: Game[Any, Any]) -> str | None:
    """Python that makes this position. None if a seed cannot, as with an owner's pack."""
    options = game.setup.options
    twin = Game.new(game.ruleset, game.players, game.seed, None, options)
    try:
        if game.setup.pack.own or twin.then(*game.history).state != game.state:
            return None
    except IllegalMove:
        return None
    usual = read_options(game.ruleset.options, {})
    chosen = "".join(f", {name}={it!r}" for name, it in options.items() if it != usual[name])
    start = f"vikinglib.new_game({game.name!r}, {game.players}, seed={game.seed}{chosen})"
    return f"{start}.then({', '.join(map(repr, game.history))})" if game.history else start
