"""The islands, and each player's territory."""

from vikinglib.engine.view import View
from vikinglib.vikingdoms.raids import SwapIslands
from vikinglib.vikingdoms.scoring import COINS_TO_WIN
from vikinglib.vikingdoms.steps import ChooseStart
from vikinglib.vikingdoms.views import Facts
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, tag
from widgets.ui.icons import COIN
from widgets.vikingdoms.art import picture
from widgets.vikingdoms.pieces import tile_html


def islands(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    has_marker = not (view.is_over or isinstance(view.decision, ChooseStart))
    columns = []
    for index, island in enumerate(facts.islands):
        is_next = has_marker and index == facts.marker and bool(island)
        arrow = "›" if facts.direction > 0 else "‹"
        numbered = isinstance(view.decision, SwapIslands) or not is_next
        title = tag("span", str(index + 1) if numbered else f"next {arrow}", css="vd-island-name")
        tiles = [tile_html(view, look, tile) for tile in island]
        content = tiles or [tag("span", "raided", css="vd-raided")]
        css = classes("vd-island", is_next=is_next)
        columns.append(
            tag("div", title, *content, css=css, role="group", aria_label=f"Island {index + 1}")
        )
    return tag("div", *columns, css="vd-islands", role="group", aria_label="Islands")


def territory(view: View[Facts], look: Look, seat: int) -> Markup:
    facts = view.facts
    coins = "?" if look.focus == "tiles" else facts.standings[seat].coins
    counts = (
        COIN + " " + tag("b", str(coins)) + f"/{COINS_TO_WIN}",
        picture("camp") + " " + tag("b", str(facts.camps[seat])) + " in camp",
        picture("prisoner") + " " + tag("b", str(facts.lockups[seat])) + " held",
    )
    header = tag(
        "div",
        tag("b", look.label(seat)),
        *(tag("span", count) for count in counts),
        css="vd-counts",
    )
    tiles = tag("div", *(tile_html(view, look, t) for t in facts.territories[seat]), css="vd-tiles")
    return tag(
        "section", header, tiles, css=classes("vd-territory", is_to_move=seat == view.to_move)
    )
