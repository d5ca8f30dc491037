"""What the teacher's screens know of the running server, and the invitation to join."""

from collections.abc import Sequence
from typing import Protocol

from vikinglib.engine.errors import InputError
from vikinglib.engine.text import listed
from widgets.classroom.records import Pupil, Records
from widgets.ui.html import Markup, remark, select, tag
from widgets.ui.sharing import qr_code


class Room(Protocol):
    records: Records
    addresses: Sequence[str]
    """Where pupils can reach the server, the likeliest first."""
    preferred: str
    """The address that the teacher has put first, if any."""

    def is_online(self, pupil: Pupil) -> bool: ...

    def readiness(self) -> tuple[int, int]:
        """How many kernels are waiting for pupils, and how many should be."""
        ...


def join_link(address: str, code: str) -> str:
    return f"{address}join?code={code}"


def _short(address: str) -> str:
    return address.removeprefix("http://").removesuffix("/")


def address_menu(room: Room) -> Markup:
    """For a screen whose `on_address` calls `prefer`. Empty if there is nothing to choose."""
    addresses = room.addresses
    choices = {address: _short(address) for address in sorted(addresses)}
    menu = select("Address in the QR code", choices, addresses[0], "address")
    return tag("div", menu, css="vk-address-menu") * (len(choices) > 1)


def prefer(room: Room, address: str) -> None:
    if address not in room.addresses:
        raise InputError("This computer no longer has that address.")
    room.preferred = address


def invitation(room: Room) -> Markup:
    code = room.records.current().code
    addresses = room.addresses
    address, *others = map(_short, addresses)
    words = tag(
        "div",
        tag("p", "Scan this, or open ", tag("b", address, css="vk-join-address")),
        tag("p", "and type the code ", tag("b", code, css="vk-join-code")),
        remark(f"If that does not open, try {listed(others, 'or')}.") * bool(others),
    )
    picture = qr_code(join_link(addresses[0], code), "QR code to join")
    return tag("div", picture, words, css="vk-invitation")
