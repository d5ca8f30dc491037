"""Sealed choices: the engine asks for them in turn, and a match takes them in any order."""

from vikinglib.engine.steps import SealedChoice
from vikinglib.match.sitting import AnyGame, Sitting


def seats_asked(game: AnyGame) -> list[int]:
    """The seat to move, and those that choose at the same time."""
    seats: list[int] = []
    for step in reversed(game.state.stack):
        if not isinstance(step, SealedChoice):
            break
        seats.append(step.seat)
    return seats or ([] if game.to_move is None else [game.to_move])


def as_asked(sitting: Sitting, seat: int | None) -> AnyGame:
    """The game as if `seat` came first at its sealed choice, with its answer if it gave one."""
    game, asked = sitting.game, seats_asked(sitting.game)
    if seat not in asked[1:]:
        return game
    state = game.state.copy()
    state.stack.append(state.stack.pop(-1 - asked.index(seat)))
    scene = game.scene(state)
    return scene.then(sitting.held[seat]) if seat in sitting.held else scene


def is_same_decision(before: AnyGame, after: AnyGame) -> bool:
    """Whether nothing has happened between the two but answers to one sealed choice."""
    made = len(after.history) - len(before.history)
    return 0 <= made < len(seats_asked(before)) and after.history[: len(before.history)] == (
        before.history
    )
