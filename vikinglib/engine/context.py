"""What a step may use besides the state: chance and the log."""

import random
import re
from collections.abc import Sequence
from functools import cache, cached_property
from math import floor
from typing import TypeVar

from vikinglib.engine.errors import InputError

T = TypeVar("T")
_SEAT_MARK = re.compile(r"\{(\d+)\}")


@cache
def who(seat: int) -> str:
    """Stands for a seat's name in a sentence, until `named` fills it in."""
    return f"{{{seat}}}"


def default_names(players: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(players)]


def named(sentence: str, names: Sequence[str]) -> str:
    return _SEAT_MARK.sub(lambda mark: names[int(mark[1])], sentence)


Event = tuple[str, tuple[int, ...] | None]
"""A sentence and the seats that hear it. None is everyone."""


def _dice(rng: random.Random, count: int, sides: int) -> list[int]:
    return [floor(rng.random() * sides) + 1 for _ in range(count)]


def _order(rng: random.Random, count: int) -> list[int]:
    """A seed must always deal alike, so this fixes what `rng.sample` did in Python 3.11."""
    bits, pool = rng.getrandbits, list(range(count))
    for last, width in _draws(count):
        while (place := bits(width)) > last:
            pass
        pool[place], pool[last] = pool[last], pool[place]
    return pool[::-1]


@cache
def _draws(count: int) -> list[tuple[int, int]]:
    """For each draw of a shuffle, the last place that it may take and the bits that it uses."""
    return [(left - 1, left.bit_length()) for left in range(count, 0, -1)]


class Context:
    """For search: chance comes from `rng`, and nothing is kept."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def say(self, sentence: str, only: tuple[int, ...] | None = None) -> None:
        """Log a sentence in the past tense, for everyone or `only` for some seats."""

    def roll(self, count: int, sides: int = 6) -> list[int]:
        """`count` dice, each from 1 to `sides`."""
        return _dice(self._rng, count, sides)

    def order(self, count: int) -> list[int]:
        """The numbers below `count`, shuffled."""
        return _order(self._rng, count)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[place] for place in self.order(len(items))]


class AnyChance(Context):
    """For one look ahead that chance cannot change. Each new one draws alike."""

    def __init__(self) -> None:
        pass

    @cached_property
    def _rng(self) -> random.Random:  # type: ignore[override]
        return random.Random(0)  # seeding is slow, and most looks draw nothing


class Recorder(Context):
    """For a real game: keeps the log and every chance result, and replays recorded ones.

    Each result is seeded by its number, so undoing a move and making it again rolls the same.
    """

    def __init__(self, seed: int, results: Sequence[Sequence[int]] = ()) -> None:
        self.seed = seed
        self.results = list(results)
        self.used = 0
        self.log: list[Event] = []

    def copy(self) -> "Recorder":
        twin = Recorder(self.seed, self.results)
        twin.used, twin.log = self.used, self.log.copy()
        return twin

    def say(self, sentence: str, only: tuple[int, ...] | None = None) -> None:
        self.log.append((sentence, only))

    def roll(self, count: int, sides: int = 6) -> list[int]:
        if self.used == len(self.results):
            return self._record(_dice(self._seeded(), count, sides))
        dice = self.results[self.used]
        return self._replay(len(dice) == count and all(1 <= die <= sides for die in dice))

    def order(self, count: int) -> list[int]:
        if self.used == len(self.results):
            return self._record(_order(self._seeded(), count))
        return self._replay(sorted(self.results[self.used]) == list(range(count)))

    def _seeded(self) -> random.Random:
        return random.Random(f"{self.seed}:{self.used}")

    def _record(self, result: list[int]) -> list[int]:
        self.results.append(tuple(result))
        self.used += 1
        return result

    def _replay(self, fits: bool) -> list[int]:
        if not fits:
            raise InputError(f"Chance result {self.used + 1} does not fit the game.")
        self.used += 1
        return list(self.results[self.used - 1])
