"""A game and its players in a few words."""

from vikinglib.bots import LEVELS
from vikinglib.bots.players import Player
from vikinglib.engine.text import listed
from vikinglib.match.sitting import PERSON, AnyGame
from widgets.ui.seats import seat_names

PLAYERS = {PERSON: "A person", **{level: f"{level.capitalize()} bot" for level in LEVELS}}
OVER = "Over:"


def player_label(player: Player) -> str:
    return PLAYERS[player] if isinstance(player, str) else "Your bot"


def status_label(game: AnyGame) -> str:
    names = seat_names(game.players)
    if game.to_move is not None:
        return f"{names[game.to_move]} to move"
    winners = listed(names[seat] for seat in game.winners)
    return f"{OVER} {f'{winners} won' if winners else game.ruleset.no_winner}"
