"""Each seat's name, colour and shape, so that owners differ by more than colour."""

from typing import NamedTuple

from widgets.ui.html import Markup, tag


class Livery(NamedTuple):
    name: str
    colour: str
    shape: str


LIVERIES = (
    Livery("Red", "#b5362a", "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z"),
    Livery("White", "#fdfaf1", "M12 1 23 12 12 23 1 12z"),
    Livery("Blue", "#1f6f9c", "M3 3h18v18H3z"),
    Livery("Green", "#3b7d4a", "M12 2 23 21H1z"),
    Livery("Yellow", "#e8b13a", "m12 1 3 8h8l-6 5 2 9-7-5-7 5 2-9-6-5h8z"),
    Livery("Purple", "#7a4b9c", "M6 2h12l5 10-5 10H6L1 12z"),
    Livery("Black", "#2b2b2b", "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z"),
    Livery("Orange", "#e0742b", "M1 3h22L12 22z"),
    Livery("Teal", "#2a9d98", "M3 2h18v11l-9 10-9-10z"),
    Livery("Pink", "#e089a8", "M2 2h20l-7 10 7 10H2l7-10z"),
)


def seat_names(players: int) -> list[str]:
    return [livery.name for livery in LIVERIES[:players]]


def seat_mark(seat: int) -> Markup:
    _, colour, shape = LIVERIES[seat]
    mark = tag("path", d=shape, fill=colour, stroke="#22292e", stroke_width=1.6)
    return tag("svg", mark, css="vk-icon", viewBox="-1 -1 26 26", aria_hidden=True)


def seat_label(seat: int, name: str) -> Markup:
    return seat_mark(seat) + f" {name}"
