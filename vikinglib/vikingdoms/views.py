"""From a table to what a seat sees of it, which is everything, and back."""

import random
from dataclasses import dataclass

from vikinglib.engine.news import News
from vikinglib.engine.view import View
from vikinglib.vikingdoms.scoring import Standing
from vikinglib.vikingdoms.state import Position, State, Territory

_PUBLIC = (
    *("islands", "marker", "direction", "allies", "raiders", "leader", "last_move"),
    *("seen", "builder", "news"),
)
_LISTS = ("territories", "board", "camps", "lockups")


@dataclass(frozen=True)
class Facts:
    """A frozen `State`, with each seat's coins and allies worked out."""

    territories: tuple[Territory, ...]
    islands: tuple[Territory, ...]
    marker: int
    direction: int
    board: tuple[str, ...]
    camps: tuple[int, ...]
    lockups: tuple[int, ...]
    allies: tuple[tuple[str, str], ...]
    raiders: str
    leader: int | None
    last_move: str
    seen: tuple[Position, ...]
    builder: int | None
    news: tuple[News, ...]
    standings: tuple[Standing, ...]


def facts(state: State, seat: int | None) -> Facts:
    shown = {name: getattr(state, name) for name in _PUBLIC}
    shown |= {name: tuple(getattr(state, name)) for name in _LISTS}
    return Facts(**shown, standings=(state.standing(0), state.standing(1)))


def deal(view: View[Facts], rng: random.Random) -> State:
    shown = {name: getattr(view.facts, name) for name in _PUBLIC}
    shown |= {name: list(getattr(view.facts, name)) for name in _LISTS}
    return State(**shown)
