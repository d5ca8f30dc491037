"""A learner's progress in one game, kept in the browser."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

from widgets.ui.host import Host

_VERSION = 1
_MOST_MISSES = 3  # so that a rough start is soon worked off


@dataclass
class Progress:
    solved: list[str] = field(default_factory=list)
    missed: dict[str, int] = field(default_factory=dict)
    """By rule id, the misses that a drill has not yet made good."""
    places: dict[str, str] = field(default_factory=dict)
    """The step reached in each of the game's lessons."""

    def solve(self, task: str) -> None:
        if task not in self.solved:
            self.solved.append(task)

    def miss(self, rule: str) -> None:
        self.missed[rule] = min(self.missed.get(rule, 0) + 1, _MOST_MISSES)

    def make_good(self, rule: str) -> None:
        if (left := self.missed.pop(rule, 0) - 1) > 0:
            self.missed[rule] = left


def _read(record: dict[str, Any]) -> Progress:
    missed = {rule: int(count) for rule, count in record["missed"].items()}
    places = {lesson: str(place) for lesson, place in record["places"].items()}
    return Progress([str(name) for name in record["solved"]], missed, places)


def progress_in(host: Host, game: str) -> Progress:
    return host.recall(f"learn:{game}", _VERSION, _read) or Progress()


def record_miss(host: Host, game: str, rule: str) -> None:
    """For the class's tally, and for the learner's drills and puzzles."""
    host.note_miss(game, rule)
    with updating(host, game) as progress:
        progress.miss(rule)


@contextmanager
def updating(host: Host, game: str) -> Iterator[Progress]:
    progress = progress_in(host, game)
    yield progress
    host.remember(f"learn:{game}", _VERSION, asdict(progress))
