"""What may be undone: only moves that showed nobody anything that they could not have known."""

import random
from collections.abc import Collection
from typing import Any, NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.steps import PASS, Window
from vikinglib.engine.view import View
from vikinglib.engine.work import Work
from vikinglib.match.sitting import AnyGame

_WORLDS = 300
"""A difference that one world in twenty shows is missed about once in five million times."""
_SEEN = "Going back would let you keep what you have seen since: "
_LUCK = "a draw, a roll, a peek or a reveal."
_CHOICE = "another player’s choice, or " + _LUCK
_SHOWN = "The last move showed the table something that it did not know."
_HANDED_ON = "The device has changed hands, and someone may have seen something new."


class UndoStop(InputError):
    """The message says what has been seen."""


class Witness(NamedTuple):
    """A shared device has shown `seat`'s view, and no other's, from move `since` on."""

    seat: int | None
    since: int


def check_undo(
    earlier: AnyGame, now: AnyGame, people: Collection[int], witness: Witness | None
) -> Work[None]:
    """Judged from the view on the screen, so that a refusal is no leak itself."""
    start, seat = len(earlier.history), earlier.to_move
    if now.ruleset.has_secrets and len(people) > 1:
        if witness is None or start < witness.since:
            raise UndoStop(_HANDED_ON)
        seat = witness.seat
    if (yield from has_revealed(earlier, now, seat, people)):
        seen = _SEEN + (_CHOICE if len(now.history) > start + 1 else _LUCK)
        raise UndoStop(_SHOWN if seat is None else seen)


def has_revealed(
    earlier: AnyGame, now: AnyGame, seat: int | None, people: Collection[int]
) -> Work[bool]:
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
        world = before.imagine(seed)
        # Onlookers do not know the move itself, so any that looks the same to them will do.
        firsts = [moves[0], *(world.legal_moves() if seat is None else ())]
        if not any(ends_alike(world.copy(), first, random.Random(seed)) for first in firsts):
            return True
        yield
    return False


def _had_a_chance_to_react(public: View[Any], move: str) -> bool:
    is_optional = move == PASS or isinstance(public.decision, Window)
    return is_optional and public.ruleset.passing_tells(public)
