"""Monte Carlo search over worlds sampled from a view, for games with secrets or chance."""

import math
import random
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from vikinglib.bots.budget import Budget
from vikinglib.engine.context import Context
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import State, advance
from vikinglib.engine.view import View
from vikinglib.engine.work import Work

S = TypeVar("S", bound=State)


def best_by_rollouts(
    view: View[Any],
    candidates: Sequence[str],
    policy: Callable[[S, random.Random], str | None],
    evaluate: Callable[[S], float],
    budget: Budget,
    rng: random.Random,
) -> Thinking:
    """The candidate with the best mean `evaluate`, for the view's seat.

    `policy` plays every seat on from each candidate, and returns None to stop early. All
    candidates meet the same worlds and dice, and the worse half is dropped stage by stage.
    """
    totals = dict.fromkeys(candidates, 0.0)
    stages = math.ceil(math.log2(len(totals)))
    allowance = budget.left / max(stages, 1)
    for stages_left in reversed(range(stages)):
        while budget.left > stages_left * allowance:
            values = yield from _one_world(
                view, list(totals), policy, evaluate, budget, rng, stops_when_spent=True
            )
            if budget.is_spent:
                return max(totals, key=totals.__getitem__)
            totals = {move: total + values[move] for move, total in totals.items()}
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))


def mean_by_rollouts(
    view: View[Any],
    candidates: Sequence[str],
    policy: Callable[[S, random.Random], str | None],
    evaluate: Callable[[S], float],
    budget: Budget,
    rng: random.Random,
) -> Work[dict[str, float]]:
    """Each candidate's mean `evaluate`, over the same worlds and dice: at least one of them."""
    totals, worlds = dict.fromkeys(candidates, 0.0), 0
    while not (worlds and budget.is_spent):
        values = yield from _one_world(view, list(totals), policy, evaluate, budget, rng)
        totals, worlds = {move: total + values[move] for move, total in totals.items()}, worlds + 1
    return {move: total / worlds for move, total in totals.items()}


def _one_world(
    view: View[Any],
    candidates: Sequence[str],
    policy: Callable[[S, random.Random], str | None],
    evaluate: Callable[[S], float],
    budget: Budget,
    rng: random.Random,
    stops_when_spent: bool = False,
) -> Work[dict[str, float]]:
    world, luck, values = view.sample(rng), rng.getrandbits(32), dict[str, float]()
    for candidate in candidates:
        state, dice = world.copy(), random.Random(luck)
        context = Context(dice)
        move: str | None = candidate
        while move is not None:
            advance(state, move, context)
            if budget.spend():
                yield
            if stops_when_spent and budget.is_spent:
                return values
            move = policy(state, dice) if state.stack else None
        values[candidate] = evaluate(state)
    return values
