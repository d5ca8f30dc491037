"""An owner's values as they are stored: those in use, those for Undo, and a second copy's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import OWNER, Entry, Pack
from vikinglib.engine.ruleset import Ruleset
from widgets.ui.host import Host

Values = list[list[Any]]
"""[component, property, value] for each value of an owner's."""

_VERSION = 1
_UNDO_STEPS = 20


@dataclass(frozen=True)
class PackRecord:
    pack: Pack
    earlier: list[Values] = field(default_factory=list)
    disputed: list[Values] = field(default_factory=list)
    """Other copies that disagree with `pack`. They wait for the owner to choose."""
    expansions: list[str] | None = None
    """Those that the owner has. None until they say."""

    def changed_to(self, pack: Pack) -> "PackRecord":
        if pack.own == self.pack.own:
            return self
        return replace(self, pack=pack, earlier=[*self.earlier, _values(self.pack)][-_UNDO_STEPS:])


def record_key(ruleset: Ruleset[Any, Any]) -> str:
    return f"pack:{ruleset.name}"


def recall(host: Host, ruleset: Ruleset[Any, Any]) -> PackRecord:
    packs = ruleset.packs

    def read(record: dict[str, Any]) -> PackRecord:
        earlier, disputed = _earlier(record), list(record.get("disputed", ()))
        owned = [*map(str, record["expansions"])] if "expansions" in record else None
        return PackRecord(pack_of(packs, record["own"]), earlier, disputed, owned)

    def merge(record: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
        first, second = read(record), read(other)
        if second.expansions:
            first = replace(
                first, expansions=sorted({*(first.expansions or ()), *second.expansions})
            )
        both = joined(packs, first.pack, other["own"])
        known = [_values(first.pack), *first.disputed]
        disputed = first.disputed + [values for values in second.disputed if values not in known]
        if set(first.pack.own) <= set(both.own):
            return _written(replace(first, disputed=disputed).changed_to(both))
        if other["own"] not in disputed:
            disputed.append(other["own"])
        return _written(replace(first, disputed=disputed))

    found = host.recall(record_key(ruleset), _VERSION, read, merge=merge)
    return found or PackRecord(packs.standard)


def remember(host: Host, ruleset: Ruleset[Any, Any], record: PackRecord) -> None:
    host.remember(record_key(ruleset), _VERSION, _written(record))


def pack_of(packs: PackFormat, values: Values) -> Pack:
    return packs.restore(Entry(name, of, value, OWNER) for name, of, value in values)


def joined(packs: PackFormat, pack: Pack, values: Values) -> Pack:
    """`pack` with another copy's values on top; that copy alone if the two cannot be one."""
    try:
        return pack_of(packs, _values(pack) + values)
    except InputError:
        return pack_of(packs, values)


def _values(pack: Pack) -> Values:
    return [[entry.component, entry.property, entry.value] for entry in pack.own]


def _written(record: PackRecord) -> dict[str, Any]:
    """Each step of Undo holds only what it drops and what it brings back: a box is large."""
    states = [*record.earlier, _values(record.pack)]
    steps = [(_less(now, was), _less(was, now)) for was, now in pairwise(states)]
    written = {"own": states[-1], "undo": steps, "disputed": record.disputed}
    return written if record.expansions is None else {**written, "expansions": record.expansions}


def _earlier(record: dict[str, Any]) -> list[Values]:
    states = [record["own"]]
    for dropped, returned in reversed(record.get("undo", ())):
        states.insert(0, [*_less(states[0], dropped), *map(list, returned)])
    return states[:-1]


def _less(values: Iterable[Sequence[Any]], others: Iterable[Sequence[Any]]) -> Values:
    unwanted = set(map(tuple, others))
    return [list(value) for value in values if tuple(value) not in unwanted]
