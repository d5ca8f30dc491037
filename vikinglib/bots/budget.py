"""How much a search may do."""

import math
import time
from contextvars import ContextVar, copy_context

from vikinglib.engine.work import T, Work

_WORK_PER_SLICE = 200
_deadline = ContextVar("deadline", default=math.inf)


class Budget:
    """Counts moves made, so that a seeded bot repeats itself on any machine."""

    def __init__(self, moves: int) -> None:
        self.left = moves
        self._next_breath = moves - _WORK_PER_SLICE

    @property
    def is_spent(self) -> bool:
        return self.left <= 0

    def spend(self, moves: int = 1) -> bool:
        """Count some work. True means that it is time to yield."""
        self.left -= moves
        if self.left > self._next_breath:
            return False
        self._next_breath = self.left - _WORK_PER_SLICE
        if time.perf_counter() > _deadline.get():
            self.left = 0
        return True


def within(seconds: float, work: Work[T]) -> Work[T]:
    """`work`, with its budgets spent once the time is up. The result may then not repeat."""
    context = copy_context()  # so that other work, between these slices, has no deadline
    context.run(_deadline.set, time.perf_counter() + seconds)
    while True:
        try:
            context.run(next, work)
        except StopIteration as done:
            result: T = done.value
            return result
        yield
