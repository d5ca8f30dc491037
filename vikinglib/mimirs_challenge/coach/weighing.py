"""The chance to win that each move leaves, over guesses at the hidden pieces and cards."""

import random
from collections.abc import Sequence
from statistics import fmean

from vikinglib.bots.budget import Budget
from vikinglib.bots.shares import shares
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.mimirs_challenge.bots import lookahead, placing, valuation
from vikinglib.mimirs_challenge.bots.rules_of_thumb import Habits
from vikinglib.mimirs_challenge.components import ELITES, ESSENCES, ROUNDS
from vikinglib.mimirs_challenge.placement import Place, Show
from vikinglib.mimirs_challenge.state import State
from vikinglib.mimirs_challenge.views import Facts, as_known

# Divided by the square of the players, as both the ring and the queues grow with them.
_WORK_A_MILLISECOND = 400
_MILLISECONDS_A_WORLD, _MOST_WORLDS = 8, 40
# The share of a placing's apparent gain that shows in the final score.
_PLACING_TRUST = 0.45


def weigh(
    view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
) -> Work[dict[str, float]]:
    state, seat = as_known(view), view.seat or 0
    budget = Budget(effort * _WORK_A_MILLISECOND // view.players**2)
    ends: dict[str, State] = {}
    costs: dict[str, float] = {}
    if isinstance(view.decision, Place):
        gains = yield from placing.gains(view, Habits(state).rings[seat], budget, rng)
        costs = _placing_costs(gains, placing.left_to_place(state)[seat])
    elif isinstance(view.decision, Show):
        costs = {move: _cost_of_waiting(state, seat) * (move == PASS) for move in view.moves}
    else:
        ends = yield from lookahead.endings(state, moves, budget)
    found: dict[str, list[float]] = {move: [] for move in ends or costs}
    for _ in range(min(1 + effort // _MILLISECONDS_A_WORLD, _MOST_WORLDS)):
        world = view.sample(rng)
        scores, spread = valuation.scores(world), valuation.spread(world)
        for move, cost in costs.items():
            poorer = [*scores[:seat], scores[seat] - cost, *scores[seat + 1 :]]
            found[move].append(shares(poorer, spread)[seat])
        for move, end in ends.items():
            found[move].append(shares(valuation.scores(_in_world(end, world)), spread)[seat])
        yield
    return {move: fmean(each) for move, each in found.items()}


def _placing_costs(gains: dict[str, float], pieces: int) -> dict[str, float]:
    """Points lost by each move. The order of a round's best `pieces` placings is free."""

    def purpose(move: str) -> str:
        _, kind, realm = move.split()
        return kind if kind in ELITES else realm

    best = {purpose(move): gains[move] for move in sorted(gains, key=gains.__getitem__)}
    crowded_out = sorted(best.values(), reverse=True)[:pieces][-1]
    return {
        move: _PLACING_TRUST * (max(best[purpose(move)], crowded_out) - gain)
        for move, gain in gains.items()
    }


def _cost_of_waiting(state: State, seat: int) -> float:
    """An extra piece, if no later piece goes to a realm with the same essence."""
    later = placing.left_to_place(state)[seat]
    later += sum(sum(state.setting.turns(n + 1)) for n in range(state.round, ROUNDS))
    return valuation.TO_PLACE * (1 - 1 / len(ESSENCES)) ** later


def _in_world(end: State, world: State) -> State:
    """A round's end, with the cards that the view did not show."""
    end = end.copy()
    for seat, hand in enumerate(world.hands):
        end.hands[seat] = tuple(dict.fromkeys(end.hands[seat] + hand))
        if end.setting.is_easier:
            end.hands[seat] += world.deck[seat : seat + 1]
    return end
