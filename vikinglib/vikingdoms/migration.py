"""The rules of save version 1, under which puzzle codes are played out."""

from vikinglib.engine.migration import Migration
from vikinglib.engine.steps import PASS
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import Turn, raids_open


class OldTurn(Turn):
    """Freya's owner could not pass while a move would lead a raid."""

    def moves(self, state: State) -> list[str]:
        moves = super().moves(state)
        return moves[:-1] if moves[-1] == PASS and raids_open(state, self.seat) else moves


MIGRATION: Migration[State] = Migration({Turn: OldTurn})
