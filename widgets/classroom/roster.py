"""How a class is doing, for the teacher's page and for CSV."""

from collections import Counter
from typing import NamedTuple

from vikinglib import registry
from vikinglib.engine.tables import write_table
from widgets.classroom.records import Pupil, Records
from widgets.content.pages import lessons_of
from widgets.learn.progress import Progress, progress_in
from widgets.learn.syllabus import syllabus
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
)


class Line(NamedTuple):
    pupil: Pupil
    progress: Progress
    misses: Counter[str]
    votes: list[bool]


def roster(records: Records, class_id: int, game: str) -> list[Line]:
    lines = []
    for pupil in sorted(records.pupils(class_id), key=lambda pupil: pupil.nickname.casefold()):
        reader = Host(MemoryStore(records.stored(pupil.id, "%learn:%")))
        misses, votes = records.misses(pupil.id, game), records.vote_results(pupil.id, game)
        lines.append(Line(pupil, progress_in(reader, game), misses, votes))
    return lines


def sentence(game: str, rule: str) -> str:
    rules = registry.ruleset(game).rules
    return str(rules[rule]) if rule in rules else rule


def to_csv(records: Records, class_id: int) -> str:
    """A row for each pupil in each game that the class has worked on."""
    rows: list[tuple[object, ...]] = []
    for game in registry.GAMES:
        lines = roster(records, class_id, game)
        if not any(line.progress.solved or line.misses or line.votes for line in lines):
            continue
        tasks = {
            (lesson, task) for lesson in lessons_of(game) for task in syllabus(game, lesson).tasks
        }
        for pupil, progress, misses, votes in lines:
            worst = "".join(sentence(game, rule) for rule, _ in misses.most_common(1))
            done = sum(task in progress.solved.get(lesson, ()) for lesson, task in tasks)
            work = (done, len(tasks), misses.total(), worst, len(votes), sum(votes))
            rows.append((pupil.nickname, registry.TITLES[game], *work))
    idle = [(pupil.nickname, *[""] * (len(_COLUMNS) - 1)) for pupil in records.pupils(class_id)]
    return write_table(_COLUMNS, rows or idle)
