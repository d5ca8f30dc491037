"""What the teacher's screens know of the running server, and the invitation to join."""

from collections.abc import Sequence
from typing import Protocol

from vikinglib.engine.text import listed
from widgets.classroom.records import Pupil, Records
from widgets.ui.html import Markup, remark, tag
from widgets.ui.sharing import qr_code


class Room(Protocol):
    records: Records
    addresses: Sequence[str]
    """Where pupils can reach the server, the likeliest first."""

    def is_online(self, pupil: Pupil) -> bool: ...

    def readiness(self) -> tuple[int, int]:
        """How many kernels are waiting for pupils, and how many should be."""
        ...


def join_link(address: str, code: str) -> str:
    return f"{address}join?code={code}"


def invitation(room: Room) -> Markup:
    code = room.records.current().code
    address, *others = (a.removeprefix("http://").removesuffix("/") for a in room.addresses)
    words = tag(
        "div",
        tag("p", "Scan this, or open ", tag("b", address, css="vk-join-address")),
        tag("p", "and type the code ", tag("b", code, css="vk-join-code")),
        remark(f"If that does not open, try {listed(others, 'or')}.") * bool(others),
    )
    picture = qr_code(join_link(room.addresses[0], code), "QR code to join")
    return tag("div", picture, words, css="vk-invitation")
