"""`vikings serve --class`: Voilà on the local network, behind a join code."""

import asyncio
import os
from functools import partial
from pathlib import Path
from typing import Any, Self

import segno
from tornado.ioloop import IOLoop
from tqdm import tqdm
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from vikinglib.engine.tables import MAX_FILE_BYTES
from widgets import classroom
from widgets.classroom.projector import Projector
from widgets.classroom.records import Records
from widgets.classroom.room import join_link
from widgets.classroom.teacher import Teacher
from widgets.server.console import Access, Console
from widgets.server.door import JoinPage, PupilIdentity, PupilPage
from widgets.server.network import is_this_computer, join_addresses
from widgets.server.pool import Pool, Seat
from widgets.server.teacher_key import TeacherKey
from widgets.server.voila_app import Server, settings

EXTRA_PLACES = 10
"""How many more pupils than expected can be in at once."""
_VOILA_ROUTES_KEPT = (
    "/api/kernels/",
    "/voila/static/",
    "/voila/labextensions/",
    "/voila/api/themes/",
    "/voila/api/shutdown/",
)


class ClassServer(Server):
    records: Records
    key: TeacherKey
    pool: Pool
    size: int
    hosts: list[str]

    @classmethod
    def for_class(cls, size: int, ip: str | None, port: int | None) -> Self:
        config = settings(port)
        config.Voila.update(ip=ip or "0.0.0.0", identity_provider_class=PupilIdentity)
        config.MappingKernelManager.cull_idle_timeout = 0  # the pool does its own
        config.VoilaConfiguration.prelaunch_hook = None  # PupilPage and the pool admit pupils
        server = cls(config=config)
        server.size, server.hosts, server.records = size, join_addresses(ip), Records()
        server.key = TeacherKey(server.records)
        server.records.current()  # what cannot be read is named now, before anything starts
        server.tornado_settings = {
            "class_records": server.records,
            "websocket_max_message_size": 2 * MAX_FILE_BYTES,
        }
        return server

    def notebook(self) -> Path:
        return Path(classroom.__file__).with_name("app.ipynb")

    @property
    def addresses(self) -> list[str]:
        return [f"http://{host}:{self.port}/" for host in self.hosts]

    def is_online(self, kernel: str | None) -> bool:
        return self.pool.is_online(kernel)

    def readiness(self) -> tuple[int, int]:
        return self.pool.ready, self.pool.wanted

    def is_own_name(self, host: str) -> bool:
        return is_this_computer(host)

    def routes(self) -> list[Any]:
        self.app.listen = partial(self.app.listen, max_body_size=MAX_FILE_BYTES)
        capacity = self.size + EXTRA_PLACES
        self.pool = Pool(self.size, capacity, self.records, self.kernel_manager, self._new_seat)

        def console(screen: type[Teacher | Projector]) -> dict[str, Any]:
            return {"key": self.key, "make": partial(screen, self), "tabs": {}}

        access = {"key": self.key, "print_link": self.print_link}
        return [
            *(route for route in super().routes() if route[0].startswith(_VOILA_ROUTES_KEPT)),
            ("/", PupilPage, {"pool": self.pool}),
            ("/join", JoinPage),
            ("/teacher", Console, console(Teacher)),
            ("/teacher/(enter|link|renew)", Access, access),
            ("/projector", Console, console(Projector)),
        ]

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
        code = self.records.current().code
        try:
            segno.make(join_link(self.addresses[0], code)).terminal(compact=True)
        except UnicodeEncodeError:
            print("This window cannot draw the QR code. It is on the teacher's page.")
        print(f"Pupils join at {' or '.join(self.addresses)} with the code {code}")
        if self.hosts == ["127.0.0.1"]:
            print("That address works on this computer only. Join a network or start a hotspot.")
        teacher = self.print_link()
        print("Ctrl+C stops the server.", flush=True)
        IOLoop.current().add_callback(self.pool.run)
        IOLoop.current().add_callback(self._show_warming)
        return teacher

    def print_link(self) -> str:
        here = "127.0.0.1" if self.ip == "0.0.0.0" else self.ip
        link = f"http://{here}:{self.port}/teacher#{self.key.new_ticket()}"
        print(f"Your own page, not for pupils' eyes. This link works once: {link}", flush=True)
        return link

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
        self.pool.stop()
        try:
            super().stop()
        finally:
            self.records.close()  # last, when no kernel has the file open
