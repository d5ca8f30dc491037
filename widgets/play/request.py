"""The set-up that a notebook asks `Play` for."""

import json
from hashlib import sha256

from vikinglib import registry
from vikinglib.engine.options import read_options
from vikinglib.match.sitting import AnyGame
from widgets.table.looks import Deal, looks


class Request:
    """Bad arguments are refused at once, whether or not there is a game to resume."""

    def __init__(self, game: str, players: int | None, options: dict[str, object]) -> None:
        ruleset = registry.ruleset(game)
        self._players, self._options = players, read_options(ruleset.options, options)
        ruleset.read_players(players, self._options)
        is_asked = players is not None or bool(options)
        self.deal = Deal(players, options) if is_asked else looks(game).first_deal
        text = json.dumps([players, self._options], sort_keys=True)
        self.id = sha256(text.encode()).hexdigest()[:16] if is_asked else ""
        """Empty if nothing was asked for."""

    def allows(self, game: AnyGame) -> bool:
        fits = self._players in (None, game.players) and game.setup.options == self._options
        return fits or not self.id
