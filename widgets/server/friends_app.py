"""`vikings serve --friends`: tables on the local network. It starts no kernel."""

from functools import partial
from typing import Any, Self

from tornado.web import RedirectHandler

from vikinglib.engine.errors import InputError
from widgets.classroom.projector import Projector
from widgets.classroom.records import Records
from widgets.hall.desk import HostDesk
from widgets.hall.page import GuestHallPage
from widgets.server.limits import make_room
from widgets.server.room_app import RoomServer
from widgets.ui.disk import data_folder

MOST_GUESTS = 50
"""With all their pages and the onlookers', that is under half of Windows' 512 sockets."""


class GameNight(Records):
    gathering, leader, member = "game night", "host", "guest"

    def __init__(self) -> None:
        super().__init__(data_folder() / "friends.sqlite")

    def _admit(self, class_id: int, nickname: str, token: str) -> str:
        token = super()._admit(class_id, nickname, token)  # a refusal below rolls this back
        if sum(bool(guest.token) for guest in self.pupils(class_id)) > MOST_GUESTS:
            raise InputError(
                f"There is room for {MOST_GUESTS} guests at once. Ask your host to free a name."
            )
        return token


class FriendsServer(RoomServer):
    hall_page, admits_onlookers = GuestHallPage, True

    @classmethod
    def for_friends(cls, ip: str | None, port: int | None) -> Self:
        make_room()
        return cls.for_room(GameNight, ip, port)

    def routes(self) -> list[Any]:
        return [
            ("/", RedirectHandler, {"url": "/table", "permanent": False}),
            *self.room_routes(partial(Projector, self)),
            self.console("/host", partial(HostDesk, self, self.hall)),
        ]
