"""What a game declares about itself: `GAME`, in its `__init__.py`."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from vikinglib.engine.lazy import Lazy

if TYPE_CHECKING:
    from vikinglib.coach.base import Coach
    from vikinglib.engine.packs import Pack
    from vikinglib.engine.ruleset import Ruleset, Thinking
    from vikinglib.engine.view import View
    from vikinglib.reference.cards import Card
    from vikinglib.scoring.calculator import Calculator


@dataclass(frozen=True)
class Descriptor:
    """Each part loads alone, so that playing a game imports none of the others."""

    name: str
    title: str
    ruleset: Lazy[Ruleset[Any, Any]]
    think: Lazy[Callable[[str, View[Any], random.Random], Thinking]]
    """Chooses among two or more moves as an "easy", "normal" or "hard" bot."""
    calculator: Lazy[Calculator]
    coach: Lazy[Coach[Any, Any]]
    glossary: Lazy[Callable[[Pack], Iterable[Card]]]
    looks: Lazy[Any]
    """Its `Looks`. Only the `widgets` package loads them."""
