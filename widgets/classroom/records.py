"""Class records in SQLite. The server and each pupil's kernel open the same file."""

import json
import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from widgets.classroom.database import Database
from widgets.classroom.nicknames import check_nickname, nickname_key
from widgets.classroom.orders import Assignment, Question
from widgets.ui.disk import data_folder
from widgets.ui.stores import Change

MOST_NICKNAMES = 200
_CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479"  # none that a class would misread
_CODE_LENGTH = 6


class Class(NamedTuple):
    id: int
    code: str
    started: str
    assignment: Assignment | None
    question: Question | None


class Pupil(NamedTuple):
    id: int
    nickname: str
    token: str | None
    kernel: str | None


def records_file() -> Path:
    return data_folder() / "classes.sqlite"


class Records:
    gathering, leader, member = "class", "teacher", "pupil"
    """The words for who meets. A game night has others."""

    def __init__(self, path: Path | None = None, prepare: bool = True) -> None:
        """A pupil's kernel does not `prepare`: the server has made and checked the file."""
        self._db = Database(path or records_file(), prepare, self.gathering)
        self._run = self._db.run

    @property
    def database(self) -> Database:
        return self._db

    def close(self) -> None:
        self._db.close()

    def teacher_secret(self) -> str:
        self._run("INSERT OR IGNORE INTO settings VALUES ('secret', ?)", secrets.token_urlsafe(18))
        return str(self._run("SELECT value FROM settings WHERE name = 'secret'")[0][0])

    def renew_teacher_secret(self) -> str:
        self._run("INSERT OR REPLACE INTO settings VALUES ('secret', ?)", secrets.token_urlsafe(18))
        return self.teacher_secret()

    def classes(self, limit: int = -1) -> list[Class]:
        """The one in session, which is the newest unless another was resumed. Then by age."""
        resumed = "(SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'resumed')"
        sql = f"SELECT * FROM classes ORDER BY id = {resumed} DESC, id DESC LIMIT ?"
        rows = self._run(sql, limit)
        return [
            Class(
                id,
                code,
                started,
                Assignment(**json.loads(assignment)) if assignment else None,
                Question(**json.loads(question)) if question else None,
            )
            for id, code, started, assignment, question in rows
        ]

    def class_with_id(self, id: str) -> Class:
        for found in self.classes():
            if str(found.id) == id:
                return found
        raise InputError("That class has been deleted.")

    def current(self) -> Class:
        if not (newest := self.classes(1)):
            self.start_class()
        return (newest or self.classes(1))[0]

    def start_class(self) -> None:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        started = datetime.now().strftime("%Y-%m-%d %H:%M")
        self._run("INSERT INTO classes (code, started) VALUES (?, ?)", code, started)
        self._run("DELETE FROM settings WHERE name = 'resumed'")

    def resume_class(self, id: int) -> None:
        """Everyone joins afresh: their tablets may have changed hands since."""
        with self._db.transaction():
            self._run("UPDATE pupils SET token = NULL, kernel = NULL WHERE class = ?", id)
            self._run("UPDATE classes SET question = NULL WHERE id = ?", id)
            self._run("INSERT OR REPLACE INTO settings VALUES ('resumed', ?)", id)

    def delete_class(self, id: int) -> None:
        with self._db.transaction():
            if id == self.current().id:
                self.start_class()  # or an earlier class would come back into session
            self._run("DELETE FROM classes WHERE id = ?", id)

    def assign(self, assignment: Assignment) -> None:
        sql = "UPDATE classes SET assignment = ?, question = NULL WHERE id = ?"
        self._run(sql, json.dumps(asdict(assignment)), self.current().id)

    def ask(self, question: Question | None) -> None:
        text = json.dumps(asdict(question)) if question else None
        self._run("UPDATE classes SET question = ? WHERE id = ?", text, self.current().id)

    def join(self, code: str, nickname: str, token: str | None = None) -> str:
        """Admit a pupil to the class in session, and return the token for their browser.

        A browser that brings the same `token` and nickname again is admitted again.
        """
        current, nickname = self.current(), " ".join(nickname.split())
        if not secrets.compare_digest(
            "".join(code.split()).upper().encode(), current.code.encode()
        ):
            raise InputError(
                f"That is not this {self.gathering}'s code. Check it with your {self.leader}."
            )
        with self._db.transaction():
            return self._admit(current.id, nickname, token or secrets.token_urlsafe(18))

    def _admit(self, class_id: int, nickname: str, token: str) -> str:
        pupils, key = self.pupils(class_id), nickname_key(nickname)
        namesake = next((p for p in pupils if nickname_key(p.nickname) == key), None)
        if namesake is None:
            check_nickname(nickname)
        # A shared tablet may bring another pupil's token. Its spare is the same at each tap.
        spare = sha256(f"{token} {class_id} {key}".encode()).hexdigest()
        if namesake and namesake.token:
            if namesake.token in (token, spare):
                return namesake.token
            raise InputError(
                f"That nickname is taken. If it is yours, ask your {self.leader} to free it."
            )
        if self._pupils("token = ?", token):
            token = spare
        if namesake:
            self._run("UPDATE pupils SET token = ? WHERE id = ?", token, namesake.id)
        elif len(pupils) >= MOST_NICKNAMES:
            raise InputError(f"The {self.gathering} is full: it has {MOST_NICKNAMES} nicknames.")
        else:
            sql = "INSERT INTO pupils (class, nickname, token) VALUES (?, ?, ?)"
            self._run(sql, class_id, nickname, token)
        return token

    def _pupils(self, where: str, *values: object) -> list[Pupil]:
        sql = f"SELECT id, nickname, token, kernel FROM pupils WHERE {where} ORDER BY id"
        return [Pupil(*row) for row in self._run(sql, *values)]

    def pupils(self, class_id: int) -> list[Pupil]:
        return self._pupils("class = ?", class_id)

    def pupil_with_token(self, token: str) -> Pupil | None:
        """Only in the class in session."""
        return next(iter(self._pupils("token = ? AND class = ?", token, self.current().id)), None)

    def pupil_on_kernel(self, kernel: str) -> Pupil | None:
        """Only in the class in session."""
        return next(iter(self._pupils("kernel = ? AND class = ?", kernel, self.current().id)), None)

    def has_pupil(self, pupil: int) -> bool:
        return bool(self._pupils("id = ?", pupil))

    def seat(self, pupil: int, kernel: str | None) -> None:
        self._run("UPDATE pupils SET kernel = ? WHERE id = ?", kernel, pupil)

    def free_nickname(self, pupil: int) -> None:
        self._run("UPDATE pupils SET token = NULL, kernel = NULL WHERE id = ?", pupil)

    def is_called_to_table(self, pupil: int) -> bool:
        sql = (
            "SELECT 1 FROM seats JOIN tables ON id = at"
            " WHERE pupil = ? AND stage = 'playing' AND class IN classes_at_tables"
        )
        return bool(self._run(sql, pupil))

    def table_results(self, pupil: int, game: str | None = None) -> list[bool]:
        """Whether the pupil won, for each game finished at a table."""
        sql = (
            "SELECT has_won FROM seats JOIN tables ON id = at"
            " WHERE pupil = ? AND game = coalesce(?, game) AND has_won IS NOT NULL"
        )
        return [bool(has_won) for (has_won,) in self._run(sql, pupil, game)]

    def stored(self, pupil: int, like: str = "%") -> dict[str, str]:
        return dict(
            self._run("SELECT key, text FROM stored WHERE pupil = ? AND key LIKE ?", pupil, like)
        )

    def store(self, pupil: int, changes: Mapping[str, Change]) -> bool:
        """As `Store.write`."""
        with self._db.transaction():
            stored = self.stored(pupil)
            if any(stored.get(key) != change.was for key, change in changes.items()):
                return False
            for key, change in changes.items():
                self._run("DELETE FROM stored WHERE pupil = ? AND key = ?", pupil, key)
                if change.text is not None:
                    self._run("INSERT INTO stored VALUES (?, ?, ?)", pupil, key, change.text)
        return True

    def note_miss(self, pupil: int, game: str, rule: str) -> None:
        sql = (
            "INSERT INTO misses VALUES (?, ?, ?, 1)"
            " ON CONFLICT (pupil, game, rule) DO UPDATE SET times = times + 1"
        )
        self._run(sql, pupil, game, rule)

    def vote(self, pupil: int, question: Question, move: str, is_right: bool) -> None:
        sql = "INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)"
        self._run(sql, pupil, question.id, question.game, move, is_right)

    def misses(self, pupil: int, game: str) -> Counter[str]:
        sql = "SELECT rule, times FROM misses WHERE pupil = ? AND game = ?"
        return Counter(dict(self._run(sql, pupil, game)))

    def votes(self, question: Question) -> dict[int, str]:
        return dict(self._run("SELECT pupil, move FROM votes WHERE question = ?", question.id))

    def vote_results(self, pupil: int, game: str) -> list[bool]:
        sql = "SELECT is_right FROM votes WHERE pupil = ? AND game = ?"
        return [bool(is_right) for (is_right,) in self._run(sql, pupil, game)]
