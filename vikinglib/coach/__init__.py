"""The bots as teachers: hints with reasons, reviews of games, and puzzles."""

from collections.abc import Sequence
from typing import Any

from vikinglib.coach.attempts import Attempt
from vikinglib.coach.hints import Hint, find_hint
from vikinglib.coach.puzzles import find_puzzle
from vikinglib.coach.reviews import Review, make_review
from vikinglib.engine.game import Game
from vikinglib.engine.view import View
from vikinglib.engine.work import finish

__all__ = ["hint", "puzzle", "review"]


def hint(view: View[Any], names: Sequence[str] | None = None) -> Hint:
    """A `.move` and a `.reason` for the seat whose view this is."""
    return finish(find_hint(view, names))


def review(game: Game[Any, Any], seat: int, names: Sequence[str] | None = None) -> Review:
    """The winning `.chances` move by move, and the seat's three `.costliest` decisions."""
    return finish(make_review(game, seat, names))


def puzzle(code: str, names: Sequence[str] | None = None) -> Attempt:
    """A fresh try at the puzzle with this code: read its `.task`, and `.play` a move."""
    return Attempt(finish(find_puzzle(code)), names)
