"""The one anywidget: it carries a session's messages over a Jupyter comm."""

import asyncio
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

    def __init__(self, screen: "Screen") -> None:
        super().__init__()
        self.screen = screen
        self.session = Session(screen, DiskStore)
        self._worker: asyncio.Task[None] | None = None
        self._woken = asyncio.Event()
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: object, _buffers: Any) -> None:
        if message == {"kind": "ping"}:
            self.send({"kind": "pong"})
            if self.session.poll():
                self._paint_and_work()
        elif message == {"kind": "plotly"}:
            self.send({"kind": "plotly"}, [charts.library()])
        else:
            self.session.receive(message)
            self._paint_and_work()

    def _paint_and_work(self) -> None:
        self._paint()
        self._woken.set()
        if self.session.is_busy and (self._worker is None or self._worker.done()):
            self._worker = asyncio.ensure_future(self._work())

    def _paint(self) -> None:
        self.send({"kind": "frame", **self.session.frame()})

    async def _work(self) -> None:
        while self.session.is_busy:
            pause = self.session.work()
            if pause is not None:
                self._paint()
            if pause:
                self._woken.clear()
                with suppress(TimeoutError):  # a click cuts the pause short
                    await asyncio.wait_for(self._woken.wait(), pause)
            await asyncio.sleep(_BREATH_SECONDS)
