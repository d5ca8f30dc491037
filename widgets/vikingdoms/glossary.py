"""A tile or an ally, drawn for looking up."""

from vikinglib import new_game
from vikinglib.engine.packs import Pack
from vikinglib.vikingdoms.components import components
from widgets.table.drawing import Look
from widgets.ui.html import Markup
from widgets.vikingdoms import art
from widgets.vikingdoms.pieces import tile_html


def picture(id: str, pack: Pack) -> Markup:
    if id not in components(pack):
        return art.picture(id)
    without_allies = new_game("vikingdoms", seed=0).view(None)
    return tile_html(without_allies, Look(()), components(pack)[id])
