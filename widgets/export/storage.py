"""The exported site's records, in the browser's local storage."""

import json
from collections.abc import Mapping
from typing import Protocol

from vikinglib.engine.errors import InputError
from widgets.ui.stores import Change

_CAUSES = {
    "full": "This browser's storage is full.",
    "blocked": "This browser does not let the site store anything.",
}


class LocalStorage(Protocol):
    """`siteStorage` in web/main.js."""

    def read(self) -> str:
        """JSON: what `Store.read` returns."""
        ...

    def write(self, changes: str) -> str:
        """Returns "written", "stale", "full" or "blocked"."""
        ...


class BrowserStore:
    def __init__(self, storage: LocalStorage) -> None:
        self._storage = storage

    def read(self) -> dict[str, str] | None:
        records: dict[str, str] | None = json.loads(self._storage.read())
        return records

    def write(self, changes: Mapping[str, Change]) -> bool:
        outcome = self._storage.write(json.dumps(changes))
        if outcome in _CAUSES:
            raise InputError(_CAUSES[outcome])
        return outcome == "written"
