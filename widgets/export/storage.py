"""The site's records. A worker can reach the browser's storage only between Python's steps."""

from collections.abc import Mapping

from vikinglib.engine.errors import InputError
from widgets.ui.stores import Change, MemoryStore, apply

_CAUSES = {
    "full": "This browser's storage is full.",
    "blocked": "This browser does not let the site store anything.",
}


class BrowserStore(MemoryStore):
    """A copy of what web/records.js keeps. Writes wait in `unsent` until the step is over."""

    def __init__(self) -> None:
        super().__init__()
        self.unsent: dict[str, Change] = {}
        self._is_fresh, self._fault = False, ""

    def load(self, records: dict[str, str]) -> None:
        self.records, self._is_fresh, self._fault = records, True, ""

    def fail(self, outcome: str) -> None:
        """Until the next `load`."""
        self._fault = _CAUSES[outcome]

    def take_back(self) -> dict[str, Change]:
        """Undo the writes that were waiting."""
        changes, self.unsent = self.unsent, {}
        for key, change in changes.items():
            apply(self.records, key, change.was)
        return changes

    def read(self) -> dict[str, str] | None:  # type: ignore[override]
        self._check()
        is_fresh, self._is_fresh = self._is_fresh, False
        return super().read() if is_fresh else None

    def write(self, changes: Mapping[str, Change]) -> bool:
        self._check()
        if not super().write(changes):
            return False
        for key, change in changes.items():
            self.unsent[key] = Change(self.unsent.get(key, change).was, change.text)
        return True

    def _check(self) -> None:
        if self._fault:
            raise InputError(self._fault)
