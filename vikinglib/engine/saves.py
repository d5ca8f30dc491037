"""The save format: set-up, component values, moves as text, and chance results."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.options import read_options
from vikinglib.engine.packs import Entry
from vikinglib.engine.ruleset import Ruleset, Setup
from vikinglib.engine.tables import MAX_FILE_BYTES, read_text
from vikinglib.engine.text import parse_json

FORMAT = "vikinglib-save"
VERSION = 2
MAX_MOVES = 50_000
# More than a game adds between two calls of `has_room`, with the keys that a page writes.
_SPARE_MOVES, _SPARE_BYTES = 32, 100_000


@dataclass(frozen=True)
class Save:
    ruleset: Ruleset[Any, Any]
    setup: Setup
    seed: int
    moves: Sequence[str]
    chance: Sequence[Sequence[int]]
    old_moves: int | None = None
    """For a game begun under the rules of version 1, how many moves were made under them."""


def write(save: Save) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "game": save.ruleset.name,
        "players": save.setup.players,
        "options": save.setup.options,
        "seed": save.seed,
        "moves": save.moves,
        **({} if save.old_moves is None else {"old_moves": save.old_moves}),
        "chance": save.chance,
        "pack": [[e.component, e.property, e.value, e.origin] for e in save.setup.pack],
    }
    return json.dumps(data, separators=(",", ":"))


def has_room(save: Save) -> bool:
    """Whether it would still open after a few more moves."""
    return (
        len(save.moves) + _SPARE_MOVES <= MAX_MOVES
        and len(write(save)) + _SPARE_BYTES <= MAX_FILE_BYTES
    )


def read(text: str | bytes, find_ruleset: Callable[[str], Ruleset[Any, Any]]) -> Save:
    data = parse_json(read_text(text), "save")
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("This is not a vikinglib save.")
    version = _field(data, "version", int)
    if version > VERSION:
        raise InputError("This save is from a newer vikinglib. Upgrade to open it.")
    if version < 1:
        raise _damaged("version")
    ruleset = find_ruleset(_field(data, "game", str))
    moves = _list_of(data, "moves", lambda move: isinstance(move, str))
    if len(moves) > MAX_MOVES:
        raise InputError(f"This save is too long: the limit is {MAX_MOVES:,} moves.")
    old_moves = len(moves) if version == 1 else None
    if "old_moves" in data and not 0 <= (old_moves := _field(data, "old_moves", int)) <= len(moves):
        raise _damaged("old_moves")
    chance = _list_of(data, "chance", lambda it: type(it) is list and {*map(type, it)} <= {int})
    values = _list_of(data, "pack", _is_entry)
    given, count = _field(data, "options", dict), _field(data, "players", int)
    try:
        options = read_options(ruleset.options, given)
        players = ruleset.read_players(count, options)
        pack = ruleset.packs.restore(Entry(*value) for value in values)
    except InputError as error:
        raise InputError(f"This save cannot be used. {error}") from error
    setup, seed = Setup(players, options, pack), _field(data, "seed", int)
    return Save(ruleset, setup, seed, moves, chance, old_moves)


def _is_entry(item: object) -> bool:
    shapes = ([str, str, int, str], [str, str, str, str])
    return isinstance(item, list) and [type(part) for part in item] in shapes


def _field(data: dict[str, Any], name: str, kind: type) -> Any:
    if type(data.get(name)) is not kind:
        raise _damaged(name)
    return data[name]


def _list_of(data: dict[str, Any], name: str, is_valid: Callable[[Any], bool]) -> list[Any]:
    items: list[Any] = _field(data, name, list)
    if not all(map(is_valid, items)):
        raise _damaged(name)
    return items


def _damaged(name: str) -> InputError:
    return InputError(f'This save is damaged: its "{name}" is missing or of the wrong kind.')
