"""Vikings Gone Wild on the home page, and its player aid."""

from vikinglib.vikings_gone_wild.rules import RULES
from widgets.table.about import About, aid_section, banner
from widgets.ui.html import Markup, tag
from widgets.vikings_gone_wild.card_art import drawing

_MEADOW = Markup(
    '<path d="M0 0h320v180H0z" fill="#cfe6ef"/><circle cx="46" cy="34" r="18" fill="#f6dd94"/>'
    '<path d="m90 90 60-62 40 42 36-30 70 50z" fill="#8ea9b8"/>'
    '<path d="m136 42 14-14 14 15-13-3z" fill="#fff"/>'
    '<path d="M0 88q90-26 180-4t140-2v98H0z" fill="#9cc47a"/>'
    '<path d="M0 150q140-30 320 4v26H0z" fill="#84b264"/>'
)
_SCENERY = (
    ("brewery", 14, 62, 54),
    ("building", 66, 40, 84),
    ("tavern", 150, 62, 54),
    ("draco", 250, 40, 60),
    ("sheep", 30, 116, 58),
    ("barrel", 110, 128, 40),
    ("unit", 176, 116, 56),
    ("pig", 240, 110, 62),
)
_AID = {
    "A round": "round production drawing storage full-container round-end",
    "Your turn": "turn bought exchange village-limit three-alike construction one-mission swap",
    "Attack": "strength one-victim protected attack-points undead draco",
    "Defense": "defend repelled total-defense",
    "Favors and the end": "favors last-round bonuses",
    "Ragnarok": "encounter undead-target regroup doom ragnarok-lost ragnarok-won",
}


def picture() -> Markup:
    things = (
        tag("svg", drawing(name, ""), x=x, y=y, width=size, height=size)
        for name, x, y, size in _SCENERY
    )
    return banner("A Viking village with a sheep cannon, a pig and a dragon", _MEADOW, *things)


def aid() -> Markup:
    sections = (
        tag("section", aid_section(title, *(RULES[id] for id in ids.split())))
        for title, ids in _AID.items()
    )
    return tag("div", *sections, css="gw-aid")


ABOUT = About(
    line="Build a deck and a village, raid your neighbours, or stand together against Ragnarok.",
    players="1 to 5 players",
    makers="Julien Vergonjeanne (Lucky Duck Games); we worked from Universal Head's rules summary",
    content_note="It has beer. Beer is a currency, and villages build breweries and taverns.",
    picture=picture,
    aid=aid,
    stand_ins="Our source has no card list. Names and numbers of copies are reported by fans. "
    "Nearly every price, strength, defense, goal and effect is our stand-in, and so is which "
    "favors need three players. In Masters of Elements the cards' names are ours too.",
)
