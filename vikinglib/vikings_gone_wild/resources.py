"""Beer and gold: paying, looting and storing."""

from collections.abc import Iterable
from typing import NamedTuple

from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild.cards import Card, Cards, Price
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES, RESOURCES

FULL = 4
"""So many in one container earn a VP."""


class Payment(NamedTuple):
    total: Price
    """What leaves the player, after any exchange."""
    cards: Names
    tokens: tuple[int, ...]
    """A place in the village for each barrel or bar."""


def amounts(price: Price) -> str:
    return listed(f"{n} {RESOURCE_NAMES[r]}" for r, n in enumerate(price) if n) or "nothing"


def with_exchange(price: Price, means: Price) -> Price:
    """What a price takes of each resource, when a shortfall is exchanged for at 2 to 1."""
    beer, gold = price
    if beer > means[0]:
        return means[0], gold + 2 * (beer - means[0])
    if gold > means[1]:
        return beer + 2 * (gold - means[1]), means[1]
    return price


def can_pay(price: Price, funds: Price) -> bool:
    beer, gold = funds[0] - price[0], funds[1] - price[1]
    return gold + 2 * beer >= 0 if beer < 0 else beer + 2 * gold >= 0


def means(state: State, seat: int) -> Price:
    """All that a player could spend now."""
    clan, cards = state.clans[seat], state.variant.cards
    beer, gold = clan.purse
    for card in clan.hand:
        worth = cards[card].worth
        beer += worth[BEER]
        gold += worth[GOLD]
    for building in clan.village:
        if building.stock and cards[building.card].resource == GOLD:
            gold += building.stock
        else:
            beer += building.stock
    return beer, gold


def stocked(state: State, seat: int) -> set[int]:
    """The resources of which a village has a barrel or bar."""
    cards, village = state.variant.cards, state.clans[seat].village
    return {r for b in village if b.stock and (r := cards[b.card].resource) is not None}


def tokens(state: State, seat: int, resource: int) -> list[int]:
    """A place for each barrel or bar: new produce first, then the emptiest containers."""
    village, cards = state.clans[seat].village, state.cards
    held = [n for n, b in enumerate(village) if b.stock and cards[b.card].resource == resource]
    held.sort(key=lambda n: (cards[village[n].card].stores[resource] > 0, village[n].stock))
    return [place for place in held for _ in range(village[place].stock)]


def stored(state: State, seat: int, resource: int) -> int:
    village = state.clans[seat].village
    return sum([b.stock for b in village if b.stock and state.cards[b.card].stores[resource]])


def storable(state: State, seat: int, resource: int) -> int:
    """How many barrels or bars the storage phase would keep."""
    village, cards = state.clans[seat].village, state.variant.cards
    held = sum([b.stock for b in village if cards[b.card].resource == resource])
    return held and min(held, state.power(seat, f"store-{RESOURCE_NAMES[resource]}"))


def _best_fit(cards: Cards, hand: Iterable[str], resource: int, owed: int) -> Card | None:
    """The first card that pays the most without change, or else with the least change."""
    best, most = None, 0
    for name in hand:
        paid = cards[name].worth[resource]
        if paid and (not most or most < paid <= owed or (most > owed and paid < most)):
            best, most = cards[name], paid
    return best


def propose(state: State, seat: int, price: Price) -> Payment:
    """Pay an affordable price with what would be lost soonest. Saved games rely on this order."""
    clan, cards = state.clans[seat], state.cards
    total = with_exchange(price, means(state, seat))
    short = [total[BEER] - clan.purse[BEER], total[GOLD] - clan.purse[GOLD]]
    hand, laid, places = sorted(clan.hand), [], []
    for r in RESOURCES:
        while short[r] > 0 and (card := _best_fit(cards, hand, r, short[r])):
            hand.remove(card.id)
            laid.append(card.id)
            short[BEER] -= card.worth[BEER]
            short[GOLD] -= card.worth[GOLD]
    for r in RESOURCES:
        if short[r] > 0:
            places += tokens(state, seat, r)[: short[r]]
    return Payment(total, tuple(laid), tuple(places))


def pay(state: State, seat: int, price: Price) -> None:
    clan, payment = state.clans[seat], propose(state, seat, price)
    for card in payment.cards:
        clan.lay(card)
        beer, gold = state.variant.cards[card].worth
        clan.purse[BEER] += beer
        clan.purse[GOLD] += gold
    for place in payment.tokens:
        cash(state, seat, place)
    for r in RESOURCES:
        clan.purse[r] -= payment.total[r]


def cash(state: State, seat: int, place: int) -> None:
    """Move a barrel or bar from a building to the purse."""
    clan = state.clans[seat]
    clan.restock(place, -1)
    clan.purse[state.cards[clan.village[place].card].resource or BEER] += 1


def loot(state: State, seat: int, resource: int, count: int) -> None:
    """Store what fits, in the fullest containers first. The rest must be spent this round."""
    clan = state.clans[seat]
    for place, card in sorted(state.working(seat), key=lambda it: -clan.village[it[0]].stock):
        if (fits := min(count, card.stores[resource] - clan.village[place].stock)) > 0:
            clan.restock(place, fits)
            count -= fits
    clan.purse[resource] += count


def store(state: State, seat: int) -> int:
    """Pack every barrel and bar into as many full containers as possible, and count those."""
    clan, full = state.clans[seat], 0
    for r in stocked(state, seat):
        places = tokens(state, seat, r)
        for place in places:
            clan.restock(place, -1)
        left = len(places)
        sizes = {n: card.stores[r] for n, card in state.working(seat) if card.stores[r]}
        for limit in (FULL, left):
            for place in sorted(sizes, key=lambda n: -sizes[n]):
                fits = max(0, min(left, min(limit, sizes[place]) - clan.village[place].stock))
                clan.restock(place, fits)
                left -= fits
        full += sum(clan.village[place].stock >= FULL for place in sizes)
    return full
