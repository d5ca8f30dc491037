"""What treasures and artifacts are worth to a player, given the cards that they hold."""

import random
from collections.abc import Mapping, Sequence
from functools import lru_cache
from operator import add
from typing import NamedTuple

from vikinglib.mimirs_challenge.components import CARDS_EACH, ROUNDS, Card
from vikinglib.mimirs_challenge.scoring import MATERIALS, Artifact, Counts, best_plan, stock_of
from vikinglib.mimirs_challenge.state import State

TREASURES_A_ROUND = 3
_FUTURES = 12
# What any material is likely to add through each card that is not yet known.
_PER_UNKNOWN_CARD = 0.25


class Holding(NamedTuple):
    stock: Counts
    cards: tuple[Artifact, ...]
    left_out: str
    to_come: int
    """How many more treasures the player can expect."""

    def with_card(self, card: Card) -> "Holding":
        return self._replace(cards=(*self.cards, card.artifact))


def holding(state: State, seat: int, more_this_round: int) -> Holding:
    return Holding(
        stock_of([treasure.material for treasure in state.loot[seat]]),
        tuple([card.artifact for card in state.hands[seat]]),
        state.setting.left_out,
        more_this_round + TREASURES_A_ROUND * (ROUNDS - state.round),
    )


@lru_cache(maxsize=256)
def _futures(left_out: str, to_come: int) -> list[Counts]:
    """A fixed spread of hauls, in which every material has the same luck."""
    rng, materials = random.Random(0), [m for m in MATERIALS if m != left_out]
    hauls = [
        [rng.randrange(len(materials)) for _ in range(to_come)]
        for _ in range(_FUTURES // len(materials) if to_come else 1)
    ]
    return [
        stock_of(materials[drawn - turn] for drawn in haul)
        for haul in hauls
        for turn in range(len(materials))
    ]


@lru_cache(maxsize=256)
def _choices(cards: tuple[Artifact, ...]) -> list[tuple[int, Counts, int]]:
    """Each set of cards that might be completed, richest first: points, needs and leaves."""
    choices = [(0, (0,) * len(MATERIALS), CARDS_EACH)]
    for card in cards:
        choices += [
            (points + card.points, tuple(map(add, needs, card.needs)), leaves - 1)
            for points, needs, leaves in choices
        ]
    return sorted(choices, reverse=True)


def _points(stock: Counts, choices: list[tuple[int, Counts, int]]) -> int:
    """As `best_plan`, which is far slower for a hand of the usual size."""
    for points, needs, leaves in choices:
        for needed, held in zip(needs, stock, strict=True):
            if needed > held:
                leaves -= needed - held
        if leaves >= 0:
            return points
    return 0


@lru_cache(maxsize=2048)
def expected_points(held: Holding) -> float:
    """The artifact points to expect at the end. A card not yet known counts as a leaf."""
    futures = _futures(held.left_out, held.to_come)
    stocks = [tuple(map(add, held.stock, haul)) for haul in futures]
    if len(held.cards) > CARDS_EACH:  # only in a hand-made position
        return sum(best_plan(stock, held.cards).points for stock in stocks) / len(stocks)
    choices = _choices(held.cards)
    return sum([_points(stock, choices) for stock in stocks]) / len(stocks)


@lru_cache(maxsize=256)
def material_values(held: Holding) -> Mapping[str, float]:
    """What one more treasure of each material adds, beyond its own points."""
    base = expected_points(held) - _PER_UNKNOWN_CARD * max(0, CARDS_EACH - len(held.cards))
    values = {}
    for at, material in enumerate(MATERIALS):
        stock = tuple(count + (place == at) for place, count in enumerate(held.stock))
        values[material] = expected_points(held._replace(stock=stock)) - base
    return values


def wants(state: State, seat: int) -> Mapping[str, float]:
    """`material_values` for a round whose picks are not yet known."""
    return material_values(holding(state, seat, TREASURES_A_ROUND - 1))


def best_card(held: Holding, row: Sequence[Card]) -> Card:
    return max(row, key=lambda card: expected_points(held.with_card(card)))
