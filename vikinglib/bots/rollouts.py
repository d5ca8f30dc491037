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
            world, luck = view.sample(rng), rng.getrandbits(32)
            values = {}
            for candidate in totals:
                state, dice = world.copy(), random.Random(luck)
                context = Context(dice)
                move: str | None = candidate
                while move is not None:
                    advance(state, move, context)
                    if budget.spend():
                        yield
                    if budget.is_spent:
                        return max(totals, key=totals.__getitem__)
                    move = policy(state, dice) if state.stack else None
                values[candidate] = evaluate(state)
            totals = {move: total + values[move] for move, total in totals.items()}
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))
