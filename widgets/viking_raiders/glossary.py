"""A card, drawn for looking up."""

from vikinglib.engine.packs import Pack
from vikinglib.viking_raiders.cards import CHIEFS, EVENTS
from vikinglib.viking_raiders.components import components
from vikinglib.viking_raiders.glossary import RAID_PROTECTION
from widgets.ui.html import Markup
from widgets.viking_raiders import faces, pictures


def picture(id: str, pack: Pack) -> Markup:
    if id == RAID_PROTECTION:
        return pictures.picture(pictures.PROTECTION)
    if id in (*CHIEFS, *EVENTS):  # the table draws no card for these
        return pictures.picture(id)
    return faces.still(components(pack), id)
