"""What one seat may know, and a whole state dealt from that."""

import random
from dataclasses import dataclass, field
from itertools import chain

from vikinglib.engine.news import News
from vikinglib.engine.piles import shuffled_rest
from vikinglib.engine.view import View
from vikinglib.viking_raiders.cards import MARKET_DECK, VIKING_DECK, Cards, Points, in_order
from vikinglib.viking_raiders.components import Components
from vikinglib.viking_raiders.hands import known_hand
from vikinglib.viking_raiders.state import ONLOOKER, Allowance, Layout, Raid, Reveal, State

_PUBLIC = (
    *("box", "target", "chiefs", "market", "discards", "past_events", "curses"),
    *("turn", "mover", "allowance", "raid", "reveal"),
)


@dataclass(frozen=True)
class Facts(Layout):
    box: Components = field(repr=False, compare=False)
    target: int
    hands: tuple[Cards, ...]
    """The viewer's own hand, and the cards that the viewer knows to be in the others."""
    hand_sizes: tuple[int, ...]
    tables: tuple[Cards, ...]
    points: tuple[Points, ...]
    chiefs: Cards
    market: Cards
    supply_size: int
    pile_size: int
    discards: Cards
    past_events: Cards
    curses: tuple[int, ...]
    turn: int
    mover: int
    allowance: Allowance
    raid: Raid | None
    reveal: Reveal | None
    news: tuple[News, ...]
    basket: Cards
    offering: tuple[str | None, ...]


def facts(state: State, seat: int | None) -> Facts:
    observer = ONLOOKER if seat is None else seat
    is_asked = bool(state.stack) and state.decision.seat == seat
    return Facts(
        hands=tuple(known_hand(state, observer, s) for s in range(len(state.hands))),
        hand_sizes=tuple(map(len, state.hands)),
        tables=tuple(state.tables),
        points=tuple(state.points),
        supply_size=len(state.supply),
        pile_size=len(state.pile),
        news=state.news_for(seat),
        basket=state.basket if is_asked else (),
        offering=state.offering if is_asked else (None,) * len(state.offering),
        **{name: getattr(state, name) for name in _PUBLIC},
    )


def deal(view: View[Facts], rng: random.Random) -> State:
    seen, observer = view.facts, ONLOOKER if view.seat is None else view.seat
    unseen = shuffled_rest(VIKING_DECK, chain(seen.discards, seen.offering, *seen.hands), rng)
    hands = [
        in_order(chain(known, (unseen.pop() for _ in range(size - len(known)))))
        for known, size in zip(seen.hands, seen.hand_sizes, strict=True)
    ]
    offering = in_order(card or unseen.pop() for card in seen.offering)
    laid = chain(seen.market, seen.past_events, *seen.tables)
    return State(
        hands=hands,
        tables=list(seen.tables),
        points=list(seen.points),
        supply=tuple(shuffled_rest(MARKET_DECK, laid, rng)),
        pile=tuple(unseen),
        news=seen.news,
        basket=seen.basket,
        offering=offering,
        known=tuple(
            (observer, holder, card)
            for holder, known in enumerate(seen.hands)
            if holder != observer
            for card in known
        ),
        **{name: getattr(seen, name) for name in _PUBLIC},
    )
