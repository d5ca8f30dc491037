"""What a screen can ask of whatever shows it: lasting records, the address, downloads."""

import base64
import json
import time
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from typing import Any, TypeVar

from vikinglib.engine.errors import InputError
from vikinglib.engine.tables import Table
from vikinglib.engine.text import parse_json
from widgets.ui.html import address
from widgets.ui.ledger import Ledger, digest, home_of
from widgets.ui.stores import MemoryStore, Store

T = TypeVar("T")
Record = dict[str, Any]

UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
_MOVED_IN = "moved-in"


class Host:
    """Records are written when an action ends. Other requests travel with the next repaint."""

    def __init__(self, store: Store | None = None) -> None:
        self.ledger = Ledger(store or MemoryStore())
        self.ledger.refresh()
        self.query: dict[str, str] = {}
        self.site = self.fragment = ""
        """The address up to its query, and what follows its "#"."""
        self.has_pages = False
        self.message = self.confirmation = ""
        self.effects: list[dict[str, Any]] = []
        self._tried: set[str] = set()  # strays that would not read on this page
        self.set_clock(datetime.now().astimezone())

    def open(self, query: dict[str, str], in_browser: Mapping[str, str]) -> None:
        """Called whenever a page opens. `in_browser` is what release 0.1 left in local storage."""
        self.query, self._tried = query, set()
        self.ledger.refresh()
        if in_browser:
            self._move_in(in_browser)

    def _move_in(self, records: Mapping[str, str]) -> None:
        # A second tab may bring the same records before the browser has let go of them.
        moved = self.recall(_MOVED_IN, 1, lambda record: set(record["digests"])) or set()
        for key, text in records.items():
            if (mark := digest(key + text)) not in moved:
                moved.add(mark)
                if key not in self.ledger.records:
                    self.ledger.put(key, text)
                elif self.ledger.records[key] != text:
                    self.ledger.set_aside(key, text)
        self.remember(_MOVED_IN, 1, {"digests": sorted(moved)})
        if self.ledger.commit() and not self.problem:
            self.effects.append({"do": "release", "keys": list(records)})

    @property
    def problem(self) -> str:
        """Why nothing can be said to be saved just now. Empty if all is well."""
        return self.ledger.problem

    def set_clock(self, now: datetime) -> None:
        self._clock = now, time.monotonic()

    def now(self) -> datetime:
        """By the visitor's clock and zone, which on Binder are not the server's."""
        then, ticks = self._clock
        return then + timedelta(seconds=time.monotonic() - ticks)

    def note_miss(self, game: str, rule: str) -> None:
        """The visitor got this rule wrong. A class keeps count."""

    def note_try(self, game: str, lesson: str, task: str, verdict: str, answer: str) -> None:
        """A try at a task was "right" or "wrong", or its answer was "shown". A class keeps it."""

    def keys(self, prefix: str) -> list[str]:
        homes = map(home_of, self.ledger.records)
        return sorted({key for key in homes if key.startswith(prefix)})

    def recall(
        self,
        key: str,
        version: int,
        read: Callable[[Record], T],
        merge: Callable[[Record, Record], Record] | None = None,
    ) -> T | None:
        """What `remember` stored, passed through `read`; None if there is nothing usable.

        A copy that cannot be read is set aside whole, and tried again on every later page.
        `merge` folds in a second copy. Without it, that waits until the key is free.
        """
        found: tuple[Record, T] | None = None
        for place in self._copies(key):
            if found and not merge:
                break
            try:
                record = self._parse(place, version)
                value = read(record)
                if found and merge:
                    record = {"version": found[0]["version"], **merge(found[0], record)}
                    value = read(record)
            except UNREADABLE as error:
                self._set_aside(place, error)
                continue
            found = record, value
            if place != key:
                self.ledger.put(place, None)
                self.remember(key, version, record)
        return found[1] if found else None

    def migrate(self, key: str, version: int, take: Callable[[Record], object]) -> None:
        """Give `take` each copy of an outdated record, and drop those that it could take."""
        for place in self._copies(key):
            try:
                take(self._parse(place, version))
            except UNREADABLE as error:
                self._set_aside(place, error)
            else:
                self.ledger.put(place, None)

    def _copies(self, key: str) -> list[str]:
        strays = [stray for stray in self.ledger.strays(key) if stray not in self._tried]
        return [key, *strays] if key in self.ledger.records else strays

    def _parse(self, place: str, version: int) -> Record:
        record: Record = parse_json(self.ledger.records[place], "record")
        if record["version"] > version:
            raise InputError("It is from a newer vikinglib.")
        return record

    def _set_aside(self, place: str, error: Exception) -> None:
        if place == home_of(place):
            cause = error if isinstance(error, InputError) else "It is damaged."
            self.alert(
                f"A record ({place}) was set aside, and returns once it can be read. {cause}"
            )
            text = self.ledger.records[place]
            self.forget(place)
            place = self.ledger.set_aside(place, text)
        self._tried.add(place)

    def remember(self, key: str, version: int, data: Record) -> None:
        """Keep `data` for this visitor, across reloads."""
        self.ledger.put(key, json.dumps({"version": version, **data}, separators=(",", ":")))

    def forget(self, key: str) -> None:
        self.ledger.put(key, None)

    def confirm(self, message: str) -> None:
        """Say that something is saved. It is shown only once everything has been written."""
        self.confirmation = message

    def alert(self, message: str) -> None:
        """Show a plain sentence until the next action."""
        self.message = message

    def download(self, filename: str, content: str | Table) -> None:
        """A table becomes a workbook or CSV, by the file's name."""
        if isinstance(content, str):
            forms = {"text": content}
        elif filename.endswith(".xlsx"):
            forms = {"base64": base64.b64encode(content.to_xlsx()).decode()}
        else:
            forms = {"text": content.to_csv(), "withDecimalComma": content.to_csv(True)}
        self.effects.append({"do": "download", "name": filename, **forms})

    def print(self) -> None:
        self.effects.append({"do": "print"})

    def reveal(self, selector: str = "") -> None:
        """Scroll to an element, or to the top, and move the keyboard's focus there."""
        self.effects.append({"do": "reveal", "selector": selector})

    def leave(self, address: str) -> None:
        """Load another of this server's addresses in place of the app."""
        self.effects.append({"do": "leave", "address": address})

    def go(self, fragment: str = "", /, **query: str) -> None:
        """Open another address. Only where `has_pages`, or on a server's own page."""
        self.effects.append({"do": "go", "query": address(fragment, **query)})
