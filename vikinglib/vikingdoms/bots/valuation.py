"""What a position is worth: its next raid, with the lead of each later one as a coin toss."""

from functools import lru_cache

from vikinglib.engine.steps import PASS, preview
from vikinglib.vikingdoms.raids import ChooseAlly, Exchange, HouseAlly, Raid
from vikinglib.vikingdoms.state import State, Territory
from vikinglib.vikingdoms.steps import Turn

DRAW = 0.5

# Rough shifts in the chance of leading the next raid.
_TOP_OF_TROOP = (0.0, 0.01, 0.03, 0.05, 0.06, 0.08)
_VIKING_IN_CAMP = 0.015
_MOST_SHIFT = 0.4
# Keeps a bot fighting for coins when the stakes say that the game is decided.
_COIN = 0.004


def evaluate(state: State) -> float:
    """Roughly seat 0's chance to win."""
    shift = _VIKING_IN_CAMP * (state.camps[0] - state.camps[1])
    for troop in state.board:
        if troop:
            shift += _TOP_OF_TROOP[len(troop)] if troop[-1] == "r" else -_TOP_OF_TROOP[len(troop)]
    lead = 0.5 + max(-_MOST_SHIFT, min(shift, _MOST_SHIFT))
    if_red_leads, if_white_leads = stakes(state)
    red, white = state.territories
    coins = sum([tile.coins for tile in red]) - sum([tile.coins for tile in white])
    return lead * if_red_leads + (1 - lead) * if_white_leads + _COIN * (coins + shift)


def is_quiet(state: State) -> bool:
    decision = state.stack[-1]
    return isinstance(decision, Turn) and not decision.compulsory(state)


def main_choices(state: State) -> list[str]:
    """The legal moves, less a raid's small choices, which multiply a search for little gain."""
    decision = state.decision
    if isinstance(decision, Exchange):
        return [PASS]
    moves = decision.moves(state)
    if isinstance(decision, ChooseAlly) and "ally volund" in moves:
        return [move for move in moves if move in ("ally volund", "ally gunnar")]
    return moves[:1] if isinstance(decision, HouseAlly) else moves


def stakes(state: State) -> tuple[float, float]:
    """Seat 0's chance to win if seat 0 leads the next raid, and if seat 1 does."""
    red, white = state.territories
    return _stakes(red, white, state.allies, state.islands, state.marker, state.direction)


@lru_cache(maxsize=4096)
def _stakes(
    red: Territory,
    white: Territory,
    allies: tuple[tuple[str, str], ...],
    islands: tuple[Territory, ...],
    marker: int,
    direction: int,
) -> tuple[float, float]:
    red_leads, white_leads = (
        after_best_play(
            State([red, white], islands, marker, direction, allies=allies, stack=[Raid(leader)])
        )
        for leader in (0, 1)
    )
    return red_leads, white_leads


def after_best_play(state: State) -> float:
    """Seat 0's chance to win, once both have made the most of any raid that is under way."""
    if state.winners:
        return 1.0 - state.winners[0]
    if not state.stack or isinstance(state.decision, Turn):
        return sum(stakes(state)) / 2
    chances = [after_best_play(preview(state, move)) for move in main_choices(state)]
    return min(chances) if state.decision.seat else max(chances)
