"""A player's artifact board: the master or God, the elements ready, and the artifacts."""

from vikinglib.vikings_gone_wild.card_text import card_text
from vikinglib.vikings_gone_wild.expansions.draft import PICKED
from vikinglib.vikings_gone_wild.expansions.elements import held, next_master, ready
from vikinglib.vikings_gone_wild.state import TOP_MASTER, private_pile
from vikinglib.vikings_gone_wild.vocabulary import ELEMENTS
from widgets.ui.html import Markup, classes, join, tag
from widgets.vikings_gone_wild.canvas import Canvas, grid, section
from widgets.vikings_gone_wild.card_art import portrait
from widgets.vikings_gone_wild.pieces import badge, lines


def _leader(canvas: Canvas) -> Markup:
    known = canvas.facts.clans[canvas.seat]
    card = canvas.cards[known.god] if known.god else next_master(canvas.state, canvas.seat)
    name = card.name if known.god else "Master of Elements"
    makes = "Makes 2 elements a round" if known.master == TOP_MASTER else "Makes 1 element a round"
    front = join(
        tag("span", portrait(card), tag("b", f"level {known.master}"), css="gw-top"),
        tag("b", name),
        tag("small", "; ".join(filter(None, (makes, card_text(card))))),
    )
    thefts = [move for move in canvas.view.moves if move.startswith("steal ")]
    return canvas.chooser(card, front, "master", [*thefts, "upgrade-master"], glow=len(thefts) + 1)


def master(canvas: Canvas) -> Markup:
    known, state, seat = canvas.facts.clans[canvas.seat], canvas.state, canvas.seat
    if not known.master:
        return Markup()
    picked = canvas.facts.private.get(private_pile(PICKED, seat), ())
    tiles = []
    for name in known.artifacts or (() if isinstance(picked, int) else picked):
        card, is_used = canvas.cards[name], name in known.deeds
        top = tag("span", portrait(card), tag("b", card.name, ", used" * is_used), css="gw-top")
        tiles.append(canvas.still(card, top + lines(card), classes(is_gone=is_used)))
    counts = (badge(f"{ready(state, seat, e)}/{held(state, seat, e)}", e) for e in ELEMENTS)
    return section("Artifacts", grid(_leader(canvas), *tiles, css="is-wide"), note=join(*counts))
