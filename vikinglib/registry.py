"""Which games exist."""

from typing import Any

from vikinglib import mimirs_challenge, spoils_of_war, viking_raiders, vikingdoms, vikings_gone_wild
from vikinglib.descriptor import Descriptor
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.text import lookup

_REGISTERED = (vikingdoms, spoils_of_war, mimirs_challenge, viking_raiders, vikings_gone_wild)
_DESCRIPTORS: dict[str, Descriptor] = {package.GAME.name: package.GAME for package in _REGISTERED}
TITLES = {name: game.title for name, game in _DESCRIPTORS.items()}
GAMES = tuple(TITLES)


def game_name(text: object) -> str:
    return text if type(text) is str and text in TITLES else lookup(text, GAMES, "game")


def folder(game: str) -> str:
    """The game's folder under vikinglib/, widgets/ and notebooks/."""
    return game_name(game).replace("-", "_")


def descriptor(game: str) -> Descriptor:
    return _DESCRIPTORS[game_name(game)]


def ruleset(game: str) -> Ruleset[Any, Any]:
    return descriptor(game).ruleset.load()
