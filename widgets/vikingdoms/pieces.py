"""A tile, and a troop: from the side, so that its height and every Viking's owner show."""

from collections.abc import Sequence

from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.vikingdoms.board import COLOURS
from vikinglib.vikingdoms.components import Tile
from vikinglib.vikingdoms.scoring import ALLIES
from vikinglib.vikingdoms.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, join, tag
from widgets.ui.icons import COIN, pen
from widgets.vikingdoms.art import picture

_LAYER = 13
_GROUND = 94
# Red is round with dots; White is pointed with a diamond.
_SHAPES = {
    "r": Markup(
        '<rect x="22" y="0" width="56" height="12" rx="6" fill="#c23b2d"/>'
        '<path d="M38 6h0m12 0h0m12 0h0" stroke="#ffe2d6" stroke-width="5"/>'
    ),
    "w": Markup(
        '<path d="m20 6 7-6h46l7 6-7 6H27z" fill="#fffdf6"/>'
        '<path d="m50 2.5 6 3.5-6 3.5-6-3.5z" fill="#22292e" stroke="none"/>'
    ),
}
_HORNS = Markup('<path d="M39-3Q28-4 30-15q3 6 11 6zm22 0q11-1 9-12-3 6-11 6z" fill="#f3e3b5"/>')
_HELMETS = {
    "r": Markup('<path d="M37 0a13 13 0 0 1 26 0z" fill="#c23b2d"/><path d="M50 -13V0"/>'),
    "w": Markup('<path d="M37 0q2-9 13-15 11 6 13 15z" fill="#fffdf6"/><path d="M50 -15V0"/>'),
}
PATTERN_NAMES = {1: "one step", 2: "rook", 3: "knight", 4: "bishop", 5: "queen"}


def troop_shapes(troop: str, lifted: int = 0, landed: int = 0) -> Markup:
    """On a 100 by 100 grid. The top `lifted` are raised; the top `landed` drop in."""
    layers = []
    for level, colour in enumerate(troop, 1):
        from_top = len(troop) - level
        css = classes("vd-viking", is_lifted=from_top < lifted, is_landed=from_top < landed)
        shapes = _SHAPES[colour] + (_HORNS + _HELMETS[colour] if from_top == 0 else "")
        placed = tag("g", shapes, transform=f"translate(0 {_GROUND - level * _LAYER})")
        layers.append(tag("g", placed, css=css))
    return tag("g", *layers, **pen(1.6))


def troop_svg(troop: str, lifted: int = 0, landed: int = 0) -> Markup:
    top = min(0, _GROUND - len(troop) * _LAYER - 18)  # a raiding troop outgrows its square
    shapes = troop_shapes(troop, lifted, landed)
    return tag("svg", shapes, css="vd-troop", viewBox=f"0 {top} 100 {100 - top}", aria_hidden=True)


def troop_label(troop: str, names: Sequence[str]) -> str:
    owners = ", ".join(names[COLOURS.index(colour)] for colour in reversed(troop))
    return f"troop of {len(troop)}, from the top {owners}" if troop else "empty"


def tile_label(tile: Tile) -> str:
    rioter = ", with a rioter" if tile.rioter else ""
    values = f"{counted(tile.coins, 'coin')}, {counted(tile.prisoners, 'prisoner')}"
    return f"{tile.building}, {values}{rioter}"


def tile_html(view: View[Facts], look: Look, tile: Tile, move: str = "") -> Markup:
    """A button for `move` if there is one, or else a picture."""
    allies = [ally for ally, home in view.facts.allies if home == tile.name]
    content = join(
        tag(
            "span",
            tag("b", COIN, str(tile.coins)),
            tag("b", picture("prisoner"), str(tile.prisoners)),
            css="vd-values",
        ),
        picture(tile.building, "vd-building"),
        picture("rioter", "vd-rioter") if tile.rioter else "",
        tag("span", tile.building.removesuffix("place"), css="vd-caption"),
        *(tag("span", ALLIES[ally], css="vd-ally") for ally in allies),
    )
    label = tile_label(tile) + "".join(f", over {ALLIES[ally]}" for ally in allies)
    css = f"vd-tile is-{tile.building}"
    if move:
        return look.move(content, move, css, aria_label=label)
    return tag("span", content, css=css, role="img", aria_label=label)
