"""Rules, scoring and bots for five Viking board games. Play needs only the standard library."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from vikinglib import registry
from vikinglib.bots import Bot
from vikinglib.engine import saves
from vikinglib.engine.errors import IllegalMove, InputError
from vikinglib.engine.game import Game
from vikinglib.engine.packs import PackSource
from vikinglib.registry import GAMES
from vikinglib.scoring import calculator, files
from vikinglib.scoring.result import Result

__all__ = ["GAMES", "IllegalMove", "InputError", "bot", "load", "new_game", "score"]


def new_game(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    *,
    pack: PackSource | None = None,
    **options: object,
) -> Game[Any, Any]:
    """Set up a game. `pack` is an owner's component pack: a path, or a file's contents."""
    return Game.new(registry.ruleset(game), players, seed, pack, options)


def load(save: str | bytes) -> Game[Any, Any]:
    """Resume a game from the text that `game.save()` gave."""
    return Game.resume(saves.read(save, registry.ruleset))


def bot(level: str = "normal", seed: int | None = None) -> Bot:
    """A computer player for any game: "random", "easy", "normal" or "hard"."""
    return Bot(level, seed)


def score(game: str, sheet: object) -> Result:
    """Score a sheet, or its file: `.totals`, `.winners`, and each player's explained lines."""
    if isinstance(sheet, str | bytes | Path):
        sheet = files.read_sheet(game, sheet)
    return calculator.score(game, sheet)


if not TYPE_CHECKING:  # or mypy would accept any name

    def __getattr__(name: str) -> object:
        """`vikinglib.reference` loads on first use."""
        if name == "reference":
            return import_module("vikinglib.reference")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
