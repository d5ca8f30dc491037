"""What is certain: who can lead a raid, who can be stopped, and who wins by this raid."""

from vikinglib.engine.steps import preview
from vikinglib.vikingdoms.raids import Exchange, HouseAlly, Raid, SwapIslands
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import Turn, raids_open


def leader(state: State) -> int | None:
    """Who leads the raid that has just begun, if one has."""
    return state.decision.seat if state.stack and isinstance(state.decision, Raid) else None


def is_turn_of(state: State, seat: int) -> bool:
    return bool(state.stack) and isinstance(state.decision, Turn) and state.decision.seat == seat


def can_raid(state: State, seat: int) -> bool:
    """Whether `seat` has just begun a raid, or is to move and can."""
    return leader(state) == seat or (is_turn_of(state, seat) and bool(raids_open(state, seat)))


def defences(state: State) -> list[str]:
    """The mover's moves that leave the opponent no raid on the next turn."""
    other = 1 - state.decision.seat
    return [m for m in state.decision.moves(state) if not can_raid(preview(state, m), other)]


def is_unstoppable(state: State, seat: int) -> bool:
    """Whether `seat` raids by its next turn, whatever the opponent plays first."""
    if not is_turn_of(state, 1 - seat):
        return can_raid(state, seat)
    return all(can_raid(preview(state, move), seat) for move in state.decision.moves(state))


def is_raid_over(state: State) -> bool:
    return not state.stack or isinstance(state.decision, Turn)


def telling_choices(state: State) -> list[str]:
    """The mover's choices in a raid, or only the last where none can change who wins by it."""
    moves = state.decision.moves(state)
    return moves[-1:] if isinstance(state.decision, HouseAlly | SwapIslands | Exchange) else moves


def wins_by_this_raid(state: State, seat: int) -> bool:
    """Whether `seat` can win as the raid ends, whatever the opponent chooses in it."""
    if is_raid_over(state):
        return seat in state.winners
    holds = any if state.decision.seat == seat else all
    return holds(wins_by_this_raid(preview(state, move), seat) for move in telling_choices(state))
