"""A table's match in SQLite: a row for each revision, which holds only what it changed."""

import json
from typing import Any

import vikinglib
from vikinglib.match.sitting import PERSON, Sitting
from widgets.classroom.database import Database

_GROWING = ("moves", "chance")
"""The lists of a save. A row says how much of each it keeps, and what it adds."""
Record = dict[str, Any]


class MoveLog:
    """A `MatchStore`. The result is written with the last move, so that neither is kept alone."""

    def __init__(self, database: Database, table: int) -> None:
        self._database, self._table = database, table
        self._record: Record = {}

    def begin(self, sitting: Sitting) -> None:
        """Call it in the transaction that makes the table."""
        self._record = self._write(sitting)

    def read(self) -> Sitting:
        record: Record = {}
        sql = "SELECT change FROM moves WHERE at = ? ORDER BY revision"
        for (text,) in self._database.run(sql, self._table):
            change = json.loads(text)
            for name in _GROWING:
                kept, added = change.pop(name)
                record.setdefault(name, [])[kept:] = added
            record |= change
        self._record = record
        return Sitting(
            vikinglib.load(json.dumps(record)),
            record["seats"],
            record["revision"],
            record["asked_at"],
            record["acted_at"],
            dict(record["held"]),
            tuple(record["undo_for"]),
            frozenset(record["passing"]),
        )

    def newer(self, than: int) -> Sitting | None:
        return self.read() if self._latest() > than else None

    def append(self, sitting: Sitting) -> bool:
        with self._database.transaction():
            if self._latest() != sitting.revision - 1:
                return False
            record = self._write(sitting)
        self._record = record
        return True

    def _latest(self) -> int:
        sql = "SELECT coalesce(max(revision), -1) FROM moves WHERE at = ?"
        return int(self._database.run(sql, self._table)[0][0])

    def _write(self, sitting: Sitting) -> Record:
        record, old = _record_of(sitting), self._record
        change = {name: value for name, value in record.items() if old.get(name) != value}
        for name in _GROWING:
            kept = _in_common(old.get(name, []), record[name])
            change[name] = kept, record[name][kept:]
        run, text = self._database.run, json.dumps(change, separators=(",", ":"))
        run("INSERT INTO moves VALUES (?, ?, ?)", self._table, sitting.revision, text)
        for seat, player in enumerate(sitting.seats if sitting.game.is_over else ()):
            if player == PERSON:  # a game that a bot finished is not its absent owner's
                sql = "UPDATE seats SET has_won = ? WHERE at = ? AND seat = ?"
                run(sql, seat in sitting.game.winners, self._table, seat)
        return record


def _record_of(sitting: Sitting) -> Record:
    return {
        **json.loads(sitting.game.save()),
        "seats": list(sitting.seats),
        "revision": sitting.revision,
        "asked_at": sitting.asked_at,
        "acted_at": sitting.acted_at,
        "held": [list(pair) for pair in sitting.held.items()],
        "undo_for": list(sitting.undo_for),
        "passing": sorted(sitting.passing),
    }


def _in_common(old: list[Any], new: list[Any]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((n for n, (was, now) in pairs if was != now), min(len(old), len(new)))
