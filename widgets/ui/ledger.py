"""One page's copy of a store: what it has read, and what it has yet to write."""

from collections.abc import Mapping
from hashlib import sha256

from vikinglib.engine.errors import InputError
from widgets.ui.stores import Change, Store, apply

_ASIDE = "unreadable:"


def digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:16]


def home_of(key: str) -> str:
    """The key under which a record belongs, though it may be set aside."""
    return key.removeprefix(_ASIDE).partition("#")[0] if key.startswith(_ASIDE) else key


class Ledger:
    """A write that fails still holds for this visit, and is tried again."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.records: dict[str, str] = {}
        self._kept: dict[str, str] = {}
        self._unwritten: set[str] = set()
        self._asides: set[str] = set()
        self._read_fault = self._write_fault = ""

    @property
    def problem(self) -> str:
        """Why the store cannot be relied on just now."""
        return self._read_fault or self._write_fault

    def put(self, key: str, text: str | None) -> None:
        apply(self.records, key, text)
        (self._unwritten.discard if text == self._kept.get(key) else self._unwritten.add)(key)
        if key.startswith(_ASIDE):
            (self._asides.discard if text is None else self._asides.add)(key)

    def set_aside(self, key: str, text: str) -> str:
        """Keep another copy of a record, under a key that no different copy can take."""
        aside = f"{_ASIDE}{home_of(key)}#{digest(text)}"
        self.put(aside, text)
        return aside

    def strays(self, key: str) -> list[str]:
        """The keys of a record's other copies."""
        return sorted(aside for aside in self._asides if home_of(aside) == key)

    def refresh(self) -> set[str]:
        """Take in what others have written, which wins over what is unwritten. Returns its keys."""
        was_failing = bool(self.problem)
        try:
            fresh = self.store.read()
        except InputError as error:
            self._read_fault = str(error)
            return set()
        self._read_fault = ""
        if fresh is None:
            return set()
        old, self._kept, changed = self._kept, fresh, set()
        for key in old.keys() | fresh.keys():
            if old.get(key) == fresh.get(key):
                continue
            if was_failing and key in self._unwritten and key in self.records:
                self.set_aside(key, self.records[key])  # it may hold an evening's work
            self.put(key, fresh.get(key))
            changed.add(home_of(key))
        return changed

    def take_back(self, changes: Mapping[str, Change]) -> None:
        """For a store that writes late, and could not make these changes after all."""
        for key, change in changes.items():
            apply(self._kept, key, change.was)
            self.put(key, self.records.get(key))

    def commit(self) -> bool:
        """Write what is unwritten. False if another page got there first: refresh, and retry."""
        changes = {k: Change(self._kept.get(k), self.records.get(k)) for k in self._unwritten}
        try:
            if changes and not self.store.write(changes):
                return False
        except InputError as error:
            self._write_fault = str(error)
            return True
        for key, change in changes.items():
            apply(self._kept, key, change.text)
        self._unwritten.clear()
        self._write_fault = ""
        return True
