"""A match at one revision: what a store keeps."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from vikinglib import registry
from vikinglib.bots import LEVELS
from vikinglib.bots.players import Player
from vikinglib.engine import saves
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.tables import read_text

PERSON = "person"
AnyGame = Game[Any, Any]


def default_seats(players: int) -> list[str]:
    return [PERSON] + ["easy"] * (players - 1)


@dataclass(frozen=True)
class Sitting:
    game: AnyGame
    seats: Sequence[Player]
    revision: int = 0
    """Counts every change. Reactions that nobody saw count too, so it never goes to a browser."""
    asked_at: int = 0
    """The revision that brought up the present decision. Sealed choices share one."""
    acted_at: int = 0
    """The revision of a person's latest move or undo."""
    held: Mapping[int, str] = field(default_factory=dict)
    """Sealed answers, by seat, that were given before the game came to ask for them."""
    undo_for: tuple[int, ...] = ()
    """The seat that has asked to take its move back, and then those that have agreed."""
    passing: frozenset[int] = frozenset()
    """The seats that pass up every chance to react until their next turn, whatever they hold."""

    def copy(self) -> Self:
        return replace(self, game=self.game.copy())

    def to_text(self) -> str:
        """An ordinary save with a "seats" list, which `vikinglib.load` ignores."""
        return json.dumps({**json.loads(self.game.save()), "seats": list(self.seats)})

    @classmethod
    def from_text(cls, save: str | bytes, game_name: str) -> Self:
        game: AnyGame = Game.resume(saves.read(save, registry.ruleset))
        if game.name != game_name:
            raise InputError(f"This is a save of {registry.TITLES[game.name]}. Open it there.")
        seats = json.loads(read_text(save)).get("seats")
        is_valid = isinstance(seats, list) and len(seats) == game.players
        if not (is_valid and all(seat in (PERSON, *LEVELS) for seat in seats)):
            seats = default_seats(game.players)
        return cls(game, seats)
