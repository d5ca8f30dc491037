"""Where a visitor's records last. Every tab of theirs shares one store."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol


class Change(NamedTuple):
    """One record as it was read, and as it should be. None is no record."""

    was: str | None
    text: str | None


class Store(Protocol):
    """Both methods raise InputError with the cause when the store cannot be used."""

    def read(self) -> dict[str, str] | None:
        """Every record, or None if nobody else has written since the last read."""
        ...

    def write(self, changes: Mapping[str, Change]) -> bool:
        """Make every change. If any record is no longer as it was, make none and return False."""
        ...


def apply(records: dict[str, str], key: str, text: str | None) -> None:
    if text is None:
        records.pop(key, None)
    else:
        records[key] = text


class MemoryStore:
    def __init__(self, records: dict[str, str] | None = None) -> None:
        self.records = {} if records is None else records

    def read(self) -> dict[str, str]:
        return dict(self.records)

    def write(self, changes: Mapping[str, Change]) -> bool:
        if any(self.records.get(key) != change.was for key, change in changes.items()):
            return False
        for key, change in changes.items():
            apply(self.records, key, change.text)
        return True
