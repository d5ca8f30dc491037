"""The games that a visitor keeps, a record each, and which of them is on the table."""

import re
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from hashlib import sha256
from typing import TypeVar

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import read_text
from vikinglib.match.sitting import Sitting
from widgets.play.labels import PLAYERS, status_label
from widgets.table.setups import setup_label
from widgets.ui.disk import data_folder
from widgets.ui.host import Host, Record

T = TypeVar("T")
MOST_GAMES = 200
_VERSION = 1


@dataclass(frozen=True)
class KeptGame:
    """A save, and enough public facts about it to list it without a replay."""

    id: str
    save: str
    seats: list[str]
    setup: str
    status: str
    started: str
    played: str
    """Dates are ISO text, and empty for a game from a version that kept none."""

    @classmethod
    def read(cls, record: Record) -> "KeptGame":
        seats = [seat for seat in record["seats"] if PLAYERS[seat]]
        texts = {n: str(record[n]) for n in ("id", "save", "setup", "status", "started", "played")}
        kept = cls(seats=seats, **texts)
        for date in filter(None, (kept.started, kept.played)):
            datetime.fromisoformat(date)
        return kept

    @property
    def recency(self) -> float:
        return datetime.fromisoformat(self.played).timestamp() if self.played else 0.0


def new_id() -> str:
    return secrets.token_hex(8)


class KeptGames:
    def __init__(self, host: Host, game_name: str) -> None:
        self._host, self._game_name = host, game_name

    def key(self, id: str) -> str:
        return f"game:{self._game_name}:{id}"

    def find(self, id: str) -> KeptGame | None:
        return self._recall(self.key(id), KeptGame.read)

    def all(self) -> list[KeptGame]:
        """The latest played comes first."""
        found = (self._recall(key, KeptGame.read) for key in self._keys())
        return sorted(filter(None, found), key=lambda kept: kept.recency, reverse=True)

    def latest(self) -> tuple[str, Sitting] | None:
        """The game last on the table, or else the latest played that opens, with its id."""
        if (id := self.on_table()) and (sitting := self.open(id)):
            return id, sitting
        return next(((g.id, sitting) for g in self.all() if (sitting := self.open(g.id))), None)

    def _keys(self) -> list[str]:
        return self._host.keys(self.key(""))

    def open(self, id: str) -> Sitting | None:
        def replay(record: Record) -> Sitting:
            return Sitting.from_text(KeptGame.read(record).save, self._game_name)

        return self._recall(self.key(id), replay)

    def _recall(self, key: str, read: Callable[[Record], T]) -> T | None:
        return self._host.recall(key, _VERSION, read, self._keep_both)

    def _keep_both(self, record: Record, other: Record) -> Record:
        """Two courses of one game cannot be merged, so the other becomes a game of its own."""
        if other["save"] != record["save"] and not self.find(id := _id_of(other["save"])):
            self.put(replace(KeptGame.read(other), id=id))
        return record

    def check_room(self) -> None:
        if len(self._keys()) >= MOST_GAMES:
            raise InputError(f"{MOST_GAMES} games is the most kept. Delete one in “My games”.")

    def write(self, id: str, sitting: Sitting) -> None:
        """An unchanged game is left alone, or two tabs would chase each other's dates."""
        old, now = self.find(id), self._host.now().isoformat()
        new = _described(id, sitting, old.started if old else now, now)
        if not old or old.save != new.save:
            self.put(new)

    def put(self, kept: KeptGame) -> None:
        self._host.remember(self.key(kept.id), _VERSION, asdict(kept))

    def delete(self, id: str) -> None:
        self._host.forget(self.key(id))

    def on_table(self, request: str = "") -> str | None:
        """The game last on any table, or on one that was opened with this request."""
        key = self._table_key(request)
        return self._host.recall(
            key, _VERSION, lambda found: str(found["id"]), lambda ours, _: ours
        )

    def put_on_table(self, id: str, request: str = "") -> None:
        for key in {self._table_key(""), self._table_key(request)}:
            self._host.remember(key, _VERSION, {"id": id})

    def _table_key(self, request: str) -> str:
        return f"on-table:{self._game_name}" + f":{request}" * bool(request)

    def migrate(self) -> None:
        """Take in the one game that release 0.1 kept."""
        self._host.migrate(f"play:{self._game_name}", 1, self._take)

    def _take(self, record: Record) -> None:
        text = record["save"] if "save" in record else _autosave(record["token"])
        sitting = Sitting.from_text(text, self._game_name)
        id = _id_of(text)
        if not self.find(id):
            self.put(_described(id, sitting, "", ""))
        if not self.on_table():
            self.put_on_table(id)


class InRecords:
    """A match's store among a visitor's games. A first deal enters it once a person has moved."""

    def __init__(self, games: KeptGames, id: str) -> None:
        self._games, self.id = games, id
        self._known = self._stored()

    def _stored(self) -> str | None:
        return kept.save if (kept := self._games.find(self.id)) else None

    @property
    def is_kept(self) -> bool:
        return self._known is not None

    def newer(self, than: int) -> Sitting | None:
        if self._stored() == self._known or not (sitting := self._games.open(self.id)):
            return None
        self._known = self._stored()
        return replace(sitting, revision=than + 1, asked_at=than + 1, acted_at=than + 1)

    def append(self, sitting: Sitting) -> bool:
        if self._stored() != self._known:
            return False
        if self.is_kept or sitting.acted_at:
            self._games.write(self.id, sitting)
            self._known = self._stored()
        return True


def _id_of(save: str) -> str:
    return sha256(save.encode()).hexdigest()[:16]


def _described(id: str, sitting: Sitting, started: str, played: str) -> KeptGame:
    seats, game = list(map(str, sitting.seats)), sitting.game
    labels = setup_label(game.ruleset, game.setup.options), status_label(game)
    return KeptGame(id, sitting.to_text(), seats, *labels, started, played)


def _autosave(token: str) -> str:
    if not re.fullmatch("[0-9a-f]{32}", token):
        raise InputError("It is damaged.")
    path = data_folder() / "autosaves" / f"{token}.json"
    if not path.is_file():
        raise InputError("Its file is missing from the autosaves folder.")
    return read_text(path)
