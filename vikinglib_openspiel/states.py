"""A node of the game tree, as OpenSpiel's state. An action is a place in the list of moves."""

import random
from collections.abc import Callable
from typing import Any

import pyspiel

from vikinglib.engine.errors import InputError
from vikinglib_openspiel.nodes import Node

_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class VikingState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        if self.node.draw:
            return _CHANCE
        return _TERMINAL if self.node.is_over else int(self.node.state.decision.seat)

    def is_terminal(self) -> bool:
        return self.node.is_over

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.node.moves)))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self.node.draw.outcomes() if self.node.draw else ()
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _apply_action(self, action: int) -> None:
        node = self.node
        if action not in (node.draw.outcomes() if node.draw else range(len(node.moves))):
            raise InputError(f"{action} is not a legal action here.")
        self.node = node.after_outcome(action) if node.draw else node.after_move(node.moves[action])

    def _action_to_string(self, player: int, action: int) -> str:
        if player == _CHANCE:
            return f"{'roll' if self.node.draw and self.node.draw.sides else 'deal'} {action}"
        return self.node.moves[action] if 0 <= action < len(self.node.moves) else f"move {action}"

    def returns(self) -> list[float]:
        """1 for a winner and -1 for the rest, or 0 for all while nobody has won."""
        winners = self.node.state.winners if self.node.is_over else ()
        seats = range(self.node.setup.players)
        return [1.0 if seat in winners else -1.0 if winners else 0.0 for seat in seats]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "VikingState":
        if self.node.draw:
            raise InputError("A state can be resampled only when a player is to move.")
        return VikingState(self.get_game(), self.node.resampled(player, random.Random(sampler())))

    def __str__(self) -> str:
        return self.node.observation(None)


class Observer:
    """Strings only: there is no tensor."""

    tensor = None

    def __init__(self, kind: Any) -> None:
        self.dict: dict[str, Any] = {}
        self._recalls = bool(kind and kind.perfect_recall)
        self._is_public = bool(kind and kind.private_info == pyspiel.PrivateInfoType.NONE)

    def set_from(self, state: VikingState, player: int) -> None:
        pass

    def string_from(self, state: VikingState, player: int) -> str:
        seat = None if self._is_public else player
        return state.node.recollection(seat) if self._recalls else state.node.observation(seat)
