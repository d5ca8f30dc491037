"""Hands and piles are tuples, so that copies of a state can share them."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def without(pile: tuple[T, ...], piece: T) -> tuple[T, ...]:
    """The pile less its first such piece."""
    place = pile.index(piece)
    return pile[:place] + pile[place + 1 :]


def shuffled_rest(every: Iterable[T], seen: Iterable[T | None], rng: random.Random) -> list[T]:
    """The pieces that a view does not account for, to fill its gaps from."""
    left: Counter[T] = Counter(every)
    left.subtract(piece for piece in seen if piece is not None)
    rest = list(left.elements())
    rng.shuffle(rest)
    return rest
