"""The tables' pages. Their screens run in the server, which pushes each change down a websocket."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tornado.ioloop import IOLoop
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import parse_json
from vikinglib.match.match import Match
from widgets.classroom.records import Pupil
from widgets.hall.hall import Hall
from widgets.hall.pacing import paced_bots
from widgets.hall.page import HallPage
from widgets.hall.table import Table
from widgets.server.door import pupil_of
from widgets.server.plain import PlainPage, document
from widgets.ui import assets, charts
from widgets.ui.html import tag
from widgets.ui.screen import Job
from widgets.ui.session import Session

MOST_TABS, MOST_ONLOOKERS = 4, 40
SIGNED_OUT, CROWDED_OUT = 4001, 4002
"""Closing codes, which table_socket.js knows."""
_SLICE_SECONDS = 0.005
_BREATH_SECONDS = 0.001
_log = logging.getLogger(__name__)


class Lane:
    """Slow work takes turns here, a slice each, and the sockets are read between any two."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, one_slice: Callable[[], float | None]) -> float | None:
        async with self._turn:
            pause = one_slice()
            await asyncio.sleep(_BREATH_SECONDS)
        return pause


class Steward:
    """Keeps every table going, and every open page up to date."""

    def __init__(self, hall: Hall, page: type[HallPage], admits_onlookers: bool) -> None:
        self.hall, self.page, self.admits_onlookers = hall, page, admits_onlookers
        self.sockets: list[TableSocket] = []
        self.page_lane, self._bot_lane = Lane(), Lane()  # thirty reviews must not crowd out a bot
        self._bots: dict[Table, asyncio.Task[None]] = {}
        hall.observers.append(self._changed)

    def routes(self) -> list[Any]:
        return [
            ("/table", TablePage),
            ("/table/socket", TableSocket, {"steward": self}),
            ("/table/plotly.js", _Plotly),
        ]

    def is_online(self, pupil: Pupil) -> bool:
        return any(socket.pupil_id == pupil.id for socket in self.sockets)

    async def run(self) -> None:
        """Also after a restart, and after a write has failed."""
        while True:
            with suppress(InputError):  # every page says what is wrong with the records
                for table in self.hall.tables():
                    self._wake_bots(table)
            await asyncio.sleep(1)

    def _changed(self, table: Table | None) -> None:
        for socket in self.sockets:
            if table is None or socket.page.table is table:
                socket.refresh_soon()
        if table:
            self._wake_bots(table)

    def _wake_bots(self, table: Table) -> None:
        if table.is_on and table.match.needs_a_bot and table not in self._bots:
            self._bots[table] = asyncio.ensure_future(self._play_bots(table))

    async def _play_bots(self, table: Table) -> None:
        job = _whenever_asked(table.match)
        try:
            while table.is_on and table.match.needs_a_bot:
                if pause := await self._bot_lane.run(lambda: _slice_of(job)):
                    await asyncio.sleep(pause)
        except InputError as error:
            _log.error("A bot's move was not kept. %s", error)
        finally:
            del self._bots[table]


def _slice_of(job: Job) -> float | None:
    deadline = time.perf_counter() + _SLICE_SECONDS
    for pause in job:
        if pause is not None or time.perf_counter() > deadline:
            return pause
    return None


def _whenever_asked(match: Match) -> Job:
    while True:
        yield from paced_bots(match)
        yield 0.0


class TablePage(PlainPage):
    """An empty shell."""

    def get(self) -> None:
        script = assets.script(Path(__file__).with_name("table_socket.js"))
        self.write(document("Tables", tag("div", id="page") + tag("script", script, type="module")))


class _Plotly(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Type", "text/javascript")
        self.write(charts.library())


class TableSocket(WebSocketHandler):
    """The cookie's token says whose page it is, and is checked again at each message either way."""

    ping_interval = ping_timeout = 15  # so that a phone that has gone to sleep counts as away

    def initialize(self, steward: Steward) -> None:
        self.steward = steward
        self._worker: asyncio.Task[None] | None = None
        self._is_due = False

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 1}

    def prepare(self) -> None:
        try:
            pupil = pupil_of(self)
        except InputError:
            return self.send_error(503)
        self.pupil_id = pupil.id if pupil else None
        self.page = self.steward.page(self.steward.hall, pupil)
        self.session = Session(self.page)
        return None

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        if self._is_admitted():
            alike = [each for each in self.steward.sockets if each.pupil_id == self.pupil_id]
            if len(alike) >= (MOST_TABS if self.pupil_id else MOST_ONLOOKERS):
                alike[0].end(CROWDED_OUT)
            self.steward.sockets.append(self)

    def end(self, code: int | None) -> None:
        self.on_close()
        self.close(code)

    def on_close(self) -> None:
        if self in self.steward.sockets:
            self.steward.sockets.remove(self)
        if self._worker:
            self._worker.cancel()

    def _is_admitted(self) -> bool:
        try:
            # A freed token can join again under another name, and is then not this page's.
            pupil = pupil_of(self) if self.pupil_id else None
        except InputError:
            self.end(None)  # the page tries again until the records can be read
            return False
        is_onlooker = self.pupil_id is None and self.steward.admits_onlookers
        is_admitted = pupil.id == self.pupil_id if pupil else is_onlooker
        if not is_admitted:
            self.end(SIGNED_OUT)
        return is_admitted

    def on_message(self, text: str | bytes) -> None:
        if self not in self.steward.sockets or not self._is_admitted():
            return
        message = None
        with suppress(InputError):  # the session says that it was not understood
            message = parse_json(text if isinstance(text, str) else "", "message")
        if message == {"kind": "ping"}:
            self._send({"kind": "pong"})
            self._refresh()
        else:
            self.session.receive(message)
            self.session.poll()
            self._paint(self.session.frame())

    def refresh_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            IOLoop.current().add_callback(self._refresh)

    def _refresh(self) -> None:
        self._is_due = False
        if self in self.steward.sockets and self._is_admitted() and self.session.poll():
            self._paint(self.session.news())

    def _paint(self, frame: dict[str, Any] | None) -> None:
        if frame:
            self._send({"kind": "frame", **frame})
        if self.session.is_busy and (self._worker is None or self._worker.done()):
            self._worker = asyncio.ensure_future(self._work())

    def _send(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(message).add_done_callback(lambda sent: sent.exception())

    def _work_a_slice(self) -> float | None:
        pause = self.session.work()
        if pause is not None and self._is_admitted():
            self._paint(self.session.news())
        return pause

    async def _work(self) -> None:
        """A hint, an undo's check or a review."""
        while self.session.is_busy:
            if pause := await self.steward.page_lane.run(self._work_a_slice):
                await asyncio.sleep(pause)
