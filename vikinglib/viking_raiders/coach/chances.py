"""Each seat's chance to win, for the review's chart."""

from collections.abc import Sequence

from vikinglib.viking_raiders.actions import Take
from vikinglib.viking_raiders.berserkers import MayCancel
from vikinglib.viking_raiders.bots import lookahead
from vikinglib.viking_raiders.bots.lookahead import Futures
from vikinglib.viking_raiders.bots.valuation import CHOSEN, UNSEEN, chances
from vikinglib.viking_raiders.cards import BERSERKER
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import DrawOrOffer, Offer


def estimate(state: State) -> Sequence[float]:
    """Whatever is under way is taken as done, at its odds."""
    world, decision = state.copy(), state.decision
    if isinstance(decision, DrawOrOffer | Offer):
        world.hands[decision.seat] += (CHOSEN,) if world.offering else (UNSEEN, UNSEEN)
    elif isinstance(decision, Take):
        lookahead.take_best(world, decision.seat, decision.victim, decision.count)
    found = _mean(lookahead.settled(world))
    for seat in (decision.seat, *decision.later) if isinstance(decision, MayCancel) else ():
        if BERSERKER in world.hands[seat]:
            cancelled = _mean(lookahead.settled(lookahead.without_card(world, seat, BERSERKER), 1))
            if cancelled[seat] > found[seat]:
                return cancelled
    return found


def _mean(futures: Futures) -> list[float]:
    """By seat, so the Arctic Clan's share is left out."""
    parts = [
        [odds * chance for chance in chances(world, is_mid_turn=True)[: len(world.hands)]]
        for odds, world in futures
    ]
    return [min(1.0, sum(column)) for column in zip(*parts, strict=True)]
