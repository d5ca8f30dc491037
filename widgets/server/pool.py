"""Kernels with their pages already rendered, so that a whole class can arrive at once."""

import asyncio
import logging
import os
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple

from vikinglib.engine.errors import InputError
from widgets.classroom.records import Records
from widgets.server.voila_app import ABANDONED_SECONDS

# Once the class is in, only these are kept: refilling the whole pool would slow the lesson.
SPARES = 2
_SWEEP_SECONDS = 1
_FAREWELL_SECONDS = 5  # for pupils' pages to learn that their class has ended
_log = logging.getLogger(__name__)


class Seat(NamedTuple):
    kernel: str
    page: str


class ClassFullError(Exception):
    pass


class Pool:
    """Each pupil has at most one kernel, and at most `capacity` pupils have one."""

    def __init__(
        self,
        size: int,
        capacity: int,
        records: Records,
        kernels: Any,
        new_seat: Callable[[], Awaitable[Seat]],
    ) -> None:
        self.size, self.capacity = size, capacity
        self._records, self._kernels, self._new_seat = records, kernels, new_seat
        self._ready: asyncio.Queue[Seat] = asyncio.Queue()
        self._last_connected: dict[str, float] = {}
        self._seating: set[int] = set()
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._starting = 0
        self._tasks: set[asyncio.Future[Any]] = set()
        self._class = 0
        self._farewell_ends = 0.0
        self._expected = 0

    @property
    def ready(self) -> int:
        return self._ready.qsize()

    @property
    def wanted(self) -> int:
        return self._expected + SPARES

    def expect(self, pupils: int) -> None:
        self._expected = max(self._expected, min(pupils, self.size))

    def is_online(self, kernel: str | None) -> bool:
        return kernel in self._kernels and self._kernels.kernel_model(kernel)["connections"] > 0

    async def seat(self, pupil: int) -> str:
        """The page of a fresh kernel, which from now on is this pupil's only one."""
        async with self._turns[pupil]:  # a pupil who keeps reloading waits in one place only
            return await self._seat(pupil)

    async def _seat(self, pupil: int) -> str:
        self._records.seat(pupil, None)
        self._sweep()
        in_use = sum(kernel in self._kernels for kernel in self._last_connected)
        if in_use + len(self._seating) >= self.capacity:
            raise ClassFullError
        self._seating.add(pupil)
        try:
            self._expected = max(0, self._expected - 1)
            self._fill()
            seat = await self._next_living()
        finally:
            self._seating.remove(pupil)
        try:
            self._records.seat(pupil, seat.kernel)
        except InputError:
            self._ready.put_nowait(seat)
            raise
        self._last_connected[seat.kernel] = time.monotonic()
        self._fill()
        return seat.page

    async def _next_living(self) -> Seat:
        while True:
            seat = await self._ready.get()
            if await self._kernels.get_kernel(seat.kernel).is_alive():
                return seat
            self._end(seat.kernel)

    async def run(self) -> None:
        while True:
            with suppress(InputError):  # every page says what is wrong with the records
                self._sweep()
                self._fill()
            await asyncio.sleep(_SWEEP_SECONDS)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _sweep(self) -> None:
        """End the kernels of pupils who have left, or whose class has."""
        current = self._records.current().id
        if current != self._class:
            if self._last_connected:
                self._farewell_ends = time.monotonic() + _FAREWELL_SECONDS
            self._class, self._expected = current, self.size
        if time.monotonic() < self._farewell_ends:
            return
        seated = {pupil.kernel for pupil in self._records.pupils(current)}
        for kernel, last_connected in list(self._last_connected.items()):
            if kernel not in seated or kernel not in self._kernels:
                self._end(kernel)
            elif self.is_online(kernel):
                self._last_connected[kernel] = time.monotonic()
            elif time.monotonic() - last_connected > ABANDONED_SECONDS:
                self._end(kernel)

    def _fill(self) -> None:
        short = self.wanted + len(self._seating) - self.ready
        while self._starting < min(short, os.cpu_count() or 1):
            self._starting += 1
            self._spawn(self._start_one())

    async def _start_one(self) -> None:
        try:
            self._ready.put_nowait(await self._new_seat())
        except Exception:
            _log.exception("A kernel did not start. Trying again.")
            await asyncio.sleep(_SWEEP_SECONDS)
        self._starting -= 1
        self._fill()

    def _end(self, kernel: str) -> None:
        self._last_connected.pop(kernel, None)
        if kernel in self._kernels:
            self._spawn(self._shut_down(kernel))

    async def _shut_down(self, kernel: str) -> None:
        try:
            await self._kernels.shutdown_kernel(kernel, now=True)
        except Exception:
            _log.debug("Kernel %s was already ending.", kernel, exc_info=True)

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
