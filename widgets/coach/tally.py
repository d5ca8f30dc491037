"""A learner's record at one game's puzzles."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from typing import Any

from widgets.ui.host import Host

_VERSION = 1
_CODES_KEPT = 50


@dataclass
class Tally:
    tried: int = 0
    right: int = 0
    run: int = 0
    counted: list[str] = field(default_factory=list)
    """The latest codes counted: only the first try at a puzzle counts."""
    current: str = ""
    """The code of a puzzle that is not yet solved."""

    def count(self, code: str, is_right: bool) -> bool:
        """False if this puzzle has been counted already."""
        if code in self.counted:
            return False
        self.counted = [*self.counted, code][-_CODES_KEPT:]
        self.tried, self.right = self.tried + 1, self.right + is_right
        self.run = self.run + 1 if is_right else 0
        return True


def _read(record: dict[str, Any]) -> Tally:
    tried, right, run = (int(record[name]) for name in ("tried", "right", "run"))
    return Tally(tried, right, run, list(map(str, record["counted"])), str(record["current"]))


def _merge(record: dict[str, Any], other: dict[str, Any]) -> dict[str, Any]:
    sums = {name: int(record[name]) + int(other[name]) for name in ("tried", "right")}
    return {**record, **sums, "counted": [*other["counted"], *record["counted"]]}


def tally_in(host: Host, game: str) -> Tally:
    return host.recall(f"puzzles:{game}", _VERSION, _read, _merge) or Tally()


@contextmanager
def tallying(host: Host, game: str) -> Iterator[Tally]:
    tally = tally_in(host, game)
    yield tally
    host.remember(f"puzzles:{game}", _VERSION, asdict(tally))
