"""The exact chance that a bid holds, from the dice that one seat has seen."""

import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb
from typing import TypeVar

from vikinglib.spoils_of_war.dice import FACES, Bid, Cup
from vikinglib.spoils_of_war.state import Layout

N = TypeVar("N", int, float)


@lru_cache(maxsize=4096)
def _rolls(dice: int, least: tuple[int, ...]) -> int:
    """How many rolls use only these faces, and each at least as often as `least` says."""
    if not least:
        return int(dice == 0)
    return sum(comb(dice, n) * _rolls(dice - n, least[1:]) for n in range(least[0], dice + 1))


def _least(cup: Cup) -> dict[int, int]:
    return {face: cup.shown.count(face) for face in range(cup.span[0], cup.span[1] + 1)}


def _ways(dice: int, least: dict[int, int], face: int) -> list[int]:
    others = tuple(count for other, count in least.items() if other != face)
    return [
        comb(dice, n) * _rolls(dice - n, others) if n >= least[face] else 0 for n in range(dice + 1)
    ]


def cup_ways(cup: Cup, face: int) -> list[int]:
    """For each count of `face` from 0 up, how many rolls agree with what is known of the cup."""
    if cup.dice:
        return [0] * cup.dice.count(face) + [1]
    least = _least(cup)
    return _ways(cup.size, least, face) if face in least else [1]


def combined(spreads: Iterable[Sequence[N]], start: list[N]) -> list[N]:
    """The weight of each total, given the weights of independent counts."""
    total = start
    for spread in spreads:
        grown = [total[0] * 0] * (len(total) + len(spread) - 1)
        for count, weight in enumerate(spread):
            if weight:
                for place, earlier in enumerate(total, count):
                    grown[place] += earlier * weight
        total = grown
    return total


def table_ways(seen: Layout, face: int) -> list[int]:
    start = [0] * seen.extra_dice.count(face) + [1]
    return combined((cup_ways(cup, face) for cup in seen.cups), start)


def tail(ways: Sequence[int], least: int) -> Fraction:
    return Fraction(sum(ways[max(least, 0) :]), sum(ways))


def chance(facts: Layout, bid: Bid) -> Fraction:
    """Counts dice alone: not what bids hint at, nor artifacts still to be used."""
    return tail(table_ways(facts, bid.face), bid.quantity)


def at_least(needed: int, dice: int) -> Fraction:
    """The chance of at least `needed` of one face among so many unseen dice."""
    return tail(cup_ways(Cup(dice), FACES[0]), needed)


def filled(cup: Cup, rng: random.Random) -> Cup:
    """The cup with dice: any roll that agrees with what is known is as likely as any other."""
    if cup.dice or not cup.size:
        return cup
    least, dice = _least(cup), list[int]()
    for face in list(least):
        ways = _ways(cup.size - len(dice), least, face)
        dice += [face] * rng.choices(range(len(ways)), ways)[0]
        del least[face]
    return cup._replace(dice=tuple(dice))
