"""A part of a game that is imported only when something needs it."""

from dataclasses import dataclass
from functools import cache
from pkgutil import resolve_name
from typing import Generic, TypeVar

T = TypeVar("T")
_resolve = cache(resolve_name)


@dataclass(frozen=True)
class Lazy(Generic[T]):
    address: str
    """As "package.module:NAME"."""

    def load(self) -> T:
        found: T = _resolve(self.address)
        return found
