"""What a bill is, whether cards cover it, and the payment that the table proposes.

Worth is counted in half-resources, because any two cards trade for one resource.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from vikinglib.viking_raiders.cards import (
    CATEGORY_OF,
    CORNUCOPIA,
    EFFICIENCY,
    GIFT,
    HIDDEN,
    RESOURCES,
    VIKING_DECK,
    Cards,
    Points,
    without,
)
from vikinglib.viking_raiders.components import MOST_VP, Components
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import Layout, items_of, power

BLACK_MARKET = "black-market"
MERCENARIES = "mercenaries"
BLACK_MARKET_PRICE = 3
NO_NEEDS = (0, 0, 0)
_DISCOUNTS = tuple(f"cheap-{category}" for category in CATEGORIES)
_SPARE_CARDS = frozenset(VIKING_DECK).difference(HIDDEN)
_WILD_BONUS = {CORNUCOPIA: 1, GIFT: 3}
# Resources as bits: a byte for each kind, with a bit for each copy. `&` then matches two lots.
_FIRST_COPY = {kind: 1 << 8 * place for place, kind in enumerate(RESOURCES)}
_ALL_COPIES = {kind: 255 * bit for kind, bit in _FIRST_COPY.items()}


class Bill(NamedTuple):
    what: str
    """A Market card, BLACK_MARKET or MERCENARIES."""
    price: int
    """The resources to pay, after discounts."""
    cost: Cards = ()
    """The kinds of resource that count. Empty if any kind does."""
    needs: Points = NO_NEEDS
    locked: Cards = ()
    """Cards on the table that cannot be traded for it."""


def market_discount(seen: Layout, seat: int) -> int:
    """What comes off the price of every Market card."""
    purchases = seen.allowance.purchases
    discount = purchases[0] if purchases and seat == seen.mover else 0
    return discount + seen.box.amounts[EFFICIENCY] if EFFICIENCY in seen.tables[seat] else discount


def chief_discount(seen: Layout, seat: int, card: str) -> int:
    return power(seen, seat, _DISCOUNTS[CATEGORY_OF[card]]) if card in CATEGORY_OF else 0


def market_bill(seen: Layout, seat: int, card: str) -> Bill:
    discount = market_discount(seen, seat)
    if seen.chiefs:
        discount += chief_discount(seen, seat, card)
    return _market_bill(seen.box, card, discount, EFFICIENCY in seen.tables[seat])


@lru_cache(maxsize=256)
def _market_bill(components: Components, card: str, discount: int, is_efficient: bool) -> Bill:
    cost, needs, _ = components.wares[card]
    return Bill(card, max(0, len(cost) - discount), cost, needs, (EFFICIENCY,) * is_efficient)


def black_market_bill(seen: Layout, seat: int) -> Bill:
    return Bill(BLACK_MARKET, max(0, BLACK_MARKET_PRICE - power(seen, seat, "cheap-black-market")))


def mercenary_bill(seen: Layout, count: int) -> Bill:
    assert seen.raid
    return Bill(MERCENARIES, count, locked=items_of(seen, seen.raid.defender, seen.raid.category))


def _matching(cards: Cards, cost: Cards) -> list[str]:
    if not cost:
        return [card for card in cards if card in RESOURCES]
    found: list[str] = []
    for kind in cost:
        if cards.count(kind) > found.count(kind):
            found.append(kind)
    return found


@lru_cache(maxsize=4096)
def tally(cards: Cards) -> tuple[int, int]:
    """The cards' worth if none of their resources is asked for, and those resources as bits."""
    total, bits = len(cards), 0
    for card in cards:
        if card in _FIRST_COPY:
            bits |= (bits << 1 | _FIRST_COPY[card]) & _ALL_COPIES[card]
        elif card in _WILD_BONUS:
            total += _WILD_BONUS[card]
    return total, bits


@lru_cache(maxsize=256)
def asked(cost: Cards) -> int:
    """The resources that count for a cost, as bits."""
    return tally(cost)[1] if cost else -1


def worth(cards: Cards, cost: Cards) -> int:
    """In half-resources: 2 for a resource that is asked for or wild, and 1 for any other card."""
    total, bits = tally(cards)
    return total + (bits & asked(cost)).bit_count()


def covers(cards: Cards, bill: Bill) -> bool:
    total, bits = tally(cards)
    return total + (bits & asked(bill.cost)).bit_count() >= 2 * bill.price


def spare(hand: Cards) -> Cards:
    """A hand without its hidden VP, which are traded only by choice."""
    if _SPARE_CARDS.issuperset(hand):
        return hand
    return tuple([card for card in hand if card not in HIDDEN])


