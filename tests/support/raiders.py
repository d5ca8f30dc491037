"""Helpers for scenes of Viking Raiders."""

from collections import Counter

from vikinglib.viking_raiders.components import PACKS

RAID = "play spring-raid p2 navy"
CHIEFS = "chief-3 chief-4"
"""Neither changes a raid, or the price of a Navy or Clan item."""
SIX_EACH = "fleet fleet fortress fortress throne throne"
ONE_LOOT_SHORT = f"{SIX_EACH} karvi longhouse"


def unopposed(game, *moves):
    """Make each move, and let every reaction to it pass."""
    for move in moves:
        game.play(move)
        while "pass" in game.legal_moves():
            game.play("pass")
    return game


def picks(game):
    """The game after each possible pick. All meet the same shuffle."""
    return [unopposed(game.copy(), move) for move in game.legal_moves()]


def fan(game):
    """What the picks turn up, with "" for Raid Protection."""
    return Counter(after.state.reveal.fan[after.state.reveal.picked] for after in picks(game))


def picking(game, card):
    return next(g for g in picks(game) if g.state.reveal.fan[g.state.reveal.picked] == card)


def pack_with(*edits):
    """The standard pack as CSV, with each (component, property, value) typed in."""
    changes = {(component, name): value for component, name, value in edits}
    rows = (
        f'{e.component},{e.property},"{changes.get((e.component, e.property), e.value)}"'
        for e in PACKS.standard
    )
    return "\n".join(["component,property,value", *rows])
