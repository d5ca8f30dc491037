"""The chance to win that each move leaves, by the bots' own search."""

import random
from collections.abc import Sequence

from vikinglib.bots.alphabeta import AlphaBeta
from vikinglib.bots.budget import Budget
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.vikingdoms.bots.valuation import DRAW, is_quiet, main_choices
from vikinglib.vikingdoms.coach.chances import quiet_chance, sharpened
from vikinglib.vikingdoms.views import Facts

_MOVES_A_MILLISECOND = 25
_DEEPEST = 6


def weigh(
    view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
) -> Work[dict[str, float]]:
    budget = Budget(effort * _MOVES_A_MILLISECOND)
    search = AlphaBeta(quiet_chance, is_quiet, main_choices, budget, rng, DRAW)
    values = yield from search.values(view.sample(rng), moves, _DEEPEST)
    return {move: sharpened(1 - red if view.seat else red) for move, red in values.items()}
