"""A card, drawn for looking up."""

from vikinglib.engine.packs import Pack
from vikinglib.vikings_gone_wild.components import components
from widgets.ui.html import Markup, tag
from widgets.vikings_gone_wild.pieces import face, role


def picture(id: str, pack: Pack) -> Markup:
    card = components(pack)[id]
    return tag("div", face(card, priced=any(card.cost)), css=f"gw-card {role(card)}")
