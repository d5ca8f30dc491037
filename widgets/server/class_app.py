"""`vikings serve --class`: Voilà on the local network, behind a join code."""

import asyncio
import os
from functools import partial
from pathlib import Path
from typing import Any, Self

from tornado.ioloop import IOLoop
from tqdm import tqdm
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from vikinglib.engine.errors import InputError
from widgets import classroom
from widgets.checking.gate import Gate
from widgets.classroom.projector import Projector
from widgets.classroom.records import Pupil, Records
from widgets.classroom.teacher import Teacher
from widgets.hall.desk import TeacherDesk
from widgets.hall.page import PupilHallPage
from widgets.hall.table import Table
from widgets.learn import syllabus
from widgets.server.door import PupilPage
from widgets.server.limits import make_room
from widgets.server.pool import Pool, Seat
from widgets.server.room_app import RoomServer

EXTRA_PLACES = 10
"""How many more pupils than expected can be in at once."""
_VOILA_ROUTES_KEPT = (
    "/api/kernels/",
    "/voila/static/",
    "/voila/labextensions/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
)


class ClassServer(RoomServer):
    pool: Pool
    size: int
    hall_page = PupilHallPage
    capacity: int
    gate: Gate

    @classmethod
    def for_class(cls, size: int, ip: str | None, port: int | None) -> Self:
        if size > (most := make_room()):
            raise InputError(
                f"This computer's limit on open connections allows a class of {most}. "
                "Use a smaller --class, and a second computer for the rest."
            )
        server = cls.for_room(Records, ip, port)
        server.size, server.capacity = size, min(size + EXTRA_PLACES, most)
        server.gate = Gate()
        return server

    def notebook(self) -> Path:
        return Path(classroom.__file__).with_name("app.ipynb")

    def is_online(self, pupil: Pupil) -> bool:
        return self.pool.is_online(pupil.kernel) or super().is_online(pupil)

    def readiness(self) -> tuple[int, int]:
        return self.pool.ready, self.pool.wanted

    def routes(self) -> list[Any]:
        self.pool = Pool(
            self.size, self.capacity, self.records, self.kernel_manager, self._new_seat
        )
        self.hall.observers.append(self._expect_them_back)
        return [
            *(route for route in super().routes() if route[0].startswith(_VOILA_ROUTES_KEPT)),
            ("/", PupilPage, {"pool": self.pool}),
            *self.room_routes(partial(Projector, self)),
            self.console("/teacher", partial(Teacher, self)),
            self.console("/tables", partial(TeacherDesk, self, self.hall)),
        ]

    def _expect_them_back(self, moved_at: Table | None) -> None:
        """Pupils give up their kernels for the tables, and all come back at once."""
        if moved_at is None and self.hall.is_called:
            self.pool.expect(sum(len(table.owners()) for table in self.hall.tables()))

    async def _new_seat(self) -> Seat:
        """What Voilà does for a request, done ahead of it."""
        renderer = NotebookRenderer(
            voila_configuration=self.voila_configuration,
            traitlet_config=self.config,
            notebook_path=self.notebook().name,
            template_paths=self.template_paths,
            config_manager=self.config_manager,
            contents_manager=self.contents_manager,
            base_url=self.base_url,
            kernel_spec_manager=self.kernel_spec_manager,
            page_config=get_page_config(
                self.base_url, self.app.settings, self.log, self.voila_configuration
            ),
        )
        await renderer.initialize()
        kernels = self.kernel_manager
        kernel = await kernels.start_kernel(kernel_name="python3", path="", env=dict(os.environ))
        try:
            return Seat(
                kernel, await renderer.generate_content_str(kernel, kernels.get_kernel(kernel))
            )
        except Exception:
            await kernels.shutdown_kernel(kernel, now=True)
            raise

    def announce(self) -> str:
        syllabus.gate = self.gate.objection
        teacher = super().announce()
        IOLoop.current().add_callback(self.pool.run)
        IOLoop.current().add_callback(self._show_warming)
        return teacher

    async def _show_warming(self) -> None:
        await asyncio.sleep(0)  # the pool has now counted the class
        total = self.pool.wanted
        with tqdm(total=total, desc="Warming up", unit="kernel") as bar:
            while self.pool.ready < self.pool.wanted:
                if (more := total - self.pool.wanted + self.pool.ready - bar.n) > 0:
                    bar.update(more)
                await asyncio.sleep(0.2)
            bar.update(total - bar.n)
        print("Ready for the class.", flush=True)

    def stop(self) -> None:
        self.gate.close()
        self.pool.stop()
        super().stop()
