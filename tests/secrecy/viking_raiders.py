"""What Viking Raiders hides: hands, both piles, an Offering, and a payment until it is made."""

from collections import Counter

from tests.support.raiders import CHIEFS
from vikinglib.viking_raiders.cards import in_order
from vikinglib.viking_raiders.game import position

SETUPS = [
    (3, {"chiefs": True, "length": "quick"}),
    (2, {"arctic_clan": True, "length": "quick"}),
    (5, {"length": "quick"}),
    (3, {"scenario": True}),
]
_RAID = position(players=3, hands=["night-raid", "ghost-ship", ""], tables=["", "longhouse"])
SCENES = [
    *((_RAID, "play night-raid p2 clan", "pass", "pass", pick) for pick in ("pick 1", "pick 2")),
    (position(hands=["wood food gold stone"]), "buy karvi by-hand", "spend gold", "cancel"),
    (position(chiefs=CHIEFS, pile="food wood gold", has_drawn=False), "offer", "keep food"),
]


def half_made_payment(state, seat, rng):
    if state.basket and state.decision.seat != seat:
        state.basket = ()


def _swapped(cards, state, rng):
    """As many cards from anywhere in the draw pile, which takes these in their place."""
    pile, cards = list(state.pile), list(cards)
    for place, card in enumerate(cards if pile else ()):
        other = rng.randrange(len(pile))
        cards[place], pile[other] = pile[other], card
    state.pile = tuple(pile)
    return cards


def hands(state, seat, rng):
    """All but the cards that the seat has been shown. What others were told goes too."""
    half_made_payment(state, seat, rng)
    observer = -1 if seat is None else seat
    state.known = tuple(entry for entry in state.known if entry[0] == observer)
    state.news = tuple(line for line in state.news if line.only is None or seat in line.only)
    for rival in set(range(len(state.hands))) - {seat}:
        seen = Counter(card for _, holder, card in state.known if holder == rival)
        unseen = (Counter(state.hands[rival]) - seen).elements()
        state.hands[rival] = in_order([*seen.elements(), *_swapped(unseen, state, rng)])


def offering(state, seat, rng):
    if state.offering and state.decision.seat != seat:
        state.offering = (*_swapped(state.offering[:1], state, rng), *state.offering[1:])


def pile_order(state, seat, rng):
    state.pile = tuple(rng.sample(state.pile, len(state.pile)))


def supply_order(state, seat, rng):
    state.supply = tuple(rng.sample(state.supply, len(state.supply)))


SECRETS = [half_made_payment, hands, offering, pile_order, supply_order]


def in_sight(before, after, seat):
    asked = type(after.decision).__name__ if after.stack and after.decision.seat == seat else ""
    # A reshuffle may have swept up cards that were discarded in the open.
    if not after.stack or asked == "Take" or len(after.pile) > len(before.pile):
        return after
    own = None if seat is None else after.hands[seat], asked and after.offering
    face_up = after.tables, after.chiefs, after.market, after.discards, after.past_events
    return own, face_up, after.reveal


def appearance(state, move):
    if move.endswith("by-hand") or move.startswith("spend"):
        return "choosing a payment"
    return "keep" if state.offering else move
