"""How the Vikingdoms bots choose, and how far each level looks."""

import random

from vikinglib.bots.alphabeta import AlphaBeta
from vikinglib.bots.budget import Budget
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.view import View
from vikinglib.vikingdoms.bots.valuation import DRAW, evaluate, is_quiet, main_choices
from vikinglib.vikingdoms.steps import Turn
from vikinglib.vikingdoms.views import Facts

# Turns looked ahead, and moves tried. Forced raids are always followed to their end.
_SEARCH = {"easy": (1, 2_000), "normal": (2, 4_000), "hard": (8, 12_000)}
_EASY_CARELESSNESS = 0.6


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    if level == "easy" and isinstance(view.decision, Turn) and rng.random() < _EASY_CARELESSNESS:
        return rng.choice(view.moves)
    depth, moves = _SEARCH[level]
    search = AlphaBeta(evaluate, is_quiet, main_choices, Budget(moves), rng, DRAW)
    return (yield from search.best_move(view.sample(rng), depth))
