"""From a table to what one seat may know of it, and back to a table that it could be."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from vikinglib.engine.news import News
from vikinglib.engine.piles import shuffled_rest
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.components import SINGLE, Card, Treasure, components
from vikinglib.mimirs_challenge.state import Claim, Piece, Setting, State

_PUBLIC = (
    *("setting", "order", "start", "stacks", "row", "round", "phase", "passed", "next_order"),
    *("known", "spent", "claims", "news"),
)


class Realm(NamedTuple):
    name: str
    treasures: tuple[Treasure, ...]
    pieces: tuple[Piece, ...]


class Player(NamedTuple):
    """Treasures are won in the open, so a view remembers them although they lie behind a screen."""

    loot: tuple[Treasure, ...]
    cards: tuple[Card, ...]
    hidden_cards: int
    pieces_in_hand: int


@dataclass(frozen=True)
class Facts:
    setting: Setting
    order: tuple[int, ...]
    start: str
    realms: tuple[Realm, ...]
    players: tuple[Player, ...]
    reserve: tuple[str, ...]
    """The pieces behind the viewer's own screen."""
    stacks: tuple[tuple[Treasure, ...], ...]
    boxed: tuple[Treasure, ...]
    row: tuple[Card, ...]
    round: int
    phase: str
    passed: tuple[int, ...]
    next_order: tuple[int | None, ...]
    known: frozenset[str]
    spent: frozenset[str]
    claims: tuple[Claim, ...]
    news: tuple[News, ...]

    def realm(self, name: str) -> Realm:
        return self.realms[self.setting.ring.index(name)]


def facts(state: State, seat: int | None) -> Facts:
    # Sorting after hiding keeps the order of a list from telling what is in it.
    realms = tuple(
        Realm(
            name,
            tuple(sorted(state.treasures[name])),
            tuple(sorted(_face_of(piece, seat) for piece in state.armies[name])),
        )
        for name in state.setting.ring
    )
    players = []
    for owner, hand in enumerate(state.hands):
        cards = tuple(sorted(card for card in hand if owner == seat or card.id in state.known))
        loot, in_hand = tuple(sorted(state.loot[owner])), len(state.reserves[owner])
        players.append(Player(loot, cards, len(hand) - len(cards), in_hand))
    return Facts(
        realms=realms,
        players=tuple(players),
        reserve=() if seat is None else tuple(sorted(state.reserves[seat])),
        boxed=tuple(sorted(state.boxed)),
        **{name: getattr(state, name) for name in _PUBLIC},
    )


def _face_of(piece: Piece, seat: int | None) -> Piece:
    return Piece(piece.seat, "", True) if piece.face_down and piece.seat != seat else piece


def deal(view: View[Facts], rng: random.Random) -> State:
    shown = view.facts
    out = [piece for realm in shown.realms for piece in realm.pieces if piece.kind]
    pools = [
        shuffled_rest(shown.setting.army, (piece.kind for piece in out if piece.seat == seat), rng)
        for seat in range(len(shown.players))
    ]
    armies = {
        realm.name: tuple(
            piece if piece.kind else Piece(piece.seat, pools[piece.seat].pop(), True)
            for piece in realm.pieces
        )
        for realm in shown.realms
    }
    seen = [*shown.row, *(card for player in shown.players for card in player.cards)]
    deck = shuffled_rest(components(view.pack).cards_without(shown.setting.left_out), seen, rng)
    hands = [(*p.cards, *(deck.pop() for _ in range(p.hidden_cards))) for p in shown.players]
    return State(
        treasures={realm.name: realm.treasures for realm in shown.realms},
        armies=armies,
        reserves=[tuple(pool) for pool in pools],
        loot=[player.loot for player in shown.players],
        hands=hands,
        deck=tuple(deck),
        boxed=shown.boxed,
        **{name: getattr(shown, name) for name in _PUBLIC},
    )


def as_known(view: View[Facts]) -> State:
    """The table without rivals' secret cards. Each face-down rival is taken for one Viking."""
    state: State = view.any_world()
    state.hands, state.deck = [player.cards for player in view.facts.players], ()
    for realm in view.facts.realms:
        state.armies[realm.name] = tuple(p._replace(kind=p.kind or SINGLE) for p in realm.pieces)
    return state
