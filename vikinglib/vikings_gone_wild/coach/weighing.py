"""What each move leaves of a seat's chances, found by playing the rest of the turn out."""

import math
import random
from collections.abc import Sequence
from typing import Any

from vikinglib.engine.context import Context
from vikinglib.engine.steps import Decision, Step
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.vikings_gone_wild.bots.strategy import best_purchase, choose
from vikinglib.vikings_gone_wild.coach import features
from vikinglib.vikings_gone_wild.coach.chances import estimate
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.expansions.draft import Draft
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import BeginTurn, DrawHands, Keep, NextRound, Turn
from vikinglib.vikings_gone_wild.views import Facts

_MOVES_A_MILLISECOND = 4
"""Divided by the players, as each rival's village is more for the bot to think about."""
_MOVES_AN_ESTIMATE = 2
_LONG_LOOK_FROM = 100
_PURCHASES = ("buy", "build", "upgrade")
_AS_GOOD = 0.01
"""A purchase this near to the best move is shown in its place."""


def _horizon(state: State) -> tuple[type[Step[Any]], ...]:
    """The steps that a playout stops at. It goes no further than needed, as draws add noise."""
    if isinstance(state.decision, Keep):
        return (BeginTurn,)
    if isinstance(state.decision, Draft):
        return (Draft, DrawHands)
    if ragnarok.ARMY in state.rows:
        is_last_to_play = sum(isinstance(step, Turn) for step in state.stack) <= 1
        return (ragnarok.March, NextRound) if is_last_to_play else (BeginTurn,)
    return (BeginTurn, NextRound) if features.rounds_to_come(state) else (NextRound,)


class _Playouts:
    """The hard bot plays every seat on. Work is counted in its moves."""

    def __init__(self, view: View[Facts], rng: random.Random) -> None:
        self._view, self._rng = view, rng
        self.work = 0

    def in_one_world(self, moves: Sequence[str]) -> Work[dict[str, float]]:
        world, luck, found = self._view.sample(self._rng), self._rng.getrandbits(32), {}
        for move in moves:
            found[move] = yield from self._chance(world.copy(), move, random.Random(luck))
        return found

    def _chance(self, state: State, move: str, rng: random.Random) -> Work[float]:
        context, horizon, stack = Context(rng), _horizon(state), state.stack
        decision = state.decision
        stack.pop()
        decision.apply(state, move, context)
        while stack and not isinstance(step := stack[-1], horizon):
            if isinstance(step, Decision):
                moves = step.moves(state)
                move = choose("hard", state, moves, rng) if moves[1:] else moves[0]
                stack.pop()
                step.apply(state, move, context)
                self.work += 1
                yield
            else:
                stack.pop().run(state, context)
        self.work += _MOVES_AN_ESTIMATE
        yield
        return estimate(state)[decision.seat] if stack else float(decision.seat in state.winners)


def _other_purchase(view: View[Facts], state: State, moves: Sequence[str]) -> list[str]:
    """What the hard bot would buy instead of the first of `moves`, if that is a purchase."""
    if not (isinstance(view.decision, Turn) and moves[0].startswith(_PURCHASES)):
        return []
    purchase = best_purchase(state, view.moves)
    return [purchase] if purchase and purchase != moves[0] else []


def weigh(
    view: View[Facts], moves: Sequence[str], effort: int, rng: random.Random
) -> Work[dict[str, float]]:
    """Weighs `moves` beside the hard bot's, all in the same hands and shuffles.

    The bot plays on after each, so a purchase that only the estimate likes would make every
    harmless move before it look like a mistake. Only a purchase is weighed beside another, then:
    "attack first" is no lesson for a player who bought the wrong thing and attacked next.
    """
    playouts, allowance = (
        _Playouts(view, rng),
        effort * _MOVES_A_MILLISECOND // max(2, view.players),
    )
    state = view.sample(rng)
    instead = _other_purchase(view, state, moves) if effort >= _LONG_LOOK_FROM else []
    totals = dict.fromkeys([*moves, choose("hard", state, view.moves, rng), *instead], 0.0)
    yield
    if len(totals) == 1 and effort < _LONG_LOOK_FROM:  # a glance finds nothing to compare
        return dict.fromkeys(totals, estimate(state)[state.decision.seat])
    worlds = 0
    while not worlds or playouts.work < allowance:
        for move, chance in (yield from playouts.in_one_world(list(totals))).items():
            totals[move] += chance
        worlds += 1
    chances = {move: min(1.0, total / worlds) for move, total in totals.items()}
    for purchase in instead:
        if chances[moves[0]] < chances[purchase] >= max(chances.values()) - _AS_GOOD:
            just_under = math.nextafter(chances[purchase], 0)
            chances = {m: c if m == purchase else min(c, just_under) for m, c in chances.items()}
    return chances
