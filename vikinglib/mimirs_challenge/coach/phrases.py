"""Phrases that several reasons share."""

from collections.abc import Iterable

from vikinglib.mimirs_challenge.components import Card, Treasure
from vikinglib.mimirs_challenge.scoring import MATERIALS, Counts, shortfall, stock_of
from vikinglib.mimirs_challenge.state import State


def stock(state: State, seat: int) -> Counts:
    return stock_of(treasure.material for treasure in state.loot[seat])


def richest(treasures: Iterable[Treasure]) -> Treasure:
    return max(sorted(treasures), key=lambda treasure: treasure.points)


def lacking(held: Counts, cards: Iterable[Card], material: str) -> Card | None:
    """Of the cards that are short of this material, the nearest to complete."""
    at = MATERIALS.index(material)
    short = [card for card in cards if card.needs[at] > held[at]]
    return min(short, key=lambda c: (shortfall(held, [c.artifact]), -c.points), default=None)


def prize(state: State, seat: int, treasure: Treasure, realm: str = "") -> str:
    """'the gem worth 4 in Midgard (Gram needs gem)'."""
    card = lacking(stock(state, seat), state.hands[seat], treasure.material)
    use = f" (your {card.name} needs {treasure.material})" if card else ""
    return f"the {treasure}{f' in {state.setting.name(realm)}' if realm else ''}{use}"
