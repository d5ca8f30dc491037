"""The Viking Raiders coach: the hard bot's own plans, asked for chances instead of a move."""

import random
from collections.abc import Sequence

from vikinglib.coach.base import Coach
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.actions import Take
from vikinglib.viking_raiders.berserkers import MayCancel
from vikinglib.viking_raiders.bots import foresight, planning
from vikinglib.viking_raiders.bots.foresight import Futures
from vikinglib.viking_raiders.bots.valuation import CHOSEN, UNSEEN, chances
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, Pay
from vikinglib.viking_raiders.cards import BERSERKER
from vikinglib.viking_raiders.coach import puzzles, reasons
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import DrawOrOffer, Offer
from vikinglib.viking_raiders.views import Facts

_EFFORT_FOR_A_WHOLE_PLAN, _EFFORT_FOR_EVERY_MOVE = 5, 100


class VikingRaidersCoach(Coach[State, Facts]):
    themes = puzzles.THEMES

    def reason(self, view: View[Facts], move: str) -> str:
        return reasons.reason(view, move)

    def estimate(self, state: State) -> Sequence[float]:
        """Whatever is under way is taken as done, at its odds."""
        world, decision = state.copy(), state.decision
        if isinstance(decision, DrawOrOffer | Offer):
            world.hands[decision.seat] += (CHOSEN,) if world.offering else (UNSEEN, UNSEEN)
        elif isinstance(decision, Take):
            foresight.take_best(world, decision.seat, decision.victim, decision.count)
        found = _mean(foresight.settled(world))
        for seat in (decision.seat, *decision.later) if isinstance(decision, MayCancel) else ():
            if BERSERKER in world.hands[seat]:
                cancelled = _mean(
                    foresight.settled(foresight.without_card(world, seat, BERSERKER), 1)
                )
                if cancelled[seat] > found[seat]:
                    return cancelled
        return found

    def weigh(
        self, view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
    ) -> Work[dict[str, float]]:
        is_thorough = effort >= _EFFORT_FOR_EVERY_MOVE
        depth = planning.DEPTH + is_thorough - (effort < _EFFORT_FOR_A_WHOLE_PLAN)
        planner = planning.Planner(view.sample(rng), depth)
        others = view.moves if is_thorough else planner.shortlist()
        found = yield from planner.weigh(dict.fromkeys([*moves, *others]))
        best = max(found.values())
        return found | {move: best for move in moves if _can_go_back(view, move)}


def _mean(futures: Futures) -> list[float]:
    """By seat, so the Arctic Clan's share is left out."""
    parts = [
        [odds * chance for chance in chances(world, is_mid_turn=True)[: len(world.hands)]]
        for odds, world in futures
    ]
    return [min(1.0, sum(column)) for column in zip(*parts, strict=True)]


def _can_go_back(view: View[Facts], move: str) -> bool:
    """Choosing cards costs nothing until they cover the bill."""
    card = move.removeprefix("spend ")
    if isinstance(view.decision, Pay) and move != CANCEL:
        return card != "rest" and not payment.covers((*view.facts.basket, card), view.decision.bill)
    return move.endswith(BY_HAND) or move == CANCEL


COACH = VikingRaidersCoach()
