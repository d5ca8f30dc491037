"""A learner's progress in one game."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any

from widgets.learn.belonging import by_lesson
from widgets.ui.host import Host

_VERSION = 2
_MOST_MISSES = 3  # so that a rough start is soon worked off


@dataclass
class Progress:
    solved: dict[str, list[str]] = field(default_factory=dict)
    """The names of the tasks done in each of the game's lessons."""
    missed: dict[str, int] = field(default_factory=dict)
    """By rule id, the misses that a drill has not yet made good."""
    places: dict[str, str] = field(default_factory=dict)
    """The step reached in each of the game's lessons."""
    drilled: dict[str, int] = field(default_factory=dict)
    """By "lesson/drill", the tasks that were right first time."""
    latest: tuple[float, str] = (0, "")
    """When the learner last worked at a lesson, as a timestamp, and at which."""

    def solved_in(self, lesson: str) -> set[str]:
        return set(self.solved.get(lesson, ()))

    def solve(self, lesson: str, task: str) -> None:
        if task not in self.solved_in(lesson):
            self.solved.setdefault(lesson, []).append(task)

    def miss(self, rule: str) -> None:
        self.missed[rule] = min(self.missed.get(rule, 0) + 1, _MOST_MISSES)

    def make_good(self, rule: str) -> None:
        if (left := self.missed.pop(rule, 0) - 1) > 0:
            self.missed[rule] = left


def _read(game: str, record: dict[str, Any]) -> Progress:
    missed = {rule: int(count) for rule, count in record["missed"].items()}
    places = {lesson: str(place) for lesson, place in record["places"].items()}
    solved = record["solved"]
    if record["version"] == 1:
        solved = by_lesson(game, map(str, solved), places)
    solved = {lesson: list(map(str, tasks)) for lesson, tasks in solved.items()}
    drilled = {drill: int(count) for drill, count in record.get("drilled", {}).items()}
    when, lesson = record.get("latest", (0, ""))
    return Progress(solved, missed, places, drilled, (float(when), str(lesson)))


def _merge(game: str, record: dict[str, Any], stray: dict[str, Any]) -> dict[str, Any]:
    progress, other = _read(game, record), _read(game, stray)
    for lesson, tasks in other.solved.items():
        for task in tasks:
            progress.solve(lesson, task)
    for rule, count in other.missed.items():
        progress.missed[rule] = max(count, progress.missed.get(rule, 0))
    for drill, count in other.drilled.items():
        progress.drilled[drill] = max(count, progress.drilled.get(drill, 0))
    progress.latest = max(progress.latest, other.latest)
    progress.places = other.places | progress.places
    return {"version": _VERSION, **asdict(progress)}


def key_of(game: str) -> str:
    return f"learn:{game}"


def progress_in(host: Host, game: str) -> Progress:
    read, merge = partial(_read, game), partial(_merge, game)
    return host.recall(key_of(game), _VERSION, read, merge) or Progress()


def record_miss(host: Host, game: str, rule: str) -> None:
    """For the class's tally, and for the learner's drills and puzzles."""
    with updating(host, game) as progress:
        progress.miss(rule)
    host.note_miss(game, rule)


@contextmanager
def updating(host: Host, game: str, lesson: str = "") -> Iterator[Progress]:
    """`lesson` is the one being worked at, if any."""
    progress = progress_in(host, game)
    if lesson:
        progress.latest = host.now().timestamp(), lesson
    yield progress
    host.remember(key_of(game), _VERSION, asdict(progress))
