"""What any game's lessons use to set a scene."""

from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.text import shown
from vikinglib.engine.view import View

RED, WHITE, BLUE, GREEN = range(4)


def after(game: Game[Any, Any], *moves: object) -> Game[Any, Any]:
    """A copy with these moves made."""
    if not isinstance(game, Game):
        raise InputError(f"after() takes a game and then its moves, not {shown(game)} first.")
    return game.then(*moves)


def idle(view: View[Any]) -> str:
    """An opponent who makes the last legal move, which is to pass or end the turn if it can."""
    return view.moves[-1]
