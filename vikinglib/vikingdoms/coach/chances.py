"""Each seat's chance to win, for the review's chart."""

import math
from collections.abc import Sequence

from vikinglib.engine.steps import preview
from vikinglib.vikingdoms.board import raiding_moves
from vikinglib.vikingdoms.bots.valuation import DRAW, evaluate, is_quiet, main_choices, stakes
from vikinglib.vikingdoms.coach.threats import is_unstoppable
from vikinglib.vikingdoms.state import State

_SHARPNESS = 1.5
"""A lead wins more often than coin-toss raids would say. `tools.fit_chances` refits it."""


def estimate(state: State) -> Sequence[float]:
    red = sharpened(_once_quiet(state))
    return red, 1 - red


def quiet_chance(state: State) -> float:
    """Sees a raid that cannot be stopped, which would take the search one more turn."""
    waiting = 1 - state.decision.seat
    if raiding_moves(state.board, waiting) and is_unstoppable(state, waiting):
        return stakes(state)[waiting]
    return evaluate(state)


def _once_quiet(state: State) -> float:
    """Seat 0's chance, after any raid that is under way or compulsory."""
    if not state.stack:
        return 1.0 - state.winners[0] if state.winners else DRAW
    if is_quiet(state):
        return quiet_chance(state)
    best = min if state.decision.seat else max
    return best(_once_quiet(preview(state, move)) for move in main_choices(state))


def sharpened(value: float) -> float:
    chance = max(0.0, min(value, 1.0))
    wins, losses = math.pow(chance, _SHARPNESS), math.pow(1 - chance, _SHARPNESS)
    return wins / (wins + losses)
