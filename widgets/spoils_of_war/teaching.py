"""What the Spoils of War lessons use to set a scene and to judge it."""

from vikinglib.engine.game import Game
from vikinglib.engine.steps import PASS
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import scoring
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.state import State
from vikinglib.spoils_of_war.views import Facts

Position = Game[State, Facts]
RED, WHITE, BLUE, GREEN = range(4)


def meek(view: View[Facts]) -> str:
    """An opponent who uses no artifact, challenges any bid and bets the least."""
    return next((move for move in (PASS, "challenge") if move in view.moves), view.moves[0])


def held(game: Position, seat: int = RED) -> list[str]:
    return [card.face.name for card in game.state.stashes[seat]]


def card(game: Position, name: str) -> Card:
    """The first card of this name in any stash."""
    return next(card for _, card in game.state.owned() if card.face.name == name)


def bonus(game: Position, seat: int = RED) -> int:
    stash = (card.treasure for card in game.state.stashes[seat])
    return scoring.bonuses(scoring.counted_as(stash)).gold


def won(game: Position, seat: int = RED) -> bool:
    """Whether the seat was on the winning side of the last challenge."""
    return game.state.showdown is not None and seat in game.state.showdown.winners
