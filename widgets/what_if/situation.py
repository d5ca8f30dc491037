"""A situation as plain data: the form's answers, and the moves made since."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from vikinglib import registry
from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import Pack
from vikinglib.engine.text import shown
from widgets.content.pack_record import pack_of
from widgets.table.looks import looks
from widgets.ui.links import DAMAGED, from_fragment, to_fragment
from widgets.what_if.form import Form
from widgets.what_if.guide import Guide

VERSION = 1
MOST_MOVES = 200
_KIND = "what-if"


def guide_for(game: str) -> Guide:
    if (guide := looks(game).what_if) is None:
        raise InputError(f"{registry.TITLES[game]} has no “What if?” page.")
    return guide.load()


@dataclass(frozen=True)
class Situation:
    answers: Mapping[str, Any] = field(default_factory=dict)
    """Only those that were given, so that the others can follow the number of players."""
    moves: tuple[str, ...] = ()

    def to_data(self) -> dict[str, Any]:
        return {"answers": self.answers, "moves": self.moves}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Situation":
        answers, moves = data.get("answers"), data.get("moves")
        is_whole = isinstance(answers, dict) and isinstance(moves, list)
        if not is_whole or not all(isinstance(move, str) for move in data["moves"]):
            raise InputError("The situation in it is damaged.")
        if len(data["moves"]) > MOST_MOVES:
            raise InputError(f"A situation holds at most {MOST_MOVES} moves.")
        return cls(data["answers"], tuple(data["moves"]))


def write_link(game: str, form: Form, moves: tuple[str, ...]) -> str:
    """With every answer and the owner's values, so that it reads alike on any device."""
    own = [[entry.component, entry.property, entry.value] for entry in form.pack.own]
    head = {"kind": _KIND, "version": VERSION, "game": game}
    return to_fragment({**head, **Situation(form.answers, moves).to_data(), "pack": own})


def read_link(game: str, fragment: str) -> tuple[Situation, Pack]:
    data = from_fragment(fragment)
    if (data.get("kind"), data.get("game")) != (_KIND, game):
        raise InputError(f"This link holds no situation of {registry.TITLES[game]}.")
    if type(data.get("version")) is not int or not _is_pack(data.get("pack")):
        raise InputError(DAMAGED)
    if data["version"] > VERSION:
        raise InputError("This link is from a newer vikinglib. Upgrade to open it.")
    situation, pack = Situation.from_data(data), pack_of(registry.ruleset(game).packs, data["pack"])
    guide_for(game).ask(form := Form(situation.answers, pack))
    for name, answer in situation.answers.items():
        if name not in form.fields or not form.fields[name].fits(answer):
            raise InputError(f"This link cannot be opened: its {shown(name)} is {shown(answer)}.")
    return situation, pack


def _is_pack(values: object) -> bool:
    shapes = ([str, str, int], [str, str, str])
    return isinstance(values, list) and all(
        isinstance(value, list) and [*map(type, value)] in shapes for value in values
    )
