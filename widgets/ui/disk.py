"""Records on the kernel's computer, so that they outlast an address and stay off the browser."""

import os
import re
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from vikinglib.engine.errors import InputError
from widgets.ui.stores import Change

_VERSION = 1
_SCHEMA = "CREATE TABLE IF NOT EXISTS records (key TEXT PRIMARY KEY, text TEXT NOT NULL)"


def data_folder() -> Path:
    return Path(os.environ.get("VIKINGS_DATA") or user_data_path("vikinglib", appauthor=False))


class DiskStore:
    """One SQLite file for each browser profile, or the one that VIKINGS_PROFILE names."""

    def __init__(self, profile: str) -> None:
        name = os.environ.get("VIKINGS_PROFILE") or "".join(
            re.findall(r"\A[0-9a-f]{32}\Z", profile)
        )
        self.path = data_folder() / "records" / f"{name}.sqlite" if name else None
        self._db: sqlite3.Connection | None = None
        self._edition: int | None = None

    def read(self) -> dict[str, str] | None:
        if self._db is None and not (self.path and os.access(self.path, os.F_OK)):
            return {}
        with self._using("read") as db:
            ((edition,),) = db.execute("PRAGMA data_version")
            if edition == self._edition:
                return None
            records, self._edition = dict(db.execute("SELECT key, text FROM records")), edition
            return records

    def write(self, changes: Mapping[str, Change]) -> bool:
        with self._using("written") as db, db:
            db.execute("BEGIN IMMEDIATE")
            for key, change in changes.items():
                found = db.execute("SELECT text FROM records WHERE key = ?", [key]).fetchall()
                if (found[0][0] if found else None) != change.was:
                    return False
            for key, change in changes.items():
                db.execute("DELETE FROM records WHERE key = ?", [key])
                if change.text is not None:
                    db.execute("INSERT INTO records VALUES (?, ?)", [key, change.text])
        return True

    @contextmanager
    def _using(self, verb: str) -> Iterator[sqlite3.Connection]:
        if self.path is None:
            raise InputError(
                "This browser blocks cookies and site data, so it cannot be known again."
            )
        try:
            if self._db is None:
                self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
                self._db = sqlite3.connect(self.path, isolation_level=None)
                _prepare(self._db)
            yield self._db
        except (OSError, sqlite3.Error) as error:
            if self._db:
                self._db.close()
            self._db = self._edition = None
            cause = error.strerror if isinstance(error, OSError) else error
            raise InputError(f"The file {self.path} cannot be {verb}: {cause}.") from error


def _prepare(db: sqlite3.Connection) -> None:
    ((version,),) = db.execute("PRAGMA user_version")
    if version > _VERSION:
        raise sqlite3.NotSupportedError("it is from a newer vikinglib")
    db.execute("PRAGMA synchronous = NORMAL")
    if version == 0:
        db.executescript(f"BEGIN IMMEDIATE; {_SCHEMA}; PRAGMA user_version = {_VERSION}; COMMIT;")
