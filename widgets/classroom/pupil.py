"""The app as a pupil has it: kept in the class records, and steered by the teacher."""

import os
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property

from vikinglib import GAMES
from vikinglib.engine.errors import InputError
from widgets.app.screen import App
from widgets.classroom.database import CLASS_DELETED
from widgets.classroom.orders import Assignment
from widgets.classroom.records import Pupil, Records
from widgets.classroom.tries import note_try
from widgets.classroom.voting import Ballot, Count
from widgets.content.copies import is_edited
from widgets.content.pages import FIRST_LESSON, lessons_of, notebook_name
from widgets.learn.outline import place_of
from widgets.learn.progress import updating
from widgets.learn.reader import Reader
from widgets.play.screen import Play
from widgets.ui.host import Host
from widgets.ui.html import Markup, address, join, tag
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

    def note_try(self, game: str, lesson: str, task: str, verdict: str, answer: str) -> None:
        with suppress(InputError):  # the page's own write then fails too, and says why
            note_try(self.records.database, (self.pupil.id, game, lesson, task), verdict, answer)


class PupilApp(Screen):
    host: PupilHost

    def __init__(self, kernel: str | None = None) -> None:
        self._kernel = kernel or os.environ["VOILA_KERNEL_ID"]
        self.app = App(for_pupils=True)
        self.ballot: Ballot | None = None
        self._nickname, self._has_table_games = "", False
        self._order: Assignment | None = None
        # The kernel is idle until its pupil comes, so build the likeliest lesson now.
        with suppress(InputError):  # a fault is reported when the page is opened
            order = self._records.current().assignment
            game, lesson = (order.game, order.lesson) if order else (GAMES[0], FIRST_LESSON)
            if not is_edited(notebook_name(game, "learn", lesson)):  # a loop would let nobody in
                self.app.notebook_page(game, "learn", lesson)

    @cached_property
    def _records(self) -> Records:
        return Records(prepare=False)

    def new_host(self, store: Store) -> PupilHost:
        return PupilHost(self._records, self._kernel)

    def restore(self) -> None:
        is_arriving = not (self._nickname or self.host.query)
        self.app.open(self.host)
        self.poll(is_arriving)

    def poll(self, is_arriving: bool = False) -> bool:
        try:
            pupil = self.host.pupil
        except InputError:
            return False  # the banner says why, and the next class's orders are not for this page
        if self.host.records.is_called_to_table(pupil.id):
            self.host.leave("/table")
            return True
        self._nickname = pupil.nickname
        self._has_table_games = bool(self.host.records.table_results(pupil.id))
        has_moved = self._follow_assignment(is_arriving)
        question = self.host.records.current().question
        if question == (self.ballot.count.question if self.ballot else None):
            return has_moved
        self.ballot = None
        if question:
            self.ballot = Ballot(Count(self.host.records, question), pupil.id)
            self.ballot.open(self.host)
        self.host.reveal()
        return True

    def _follow_assignment(self, is_arriving: bool) -> bool:
        """Once for each assignment, and on coming back. Otherwise pupils go at their own pace."""
        order = self._order = self.host.records.current().assignment
        if order is None:
            return False
        is_new = order.id != self.host.recall("assignment", _VERSION, lambda r: r["id"])
        if not (is_new or is_arriving):
            return False
        self.host.remember("assignment", _VERSION, {"id": order.id})
        self.host.go(order.situation, **order.address)
        if order.place and order.lesson in lessons_of(order.game):
            with updating(self.host, order.game) as progress:
                if is_new or self._is_behind(order, progress.places.get(order.lesson, "")):
                    progress.places[order.lesson] = order.place
        elif is_new and order.is_scenario:
            self._deal_scenario(order.game)
        return True

    def _is_behind(self, order: Assignment, place: str) -> bool:
        reader = self.app.notebook_page(order.game, "learn", order.lesson)
        assert isinstance(reader, Reader)
        places = [place_of(reader.steps, index) for index in range(len(reader.steps) + 1)]
        return order.place in places and place not in places[places.index(order.place) :]

    def _deal_scenario(self, game: str) -> None:
        page = self.app.notebook_page(game, "play")
        page.open(self.host)
        if play := next((each for each in page.family() if isinstance(each, Play)), None):
            play.start_scenario()

    def children(self) -> dict[str, Screen]:
        return {"ballot": self.ballot} if self.ballot else {"app": self.app}

    def html(self) -> Markup:
        return join(self._who(), *map(self.embed, self.children()))

    def _who(self) -> Markup:
        if not self._nickname:
            return Markup()
        name = tag("span", tag("bdi", self._nickname))
        leave = tag("a", "Sign out", href="/join")
        games = tag("a", "Table games", href="/table?games=1") * self._has_table_games
        return tag("div", name, self._way_back(), games, leave, css="vk-account vk-no-print")

    def _way_back(self) -> Markup:
        if self._order is None or self.ballot:
            return Markup()
        page = self._order.address
        if (self.app.game, self.app.page) == (page["game"], page["page"]):
            return Markup()
        target = address(self._order.situation, **page)
        return tag("a", "Back to the class", href=target, data_go=True)
