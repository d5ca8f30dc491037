"""Whether some moves showed a person anything that they could not have known before."""

import random
from collections.abc import Collection
from typing import Any

from vikinglib.engine.context import Recorder
from vikinglib.engine.game import Game
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.view import View
from widgets.table.drawing import drawing_for

AnyGame = Game[Any, Any]
_WORLDS = 300
"""A difference that one world in twenty shows is missed about once in five million times."""


def imagined(game: AnyGame, view: View[Any], seed: int) -> AnyGame:
    """A game that `view` could be of, with other secrets and other luck to come."""
    return Game(game.ruleset, game.setup, Recorder(seed), view.sample(random.Random(seed)))


def has_revealed(earlier: AnyGame, now: AnyGame, seat: int | None, people: Collection[int]) -> bool:
    """Replays the moves in worlds that `seat` could not tell from `earlier`.

    Nothing was revealed if all of them end in the view and the log that it has now. So the answer
    follows from what that seat has seen, and tells nothing more. None is the onlookers.
    """
    moves = now.history[len(earlier.history) :]
    positions = [now.after(made) for made in range(len(earlier.history), len(now.history))]
    movers, has_secrets = [each.to_move for each in positions], now.ruleset.has_secrets
    if has_secrets and any(
        position.to_move not in people and _had_a_chance_to_react(position.view(), move)
        for position, move in zip(positions, moves, strict=True)
    ):
        return True  # even a pass says something, and of a card so rare that samples could miss it
    before = earlier.view(seat)
    seen = now.view(seat), now.log(seat)[len(earlier.log(seat)) :]

    def ends_alike(world: AnyGame, first: str, rng: random.Random) -> bool:
        for mover, move in zip(movers, (first, *moves[1:]), strict=True):
            legal = world.legal_moves()
            if world.to_move != mover:
                return False
            if has_secrets and mover not in people:
                move = rng.choice(legal)  # what a bot chooses speaks of what it holds
            if move not in legal:
                return False
            world.play(move)
        return (world.view(seat), world.log(seat)) == seen

    for seed in range(_WORLDS):
        world = imagined(earlier, before, seed)
        # Onlookers do not know the move itself, so any that looks the same to them will do.
        firsts = [moves[0], *(world.legal_moves() if seat is None else ())]
        if not any(ends_alike(world.copy(), first, random.Random(seed)) for first in firsts):
            return True
    return False


def _had_a_chance_to_react(public: View[Any], move: str) -> bool:
    is_optional = move == PASS or isinstance(public.decision, Window)
    return is_optional and drawing_for(public.game).passing_tells(public)
