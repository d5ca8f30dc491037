"""Which games exist, and where their code lives. A game loads on first use."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.text import lookup

TITLES = {
    "vikingdoms": "Vikingdoms",
    "spoils-of-war": "Spoils of War",
    "mimirs-challenge": "Mimir's Challenge",
    "viking-raiders": "Viking Raiders",
    "vikings-gone-wild": "Vikings Gone Wild",
}
GAMES = tuple(TITLES)


def game_name(text: object) -> str:
    return text if type(text) is str and text in TITLES else lookup(text, GAMES, "game")


def folder(game: str) -> str:
    """The game's folder under vikinglib/, widgets/ and notebooks/."""
    return game_name(game).replace("-", "_")


def is_playable(game: str) -> bool:
    package = f"vikinglib.{folder(game)}"
    return find_spec(package) is not None and find_spec(f"{package}.game") is not None


def ruleset(game: str) -> Ruleset[Any, Any]:
    return _ruleset(game_name(game))


@cache
def _ruleset(game: str) -> Ruleset[Any, Any]:
    if not is_playable(game):
        raise InputError(f"{TITLES[game]} can be scored, but not played yet.")
    found: Ruleset[Any, Any] = import_module(f"vikinglib.{folder(game)}.game").RULESET
    return found
