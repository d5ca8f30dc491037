"""What a class and a game night share: the local network, a join code, and a leader's pages."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self

import segno
from tornado.ioloop import IOLoop

from vikinglib.engine.tables import MAX_FILE_BYTES
from widgets.classroom.records import Pupil, Records
from widgets.classroom.room import join_link
from widgets.hall.hall import Hall
from widgets.hall.page import HallPage
from widgets.hall.projector import HallProjector
from widgets.server.console import Access, Console
from widgets.server.door import JoinPage, PupilIdentity
from widgets.server.network import is_this_computer, join_addresses, require_own
from widgets.server.table_socket import Steward
from widgets.server.teacher_key import TeacherKey
from widgets.server.voila_app import Server, settings
from widgets.ui.html import LARGEST_UPLOAD
from widgets.ui.screen import Screen


class RoomServer(Server):
    records: Records
    key: TeacherKey
    hall: Hall
    steward: Steward
    hall_page: type[HallPage]
    admits_onlookers = False
    preferred = ""

    @classmethod
    def for_room(cls, records: Callable[[], Records], ip: str | None, port: int | None) -> Self:
        if ip:
            require_own(ip)
        config = settings(port)
        config.Voila.update(ip=ip or "0.0.0.0", identity_provider_class=PupilIdentity)
        config.MappingKernelManager.cull_idle_timeout = 0  # the pool does its own
        config.VoilaConfiguration.prelaunch_hook = None  # PupilPage and the pool admit pupils
        server = cls(config=config)
        server.records = records()
        server.key = TeacherKey(server.records)
        server.records.current()  # what cannot be read is named now, before anything starts
        server.hall = Hall(server.records)
        server.steward = Steward(server.hall, cls.hall_page, cls.admits_onlookers)
        server.tornado_settings = {
            "class_records": server.records,
            "websocket_max_message_size": 2 * LARGEST_UPLOAD,
        }
        return server

    @property
    def addresses(self) -> list[str]:
        """Looked up each time, because a laptop may change networks while it serves."""
        hosts = join_addresses() if self.ip == "0.0.0.0" else [self.ip]
        found = (f"http://{host}:{self.port}/" for host in hosts)
        return sorted(found, key=lambda address: address != self.preferred)

    def is_online(self, pupil: Pupil) -> bool:
        return self.steward.is_online(pupil)

    def readiness(self) -> tuple[int, int]:
        return 0, 0

    def is_own_name(self, host: str) -> bool:
        return is_this_computer(host)

    def room_routes(self, projector: Callable[[], Screen]) -> list[Any]:
        self.app.listen = partial(self.app.listen, max_body_size=MAX_FILE_BYTES)
        access = {"key": self.key, "print_link": self.print_link}
        return [
            ("/join", JoinPage),
            ("/teacher/(enter|link|renew)", Access, access),
            self.console("/projector", lambda: HallProjector(self.hall, projector())),
            *self.steward.routes(),
        ]

    def console(self, path: str, make: Callable[[], Screen]) -> tuple[str, Any, dict[str, Any]]:
        """The route to a screen that only the leader may open."""
        return path, Console, {"key": self.key, "make": make, "tabs": {}}

    def announce(self) -> str:
        code, leader = self.records.current().code, self.records.leader
        try:
            segno.make(join_link(self.addresses[0], code)).terminal(compact=True)
        except UnicodeEncodeError:
            print(f"This window cannot draw the QR code. It is on the {leader}'s page.")
        members = f"{self.records.member.capitalize()}s"
        print(f"{members} join at {' or '.join(self.addresses)} with the code {code}")
        if self.addresses[0].startswith("http://127."):
            print("That address works on this computer only. Join a network or start a hotspot.")
        link = self.print_link()
        print("Ctrl+C stops the server.", flush=True)
        IOLoop.current().add_callback(self.steward.run)
        return link

    def print_link(self) -> str:
        here = "127.0.0.1" if self.ip == "0.0.0.0" else self.ip
        link = f"http://{here}:{self.port}/{self.records.leader}#{self.key.new_ticket()}"
        others = f"{self.records.member}s"
        print(f"Your own page, not for {others}' eyes. This link works once: {link}", flush=True)
        return link

    def stop(self) -> None:
        try:
            super().stop()
        finally:
            self.records.close()  # last, when no kernel has the file open
