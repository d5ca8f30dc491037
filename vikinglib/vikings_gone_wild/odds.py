"""Exact odds for a hand drawn from a freshly shuffled deck."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple

from vikinglib.vikings_gone_wild.cards import Card


class Hand(NamedTuple):
    """What is printed on a hand's cards, before any effect."""

    beer: int = 0
    gold: int = 0
    strength: int = 0
    defense: int = 0


def hand_odds(deck: Sequence[Card], size: int = 5) -> dict[Hand, Fraction]:
    """The chance of each kind of hand. A deck smaller than the hand is drawn whole."""
    size = min(size, len(deck))
    ways: Counter[tuple[int, Hand]] = Counter({(0, Hand()): 1})
    for kind, copies in Counter(Hand(*c.worth, c.strength, c.defense) for c in deck).items():
        grown: Counter[tuple[int, Hand]] = Counter()
        for (drawn, hand), count in ways.items():
            for more in range(min(copies, size - drawn) + 1):
                total = Hand(*(held + more * each for held, each in zip(hand, kind, strict=True)))
                grown[drawn + more, total] += count * comb(copies, more)
        ways = grown
    hands = comb(len(deck), size)
    return {hand: Fraction(count, hands) for (drawn, hand), count in ways.items() if drawn == size}


def chance_to_reach(values: Sequence[int], size: int, needed: int) -> Fraction:
    """The chance that `size` cards drawn from these add up to `needed` or more."""
    size = min(size, len(values))
    ways: Counter[tuple[int, int]] = Counter({(0, 0): 1})
    for value in filter(None, values):
        for (drawn, total), count in list(ways.items()):
            if drawn < size:
                ways[drawn + 1, min(needed, total + value)] += count
    blanks = values.count(0)
    enough = (n * comb(blanks, size - drawn) for (drawn, sum_), n in ways.items() if sum_ >= needed)
    return Fraction(sum(enough), comb(len(values), size))
