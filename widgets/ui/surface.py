"""The one anywidget: it carries a session's messages over a Jupyter comm."""

import asyncio
import threading
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import anywidget

from widgets.ui import assets, charts
from widgets.ui.disk import DiskStore
from widgets.ui.session import Session

if TYPE_CHECKING:
    from widgets.ui.screen import Screen

_BREATH_SECONDS = 0.001  # sleep(0) would not let the kernel read its sockets


class Surface(anywidget.AnyWidget):
    """Shows a screen in Voilà or JupyterLab. It is an ipywidget, so it fits any layout."""

    _esm = assets.script()
    _css = assets.styles()

    def __init__(self, screen: "Screen", **widget_traits: Any) -> None:
        self.screen = screen
        self.session = Session(screen, DiskStore)
        self.lock = threading.RLock()
        """JupyterLab delivers clicks on one thread while cells run on another."""
        self._worker: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        super().__init__(**widget_traits)
        self.on_msg(self._receive)

    def _repr_mimebundle_(self, **arguments: Any) -> Any:
        bundle = super()._repr_mimebundle_(**arguments)
        if bundle and (still := self.screen.still()):
            bundle[0].update({"image/svg+xml": str(still.svg()), "text/plain": still.caption})
        return bundle

    def repaint(self) -> None:
        """After a change made by Python. Any job that it leaves starts with the next ping."""
        if self.session.is_open:
            self._paint()

    def _receive(self, _widget: object, message: object, _buffers: Any) -> None:
        if message == {"kind": "ping"}:
            self.send({"kind": "pong"})
            self._poll()
        elif message == {"kind": "plotly"}:
            self.send({"kind": "plotly"}, [charts.library()])
        else:
            with self.lock:
                self.session.receive(message)
                self._paint()
                self._woken.set()
                self._start_work()

    def _poll(self) -> None:
        with self.lock:
            if self.session.poll():
                self._paint()
                self._woken.set()
            self._start_work()

    def _start_work(self) -> None:
        if self.session.is_busy and (self._worker is None or self._worker.done()):
            self._woken = asyncio.Event()  # an event belongs to the loop that first waits on it
            self._worker = asyncio.ensure_future(self._work())

    def _paint(self) -> None:
        with self.lock:
            self.send({"kind": "frame", **self.session.frame()})

    async def _work(self) -> None:
        while self.session.is_busy:
            with self.lock:
                pause = self.session.work()
            if pause is not None:
                self._paint()
            if pause:
                self._woken.clear()
                with suppress(TimeoutError):  # a click cuts the pause short
                    await asyncio.wait_for(self._woken.wait(), pause)
            await asyncio.sleep(_BREATH_SECONDS)
