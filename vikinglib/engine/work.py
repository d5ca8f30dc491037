"""Slow work as a generator, so that a page can answer clicks between its slices."""

from collections.abc import Generator
from typing import Any, TypeVar

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields every few milliseconds, then returns its result."""


def finish(work: Generator[Any, None, T]) -> T:
    """The result, for a caller that can wait."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
