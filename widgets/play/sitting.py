"""A game and who plays each seat, as a save file and in a few words."""

import json
from dataclasses import dataclass
from typing import Any

import vikinglib
from vikinglib import registry
from vikinglib.bots import LEVELS
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.options import Choice
from vikinglib.engine.tables import read_text
from vikinglib.engine.text import listed
from widgets.ui.seats import seat_names

PERSON = "person"
PLAYERS = {PERSON: "A person", **{level: f"{level.capitalize()} bot" for level in LEVELS}}


def default_seats(players: int) -> list[str]:
    return [PERSON] + ["easy"] * (players - 1)


def choice_label(choice: Choice) -> str:
    if isinstance(choice, bool):
        return "Yes" if choice else "No"
    return "None" if choice is None else str(choice).replace("-", " ").capitalize()


@dataclass
class Sitting:
    game: Game[Any, Any]
    seats: list[str]

    @property
    def setup(self) -> str:
        """The options that are not the usual ones."""
        chosen = self.game.setup.options
        unusual = (
            option.label if choice is True else f"{option.label}: {choice_label(choice)}"
            for option in self.game.ruleset.options
            if (choice := chosen[option.name]) != option.choices[0]
        )
        return " · ".join(unusual) or "Standard game"

    @property
    def status(self) -> str:
        game, names = self.game, seat_names(self.game.players)
        if game.to_move is not None:
            return f"{names[game.to_move]} to move"
        winners = listed(names[seat] for seat in game.winners)
        return f"Over: {f'{winners} won' if winners else game.ruleset.no_winner}"

    def to_text(self) -> str:
        """An ordinary save with a "seats" list, which `vikinglib.load` ignores."""
        return json.dumps({**json.loads(self.game.save()), "seats": self.seats})

    @classmethod
    def from_text(cls, save: str | bytes, game_name: str) -> "Sitting":
        game = vikinglib.load(save)
        if game.name != game_name:
            raise InputError(f"This is a save of {registry.TITLES[game.name]}. Open it there.")
        seats = json.loads(read_text(save)).get("seats")
        is_valid = isinstance(seats, list) and len(seats) == game.players
        if not (is_valid and all(seat in tuple(PLAYERS) for seat in seats)):
            seats = default_seats(game.players)
        return cls(game, seats)
