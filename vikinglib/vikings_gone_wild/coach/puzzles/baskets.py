"""The cheapest sets of purchases that meet a goal, and how to pay without emptying a container."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from vikinglib.vikings_gone_wild.cards import FREE, Card, Price
from vikinglib.vikings_gone_wild.resources import FULL, can_pay
from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES


class Item(NamedTuple):
    move: str
    cost: Price
    advance: int
    plots: int
    copies: int


class Basket(NamedTuple):
    price: Price = FREE
    moves: tuple[str, ...] = ()

    def then(self, other: "Basket") -> "Basket":
        price = self.price[BEER] + other.price[BEER], self.price[GOLD] + other.price[GOLD]
        return Basket(price, self.moves + other.moves)


def advance(card: Card, word: str) -> int:
    """How far buying a card takes a goal of the base game."""
    verb, _, sort = word.partition("-")
    if verb == "spend":
        return card.cost[RESOURCE_NAMES.index(sort)]
    return int(verb in ("buy", "own") and sort in card.sorts)


@lru_cache(maxsize=1024)
def cheapest(items: tuple[Item, ...], missing: int, room: int) -> tuple[Basket, ...]:
    """The baskets that advance a goal so far, less any that another matches in both resources."""
    if missing <= 0 or not items:
        return (Basket(),) * (missing <= 0)
    item, found, taken = items[0], list[Basket](), Basket()
    for _ in range(item.copies + 1):
        found += map(taken.then, cheapest(items[1:], missing, min(room, max(0, missing))))
        if missing <= 0 or room < item.plots:
            break
        taken = taken.then(Basket(item.cost, (item.move,)))
        missing, room = missing - item.advance, room - item.plots
    kept: list[Basket] = []
    for basket in sorted(found, key=lambda it: (it.price, len(it.moves))):
        if not kept or basket.price[GOLD] < kept[-1].price[GOLD]:
            kept.append(basket)
    return tuple(kept)


def keeping(price: Price, funds: Price, full: Price) -> tuple[int, tuple[str, ...]] | None:
    """The most full containers that can outlast a payment, and the exchanges that it takes.

    A payment dips into a container before it exchanges, so these must be made by hand.
    """
    for kept in sorted(
        product(range(full[BEER] + 1), range(full[GOLD] + 1)), key=sum, reverse=True
    ):
        spare = funds[BEER] - FULL * kept[BEER], funds[GOLD] - FULL * kept[GOLD]
        if can_pay(price, spare):
            trades = ("exchange gold",) * (price[BEER] - spare[BEER]) * bool(kept[BEER])
            trades += ("exchange beer",) * (price[GOLD] - spare[GOLD]) * bool(kept[GOLD])
            return sum(kept), trades
    return None
