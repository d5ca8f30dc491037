"""For an exercise's `wrong`: why the learner, who is Red, has missed the goal."""

from collections.abc import Callable

from vikinglib.engine.game import Game
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted
from vikinglib.vikingdoms.board import COLOURS, MOVES, SQUARES
from vikinglib.vikingdoms.coach.reasons import route
from vikinglib.vikingdoms.coach.threats import is_raid_over, telling_choices
from vikinglib.vikingdoms.raids import ChooseAlly, HouseAlly, Riot
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import raids_open
from vikinglib.vikingdoms.views import Facts
from widgets.ui.seats import seat_names

Position = Game[State, Facts]
Verdict = Callable[[Position], str]
_RED, _WHITE = 0, 1
_NAMES = seat_names(2)


def _turn(game: Position) -> str:
    move = game.history[-1]
    if move not in MOVES:
        return f"Placing a Viking on {move} was your whole turn." if move in SQUARES else ""
    _, target, lifted = MOVES[move]
    troop = game.state.raiders or game.state.board[target]
    made = f"a troop of {len(troop)} with {_NAMES[COLOURS.index(troop[-1])]} on top"
    return f"You moved {lifted} {route(move)}, which made {made}."


def turn_spent(advice: str) -> Verdict:
    """What the learner's one turn did, and then `advice`."""
    return lambda game: f"{_turn(game)} {advice}"


def raid_allowed(game: Position) -> str:
    if game.state.leader == _WHITE:
        return f"{_turn(game)} So White leads a raid."
    return f"{_turn(game)} White can still lead a raid, {route(raids_open(game.state, _WHITE)[0])}."


def _most_coins(state: State) -> int:
    if is_raid_over(state):
        return state.standing(_RED).coins
    best = max if state.decision.seat == _RED else min
    return best(_most_coins(preview(state, move)) for move in telling_choices(state))


def _last_gain(state: State) -> str:
    decision = state.decision if state.stack else None
    if isinstance(decision, HouseAlly) and decision.seat == _RED:
        return f"You chose {ALLIES[decision.ally]}."
    tile = state.territories[_RED][-1]
    if isinstance(decision, Riot | ChooseAlly):
        return f"You took {tile}."
    return f"You took {tile}, which earns no ally."


def too_few_coins(advice: str) -> Verdict:
    """The learner's last choice in a raid, the most coins that it leaves, and then `advice`."""

    def verdict(game: Position) -> str:
        coins = counted(_most_coins(game.state), "coin")
        return f"{_last_gain(game.state)} This raid now leaves you with {coins}. {advice}"

    return verdict


def riot_missed(game: Position) -> str:
    mine, theirs = game.state.territories
    if not any(move.startswith("seize") for move in game.history):
        return "You took the rioter yourself, so White has no second one, and there is no riot."
    return f"You seized {mine[-1]}, but White keeps {max(theirs, key=lambda tile: tile.coins)}."


def white_wins(advice: str) -> Verdict:
    """The tile that White was left, what White then holds, and `advice`."""

    def verdict(game: Position) -> str:
        tile, coins = game.state.territories[_WHITE][-1], game.state.standing(_WHITE).coins
        return f"White gets {tile}, has {coins} coins, and wins. {advice}"

    return verdict


def port_not_next(game: Position) -> str:
    islands = enumerate(game.state.islands, 1)
    at = next(n for n, island in islands if any(tile.building == "port" for tile in island))
    return f"Island {game.state.marker + 1} is raided next, but the port is on island {at}."
