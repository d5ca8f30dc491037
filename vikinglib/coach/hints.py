"""A move and the reason for it, from one seat's view alone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from vikinglib.bots import Bot
from vikinglib.coach.base import coach_for
from vikinglib.engine.context import default_names, named
from vikinglib.engine.view import View
from vikinglib.engine.work import Work


class Hint(NamedTuple):
    move: str
    reason: str


def find_hint(view: View[Any], names: Sequence[str] | None = None) -> Work[Hint]:
    """The hard bot's move. It is seeded, so asking twice gives the same advice."""
    move = yield from Bot("hard", seed=0).think(view)
    return Hint(move, reason_for(view, move, names))


def reason_for(view: View[Any], move: str, names: Sequence[str] | None = None) -> str:
    if len(view.moves) == 1:
        return f"It is your only move. {view.ruleset.rules[view.rules[0]]}"
    return named(coach_for(view.game).reason(view, move), names or default_names(view.players))
