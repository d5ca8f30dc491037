"""The part of the class records that says how each try at a task went."""

from typing import NamedTuple

from widgets.classroom.database import Database

LONGEST_ANSWER = 100
MOST_ANSWERS = 10
"""For one pupil and task. Further ones are counted, without their text."""

_TASK = "pupil = ? AND game = ? AND lesson = ? AND task = ?"


class Try(NamedTuple):
    pupil: int
    task: str
    verdict: str
    answer: str
    times: int


def note_try(db: Database, where: tuple[int, str, str, str], verdict: str, answer: str) -> None:
    """`where` is the pupil, game, lesson and task."""
    answer = "".join(c if c.isprintable() else " " for c in answer[:LONGEST_ANSWER]).strip()
    with db.transaction():
        kept = db.run(f"SELECT answer FROM tries WHERE {_TASK} AND answer != ''", *where)
        if len(kept) >= MOST_ANSWERS and (answer,) not in kept:
            answer = ""
        sql = "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, 1)"
        key = "pupil, game, lesson, task, verdict, answer"
        db.run(
            f"{sql} ON CONFLICT ({key}) DO UPDATE SET times = times + 1", *where, verdict, answer
        )


def tries(db: Database, class_id: int, game: str, lesson: str) -> list[Try]:
    """The earliest first."""
    sql = (
        "SELECT pupil, task, verdict, answer, times FROM tries JOIN pupils ON id = pupil"
        " WHERE class = ? AND game = ? AND lesson = ? ORDER BY tries.rowid"
    )
    return [Try(*row) for row in db.run(sql, class_id, game, lesson)]
