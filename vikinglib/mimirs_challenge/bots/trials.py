"""Realms as they stood at the treasure phase of whole games, for the question "what if?"."""

from collections.abc import Iterator, Sequence
from typing import Any

from vikinglib.bots import Bot
from vikinglib.engine.game import Game
from vikinglib.mimirs_challenge.game import RULESET
from vikinglib.mimirs_challenge.majority import pickers
from vikinglib.mimirs_challenge.state import SHARING


def haul(vikings: Sequence[int], points: Sequence[int]) -> int:
    """What the first of `vikings` takes from treasures of these points, if all take the richest.

    The rest are the rivals. The first is last in turn order, so a tie never flatters it.
    """
    order = [*range(1, len(vikings)), 0]
    return _haul(vikings, order, points, 0)


def _haul(vikings: Sequence[int], order: Sequence[int], points: Sequence[int], seat: int) -> int:
    picks = zip(pickers(vikings, order, len(points)), sorted(points, reverse=True), strict=False)
    return dict(picks).get(seat, 0)


def stands(seed: int, players: int, level: str = "random") -> Iterator[dict[str, Any]]:
    """One game between bots: a row for each player with 2 or more Vikings in a realm."""
    game, bot, seen = Game.new(RULESET, players, seed), Bot(level, seed), set()
    while (mover := game.to_move) is not None:
        state = game.state
        if state.phase == SHARING and state.round not in seen:
            seen.add(state.round)
            for realm, treasures in state.treasures.items():
                points = [treasure.points for treasure in treasures]
                yield from _what_if(state.strengths(realm), state.order, points)
        game.play(bot.choose(game.view(mover)))


def _what_if(
    vikings: list[int], order: Sequence[int], points: list[int]
) -> Iterator[dict[str, Any]]:
    for seat, count in enumerate(vikings):
        if count > 1 and points:
            fewer = [*vikings[:seat], count - 1, *vikings[seat + 1 :]]
            yield {
                "players": len(vikings),
                "treasures": len(points),
                "tied": vikings.count(count) > 1,
                "gain": _haul(fewer, order, points, seat) - _haul(vikings, order, points, seat),
            }
