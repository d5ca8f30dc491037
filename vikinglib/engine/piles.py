"""Hands and piles are tuples, so that copies of a state can share them."""

from typing import TypeVar

T = TypeVar("T")


def without(pile: tuple[T, ...], piece: T) -> tuple[T, ...]:
    """The pile less its first such piece."""
    place = pile.index(piece)
    return pile[:place] + pile[place + 1 :]
