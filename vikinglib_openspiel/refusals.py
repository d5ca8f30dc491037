"""OpenSpiel's C++ searchers crash the process on a game written in Python, so they refuse ours."""

from collections.abc import Callable
from typing import Any

import pyspiel

from vikinglib.engine.errors import InputError
from vikinglib_openspiel.states import VikingState

_SEARCHES = {
    "MCTSBot": ("mcts", "step", "step_with_policy", "mcts_search"),
    "ISMCTSBot": ("ismcts", "step", "step_with_policy", "get_policy"),
}


def guard_searchers() -> None:
    for bot, (module, *methods) in _SEARCHES.items():
        advice = f"pyspiel.{bot} cannot play this game. Use open_spiel.python.algorithms.{module}."
        searcher = getattr(pyspiel, bot)
        for method in methods:
            setattr(searcher, method, _refusing(getattr(searcher, method), advice))


def _refusing(search: Callable[[Any, Any], Any], advice: str) -> Callable[[Any, Any], Any]:
    def guarded(bot: Any, state: Any) -> Any:
        if isinstance(state, VikingState):
            raise InputError(advice)
        return search(bot, state)

    return guarded
