"""What any game's lessons use to set a scene."""

from typing import Any

from vikinglib.engine.game import Game
from vikinglib.engine.view import View

RED, WHITE, BLUE, GREEN = range(4)

after = Game.then


def idle(view: View[Any]) -> str:
    """An opponent who makes the last legal move, which is to pass or end the turn if it can."""
    return view.moves[-1]
