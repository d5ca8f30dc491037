"""A card, drawn for looking up."""

from vikinglib.engine.packs import Pack
from vikinglib.viking_raiders.cards import CHIEFS, EVENTS
from vikinglib.viking_raiders.components import components
from vikinglib.viking_raiders.glossary import RAID_PROTECTION
from widgets.ui.html import Markup
from widgets.viking_raiders import card_art, pieces


def picture(id: str, pack: Pack) -> Markup:
    if id == RAID_PROTECTION:
        return card_art.picture(card_art.PROTECTION)
    if id in (*CHIEFS, *EVENTS):  # the table draws no card for these
        return card_art.picture(id)
    return pieces.still(components(pack), id)
