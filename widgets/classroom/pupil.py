"""The app as a pupil has it: kept in the class records, and steered by the teacher."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

import widgets.play.screen  # noqa: F401  (loaded while the kernel waits for its pupil)
from vikinglib import GAMES
from vikinglib.engine.errors import InputError
from widgets.app.screen import App
from widgets.classroom.database import CLASS_DELETED
from widgets.classroom.records import Pupil, Records
from widgets.classroom.voting import Ballot, Count
from widgets.learn.progress import updating
from widgets.ui.host import Host
from widgets.ui.html import Markup, join
from widgets.ui.screen import Screen
from widgets.ui.stores import Change, Store

_VERSION = 1


class PupilStore:
    """By pupil, not by browser, so that a shared tablet does not mix two pupils' work."""

    def __init__(self, records: Records, kernel: str) -> None:
        self._records, self._kernel = records, kernel
        self._seated: Pupil | None = None

    @property
    def pupil(self) -> Pupil:
        """The server seats a pupil at this kernel before it hands over the page."""
        if pupil := self._records.pupil_on_kernel(self._kernel):
            self._seated = pupil
            return pupil
        if self._seated and not self._records.has_pupil(self._seated.id):
            raise InputError(CLASS_DELETED)
        raise InputError("This page has expired. Reload it.")

    def read(self) -> dict[str, str]:
        return self._records.stored(self.pupil.id)

    def write(self, changes: Mapping[str, Change]) -> bool:
        return self._records.store(self.pupil.id, changes)


class PupilHost(Host):
    def __init__(self, records: Records, kernel: str) -> None:
        self.records, self._store = records, PupilStore(records, kernel)
        super().__init__(self._store)

    @property
    def pupil(self) -> Pupil:
        return self._store.pupil

    def open(self, query: dict[str, str], in_browser: Mapping[str, str]) -> None:
        """What a shared tablet holds is no one pupil's."""
        super().open(query, {})

    def note_miss(self, game: str, rule: str) -> None:
        self.records.note_miss(self.pupil.id, game, rule)


class PupilApp(Screen):
    host: PupilHost

    def __init__(self, kernel: str | None = None) -> None:
        self._kernel = kernel or os.environ["VOILA_KERNEL_ID"]
        self.app = App(for_pupils=True)
        self.ballot: Ballot | None = None
        # The kernel is idle until its pupil comes, so build the likeliest lesson now.
        with suppress(InputError):  # a fault is reported when the page is opened
            order = self._records.current().assignment
            self.app.notebook_page(order.game if order else GAMES[0], "learn")

    @cached_property
    def _records(self) -> Records:
        return Records(prepare=False)

    def new_host(self, store: Store) -> PupilHost:
        return PupilHost(self._records, self._kernel)

    def restore(self) -> None:
        self.app.open(self.host)
        self.poll()

    def poll(self) -> bool:
        try:
            pupil = self.host.pupil
        except InputError:
            return False  # the banner says why, and the next class's orders are not for this page
        has_moved = self._follow_assignment()
        question = self.host.records.current().question
        if question == (self.ballot.count.question if self.ballot else None):
            return has_moved
        self.ballot = None
        if question:
            self.ballot = Ballot(Count(self.host.records, question), pupil.id)
            self.ballot.open(self.host)
        self.host.reveal()
        return True

    def _follow_assignment(self) -> bool:
        """Once for each assignment: after that, pupils go at their own pace."""
        order = self.host.records.current().assignment
        if order is None or order.id == self.host.recall("assignment", _VERSION, lambda r: r["id"]):
            return False
        self.host.remember("assignment", _VERSION, {"id": order.id})
        if order.place:
            with updating(self.host, order.game) as progress:
                progress.places[order.lesson] = order.place
            self.host.go(game=order.game, page="learn", lesson=order.lesson)
        else:
            self.host.go(game=order.game, page="play")
        return True

    def children(self) -> dict[str, Screen]:
        return {"ballot": self.ballot} if self.ballot else {"app": self.app}

    def html(self) -> Markup:
        return join(*map(self.embed, self.children()))
