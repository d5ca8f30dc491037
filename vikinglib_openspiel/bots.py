"""Our bots, as OpenSpiel's."""

import pyspiel

import vikinglib
from vikinglib_openspiel.states import VikingState


class VikingBot(pyspiel.Bot):  # type: ignore[misc]
    """It is given the mover's view, as it is anywhere else."""

    def __init__(self, level: str = "normal", seed: int | None = None) -> None:
        super().__init__()
        self._bot = vikinglib.bot(level, seed)

    def restart_at(self, state: VikingState) -> None:
        pass

    def step(self, state: VikingState) -> int:
        return state.node.moves.index(self._bot.choose(state.node.view(state.current_player())))
