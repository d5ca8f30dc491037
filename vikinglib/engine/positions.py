"""A view as JSON-ready data, and back. It is made from the view alone, so it tells no more.

Steps and pieces are stored by the names of their classes and fields. Only a game's own frozen
records can be named, and building one runs no code but its constructor.
"""

import random
import sys
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from functools import cache
from typing import Any

from vikinglib.engine import news, steps
from vikinglib.engine.game import Game
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.view import View

_LARGEST_NUMBER = 10_000
_LONGEST_TEXT = 1000
_TRIAL_MOVES = 20


def write(view: View[Any]) -> dict[str, Any]:
    """A tuple is a list, and anything else that holds values is {its kind: its values}."""
    shapes: dict[type, int] = {}

    def plain(value: Any) -> Any:
        if names := _field_names(kind := type(value)):
            number = shapes.setdefault(kind, len(shapes))
            return {str(number): [plain(getattr(value, name)) for name in names[1:]]}
        if isinstance(value, Mapping):
            return {"map": plain(tuple(value.items()))}
        if isinstance(value, frozenset):
            return {"set": plain(tuple(sorted(value)))}
        return [plain(item) for item in value] if isinstance(value, tuple) else value

    parts = {name: plain(getattr(view, name)) for name in ("seat", "facts", "steps")}
    return {**parts, "shapes": [_field_names(kind) for kind in shapes]}


def read(data: dict[str, Any], fresh: Game[Any, Any]) -> View[Any]:
    """`fresh` is a new game with the same set-up. Data that is no position raises any error."""
    ruleset, blank = fresh.ruleset, fresh.view().facts
    records = _records(ruleset)
    shapes = {str(n): (records[name], names) for n, (name, *names) in enumerate(data["shapes"])}
    from_setup = {f.name: getattr(blank, f.name) for f in fields(blank) if not f.repr}

    def built(value: Any) -> Any:
        match value:
            case list():
                return tuple(map(built, value))
            case {"map": items}:
                return dict(built(items))
            case {"set": items}:
                return frozenset(built(items))
            case dict():
                ((number, items),) = value.items()
                kind, names = shapes[number]
                given = dict(zip(names, built(items), strict=True))
                return kind(**given, **(from_setup if kind is type(blank) else {}))
            case str() if len(value) <= _LONGEST_TEXT:
                return value
            case int() if abs(value) <= _LARGEST_NUMBER:
                return value
            case None:
                return value
        raise ValueError("not a value of any game")

    seat, facts, stack = (built(data[name]) for name in ("seat", "facts", "steps"))
    setup = fresh.setup
    told = View(ruleset, setup.pack, setup.players, setup.options, seat, facts, stack, (), (), ())
    return _checked(told, fresh)


def _checked(told: View[Any], fresh: Game[Any, Any]) -> View[Any]:
    """The game's own view of it, once it has been dealt and played on for a while."""
    game, rng = told.imagine(0), random.Random(0)
    view = game.view(told.seat)
    if view.is_over or (view.facts, view.steps) != (told.facts, told.steps):
        raise ValueError("no table looks like this")
    if game.ruleset.pieces(game.state) != game.ruleset.pieces(fresh.state):
        raise ValueError("these are not the pieces in the box")
    for _ in range(_TRIAL_MOVES):
        if not game.is_over:
            game.play(rng.choice(game.legal_moves()))
    return view


def _field_names(kind: Any) -> tuple[str, ...]:
    """A frozen record's own name, and then those of its fields. Nothing for any other type."""
    if issubclass(kind, Enum):
        return kind.__name__, "value"
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return kind.__name__, *kind._fields
    if hasattr(kind, "__dataclass_params__") and kind.__dataclass_params__.frozen:
        return kind.__name__, *(f.name for f in fields(kind) if f.repr and f.init)
    return ()


@cache
def _records(ruleset: Ruleset[Any, Any]) -> dict[str, Any]:
    package = type(ruleset).__module__.rpartition(".")[0] + "."
    rules = [
        module
        for name, module in list(sys.modules.items())
        if name.startswith(package)
        and name.split(".")[2] not in ("bots", "calculator", "coach", "migration")
    ]
    return {
        kind.__name__: kind
        for module in (steps, news, *rules)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and _field_names(kind)
    }
