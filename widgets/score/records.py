"""One record a scored game. It holds the sheet, and the history is the finished ones' results."""

import datetime
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from vikinglib.engine.errors import InputError
from widgets.score.undo import Step, read_step
from widgets.ui.host import Host
from widgets.ui.ledger import digest

MAX_RECORDS = 2000
MAX_TOTAL = 10**9
PREFIX, _VERSION = "sheet:", 1


@dataclass(frozen=True)
class Record:
    game: str
    id: str
    date: str
    order: float
    """Sorts the games of one date."""
    state: dict[str, Any] | None = None
    """The `sheet`, and what is `typed` in its boxes. Release 0.1's history kept no sheets."""
    totals: dict[str, float] = field(default_factory=dict)
    winners: Sequence[str] = ()
    """With `totals`, the sheet's result. A draft writes both afresh with each change."""
    is_finished: bool = False
    undo: Sequence[Step] = ()
    seat: int = 0
    pad: tuple[str, str] | None = None
    previous: str = ""
    """The sheet that was open before, to which Undo leads at last."""
    sources: Sequence[str] = ()
    """The fingerprints of what it was made from, so that the same again makes no double."""
    twin: str = ""
    """A game of which this sheet may be a correction, until somebody says."""

    @property
    def key(self) -> str:
        return key(self.game, self.id)

    @property
    def is_in_history(self) -> bool:
        return self.is_finished and bool(self.winners)

    @property
    def is_untouched(self) -> bool:
        return not (self.undo or self.sources or self.is_finished)


def key(game: str, id: str = "") -> str:
    return f"{PREFIX}{game}:{id}"


def fingerprint(value: object) -> str:
    return digest(json.dumps(value, sort_keys=True))[:12]


def read(data: dict[str, Any]) -> Record:
    if not all(abs(total) < MAX_TOTAL for total in data["totals"].values()):
        raise ValueError("not a total")
    state, pad = data.get("state"), data.get("pad")
    return Record(
        str(data["game"]),
        str(data["id"]),
        datetime.date.fromisoformat(data["date"]).isoformat(),
        float(data["order"]),
        state and {"typed": dict(state["typed"]), "sheet": dict(state["sheet"])},
        data["totals"],
        [str(name) for name in data.get("winners", ())],
        bool(data.get("is_finished")),
        [read_step(step) for step in data.get("undo", ())],
        max(0, int(data.get("seat", 0))),
        (str(pad[0]), str(pad[1])) if pad else None,
        str(data.get("previous", "")),
        [str(source) for source in data.get("sources", ())],
        str(data.get("twin", "")),
    )


def find(host: Host, key: str) -> Record | None:
    def keep_both(record: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
        ours, stray = read(record), read(other)
        if (ours.state, ours.totals) != (stray.state, stray.totals):
            store(host, replace(stray, id=fingerprint(other), twin=ours.id))
        return record

    return host.recall(key, _VERSION, read, keep_both)


def load(host: Host, prefix: str = PREFIX) -> list[Record]:
    found: dict[str, Record | None] = {}
    while unread := [key for key in host.keys(prefix) if key not in found]:  # a stray adds a key
        found |= {key: find(host, key) for key in unread}
    return oldest_first(filter(None, found.values()))


def oldest_first(records: Iterable[Record]) -> list[Record]:
    return sorted(records, key=lambda record: (record.date, record.order))


def store(host: Host, record: Record) -> None:
    fields = {name: value for name, value in vars(record).items() if value or name == "order"}
    host.remember(record.key, _VERSION, fields)


def require_room(host: Host) -> None:
    if len(host.keys(PREFIX)) >= MAX_RECORDS:
        raise InputError(f"The history is full at {MAX_RECORDS:,} games. Delete some first.")


def bookmark_key(game: str) -> str:
    return f"open-sheet:{game}"


def bookmark(host: Host, record: Record) -> None:
    """Make the game's calculator open on this sheet."""
    host.remember(bookmark_key(record.game), _VERSION, {"id": record.id})


def bookmarked(host: Host, game: str) -> Record | None:
    id = host.recall(bookmark_key(game), _VERSION, lambda data: str(data["id"]), lambda a, _: a)
    return find(host, key(game, id)) if id else None


def read_date(text: str) -> str:
    try:
        return datetime.date.fromisoformat(text.strip()).isoformat()
    except ValueError:
        raise InputError("Give the date as year-month-day, such as 2026-12-24.") from None
