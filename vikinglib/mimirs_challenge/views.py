"""From a table to what one seat may know of it, and back to a table that it could be."""

import random

from vikinglib.engine.knowledge import Unseen
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.components import SINGLE, Box
from vikinglib.mimirs_challenge.state import Facts, Piece, Player, Realm, State


def seen_by(state: State, seat: int | None) -> Facts:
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
        state.setting,
        state.order,
        state.start,
        realms,
        tuple(players),
        () if seat is None else tuple(sorted(state.reserves[seat])),
        state.stacks,
        tuple(sorted(state.boxed)),
        state.row,
        state.round,
        state.phase,
        state.passed,
        state.next_order,
        state.known,
        state.spent,
        state.claims,
        state.news,
    )


def _face_of(piece: Piece, seat: int | None) -> Piece:
    return Piece(piece.seat, "", True) if piece.face_down and piece.seat != seat else piece


def guess(facts: Facts, box: Box, rng: random.Random) -> State:
    out = [piece for realm in facts.realms for piece in realm.pieces if piece.kind]
    pools = [
        Unseen(facts.setting.army, (piece.kind for piece in out if piece.seat == seat), rng).faces
        for seat in range(len(facts.players))
    ]
    armies = {
        realm.name: tuple(
            piece if piece.kind else Piece(piece.seat, pools[piece.seat].pop(), True)
            for piece in realm.pieces
        )
        for realm in facts.realms
    }
    seen = [*facts.row, *(card for player in facts.players for card in player.cards)]
    deck = Unseen(box.cards_without(facts.setting.left_out), seen, rng).faces
    hands = [(*p.cards, *(deck.pop() for _ in range(p.hidden_cards))) for p in facts.players]
    return State(
        facts.setting,
        facts.order,
        facts.start,
        {realm.name: realm.treasures for realm in facts.realms},
        armies,
        [tuple(pool) for pool in pools],
        [player.loot for player in facts.players],
        hands,
        tuple(deck),
        facts.stacks,
        facts.boxed,
        facts.row,
        facts.round,
        facts.phase,
        facts.passed,
        facts.next_order,
        facts.known,
        facts.spent,
        facts.claims,
        news=facts.news,
    )


def as_known(view: View[Facts]) -> State:
    """The table without rivals' secret cards. Each face-down rival is taken for one Viking."""
    state: State = view.any_world()
    state.hands, state.deck = [player.cards for player in view.facts.players], ()
    for realm in view.facts.realms:
        state.armies[realm.name] = tuple(p._replace(kind=p.kind or SINGLE) for p in realm.pieces)
    return state
