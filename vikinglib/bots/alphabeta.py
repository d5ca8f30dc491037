"""Iterative-deepening alpha-beta, for two seats and no secrets."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from vikinglib.bots.budget import Budget
from vikinglib.engine.context import Context
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.steps import BaseState, advance
from vikinglib.engine.work import Work

S = TypeVar("S", bound=BaseState)
WIN = 1_000_000.0
_ANY_WORK = 10**9


@dataclass
class AlphaBeta(Generic[S]):
    """`evaluate` scores a live state for seat 0.

    `is_quiet` says whether it can be trusted there; other states are searched on, at no depth,
    so every line of play must soon reach a quiet one.
    `replies` lists the moves worth trying below the root. `draw` is a draw's score.
    """

    evaluate: Callable[[S], float]
    is_quiet: Callable[[S], bool]
    replies: Callable[[S], list[str]]
    budget: Budget
    rng: random.Random
    draw: float = 0.0
    _refutations: Counter[str] = field(default_factory=Counter)

    def __post_init__(self) -> None:
        self._context = Context(self.rng)

    def best_move(self, state: S, max_depth: int) -> Thinking:
        sign = -1 if state.decision.seat else 1
        moves = state.decision.moves(state)
        self.rng.shuffle(moves)
        for depth in range(1, max_depth + 1):
            best = -math.inf
            for move in moves.copy():
                bounds = (best, math.inf) if sign > 0 else (-math.inf, -best)
                value = sign * (yield from self._after(state, move, depth - 1, 1, *bounds))
                if self.budget.is_spent:
                    return moves[0]
                if value > best:
                    best = value
                    moves.remove(move)
                    moves.insert(0, move)
            if abs(best) > WIN / 2:
                break
        return moves[0]

    def values(self, state: S, wanted: Sequence[str], max_depth: int) -> Work[dict[str, float]]:
        """Seat 0's score after each of `wanted` and after the best move, all at one depth."""
        sign = -1 if state.decision.seat else 1
        others = [move for move in state.decision.moves(state) if move not in wanted]
        allowed, self.budget = self.budget, Budget(_ANY_WORK)  # one depth is a must
        values: dict[str, float] = {}
        for depth in range(max_depth):
            found = {}
            for move in wanted:
                found[move] = yield from self._after(state, move, depth, 1, -math.inf, math.inf)
            best = max(sign * value for value in found.values())
            for move in sorted(others, key=values.__contains__, reverse=True):
                bounds = (best, math.inf) if sign > 0 else (-math.inf, -best)
                value = yield from self._after(state, move, depth, 1, *bounds)
                if self.budget.is_spent:
                    break
                if sign * value > best:
                    found[move], best = value, sign * value
            if self.budget.is_spent:
                break
            values, self.budget = found, allowed
        return values

    def _after(
        self, before: S, move: str, depth: int, ply: int, low: float, high: float
    ) -> Work[float]:
        """The value of `move` for seat 0, exact if it lies between `low` and `high`."""
        state = before.copy()
        advance(state, move, self._context)
        if self.budget.spend():
            yield
        if not state.stack:
            if len(state.winners) != 1:
                return self.draw
            return (WIN - ply) * (1 - 2 * state.winners[0])  # sooner wins and later losses
        if self.is_quiet(state):
            if depth <= 0:
                return self.evaluate(state)
            depth -= 1
        decision: Any = state.stack[-1]
        replies = self.replies(state)
        replies.sort(key=self._refutations.__getitem__, reverse=True)
        for reply in replies:
            value = yield from self._after(state, reply, depth, ply + 1, low, high)
            if decision.seat == 0:
                low = max(low, value)
            else:
                high = min(high, value)
            if low >= high or self.budget.is_spent:
                self._refutations[reply] += 1 << depth
                break
        return high if decision.seat else low
