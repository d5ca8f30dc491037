"""Spoils of War as a still: the bid, the cups and bets, the spoils and the stashes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from vikinglib.engine.view import View
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.state import Wager
from vikinglib.spoils_of_war.steps import Pick
from vikinglib.spoils_of_war.views import Facts
from widgets.spoils_of_war.art import TYPE_COLOURS
from widgets.spoils_of_war.card_art import PIPS
from widgets.spoils_of_war.holdings import artifact_name, values_note
from widgets.table.drawing import Look
from widgets.ui.html import tag
from widgets.ui.still import CARD, INK, Box, card, column, flow, note, phrases, words, zone

_DIE = 26


def boxes(view: View[Facts], look: Look) -> Iterator[Box]:
    facts, parts = view.facts, (look.focus or "spoils cups reveal stashes").split()
    showdown = facts.showdown
    if (
        showdown
        and (facts.round_winners or "cups" not in parts)
        and {"reveal", "lifted"} & {*parts}
    ):
        yield note(f"{look.names[showdown.declarer]} bid {showdown.bid}. The cups are lifted.")
        roles = {showdown.declarer: "Declarer", showdown.challenger: "Challenger"}
        for seat, dice in enumerate(showdown.dice):
            lines = _dice(dice), words(roles.get(seat, "")), _bet(showdown.wagers[seat])
            yield zone(look.names[seat], column(*lines), seat=seat)
        if showdown.extra_dice:
            yield zone("Megingjord", _dice(showdown.extra_dice))
    elif {"cups", "reveal"} & {*parts}:
        if facts.bidder is not None:
            yield note(f"{look.names[facts.bidder]} bid {facts.bid}.")
        yield from (_viking(view, look, seat) for seat in range(view.players))
        if facts.extra_dice:
            yield zone("Megingjord", _dice(facts.extra_dice))
    has_spoils = bool(facts.spoils) and ("spoils" in parts or isinstance(view.decision, Pick))
    if has_spoils:
        yield zone("The spoils", *_cards(facts.spoils))
    # An artifact's lesson may draw no stashes, but is about the viewer's own.
    shown = [
        seat
        for seat, stash in enumerate(facts.stashes)
        if (stash or view.is_over) and ("stashes" in parts or seat == view.seat)
    ]
    for seat in shown:
        gold = "" if facts.gold[seat] is None else f"{facts.gold[seat]} gold"
        title = phrases(f"{look.names[seat]}’s stash", gold)
        yield zone(title, *_cards(facts.stashes[seat]), seat=seat)
    if (shown or has_spoils) and values_note(view):
        yield note("Card values are stand-ins.")


def _viking(view: View[Facts], look: Look, seat: int) -> Box:
    facts, cup = view.facts, view.facts.cups[seat]
    hidden = 0 if cup.dice else cup.size - len(cup.shown)
    gold = "" if facts.gold[seat] is None else f"{facts.gold[seat]} gold"
    lines = (
        flow([_dice(cup.dice or cup.shown), words(f"{hidden} dice hidden" * bool(hidden))]),
        words(phrases("Chief" * (seat == facts.chief), facts.tied_side(seat).title(), gold)),
        _bet(facts.wagers[seat]),
    )
    return zone(look.names[seat], column(*lines), seat=seat)


def _bet(wager: Wager | None) -> Box:
    if wager is None:
        return words("")
    return words(f"{wager.gold} on {wager.side.title()}" if wager.side else "has bet")


def _dice(dice: Sequence[int]) -> Box:
    """All in two paths: each die's pips follow a move to its corner."""
    faces = "".join(f"M{n * _DIE + 1} 1h22v22h-22z" for n in range(len(dice)))
    pips = "".join(f"M{n * _DIE + x:g} {y:g}h0" for n, die in enumerate(dice) for x, y in PIPS[die])
    shapes = tag("path", d=faces, fill=CARD, stroke=INK, stroke_linejoin="round")
    shapes += tag("path", d=pips, stroke=INK, stroke_width=4, stroke_linecap="round")
    return Box(shapes, len(dice) * _DIE, 24 * bool(dice))


def _cards(cards: Sequence[Card]) -> Iterator[Box]:
    def face(held: Card) -> tuple[str, str, str]:
        gold = "" if held.face.is_back else f"{held.face.gold} gold"
        side = ("face up" if held.is_up else "face down") * held.face.is_artifact
        return held.face.type, artifact_name(held), phrases(gold, side)

    for (kind, name, line), count in sorted(Counter(map(face, cards)).items()):
        title = name + f" ×{count}" * (count > 1)
        yield card(title, kind * (kind != name), line, colour=_pale(TYPE_COLOURS[kind]))


def _pale(colour: str) -> str:
    return "#" + bytes(255 - (255 - part) // 5 for part in bytes.fromhex(colour[1:])).hex()
