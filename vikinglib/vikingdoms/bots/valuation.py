"""What the next raid is worth, if the lead of each later one were a coin toss."""

from functools import lru_cache

from vikinglib.engine.steps import PASS, preview
from vikinglib.vikingdoms.raids import ChooseAlly, Exchange, HouseAlly, Raid
from vikinglib.vikingdoms.state import State, Territory
from vikinglib.vikingdoms.steps import Turn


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
