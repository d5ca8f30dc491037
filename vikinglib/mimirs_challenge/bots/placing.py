"""What each way to place a piece is likely to gain, over guesses at the rest of the placing."""

import random
from collections import Counter

from vikinglib.bots.budget import Budget
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.mimirs_challenge.bots.ring_valuation import RingValuation, weight
from vikinglib.mimirs_challenge.components import DOUBLE, ELITES, RAVEN, ROUNDS, VIKINGS
from vikinglib.mimirs_challenge.placement import Place, Placing
from vikinglib.mimirs_challenge.state import Piece, State
from vikinglib.mimirs_challenge.views import Facts

WORK_PER_WORLD = 50  # about the cost of as many moves

# An elite's gain is seen with every piece face up, but a rival's elite may still undo it.
_ELITE_TRUST = 0.8
# Before the last round, a Viking that wins nothing still stands in its realm for the next.
_LASTING_VIKING = 0.3
_DOUBLE_PRICE = 0.3


def gains(
    view: View[Facts], valuation: RingValuation, budget: Budget, rng: random.Random
) -> Work[dict[str, float]]:
    """Guess the face-down pieces, finish the placing, and try each move in that world."""
    choices = {move: move.split()[1:] for move in view.moves}
    kinds = {kind for kind, _ in choices.values()}
    lasting = _LASTING_VIKING * (view.facts.round < ROUNDS)
    totals, worlds = dict.fromkeys(choices, 0.0), 0
    while not (worlds and budget.is_spent):
        _finish_placing(view.sample(rng), valuation, rng)
        worlds += 1
        from_here = {
            (kind, realm): valuation.plan(kind, realm, may_step=False).gain
            for kind in ELITES
            if kind in kinds
            for realm in valuation.near
        }
        for move, (kind, realm) in choices.items():
            if kind in VIKINGS:
                totals[move] += valuation.change(realm, weight(valuation.seat, kind))
                totals[move] += lasting - _DOUBLE_PRICE * (kind == DOUBLE)
            else:
                reach = (realm,) if kind == RAVEN else (realm, *valuation.near[realm])
                totals[move] += _ELITE_TRUST * max(from_here[kind, each] for each in reach)
        if budget.spend(WORK_PER_WORLD):
            yield
    return {move: total / worlds for move, total in totals.items()}


def left_to_place(state: State) -> Counter[int]:
    """How many more pieces each seat's turns allow this round."""
    counts: Counter[int] = Counter()
    for step in state.stack:
        if isinstance(step, Place | Placing):
            counts[step.seat] += step.left
    return counts


def _finish_placing(world: State, valuation: RingValuation, rng: random.Random) -> None:
    """Everyone's other pieces go at random, and more often where there is more to win."""
    valuation.see(world)
    to_place = left_to_place(world)
    to_place[valuation.seat] -= 1
    ring = world.setting.ring
    lures = [1 + sum(1 + treasure.points for treasure in world.treasures[realm]) for realm in ring]
    for seat, count in to_place.items():
        kinds = world.reserves[seat][:count]  # a sampled reserve is already shuffled
        for kind, realm in zip(kinds, rng.choices(ring, lures, k=len(kinds)), strict=True):
            valuation.add(realm, Piece(seat, kind))
