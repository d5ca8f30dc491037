"""Viking Raiders on the home page, and its player aid."""

from vikinglib.viking_raiders import rules
from widgets.table.about import About, aid_section, banner
from widgets.ui.html import Markup, join, tag
from widgets.viking_raiders.card_art import ship

_DUSK = Markup(
    '<path d="M0 0h320v180H0z" fill="#f3c58a"/><circle cx="70" cy="92" r="44" fill="#e0742b"/>'
    '<path d="m190 108 50-62 30 30 22-18 28 22v28z" fill="#5f7f6a"/>'
    '<path d="M0 104h320v76H0z" fill="#16364a"/>'
    '<path d="M20 122h70m130 6h70M40 166h60m120 0h60" stroke="#2b6f93" stroke-width="4"/>'
)
_FLEET = (("#7db7d8", 2, 28, 62, 1.6), ("#fdfaf1", 2, 222, 72, 1.6), ("#b5362a", 4, 92, 30, 3))
_AID = {
    "Winning": (rules.VICTORY, rules.TARGET, rules.HIDDEN_VP, rules.ANY_TURN, rules.TIE_BREAK),
    "Your turn": (rules.TURN, rules.REQUIREMENT, rules.WILD, rules.TRADE, rules.ONE_VP),
    "Raids": (rules.RAID, rules.PROTECTION, rules.LEAST_PROTECTION, rules.RAID_PICK),
    "Berserkers and Fenrir": (
        rules.BERSERKER,
        rules.BERSERKER_TIMING,
        rules.FENRIR_TIMING,
        rules.FENRIR_FREE,
        rules.FENRIR_BERSERKER,
    ),
    "Abilities and events": (rules.ONE_ABILITY, rules.GUILE, rules.EVENTS),
    "Variants": (rules.OFFERING, rules.BLACK_MARKET, rules.MERCENARIES, rules.ARCTIC_FLIP),
}


def picture() -> Markup:
    pen = {"stroke": "#22292e", "stroke_width": 1.2, "stroke_linejoin": "round"}
    ships = (
        tag("g", ship(sail, shields), transform=f"translate({x} {y}) scale({scale})", **pen)
        for sail, shields, x, y, scale in _FLEET
    )
    return banner("Three longships at dusk", _DUSK, *ships)


def aid() -> Markup:
    return join(*(aid_section(title, *listed) for title, listed in _AID.items()))


ABOUT = About(
    line="Build up your Navy, Clan and Loot, raid your rivals, and keep a Berserker handy.",
    players="2 to 5 players",
    makers="Morten Billcliff (Neowulf Games); the box's art is by Mofei Wang and Noman Afzal",
    picture=picture,
    aid=aid,
    stand_ins="The rulebook names and counts every card, but prints few of them. Nearly all costs, "
    "VP and requirements are our stand-ins. So are the six Chiefs, how the raid cards differ, and "
    "whatever an action, Ability or event does beyond the rules on this page.",
)
