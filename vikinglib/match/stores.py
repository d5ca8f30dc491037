"""Where a match lasts. Several `Match` objects on one store are one match."""

from typing import Protocol

from vikinglib.match.sitting import Sitting


class MatchStore(Protocol):
    """Both methods raise InputError with the cause when the store cannot be used."""

    def newer(self, than: int) -> Sitting | None:
        """The stored match, if it has changed since that revision."""
        ...

    def append(self, sitting: Sitting) -> bool:
        """Keep it, unless the store is no longer at the revision before. Then return False."""
        ...


class InMemory:
    def __init__(self) -> None:
        self._latest: Sitting | None = None

    def newer(self, than: int) -> Sitting | None:
        return self._latest.copy() if self._latest and self._latest.revision > than else None

    def append(self, sitting: Sitting) -> bool:
        if self._latest and self._latest.revision != sitting.revision - 1:
            return False
        self._latest = sitting.copy()
        return True
