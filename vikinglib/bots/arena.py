"""Matches between bots, with seats rotated."""

import math
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from vikinglib import registry
from vikinglib.bots import Bot
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game

_Z_95 = 1.959964


class Outcome(NamedTuple):
    """One game. `winners` and `slowest` (seconds for a move) go by entrant, not by seat."""

    winners: tuple[int, ...]
    slowest: tuple[float, ...]
    moves: int


@dataclass(frozen=True)
class Match:
    game: str
    levels: Sequence[str]
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)

    def deal(self, number: int) -> Game[Any, Any]:
        """Each deal is played once from every seat, so that its luck cancels out."""
        players = len(self.levels)
        seed = self.seed * 1_000_003 + number // players
        return Game.new(registry.ruleset(self.game), players, seed, None, self.options)

    def play(self, number: int) -> Outcome:
        game = self.deal(number)
        entrant_at = [(seat + number) % game.players for seat in range(game.players)]
        bots = [
            Bot(self.levels[entrant], (self.seed * 1_000_003 + number) * 16 + entrant)
            for entrant in entrant_at
        ]
        slowest = [0.0] * game.players
        for seat, seconds in play_out(game, bots):
            slowest[entrant_at[seat]] = max(slowest[entrant_at[seat]], seconds)
        winners = tuple(sorted(entrant_at[seat] for seat in game.winners))
        return Outcome(winners, tuple(slowest), len(game.history))


def play_out(game: Game[Any, Any], bots: Sequence[Bot]) -> Iterator[tuple[int, float]]:
    """Play to the end, yielding each mover's seat and thinking time."""
    while (seat := game.to_move) is not None:
        began = time.perf_counter()
        move = bots[seat].choose(game.view(seat))
        seconds = time.perf_counter() - began
        game.play(move)
        yield seat, seconds


def confidence_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    if not 0 <= wins <= games or not games:
        raise InputError(f"Give the wins, then the games played: {wins} of {games} is no share.")
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
