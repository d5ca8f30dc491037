"""The ring of realms, with each one's treasures, armies and likely picks."""

from collections.abc import Mapping
from itertools import groupby

from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.components import KINDS, ROUNDS
from vikinglib.mimirs_challenge.state import (
    ACTION,
    DRAFT,
    OVER,
    PLACEMENT,
    SHARING,
    Piece,
    strengths,
)
from vikinglib.mimirs_challenge.views import Facts, Realm
from widgets.mimirs_challenge.art import picture
from widgets.mimirs_challenge.pieces import piece_html, piece_label, treasure_html
from widgets.mimirs_challenge.preview import Prize, prizes
from widgets.table.drawing import Look
from widgets.ui.html import Markup, classes, join, tag
from widgets.ui.seats import seat_mark

# Row and first column of each realm, clockwise, on a grid of 3 rows and 6 columns.
SPOTS = {
    5: ((1, 3), (2, 5), (3, 4), (3, 2), (2, 1)),
    6: ((1, 2), (1, 4), (2, 5), (3, 4), (3, 2), (2, 1)),
    8: ((1, 1), (1, 3), (1, 5), (2, 5), (3, 5), (3, 3), (3, 1), (2, 1)),
}
PHASES = {
    PLACEMENT: "Placing",
    ACTION: "Elites act",
    SHARING: "Treasures",
    DRAFT: "Artifacts",
    OVER: "The end",
}


def ring(
    view: View[Facts], look: Look, taps: Mapping[str, str], fresh: set[str], with_preview: bool
) -> Markup:
    """`taps` has the move that a tap on each realm tries. The `fresh` realms have just changed."""
    realms = []
    for realm, (row, column) in zip(view.facts.realms, SPOTS[len(view.facts.realms)], strict=True):
        move = taps.get(realm.name, "")
        css = classes(
            "mc-realm",
            f"mc-{realm.name}",
            is_target=move in view.moves,
            is_fresh=realm.name in fresh,
            is_active=realm.name == getattr(view.decision, "realm", ""),
        )
        content, label = _realm(view, look, realm, with_preview)
        where = {"style": f"grid-area: {row} / {column} / auto / span 2", "aria_label": label}
        realms.append(
            look.move(content, move, css, **where)
            if move
            else tag("div", content, css=css, role="img", **where)
        )
    css = f"mc-ring mc-ring-{len(realms)}"
    return tag("div", *realms, _hub(view, look), css=css, data_arrows=True)


def lone_realm(view: View[Facts], look: Look, name: str) -> Markup:
    """One realm, large, with no preview to give a question away."""
    content, label = _realm(view, look, view.facts.realm(name), with_preview=False)
    realm = tag("div", content, css=f"mc-realm mc-{name}", role="img", aria_label=label)
    return tag("div", realm, tag("div", _order(view, look), css="mc-hub"), css="mc-lone")


def _hub(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    title = tag("b", f"Round {facts.round} of {ROUNDS}") + tag("span", PHASES[facts.phase])
    return tag("div", title, _order(view, look), css="mc-hub")


def _order(view: View[Facts], look: Look) -> Markup:
    facts = view.facts
    lines = [("Turn order", facts.order), ("Next order", facts.next_order)]
    orders = (
        tag(
            "span",
            tag("small", title),
            *(tag("i", "·") if seat is None else seat_mark(seat) for seat in seats),
            css="mc-order",
            role="img",
            aria_label=f"{title}: {listed('free' if s is None else look.names[s] for s in seats)}",
        )
        for title, seats in lines
        if any(seat is not None for seat in seats)
    )
    return join(*orders)


def _realm(view: View[Facts], look: Look, realm: Realm, with_preview: bool) -> tuple[Markup, str]:
    """Its contents, and the same in words."""
    facts = view.facts
    is_start, essence = realm.name == facts.start, facts.setting.essence(realm.name)
    marks = picture("start") * is_start + (picture(essence) if essence else "")
    words = [view.facts.setting.name(realm.name), "Start marker" * is_start, essence]
    is_guess = any(not piece.kind for piece in realm.pieces)
    shelf = []
    for prize in prizes(view, realm):
        prize = prize if with_preview else Prize(prize.treasure, None)
        taker = "" if prize.seat is None else seat_mark(prize.seat) + "?" * is_guess
        shelf.append(_prize(prize, taker))
        goes = (
            "" if prize.seat is None else f", {'perhaps ' * is_guess}for {look.names[prize.seat]}"
        )
        words.append(f"{prize.treasure}{goes}")
    if facts.phase in (SHARING, DRAFT):
        for claim in reversed([claim for claim in facts.claims if claim.realm == realm.name]):
            shelf.insert(0, _prize(Prize(claim.treasure, None), seat_mark(claim.seat) + "✓", True))
            words.append(f"{look.names[claim.seat]} took the {claim.treasure}")
    armies = []
    for seat, group in groupby(realm.pieces, lambda piece: piece.seat):
        pieces = sorted(group, key=lambda piece: (*KINDS, "").index(piece.kind))
        count = _count(pieces, view.players) if with_preview else ""
        tokens = tag("span", *map(piece_html, pieces))
        armies.append(tag("span", seat_mark(seat), tokens, tag("b", count), css="mc-army"))
        words.append(f"{look.names[seat]}: {roll_call(pieces)}")
    content = (
        tag("span", view.facts.setting.name(realm.name), tag("span", marks), css="mc-name")
        + tag("span", *shelf, css="mc-shelf")
        + join(*armies)
    )
    return content, ". ".join(filter(None, words))


def _prize(prize: Prize, taker: str, is_taken: bool = False) -> Markup:
    css = classes("mc-prize", is_taken=is_taken)
    return tag("span", treasure_html(prize.treasure), tag("span", taker, css="mc-taker"), css=css)


def _count(pieces: list[Piece], players: int) -> str:
    return str(sum(strengths(pieces, players))) if all(piece.kind for piece in pieces) else "?"


def roll_call(pieces: list[Piece]) -> str:
    kinds = groupby(sorted(map(piece_label, pieces)))
    return listed(counted(len(list(alike)), label) for label, alike in kinds)
