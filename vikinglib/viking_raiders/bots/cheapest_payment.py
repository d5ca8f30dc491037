"""The payment that gives up least, where the table's proposal takes cards in a fixed order."""

from functools import lru_cache

from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.bots.valuation import card_worths
from vikinglib.viking_raiders.cards import (
    CATEGORY_OF,
    CORNUCOPIA,
    EFFICIENCY,
    GIFT,
    GUILE,
    HIDDEN,
    RESOURCES,
    Cards,
    without,
)
from vikinglib.viking_raiders.components import Components
from vikinglib.viking_raiders.payment import Bill
from vikinglib.viking_raiders.state import Layout

# What it costs to part with a card, where a wild resource costs 1.
_ACTION, _BERSERKER, _REPEAT = 1.6, 1.9, 0.75
_SURPLUS_VP, _MINOR_ABILITY, _NEEDED_VP = 0.5, 1.2, 5.0


@lru_cache(maxsize=8)
def _prices(components: Components) -> dict[str, float]:
    return {
        card: buying + _ACTION * acting + _BERSERKER * cancelling
        for card, (buying, acting, cancelling) in card_worths(components).items()
        if card not in HIDDEN
    }


def _scoring_cards(
    seen: Layout, seat: int, bill: Bill, basket: Cards, left: Cards
) -> list[tuple[float, str]]:
    """The table cards and hidden VP that the requirement lets go, each with its price."""
    wares, found = seen.box.wares, []
    goal = seen.target - (GUILE in left or bill.what == GUILE)
    points = payment.points_with_hidden(seen, seat)
    for scores, vp, needed in zip(seen.box.scores, points, bill.needs, strict=True):
        vp -= sum([scores.get(card, 0) for card in basket])
        for card in sorted([card for card in left if card in scores], key=scores.__getitem__):
            vp -= scores[card]
            if vp >= needed:
                is_surplus = vp + scores.get(bill.what, 0) >= goal
                found.append(((_SURPLUS_VP if is_surplus else _NEEDED_VP) * scores[card], card))
    for card in left:
        if card in wares and card not in CATEGORY_OF:
            price = {GUILE: 3 * _NEEDED_VP, EFFICIENCY: _NEEDED_VP - 1}.get(card, _MINOR_ABILITY)
            found.append((price, card))
    return found


def cheapest(seen: Layout, seat: int, bill: Bill, basket: Cards = ()) -> Cards | None:
    """A legal payment that completes `basket`, or None if there is none."""
    left = without(payment.possessions(seen, seat, bill), basket)
    prices, wanted = _prices(seen.box), list(bill.cost or RESOURCES * bill.price)
    fillers: list[tuple[float, str]] = []
    for card in basket:
        if card in wanted:
            wanted.remove(card)
    whole, last = [], ""  # the cards that pay one resource each
    for card in left:
        if card in prices and card != GIFT:
            price = prices[card] * (_REPEAT if card == last and card in RESOURCES else 1)
            if card in wanted:
                wanted.remove(card)
                whole.append((price, card))
            else:
                (whole if card == CORNUCOPIA else fillers).append((price, card))
        last = card
    whole.sort()
    fillers = sorted(fillers + _scoring_cards(seen, seat, bill, basket, left))
    due, best, least = 2 * bill.price - payment.worth(basket, bill.cost), None, 1e9
    for gifts in range(min(left.count(GIFT), (max(due, 0) + 3) // 4) + 1):
        rest = max(0, due - 4 * gifts)
        for count in range(min(len(whole), (rest + 1) // 2) + 1):
            if (traded := max(0, rest - 2 * count)) <= len(fillers):
                cards = whole[:count] + fillers[:traded]
                if (price := gifts * prices[GIFT] + sum([each for each, _ in cards])) < least:
                    best, least = (*[card for _, card in cards], *(GIFT,) * gifts), price
    return None if best is None else payment.trimmed(basket + best, bill)
