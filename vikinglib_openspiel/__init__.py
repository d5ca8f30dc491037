"""Importing this registers every game with OpenSpiel: `pyspiel.load_game("vikingdoms")`."""

from importlib.util import find_spec

if find_spec("pyspiel") is None:
    raise ImportError('OpenSpiel is missing. In the project\'s folder: pip install ".[openspiel]"')

from vikinglib import GAMES
from vikinglib_openspiel.bots import VikingBot
from vikinglib_openspiel.games import register
from vikinglib_openspiel.refusals import guard_searchers

__all__ = ["NAMES", "VikingBot"]

NAMES = {game: register(game) for game in GAMES}
"""OpenSpiel's name for each game."""

guard_searchers()
