"""The Vikingdoms coach: the bots' own search, asked for values instead of a move."""

import math
import random
from collections.abc import Sequence

from vikinglib.bots.alphabeta import AlphaBeta
from vikinglib.bots.budget import Budget
from vikinglib.coach.base import Coach
from vikinglib.engine.steps import preview
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.vikingdoms.board import raiding_moves
from vikinglib.vikingdoms.bots import strategy
from vikinglib.vikingdoms.bots.valuation import main_choices, stakes
from vikinglib.vikingdoms.coach import puzzles, reasons
from vikinglib.vikingdoms.coach.threats import is_unstoppable
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.views import Facts

_MOVES_A_MILLISECOND = 25
_DEEPEST = 6
_SHARPNESS = 1.5
"""Fitted on self-play: a lead wins more often than coin-toss raids would say."""


class VikingdomsCoach(Coach[State, Facts]):
    themes = puzzles.THEMES

    def reason(self, view: View[Facts], move: str) -> str:
        return reasons.reason(view, move)

    def estimate(self, state: State) -> Sequence[float]:
        red = _sharpened(_once_quiet(state))
        return red, 1 - red

    def weigh(
        self, view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
    ) -> Work[dict[str, float]]:
        budget = Budget(effort * _MOVES_A_MILLISECOND)
        search = AlphaBeta(_chance, strategy.is_quiet, main_choices, budget, rng, strategy.DRAW)
        values = yield from search.values(view.sample(rng), moves, _DEEPEST)
        return {move: _sharpened(1 - red if view.seat else red) for move, red in values.items()}


def _chance(state: State) -> float:
    """Sees a raid that cannot be stopped, which would take the search one more turn."""
    waiting = 1 - state.decision.seat
    if raiding_moves(state.board, waiting) and is_unstoppable(state, waiting):
        return stakes(state)[waiting]
    return strategy.evaluate(state)


def _once_quiet(state: State) -> float:
    """Seat 0's chance, after any raid that is under way or compulsory."""
    if not state.stack:
        return 1.0 - state.winners[0] if state.winners else strategy.DRAW
    if strategy.is_quiet(state):
        return _chance(state)
    best = min if state.decision.seat else max
    return best(_once_quiet(preview(state, move)) for move in main_choices(state))


def _sharpened(value: float) -> float:
    chance = max(0.0, min(value, 1.0))
    wins, losses = math.pow(chance, _SHARPNESS), math.pow(1 - chance, _SHARPNESS)
    return wins / (wins + losses)


COACH = VikingdomsCoach()
