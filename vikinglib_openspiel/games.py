"""Each game as OpenSpiel describes it, with its options as parameters."""

from collections.abc import Mapping
from typing import Any, ClassVar

import pyspiel

from vikinglib import new_game, registry
from vikinglib.engine.saves import MAX_MOVES
from vikinglib_openspiel.nodes import Node
from vikinglib_openspiel.states import Observer, VikingState

MOST_ACTIONS = 2048
"""A bound on the moves at one decision, and on the cards in one shuffle."""
_FEWEST_PLAYERS = 0


def _game_type(game: str) -> Any:
    ruleset, kinds = registry.ruleset(game), pyspiel.GameType
    options = {option.name: option.choices[0] for option in ruleset.options}
    return kinds(
        short_name=registry.folder(game),
        long_name=registry.TITLES[game],
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION
        if ruleset.has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,  # wins can be shared
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=ruleset.player_counts[-1],
        min_num_players=ruleset.player_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=False,
        parameter_specification={"players": _FEWEST_PLAYERS, **options},
    )


class VikingGame(pyspiel.Game):  # type: ignore[misc]
    game: ClassVar[str]

    def __init__(self, parameters: Mapping[str, Any] | None = None) -> None:
        given = dict(parameters or {})
        options = {name: value for name, value in given.items() if name != "players"}
        setup = new_game(self.game, given.get("players") or None, 0, **options).setup
        info = pyspiel.GameInfo(
            num_distinct_actions=MOST_ACTIONS,
            max_chance_outcomes=MOST_ACTIONS,
            num_players=setup.players,
            min_utility=-1.0,
            max_utility=1.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(_game_type(self.game), info, given)
        self._root = Node.root(self.game, setup)

    def new_initial_state(self) -> VikingState:
        return VikingState(self, self._root)

    def max_chance_nodes_in_history(self) -> int:
        return MAX_MOVES

    def make_py_observer(self, kind: Any = None, params: object = None) -> Observer:
        return Observer(kind)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load, (str(self),)


def _load(text: str) -> Any:
    """Unpickling this imports the package, which registers the games in a new process."""
    return pyspiel.load_game(text)


def register(game: str) -> str:
    name = registry.folder(game)
    pyspiel.register_game(_game_type(game), type(name, (VikingGame,), {"game": game}))
    return name
