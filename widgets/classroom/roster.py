"""How a class is doing, for the teacher's page and for CSV."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vikinglib import registry
from vikinglib.engine.tables import Table
from widgets.classroom.records import Pupil, Records
from widgets.content.pages import FIRST_LESSON, lessons_of
from widgets.learn.progress import Progress, progress_in
from widgets.learn.syllabus import syllabus
from widgets.learn.topics import in_words
from widgets.play.kept import KeptGames
from widgets.play.labels import OVER
from widgets.ui.host import Host
from widgets.ui.stores import MemoryStore

_COLUMNS = (
    "nickname",
    "game",
    "tasks done",
    "tasks",
    "misses",
    "most missed rule",
    "votes",
    "right votes",
    "games finished",
    "games unfinished",
    "by lesson",
)


class Line(NamedTuple):
    pupil: Pupil
    progress: Progress
    misses: Counter[str]
    votes: list[bool]
    finished: int
    unfinished: int

    def tasks_done(self, lesson: str, tasks: list[str]) -> int:
        return len(self.progress.solved_in(lesson).intersection(tasks))


@lru_cache(maxsize=128)  # the teacher's page asks every second
def _work(game: str, stored: tuple[tuple[str, str], ...]) -> tuple[Progress, int, int]:
    reader = Host(MemoryStore(dict(stored)))
    kept = KeptGames(reader, game)
    kept.migrate()
    are_over = [each.status.startswith(OVER) for each in kept.all()]
    return progress_in(reader, game), are_over.count(True), are_over.count(False)


def roster(records: Records, class_id: int, game: str) -> list[Line]:
    lines = []
    for pupil in sorted(records.pupils(class_id), key=lambda pupil: pupil.nickname.casefold()):
        stored = records.stored(pupil.id, f"%:{game}%")
        progress, finished, unfinished = _work(game, tuple(stored.items()))
        finished += len(records.table_results(pupil.id, game))
        misses, votes = records.misses(pupil.id, game), records.vote_results(pupil.id, game)
        lines.append(Line(pupil, progress, misses, votes, finished, unfinished))
    return lines


def _rows(game: str, lines: list[Line]) -> Iterator[tuple[object, ...]]:
    """Only the lessons that the class has begun count, or one finished would look half done."""
    titles = lessons_of(game)
    begun = [name for name in titles if any(line.progress.solved_in(name) for line in lines)]
    if not (begun or any(n.misses or n.votes or n.finished or n.unfinished for n in lines)):
        return
    tasks = {name: syllabus(game, name).tasks for name in begun or [FIRST_LESSON]}
    for line in lines:
        done = {name: line.tasks_done(name, tasks[name]) for name in tasks}
        yield (
            *(line.pupil.nickname, registry.TITLES[game]),
            *(sum(done.values()), sum(map(len, tasks.values()))),
            line.misses.total(),
            "".join(in_words(game, rule) for rule, _ in line.misses.most_common(1)),
            *(len(line.votes), sum(line.votes), line.finished, line.unfinished),
            "; ".join(f"{titles[name]}: {done[name]} of {len(tasks[name])}" for name in tasks),
        )


def to_table(records: Records, class_id: int) -> Table:
    """A row for each pupil in each game that the class has worked on."""
    rows = [row for game in registry.GAMES for row in _rows(game, roster(records, class_id, game))]
    idle = [(pupil.nickname, *[""] * (len(_COLUMNS) - 1)) for pupil in records.pupils(class_id)]
    return Table(_COLUMNS, rows or idle)
