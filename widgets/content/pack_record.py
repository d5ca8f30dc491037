"""An owner's values as they are stored: those in use, those for Undo, and a second copy's."""

from dataclasses import dataclass, field, replace
from typing import Any

from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import OWNER, Entry, Pack, PackFormat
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

    def changed_to(self, pack: Pack) -> "PackRecord":
        if pack.own == self.pack.own:
            return self
        return PackRecord(pack, [*self.earlier, _values(self.pack)][-_UNDO_STEPS:], self.disputed)


def record_key(ruleset: Ruleset[Any, Any]) -> str:
    return f"pack:{ruleset.name}"


def recall(host: Host, ruleset: Ruleset[Any, Any]) -> PackRecord:
    packs = ruleset.packs

    def read(record: dict[str, Any]) -> PackRecord:
        earlier, disputed = (list(record.get(name, ())) for name in ("earlier", "disputed"))
        return PackRecord(pack_of(packs, record["own"]), earlier, disputed)

    def merge(record: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
        first, second = read(record), read(other)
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
    return {"own": _values(record.pack), "earlier": record.earlier, "disputed": record.disputed}
