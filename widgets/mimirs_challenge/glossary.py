"""A piece, an artifact, a treasure or a realm, drawn for looking up."""

from vikinglib.engine.packs import Pack
from vikinglib.mimirs_challenge.components import KINDS, components
from vikinglib.mimirs_challenge.state import Piece
from widgets.mimirs_challenge import art
from widgets.mimirs_challenge.pieces import card_face, piece_html, treasure_html
from widgets.ui.html import Markup, tag


def picture(id: str, pack: Pack) -> Markup:
    held = components(pack)
    treasures = {treasure.id: treasure for stack in held.stacks for treasure in stack}
    if id in held.cards:
        return tag("div", card_face(held.cards[id], None, with_essence=True), css="mc-card")
    if id in treasures:
        return treasure_html(treasures[id])
    if id in held.essences:
        name = tag("span", pack.name(id, id.title()), css="mc-name")
        return tag("div", name, art.picture(held.essences[id]), css=f"mc-realm mc-{id}")
    return piece_html(Piece(0, id, face_down=False)) if id in KINDS else art.picture(id)
