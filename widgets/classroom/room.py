"""What the teacher's screens know of the running server, and the invitation to join."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import segno

from vikinglib.engine.text import listed
from widgets.classroom.records import Pupil, Records
from widgets.ui.html import Markup, remark, tag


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


@lru_cache(maxsize=4)
def _qr(link: str) -> Markup:
    svg = segno.make(link).svg_inline(omitsize=True, light="#fff", title="QR code to join")
    return Markup(svg)  # noqa: S704  (segno's drawing holds no text but the title)


def invitation(room: Room) -> Markup:
    code = room.records.current().code
    address, *others = (a.removeprefix("http://").removesuffix("/") for a in room.addresses)
    words = tag(
        "div",
        tag("p", "Scan this, or open ", tag("b", address, css="vk-join-address")),
        tag("p", "and type the code ", tag("b", code, css="vk-join-code")),
        remark(f"If that does not open, try {listed(others, 'or')}.") * bool(others),
    )
    return tag("div", _qr(join_link(room.addresses[0], code)), words, css="vk-invitation")
