"""Exact odds for a hand drawn from a freshly shuffled deck."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import NamedTuple, TypeVar

from vikinglib.vikings_gone_wild.cards import Card

T = TypeVar("T")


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


def draws(marked: Sequence[T], among: int, size: int) -> dict[tuple[T, ...], Fraction]:
    """The chance of each set of `marked` cards in a hand of `size`, drawn from `among` cards."""
    ways: dict[tuple[T, ...], int] = {(): 1}
    for kind, copies in Counter(marked).items():
        ways = {
            hand + (kind,) * more: count * comb(copies, more)
            for hand, count in ways.items()
            for more in range(min(copies, size - len(hand)) + 1)
        }
    blanks, hands = among - len(marked), comb(among, size)
    return {hand: Fraction(n * comb(blanks, size - len(hand)), hands) for hand, n in ways.items()}
