"""Bids, and the cups that they are about."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from vikinglib.engine.text import listed

FACES = range(1, 7)
ANY_FACE = (FACES[0], FACES[-1])


class Bid(NamedTuple):
    """Tuple order is the game's order: quantity first, then face."""

    quantity: int
    face: int

    @property
    def move(self) -> str:
        return f"bid {self.quantity}x{self.face}"

    def __str__(self) -> str:
        return dice_of(self.quantity, self.face)


class Cup(NamedTuple):
    size: int = 0
    dice: tuple[int, ...] = ()
    """In rising order. Empty in the view of a seat that has not seen them."""
    known_to: frozenset[int] = frozenset()
    shown: tuple[int, ...] = ()
    """The dice that an artifact has put on show."""
    span: tuple[int, int] = ANY_FACE
    """The lowest and highest face, as far as everyone knows."""
    is_lifted: bool = False

    def seen_by(self, seat: int | None) -> "Cup":
        return self if self.is_lifted or seat in self.known_to else self._replace(dice=())

    def showing(self, *dice: int) -> "Cup":
        """With these on show. A die that already is may serve again."""
        counts = {face: max(self.shown.count(face), dice.count(face)) for face in FACES}
        return self._replace(shown=tuple(face for face in FACES for _ in range(counts[face])))

    def swapping(self, old: list[int], new: list[int]) -> "Cup":
        dice = list(self.dice)
        for die in old:
            dice.remove(die)
        return self._replace(dice=tuple(sorted(dice + new)))


_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
)


@lru_cache(maxsize=512)
def dice_of(quantity: int, face: int) -> str:
    """'six 4s', 'one 4', 'no 4s'."""
    if quantity >= len(_NUMBERS):
        return f"{quantity} × {face}s"
    return f"{_NUMBERS[quantity]} {face}{'s' * (quantity != 1)}"


@cache
def _blanks(count: int) -> str:
    return listed(["%d"] * count)


def spelled(dice: Sequence[int]) -> str:
    return _blanks(len(dice)) % tuple(sorted(dice))


def read_bid(text: str) -> Bid | None:
    """The bid in "6x4" or "bid 6x4", whether or not any game would allow it."""
    parts = text.removeprefix("bid ").split("x")
    if len(parts) == 2 and all(p.isascii() and p.isdigit() and len(p) < 9 for p in parts):
        return Bid(*map(int, parts))
    return None
