"""What is still to come, so that no reason promises anything after the end."""

from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import State
from vikinglib.vikings_gone_wild.steps import Turn


def is_race(state: State) -> bool:
    return endgame.BONUSES in state.rows


def has_turn(state: State, seat: int) -> bool:
    """Whether the seat's turn in this round is still to come, or going on."""
    return Turn(seat) in state.stack


def is_last(state: State) -> bool:
    """Whether no round will follow, given the attack points that this turn is sure of."""
    return is_race(state) and (
        endgame.is_last_round(state)
        or any(
            clan.vp + attack_points(clan.deeds.get("damage", 0)) >= endgame.goal(state)
            for seat, clan in enumerate(state.clans)
            if has_turn(state, seat)
        )
    )


def is_out_of_danger(state: State, seat: int) -> bool:
    """Whether the game will end before any rival has another turn."""
    rivals = set(range(len(state.clans))) - set(state.side(seat))
    return is_last(state) and not any(has_turn(state, rival) for rival in rivals)
