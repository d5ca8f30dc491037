"""How the Vikingdoms bots judge a table, and how far each level looks."""

import random

from vikinglib.bots.alphabeta import AlphaBeta
from vikinglib.bots.budget import Budget
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.view import View
from vikinglib.vikingdoms.bots.valuation import main_choices, stakes
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import Turn
from vikinglib.vikingdoms.views import Facts

# Turns looked ahead, and moves tried. Forced raids are always followed to their end.
_SEARCH = {"easy": (1, 2_000), "normal": (2, 4_000), "hard": (8, 12_000)}
_EASY_CARELESSNESS = 0.6
DRAW = 0.5

# Rough shifts in the chance of leading the next raid.
_TOP_OF_TROOP = (0.0, 0.01, 0.03, 0.05, 0.06, 0.08)
_VIKING_IN_CAMP = 0.015
_MOST_SHIFT = 0.4
# Keeps a bot fighting for coins when the outlook says that the game is decided.
_COIN = 0.004


def evaluate(state: State) -> float:
    """Roughly seat 0's chance to win."""
    shift = _VIKING_IN_CAMP * (state.camps[0] - state.camps[1])
    for troop in state.board:
        if troop:
            shift += _TOP_OF_TROOP[len(troop)] if troop[-1] == "r" else -_TOP_OF_TROOP[len(troop)]
    lead = 0.5 + max(-_MOST_SHIFT, min(shift, _MOST_SHIFT))
    if_red_leads, if_white_leads = stakes(state)
    red, white = state.territories
    coins = sum([tile.coins for tile in red]) - sum([tile.coins for tile in white])
    return lead * if_red_leads + (1 - lead) * if_white_leads + _COIN * (coins + shift)


def is_quiet(state: State) -> bool:
    decision = state.stack[-1]
    return isinstance(decision, Turn) and not decision.compulsory(state)


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    if level == "easy" and isinstance(view.decision, Turn) and rng.random() < _EASY_CARELESSNESS:
        return rng.choice(view.moves)
    depth, moves = _SEARCH[level]
    search = AlphaBeta(evaluate, is_quiet, main_choices, Budget(moves), rng, DRAW)
    return (yield from search.best_move(view.sample(rng), depth))
