"""Mimir's Challenge on the home page, and its player aid."""

import math

from vikinglib.mimirs_challenge import rules
from widgets.mimirs_challenge import art
from widgets.table.about import About, aid_section, banner
from widgets.ui.html import Markup, bullets, join, tag

_SKY = Markup(
    '<path d="M0 0h320v180H0z" fill="#16364a"/><g fill="none" stroke-width="4">'
    '<ellipse cx="160" cy="90" rx="120" ry="60" stroke="#d9547a"/>'
    '<ellipse cx="160" cy="90" rx="116" ry="56" stroke="#e8b13a"/>'
    '<ellipse cx="160" cy="90" rx="112" ry="52" stroke="#5fb3c9"/></g>'
)
_REALMS = (
    ("raven", "#bfdce8"),
    ("gem", "#fffbf2"),
    ("wyrm", "#f6dd94"),
    ("wood", "#cfe6c0"),
    ("valkyrie", "#c9a6d6"),
    ("double", "#f3b9ae"),
)
_GLOSSARY = {
    "realm": "rike",
    "treasure": "skattebrikke",
    "artifact": "artefaktkort",
    "piece": "hærbrikke",
    "turn order": "turrekkefølge",
    "pass": "meld pass",
    "raven": "ravn",
    "valkyrie": "valkyrje",
    "wyrm": "orm",
    "wood": "treverk",
    "metal": "metall",
    "hide": "skinn",
    "gem": "edelsten",
    "leaf": "Yggdrasilblad",
    "ice, earth, fire": "is, jord, ild",
}
_PICTURED = ("raven", "valkyrie", "wyrm", "wood", "metal", "hide", "gem", "leaf")


def _placed(name: str, x: float, y: float, scale: float) -> Markup:
    where = f"translate({x:.0f} {y:.0f}) scale({scale}) translate(-24 -24)"
    pen = {"fill": "none", "stroke": "#22292e", "stroke_width": 2, "stroke_linejoin": "round"}
    return tag("g", art.outlines(name), transform=where, **pen)


def picture() -> Markup:
    shapes = [_SKY, _placed("leaf", 160, 90, 1.3)]
    for number, (name, colour) in enumerate(_REALMS):
        angle = number * math.tau / len(_REALMS)
        x, y = 160 - 116 * math.cos(angle), 90 - 60 * math.sin(angle)
        shapes.append(tag("circle", cx=round(x), cy=round(y), r=28, fill=colour))
        shapes.append(_placed(name, x, y, 0.9))
    return banner("A ring of realms with treasures, a raven and a wyrm", *shapes)


def aid() -> Markup:
    words = (
        (art.picture(word) if word in _PICTURED else "") + f" {word}: " + tag("i", term, lang="no")
        for word, term in _GLOSSARY.items()
    )
    sharing = (rules.COUNTING, rules.MAJORITY, rules.TIES, rules.ONE_TREASURE, rules.CARRIER)
    return join(
        aid_section("1. Deal, then place face down", rules.DEAL, rules.ROW, rules.PIECE_COUNT),
        aid_section(
            "2. Turn everything up, then use an elite or pass",
            rules.RAVEN,
            rules.VALKYRIE,
            rules.WYRM,
            rules.PASSING,
            rules.NEXT_ORDER,
        ),
        aid_section("3. Share out, from the start marker", *sharing, rules.DRAFT, rules.ROUND_END),
        aid_section("Scoring", rules.TREASURE_POINTS, rules.ARTIFACTS, rules.LEAF, rules.WINNER),
        tag("h2", "In the Norwegian rulebook"),
        bullets(words, "mc-glossary"),
    )


ABOUT = About(
    line="Send your armies out face down, then outwit the others for the treasure of the realms.",
    players="2 to 4 players",
    makers="Nicholas Westgård and Jørgen Brunborg-Næss (Mistzone Games, 2025)",
    picture=picture,
    aid=aid,
    stand_ins="The rulebook does not list the components. The numbers of Vikings, the treasures' "
    "points, every essence, and most artifacts' names, materials and points are our stand-ins. It "
    "names four realms; the other five are from the myths.",
)
