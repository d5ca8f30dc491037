"""Links to a position or to a whole game. A set-up travels with the owner's values only."""

import json
from collections.abc import Mapping
from typing import Any

from vikinglib import registry
from vikinglib.engine import positions
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.packs import Entry, Pack
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.view import View
from vikinglib.match.sitting import Sitting
from widgets.table.drawing import Look, draw
from widgets.ui.html import address
from widgets.ui.ledger import digest
from widgets.ui.links import DAMAGED, from_fragment, to_fragment
from widgets.ui.seats import seat_names

PAGE = "shared"


def position_link(view: View[Any]) -> str:
    """It holds what this view shows, and no seed, chance result or earlier move."""
    setup = {"game": view.game, "players": view.players, "options": view.options}
    data = {**setup, **_pack_data(view.ruleset, view.pack), "position": positions.write(view)}
    try:
        read_link(fragment := to_fragment(data))
    except InputError as error:
        raise InputError("This position cannot be put in a link. Try after a move.") from error
    return address(fragment, game=view.game, page=PAGE)


def game_link(sitting: Sitting) -> str:
    """It holds all that a save does."""
    game = sitting.game
    data = {**json.loads(sitting.to_text()), **_pack_data(game.ruleset, game.setup.pack)}
    return address(to_fragment(data), game=game.name, page=PAGE)


def read_link(fragment: str) -> View[Any] | Sitting:
    data = from_fragment(fragment)
    try:
        ruleset = registry.ruleset(data["game"])
        pack = ruleset.packs.restore(Entry(*value) for value in data["pack"])
        try:
            return _read(data, ruleset, pack)
        except Exception as error:
            if data["values"] == _fingerprint(pack):
                raise
            raise InputError(
                "This link is from a vikinglib with other card values. Ask for the game as a file."
            ) from error
    except InputError:
        raise
    except Exception as error:  # a made-up position can trip any line of a game's rules
        raise InputError(DAMAGED) from error


def _read(data: Mapping[str, Any], ruleset: Ruleset[Any, Any], pack: Pack) -> View[Any] | Sitting:
    if "position" not in data:
        return Sitting.from_text(json.dumps(data), ruleset.name)
    fresh = Game.new(ruleset, data["players"], 0, pack, data["options"])
    view = positions.read(data["position"], fresh)
    draw(view, Look(seat_names(view.players)))
    return view


def _pack_data(ruleset: Ruleset[Any, Any], pack: Pack) -> dict[str, Any]:
    standard = ruleset.packs.standard.entries
    own = (entry for entry in pack if entry != standard.get((entry.component, entry.property)))
    values = [[entry.component, entry.property, entry.value, entry.origin] for entry in own]
    return {"pack": values, "values": _fingerprint(pack)}


def _fingerprint(pack: Pack) -> str:
    return digest(json.dumps(sorted([e.component, e.property, str(e.value)] for e in pack)))[:8]
