"""Who can lead a raid, and who can be stopped."""

from vikinglib.engine.steps import preview
from vikinglib.vikingdoms.raids import Raid
from vikinglib.vikingdoms.state import Table
from vikinglib.vikingdoms.steps import Turn, raids_open


def leader(state: Table) -> int | None:
    """Who leads the raid that has just begun, if one has."""
    return state.decision.seat if state.stack and isinstance(state.decision, Raid) else None


def is_turn_of(state: Table, seat: int) -> bool:
    return bool(state.stack) and isinstance(state.decision, Turn) and state.decision.seat == seat


def can_raid(state: Table, seat: int) -> bool:
    """Whether `seat` has just begun a raid, or is to move and can."""
    return leader(state) == seat or (is_turn_of(state, seat) and bool(raids_open(state, seat)))


def defences(state: Table) -> list[str]:
    """The mover's moves that leave the opponent no raid on the next turn."""
    other = 1 - state.decision.seat
    return [m for m in state.decision.moves(state) if not can_raid(preview(state, m), other)]


def is_unstoppable(state: Table, seat: int) -> bool:
    """Whether `seat` raids by its next turn, whatever the opponent plays first."""
    if not is_turn_of(state, 1 - seat):
        return can_raid(state, seat)
    return all(can_raid(preview(state, move), seat) for move in state.decision.moves(state))
