"""The chance to win that each move leaves, by the hard bot's own plans."""

import random
from collections.abc import Sequence

from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.bots import planning
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, Pay
from vikinglib.viking_raiders.views import Facts

_EFFORT_FOR_A_WHOLE_PLAN, _EFFORT_FOR_EVERY_MOVE = 5, 100


def weigh(
    view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
) -> Work[dict[str, float]]:
    is_thorough = effort >= _EFFORT_FOR_EVERY_MOVE
    depth = planning.DEPTH + is_thorough - (effort < _EFFORT_FOR_A_WHOLE_PLAN)
    planner = planning.Planner(view.sample(rng), depth)
    others = view.moves if is_thorough else planner.shortlist()
    found = yield from planner.weigh(dict.fromkeys([*moves, *others]))
    best = max(found.values())
    return found | {move: best for move in moves if _can_go_back(view, move)}


def _can_go_back(view: View[Facts], move: str) -> bool:
    """Choosing cards costs nothing until they cover the bill."""
    card = move.removeprefix("spend ")
    if isinstance(view.decision, Pay) and move != CANCEL:
        return card != "rest" and not payment.covers((*view.facts.basket, card), view.decision.bill)
    return move.endswith(BY_HAND) or move == CANCEL
