"""Vikingdoms on the home page, and its player aid."""

from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import INDEX, RAYS, SIZE
from widgets.table.about import About, aid_section, banner
from widgets.ui.html import Markup, join, tag
from widgets.vikingdoms.pieces import PATTERN_NAMES, troop_shapes

_SEASCAPE = Markup(
    '<path d="M0 0h320v180H0z" fill="#bfdce8"/><circle cx="268" cy="38" r="20" fill="#f6dd94"/>'
    '<path d="m0 86 46-52 36 40 30-26 50 40z" fill="#7d9fb0"/>'
    '<path d="m34 48 12-14 13 14-12-3z" fill="#fff"/><path d="M0 84h320v96H0z" fill="#2b6f93"/>'
    '<path d="M206 46h30l3 28h-36z" fill="#fdfaf1"/><path d="M216 46h10l1 28h-12z" fill="#b5362a"/>'
    '<path d="M190 70q4 9 14 9h34q10 0 14-9 0 20-16 20h-30q-16 0-16-20z" fill="#5a3a20"/>'
    '<path d="m0 180 22-56h276l22 56z" fill="#e2c78f" stroke="#6e4526" stroke-width="5"/>'
    '<path d="m91 124-11 56m80-56v56m69-56 11 56" stroke="#6e4526" stroke-width="3"/>'
)


def picture() -> Markup:
    troops = (
        tag("g", troop_shapes(troop), transform=f"translate({x} 70)")
        for x, troop in ((0, "rw"), (73, "wrwwr"), (147, "w"), (220, "rwr"))
    )
    return banner("Stacks of red and white Vikings on a shore", _SEASCAPE, *troops)


def _pattern(height: int) -> Markup:
    source = INDEX["b2"]
    reached = {square for ray in RAYS[height][source] for square in ray}
    cells = []
    for index in INDEX.values():
        rank, file = divmod(index, SIZE)
        fill = "#16364a" if index == source else "#5ba364" if index in reached else "#eadbb6"
        cells.append(tag("rect", x=file * 10, y=30 - rank * 10, width=9, height=9, fill=fill))
    number = tag(
        "text", str(height), x=14.5, y=27.4, font_size=8, fill="#fff", text_anchor="middle"
    )
    diagram = tag("svg", *cells, number, viewBox="0 0 39 39", aria_hidden=True)
    return tag("div", diagram, tag("b", str(height)), f": {PATTERN_NAMES[height]}")


def aid() -> Markup:
    return join(
        aid_section(
            "Your turn", rules.TURN, rules.ANY_TROOP, rules.FROM_THE_TOP, rules.GOLDEN_RULE
        ),
        aid_section(
            "Moving", rules.HEIGHT, rules.ONTO_A_TROOP, rules.NO_JUMPING, rules.NO_REVERSAL
        ),
        tag("div", *map(_pattern, PATTERN_NAMES), css="vd-patterns"),
        aid_section(
            "A raid, in order",
            rules.RAID,
            rules.PRISONERS,
            rules.RIOT,
            rules.ALLY,
            rules.EXCHANGE,
            rules.DISBAND,
        ),
        aid_section("Allies", rules.FREYA, rules.VOLUND, rules.GUNNAR, rules.LOKE),
        aid_section("Winning", rules.VICTORY, rules.TRIPLE_BEATS_COINS, rules.LEADER_WINS),
    )


ABOUT = About(
    line="Stack Vikings six high with yours on top, and take first pick of the islands.",
    players="2 players",
    makers="József Dorsonczky (Mind Fitness Games, 2016)",
    picture=picture,
    aid=aid,
    stand_ins="The rulebook does not list the tiles. Each tile's coins and prisoners are our "
    "stand-ins, and so is which port, and which other tile, has a rioter.",
)
