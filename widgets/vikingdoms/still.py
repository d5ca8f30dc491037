"""Vikingdoms as a still: the board, the islands and the territories."""

from collections.abc import Iterator

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.vikingdoms.board import SIZE, SQUARES
from vikinglib.vikingdoms.components import Tile
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.steps import ChooseStart
from vikinglib.vikingdoms.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, join, tag
from widgets.ui.still import GOLD, INK, Box, card, column, flow, note, phrases, words, zone

_SQUARE, _LAYER, _EDGE = 64, 9, 16
_VIKINGS = {
    "r": ("h28a4 4 0 0 1 0 8h-28a4 4 0 0 1 0-8z", "#c23b2d"),
    "w": ("h28l6 4-6 4h-28l-6-4z", "#fffdf6"),
}


def boxes(view: View[Facts], look: Look) -> Iterator[Box]:
    facts = view.facts
    if look.focus in ("", "board"):
        yield _board(facts)
    if facts.raiders:
        height = len(facts.raiders) * _LAYER
        yield zone("Raiders", Box(_troop(facts.raiders, 8, height), 44, height))
    if look.focus == "board" and not facts.raiders:
        yield column(*(zone(_counts(view, look, seat), seat=seat) for seat in (0, 1)))
        return
    has_marker = not (view.is_over or isinstance(view.decision, ChooseStart))
    islands = []
    for index, island in enumerate(facts.islands):
        is_next = has_marker and index == facts.marker and bool(island)
        arrow = " next " + ("›" if facts.direction > 0 else "‹")
        tiles = column(*(_tile(facts, tile) for tile in island)) if island else words("raided")
        title = f"Island {index + 1}{arrow * is_next}"
        islands.append(zone(title, tiles, colour=GOLD if is_next else "#b9d9e8"))
    yield flow(islands, 648)
    for seat, territory in enumerate(facts.territories):
        tiles = flow(_tile(facts, tile) for tile in territory)
        yield zone(_counts(view, look, seat), tiles, seat=seat)
    yield note("Tile values are stand-ins." * bool(view.pack.stand_ins))


def _counts(view: View[Facts], look: Look, seat: int) -> str:
    facts = view.facts
    coins = counted(facts.standings[seat].coins, "coin") * (look.focus != "tiles")
    held = f"{facts.lockups[seat]} held"
    return phrases(look.names[seat], coins, f"{facts.camps[seat]} in camp", held)


def _tile(facts: Facts, tile: Tile) -> Box:
    values = counted(tile.coins, "coin"), counted(tile.prisoners, "prisoner")
    allies = (ALLIES[ally] for ally, home in facts.allies if home == tile.name)
    return card(tile.building.title(), *values, "rioter" * tile.rioter, *allies)


def _troop(troop: str, x: int, ground: int) -> Markup:
    layers = (
        tag("path", d=f"M{x} {ground - level * _LAYER}{shape}", fill=colour, stroke=INK)
        for level, (shape, colour) in enumerate((_VIKINGS[viking] for viking in troop), 1)
    )
    return join(*layers)


def _board(facts: Facts) -> Box:
    side, dark, shapes = SIZE * _SQUARE, "", []
    for index, name in enumerate(SQUARES):
        rank, file = divmod(index, SIZE)
        x, y = _EDGE + file * _SQUARE, side - rank * _SQUARE
        dark += f"M{x} {y}h{_SQUARE}v-{_SQUARE}H{x}z" * ((rank + file) % 2 == 0)
        shapes.append(_troop(facts.board[index], x + 18, y - 7))
        if rank == 0:
            shapes.append(tag("text", name[0], x=x + 29, y=side + 13))
        if file == 0:
            shapes.append(tag("text", name[1], x=3, y=y - 28))
    light = tag("rect", x=_EDGE, width=side, height=side, fill="#e2c78f")
    squares = light + tag("path", d=dark, fill="#cba86b")
    return Box(join(squares, *shapes), side + _EDGE, side + _EDGE)
