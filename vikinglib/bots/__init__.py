"""Computer players. A bot is given a view and nothing else."""

import random
from typing import Any

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.text import lookup
from vikinglib.engine.view import View
from vikinglib.engine.work import finish

LEVELS = ("random", "easy", "normal", "hard")


class Bot:
    def __init__(self, level: str = "normal", seed: int | None = None) -> None:
        self.level = lookup(level, LEVELS, "bot level")
        self._rng = random.Random(seed)

    def choose(self, view: View[Any]) -> str:
        """A legal move for the seat whose view this is."""
        return finish(self.think(view))

    def think(self, view: View[Any]) -> Thinking:
        """`choose` in short slices, for a caller that has a page to keep alive."""
        if not isinstance(view, View):
            raise InputError("A bot needs a view: pass game.view(game.to_move).")
        if not view.moves:
            raise InputError("The game is over." if view.is_over else "This seat is not to move.")
        if self.level == "random" or len(view.moves) == 1:
            return self._rng.choice(view.moves)
        think = registry.descriptor(view.game).think.load()
        return (yield from think(self.level, view, self._rng))

    def __repr__(self) -> str:
        return f"<{self.level} bot>"
