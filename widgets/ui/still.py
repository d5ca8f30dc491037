"""Lays out a still: a small SVG that needs no style sheet, script or kernel."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from widgets.ui.html import Markup, join, tag
from widgets.ui.seats import LIVERIES

INK, CARD, GOLD, SAND = "#22292e", "#fffbf2", "#f3d67c", "#e9d3a3"
_PAPER = "#f6efdf"
_WIDTH, _GAP, _LINE = 660, 6, 15
_ROOM = _WIDTH - 4 * _GAP
_LETTER, _BOLD_LETTER = 6.3, 7.2  # an image cannot measure its text, so these err on the wide side


class Box(NamedTuple):
    """Shapes drawn from 0, 0. With a `colour` it has a background, as tall as its row."""

    shapes: Markup
    width: int
    height: int
    colour: str = ""


class Still(NamedTuple):
    """What a screen leaves in a saved notebook."""

    caption: str
    boxes: Sequence[Box] = ()

    def svg(self) -> Markup:
        caption = words(self.caption, is_bold=True)
        whole = _padded(column(caption, flow(self.boxes, _ROOM + 2 * _GAP)), _PAPER)
        size = {"width": _WIDTH, "height": whole.height, "viewBox": f"0 0 {_WIDTH} {whole.height}"}
        font = {"font_family": "Arial,Helvetica,sans-serif", "font_size": 12, "fill": INK}
        paper = placed(whole._replace(width=_WIDTH), 0, 0)
        return tag("svg", paper, xmlns="http://www.w3.org/2000/svg", **size, **font)


def placed(box: Box, x: int, y: int) -> Markup:
    ground = tag("rect", width=box.width, height=box.height, rx=5, fill=box.colour)
    shapes = ground * bool(box.colour) + box.shapes
    return tag("g", shapes, transform=f"translate({x} {y})") if x or y else shapes


def words(text: str, is_bold: bool = False, room: int = _ROOM) -> Box:
    return _lines([(text, is_bold)], room, 0)


def card(title: str, *lines: str, colour: str = CARD, room: int = 140) -> Box:
    """Empty lines are left out."""
    text = _lines([(title, True), *((line, False) for line in lines)], room, 4)
    return text._replace(colour=colour)


def _lines(paragraphs: Iterable[tuple[str, bool]], room: int, margin: int) -> Box:
    shapes: list[Markup] = []
    width = 0
    for text, is_bold in paragraphs:
        letter = _BOLD_LETTER if is_bold else _LETTER
        for line in textwrap.wrap(text, int(room / letter)):
            y = margin + 11 + _LINE * len(shapes)
            weight = "bold" if is_bold else None
            shapes.append(tag("text", line, x=margin or None, y=y, font_weight=weight))
            width = max(width, round(len(line) * letter))
    return Box(join(*shapes), width + 3 * margin, _LINE * len(shapes) + 2 * margin)


def mark(seat: int) -> Box:
    _, colour, shape = LIVERIES[seat]
    path = tag("path", d=shape, fill=colour, stroke=INK, stroke_width=2, transform="scale(.55)")
    return Box(path, 12, _LINE)


def flow(boxes: Iterable[Box], room: int = _ROOM) -> Box:
    """Side by side, in as many rows as they need. Empty boxes take no room."""
    rows: list[list[Box]] = []
    for box in boxes:
        if not box.height:
            continue
        if not rows or sum(other.width + _GAP for other in rows[-1]) + box.width > room:
            rows.append([])
        rows[-1].append(box)
    shapes, width, y = [], 0, 0
    for row in rows:
        x, height = 0, max(box.height for box in row)
        for box in row:
            shapes.append(placed(box._replace(height=height), x, y))
            x += box.width + _GAP
        width, y = max(width, x - _GAP), y + height + _GAP
    return Box(join(*shapes), width, max(0, y - _GAP))


def column(*boxes: Box) -> Box:
    return flow(boxes, 0)


def zone(title: str, *boxes: Box, seat: int | None = None, colour: str = SAND) -> Box:
    """A part of the table, under its title and its owner's mark."""
    heading = words(title, True, _ROOM - 20)
    heading = heading if seat is None else flow([mark(seat), heading])
    return _padded(column(heading, flow(boxes)), colour)


def _padded(box: Box, colour: str) -> Box:
    return Box(placed(box, _GAP, _GAP), box.width + 2 * _GAP, box.height + 2 * _GAP, colour)


def note(text: str) -> Box:
    """A sentence on a row of its own."""
    return words(text)._replace(width=_ROOM)


def phrases(*parts: str) -> str:
    """Those that are not empty, as one line."""
    return " · ".join(filter(None, parts))
