"""Who would carry home what this round, if no piece moved again."""

from collections.abc import Callable, Sequence
from typing import Any

from vikinglib.engine.steps import Step
from vikinglib.mimirs_challenge import majority
from vikinglib.mimirs_challenge.components import Treasure
from vikinglib.mimirs_challenge.sharing import Offer, Pick
from vikinglib.mimirs_challenge.state import ACTION, PLACEMENT, Claim, State
from vikinglib.mimirs_challenge.views import Facts

Taste = Callable[[int, Treasure], float]
"""How much a seat wants a treasure."""


def likely_order(table: State | Facts) -> list[int]:
    """The places chosen so far, with everyone else in their present order."""
    others = (seat for seat in table.order if seat not in table.next_order)
    return [next(others) if s is None else s for s in table.next_order] or list(table.order)


def still_waiting(steps: Sequence[Step[Any]], realm: str) -> list[majority.Group]:
    """The rest of a realm's queue, during the treasure phase."""
    return [
        step.group if isinstance(step, Offer) else (step.seat,)
        for step in reversed(steps)
        if isinstance(step, Offer | Pick) and step.realm == realm
    ]


def pickers(state: State, realm: str) -> list[int]:
    """The seats that have yet to get a treasure there, in order."""
    if state.phase in (PLACEMENT, ACTION):
        waiting = majority.queue(state.strengths(realm), likely_order(state))
    else:
        waiting = still_waiting(state.stack, realm)
    return majority.served(waiting, len(state.treasures[realm]))


def richness(seat: int, treasure: Treasure) -> int:
    return treasure.points


def to_come(state: State, taste: Taste = richness) -> list[Claim]:
    """The picks that are still to be made, if nobody declines."""
    claims = []
    for realm in state.setting.clockwise_from(state.start):
        if left := sorted(state.treasures[realm]):
            for seat in pickers(state, realm):
                wants = [taste(seat, treasure) for treasure in left]
                claims.append(Claim(realm, seat, left.pop(wants.index(max(wants)))))
    return claims


def points(claims: Sequence[Claim], seat: int) -> int:
    return sum(claim.treasure.points for claim in claims if claim.seat == seat)
