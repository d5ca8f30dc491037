"""Spoils of War on the home page, and its player aid."""

from vikinglib.spoils_of_war import rules
from vikinglib.spoils_of_war.cards import slug
from vikinglib.spoils_of_war.scoring import ARTIFACTS
from widgets.spoils_of_war import card_art
from widgets.table.about import About, aid_section, banner
from widgets.ui.html import Markup, bullets, tag

_TENT = Markup(
    '<path d="M0 0h320v180H0z" fill="#7c2a22"/>'
    '<path d="M160-60 20 110h50zm0 0-40 170h80zm0 0 90 170h50z" fill="#e9d3a3" opacity=".85"/>'
    '<path d="M0 104h320v76H0z" fill="#6e4526"/>'
    '<path d="M0 105h320M0 130h320M0 156h320" stroke="#53331b" stroke-width="2"/>'
)


def _placed(svg: Markup, x: int, y: int, size: int) -> Markup:
    """The class is dropped, as the page's icon size would override this one."""
    start = Markup('<svg x="{0}" y="{1}" width="{2}" height="{2}" ').format(x, y, size)
    return start + svg[svg.index("viewBox") :]


def picture() -> Markup:
    things = (
        _placed(card_art.CUP, 14, 50, 92),
        _placed(card_art.picture("Shield"), 226, 44, 78),
        _placed(card_art.picture("Crown"), 122, 48, 76),
        _placed(card_art.picture("Fire Dragon"), 198, 84, 54),
        _placed(card_art.picture("gold"), 256, 110, 56),
    )
    dice = (
        tag(
            "g",
            card_art.die_shapes(face),
            transform=f"translate({x} {y}) rotate({turn}) scale(1.4)",
        )
        for x, y, turn, face in ((62, 142, -14, 4), (112, 128, 12, 4), (154, 140, -6, 6))
    )
    return banner("A dice cup, dice and treasure on a table in a tent", _TENT, *things, *dice)


def aid() -> Markup:
    steps = (
        rules.LAY_OUT,
        rules.ROLL,
        f"{rules.FIRST_BIDDER} {rules.TURN} {rules.HIGHER}",
        f"{rules.BET} {rules.OWN_SIDE} {rules.STAKE} {rules.BROKE}",
        rules.SHOW_BETS,
        f"{rules.SHOW_DICE} {rules.AT_LEAST}",
        f"{rules.PAY} {rules.NEW_CHIEF} {rules.PICK_ORDER} {rules.PICK}",
    )
    return tag(
        "div",
        aid_section("Set-up", rules.SETUP, rules.DICE, rules.PILES, rules.THREE_PLAYERS),
        tag("h2", "Each of nine rounds"),
        tag("ol", *(tag("li", step) for step in steps)),
        aid_section("Scoring", rules.TOTAL, rules.SETS, rules.HOARD, rules.TIES),
        tag("h2", "Artifacts"),
        bullets(
            Markup("<b>{}:</b>{}").format(*rules.RULES[slug(name)].split(":", 1))
            for name in ARTIFACTS
        ),
        css="sw-aid",
    )


ABOUT = About(
    line="Bid on hidden dice, bet on who is bluffing, and take your pick of the treasure.",
    players="3 to 10 players",
    makers="Bryan Pope and Jason Medina (Arcane Wonders, 2017)",
    picture=picture,
    aid=aid,
    stand_ins="The rulebook does not list the cards. How many there are of each, their stages, "
    "nearly all gold values, and whether 15 of the artifacts are one-time or continuous are our "
    "stand-ins. A name like “Crown 2” means the Crowns of stage 2.",
    content_note="It has betting and bluffing. Players stake make-believe gold on hidden dice.",
)
