"""A learner's record at one game's puzzles."""

import secrets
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
    device: str = ""
    """The name under which other devices' tallies know what was tried on this one."""
    brought: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By device, the part of `tried` and `right` that came from its backups."""

    def by_device(self) -> dict[str, tuple[int, int]]:
        tried = self.tried - sum(tried for tried, _ in self.brought.values())
        right = self.right - sum(right for _, right in self.brought.values())
        return {**self.brought, self.device: (tried, right)}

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
    counted, current = list(map(str, record["counted"])), str(record["current"])
    brought = {name: (int(a), int(b)) for name, (a, b) in record.get("brought", {}).items()}
    return Tally(tried, right, run, counted, current, str(record.get("device", "")), brought)


def _merge(record: dict[str, Any], stray: dict[str, Any]) -> dict[str, Any]:
    """Each device's latest count is taken once, however often it arrives."""
    tally, other = _read(record), _read(stray)
    other.device = other.device or _new_name()
    if not tally.tried:
        tally.run, tally.current = other.run, tally.current or other.current
    counts = tally.by_device()
    for device, count in other.by_device().items():
        counts[device] = max(count, counts.get(device, (0, 0)))
    tally.tried, tally.right = map(sum, zip(*counts.values(), strict=True))
    tally.brought = {device: count for device, count in counts.items() if device != tally.device}
    tally.counted = [code for code in other.counted if code not in tally.counted] + tally.counted
    return asdict(tally)


def _new_name() -> str:
    return secrets.token_hex(4)


def tally_in(host: Host, game: str) -> Tally:
    return host.recall(f"puzzles:{game}", _VERSION, _read, _merge) or Tally()


@contextmanager
def tallying(host: Host, game: str) -> Iterator[Tally]:
    tally = tally_in(host, game)
    tally.device = tally.device or _new_name()
    yield tally
    host.remember(f"puzzles:{game}", _VERSION, asdict(tally))
