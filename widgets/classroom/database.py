"""The file that holds the class records. Whatever goes wrong with it is an InputError."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from vikinglib.engine.errors import InputError

_SCRIPTS = (("schema.sql",), ("tables.sql", "tries.sql"))
"""Each group brings the records up one version."""
VERSION = len(_SCRIPTS)
_PATIENCE_SECONDS = 5
_DAMAGED = "The file is damaged, and was left as it is. Restore a backup, or move it away."
_REMOVED = "The file was removed or replaced while in use. Restart the server."
_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full.",
    sqlite3.SQLITE_IOERR: "The disk is full or failing.",
    sqlite3.SQLITE_BUSY: "Another program has locked the file.",
    sqlite3.SQLITE_READONLY: "The file or its folder is read-only.",
    sqlite3.SQLITE_CANTOPEN: "The file or its folder cannot be opened.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}
CLASS_DELETED = "This class has ended: the teacher deleted it, with its work. Reload to join again."


class Database:
    """It has no write-ahead log, so that the one file is always the whole of the records."""

    def __init__(self, path: Path, prepare: bool, gathering: str) -> None:
        """To `prepare` is to make the file, or else to check all of it: the server's job."""
        self.path, self._gathering = path.absolute(), gathering
        with self._explaining():
            if prepare and not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.touch(0o600)
            self._file = path.stat()
            if prepare:
                # Closing a writer would fold a write-ahead log into a damaged file.
                has_log = Path(f"{path}-wal").exists()
                with closing(self._connect("ro" if has_log else "rw")) as connection:
                    self._check(connection)
            self._connection = self._connect("rw")
            for pragma in ("foreign_keys = ON", "synchronous = NORMAL", "secure_delete = ON"):
                self.run(f"PRAGMA {pragma}")
            if prepare:
                self._prepare()

    def _connect(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.as_uri()}?mode={mode}"
        return sqlite3.connect(address, _PATIENCE_SECONDS, isolation_level=None, uri=True)

    def _check(self, connection: sqlite3.Connection) -> None:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise self._error("They are from a newer vikinglib.")
        # SQLite's own check passes a long text whose last page is zeroed.
        zeroed = "SELECT 1 FROM stored WHERE instr(CAST(text AS BLOB), x'00')"
        if connection.execute("PRAGMA integrity_check").fetchall() != [("ok",)] or (
            version and connection.execute(zeroed).fetchall()
        ):
            raise self._error(_DAMAGED)

    def _prepare(self) -> None:
        self.run("PRAGMA journal_mode = DELETE")  # folds in the log of a file that has one
        ((version,),) = self.run("PRAGMA user_version")
        if names := [name for group in _SCRIPTS[version:] for name in group]:
            script = "".join(Path(__file__).with_name(name).read_text("utf-8") for name in names)
            self._connection.executescript(
                f"BEGIN; {script} PRAGMA user_version = {VERSION}; COMMIT;"
            )

    def run(self, sql: str, *values: object) -> list[Any]:
        with self._explaining():
            if not os.path.samestat(self._file, self.path.stat()):
                raise self._error(_REMOVED)
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of it is written or none, and nobody else writes meanwhile."""
        with self._explaining(), self._connection:
            self.run("BEGIN IMMEDIATE")
            yield

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError as error:
            raise self._error(_REMOVED) from error
        except OSError as error:
            raise self._error(f"{error.strerror}.") from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0)
            if code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
                raise InputError(CLASS_DELETED) from error
            raise self._error(_CAUSES.get(code & 0xFF, f"SQLite says: {error}.")) from error

    def _error(self, cause: str) -> InputError:
        return InputError(f"Cannot use the {self._gathering} records in {self.path}. {cause}")
