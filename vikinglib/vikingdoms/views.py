"""From a table to what a seat sees of it, which is everything, and back."""

import random
from dataclasses import dataclass

from vikinglib.engine.news import News
from vikinglib.engine.view import View
from vikinglib.vikingdoms.scoring import Standing
from vikinglib.vikingdoms.state import Position, State, Territory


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
    return Facts(
        tuple(state.territories),
        state.islands,
        state.marker,
        state.direction,
        tuple(state.board),
        tuple(state.camps),
        tuple(state.lockups),
        state.allies,
        state.raiders,
        state.leader,
        state.last_move,
        state.seen,
        state.builder,
        state.news,
        (state.standing(0), state.standing(1)),
    )


def deal(view: View[Facts], rng: random.Random) -> State:
    shown = view.facts
    return State(
        list(shown.territories),
        shown.islands,
        shown.marker,
        shown.direction,
        list(shown.board),
        list(shown.camps),
        list(shown.lockups),
        shown.allies,
        shown.raiders,
        shown.leader,
        shown.last_move,
        shown.seen,
        shown.builder,
        news=shown.news,
    )
