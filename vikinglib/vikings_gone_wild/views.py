"""What a seat may know of a game, and a whole state dealt from that alone."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from vikinglib.engine.news import News
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.setups import variant_for
from vikinglib.vikings_gone_wild.state import (
    Building,
    Clan,
    Deck,
    Layer,
    Names,
    State,
    open_values,
    private_pile,
)


class ClanFacts(NamedTuple):
    hand: Names | None
    """None unless it is the viewer's, or a teammate's."""
    hand_size: int
    unseen: Names
    """The deck, with a hidden hand, sorted. Every card that a player gains is public."""
    played: Names
    discards: Names
    village: tuple[Building, ...]
    purse: tuple[int, ...]
    deeds: Mapping[str, int]
    vp: int
    missions: Names
    completed: Names
    turn_ended: int
    tokens: Names
    master: int
    god: str
    artifacts: Names


@dataclass(frozen=True)
class Facts:
    clans: tuple[ClanFacts, ...]
    supply: Mapping[str, int]
    decks: Mapping[str, Deck]
    """Each layer's cards are sorted: they are what it may hold."""
    rows: Mapping[str, Names]
    counters: Mapping[str, int]
    round: int
    first: int
    muster: Names
    private: Mapping[str, Names | int]
    """The viewer's own piles, and the sizes of the others."""
    concealed: Names
    """All the cards of those others, sorted."""
    news: tuple[News, ...]


def facts(state: State, seat: int | None) -> Facts:
    side = () if seat is None else state.side(seat)
    clans = tuple(
        ClanFacts(
            tuple(clan.hand) if owner in side else None,
            len(clan.hand),
            tuple(sorted(clan.deck if owner in side else clan.deck + clan.hand)),
            tuple(clan.played),
            tuple(clan.discards),
            tuple(clan.village),
            tuple(clan.purse),
            dict(sorted(clan.deeds.items())),
            *open_values(clan),
        )
        for owner, clan in enumerate(state.clans)
    )
    decks = {
        name: tuple(Layer(size, tuple(sorted(cards))) for size, cards in deck)
        for name, deck in state.decks.items()
    }
    muster = state.muster if state.muster and state.decision.seat == seat else ()
    hidden = {
        n: pile for n, pile in state.private.items() if not n.endswith(private_pile("", seat))
    }
    private = {name: len(pile) if name in hidden else pile for name, pile in state.private.items()}
    concealed = tuple(sorted(card for pile in hidden.values() for card in pile))
    return Facts(
        clans,
        state.supply.copy(),
        decks,
        state.rows.copy(),
        state.counters.copy(),
        state.round,
        state.first,
        muster,
        private,
        concealed,
        state.news_for(seat),
    )


def deal(view: View[Facts], rng: random.Random) -> State:
    """A state that agrees with the view."""
    facts, clans = view.facts, []
    for known in facts.clans:
        deck = rng.sample(known.unseen, len(known.unseen))
        hand = [deck.pop() for _ in range(known.hand_size)] if known.hand is None else known.hand
        clans.append(
            Clan(
                deck,
                list(hand),
                list(known.played),
                list(known.discards),
                list(known.village),
                list(known.purse),
                dict(known.deeds),
                *open_values(known),
            )
        )
    decks = {
        name: tuple(Layer(size, tuple(rng.sample(cards, len(cards)))) for size, cards in deck)
        for name, deck in facts.decks.items()
    }
    concealed = rng.sample(facts.concealed, len(facts.concealed))
    private = {
        name: tuple(concealed.pop() for _ in range(pile)) if isinstance(pile, int) else pile
        for name, pile in facts.private.items()
    }
    return State(
        variant_for(view.pack, view.options),
        clans,
        dict(facts.supply),
        decks,
        dict(facts.rows),
        dict(facts.counters),
        facts.round,
        facts.first,
        facts.muster,
        private,
        news=facts.news,
    )
