"""Undo steps, as differences between two texts, so that a tap costs a few bytes."""

from itertools import accumulate
from typing import Any, NamedTuple

_MAX_STEPS = 500
_MAX_LETTERS = 200_000
_LETTERS_AROUND = 20  # a step's numbers and punctuation, as stored


class Step(NamedTuple):
    """Undoes an edit: `was` replaces the middle of the state's JSON."""

    head: int
    tail: int
    was: str
    seat: int
    date: str = ""
    """The date before, if the edit changed it."""

    def undone(self, text: str) -> str:
        return text[: self.head] + self.was + text[len(text) - self.tail :]


def read_step(fields: list[Any]) -> Step:
    head, tail, was, seat, *date = fields
    return Step(int(head), int(tail), str(was), int(seat), *map(str, date))


def step_back(before: str, after: str, seat: int, date: str = "") -> Step:
    head = _alike(before, after)
    tail = _alike(before[head:][::-1], after[head:][::-1])
    return Step(head, tail, before[head : len(before) - tail], seat, date)


def within_limits(steps: list[Step], letters: int = _MAX_LETTERS) -> list[Step]:
    """The latest steps that fit, and always the very last."""
    sizes = accumulate(len(step.was) + _LETTERS_AROUND for step in reversed(steps))
    fitting = sum(size <= letters for size in sizes)
    return steps[-max(1, min(fitting, _MAX_STEPS)) :]


def _alike(one: str, other: str) -> int:
    """How many letters the two texts start with in common."""
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