def points_with_hidden(seen: Layout, clan: int) -> Points:
    if clan == len(seen.hands):
        return seen.points[clan]
    (navy, homes, loot), hand = seen.points[clan], seen.hands[clan]
    return navy + (HIDDEN[0] in hand), homes + (HIDDEN[1] in hand), loot + (HIDDEN[2] in hand)


def meets(points: Points, needs: Points) -> bool:
    return points[0] >= needs[0] and points[1] >= needs[1] and points[2] >= needs[2]


def possessions(seen: Layout, seat: int, bill: Bill) -> Cards:
    table = seen.tables[seat]
    return seen.hands[seat] + (without(table, bill.locked) if bill.locked else table)


def fewest_to_meet(seen: Layout, owned: Cards, needs: Points) -> int:
    """How many of these cards must be kept to meet a requirement."""
    kept = 0
    for _, needed, scores in _requirements(seen.box, needs):
        for vp in sorted(filter(None, map(scores.get, owned)), reverse=True):
            kept += needed > 0
            needed -= vp
    return kept


def most_worth(seen: Layout, seat: int, bill: Bill) -> int:
    """The worth of all that a seat owns, but for the fewest cards that meet the requirement."""
    owned = possessions(seen, seat, bill)
    return worth(owned, bill.cost) - fewest_to_meet(seen, owned, bill.needs)


def spendable(seen: Layout, seat: int, bill: Bill) -> Iterable[str]:
    """The kinds of card that may join the basket, and leave the requirement met."""
    left = [*seen.hands[seat], *seen.tables[seat]]
    for card in bill.locked + seen.basket:
        left.remove(card)
    kinds = dict.fromkeys(left)
    for category, needed, scores in _requirements(seen.box, bill.needs):
        slack = seen.points[seat][category] - needed + (HIDDEN[category] in seen.hands[seat])
        for card in seen.basket:
            slack -= scores.get(card, 0)
        for card in scores if slack < MOST_VP else ():
            if card in kinds and scores[card] > slack:
                del kinds[card]
    return kinds


@lru_cache(maxsize=64)
def _requirements(
    components: Components, needs: Points
) -> tuple[tuple[int, int, Mapping[str, int]], ...]:
    return tuple((at, needed, components.scores[at]) for at, needed in enumerate(needs) if needed)


def _unspent(hand: Cards, basket: Cards) -> Cards:
    if not basket:
        return spare(hand)
    return without(spare(hand), [card for card in basket if card in _SPARE_CARDS])


def can_finish(hand: Cards, bill: Bill, basket: Cards) -> bool:
    total, bits = tally(spare(hand))
    for card in basket:
        total += card not in _SPARE_CARDS
    return total + (bits & asked(bill.cost)).bit_count() >= 2 * bill.price


def proposal(hand: Cards, bill: Bill, basket: Cards = ()) -> Cards | None:
    """A payment that completes `basket` from the hand, or None if the hand cannot.

    It takes the resources asked for, then wild ones, then trades in the order of the hand,
    which ends with Berserkers. Saved games replay through it, so its choices must not change.
    """
    short = 2 * bill.price - worth(basket, bill.cost)
    if short <= 0:
        return trimmed(basket, bill) if short else basket
    left = _unspent(hand, basket)
    first = _matching(basket + left, bill.cost)
    for card in _matching(basket, bill.cost) if basket else ():
        first.remove(card)
    direct = first + [card for card in left if card in _WILD_BONUS]
    ranked = (*direct, *without(left, direct))
    for place, card in enumerate(ranked):
        short -= 1 + _WILD_BONUS.get(card, place < len(first))
        if short <= 0:
            chosen = basket + ranked[: place + 1]
            return trimmed(chosen, bill) if short else chosen
    return None


def trimmed(cards: Cards, bill: Bill) -> Cards:
    """Without any card that the bill does not need, the last chosen going back first."""
    excess = worth(cards, bill.cost) - 2 * bill.price
    for place in reversed(range(len(cards))) if excess > 0 else ():
        card = cards[place]
        is_asked = cards.count(card) <= bill.cost.count(card) if bill.cost else card in RESOURCES
        if (saved := 1 + _WILD_BONUS.get(card, is_asked)) <= excess:
            cards, excess = cards[:place] + cards[place + 1 :], excess - saved
    return cards


def roles(cards: Cards, bill: Bill) -> tuple[Cards, Cards]:
    """The cards of a payment that count as resources, and those that are traded in pairs."""
    direct = (*_matching(cards, bill.cost), *[card for card in cards if card in _WILD_BONUS])
    return direct, without(cards, direct)
