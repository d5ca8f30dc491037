"""What one seat may know, and a whole state dealt from that."""

import random
from collections import Counter
from dataclasses import dataclass

from vikinglib.engine.news import News
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.view import View
from vikinglib.spoils_of_war import components, odds, scenes
from vikinglib.spoils_of_war.bidding import stakes
from vikinglib.spoils_of_war.cards import Card
from vikinglib.spoils_of_war.dice import Bid, Cup
from vikinglib.spoils_of_war.state import SIDES, Layout, Showdown, Spell, State, Wager

_PUBLIC = (
    *("round", "step", "chief", "turn", "extra_dice", "bids", "challenger", "showdown"),
    *("announced", "spells", "news"),
)


@dataclass(frozen=True)
class Facts(Layout):
    has_powers: bool
    piles: tuple[int, ...]
    """The size of each pile still to come."""
    gold: tuple[int | None, ...]
    stashes: tuple[tuple[Card, ...], ...]
    cups: tuple[Cup, ...]
    wagers: tuple[Wager | None, ...]
    round: int
    step: int
    chief: int
    turn: int
    spoils: tuple[Card, ...]
    leftovers: tuple[Card, ...]
    extra_dice: tuple[int, ...]
    bids: tuple[tuple[int, Bid], ...]
    challenger: int | None
    showdown: Showdown | None
    announced: tuple[int, ...]
    spells: tuple[Spell, ...]
    is_waiting: bool
    news: tuple[News, ...]


def facts(state: State, seat: int | None) -> Facts:
    def seen(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([card if card.is_up else card.seen_by(seat) for card in cards])

    return Facts(
        has_powers=state.has_powers,
        piles=tuple(map(len, state.piles)),
        gold=tuple(
            gold if owner == seat or not state.stack else None
            for owner, gold in enumerate(state.gold)
        ),
        stashes=tuple(map(seen, state.stashes)),
        cups=tuple(cup.seen_by(seat) for cup in state.cups),
        wagers=tuple(wager and wager.seen_by(seat) for wager in state.wagers),
        spoils=seen(state.spoils),
        leftovers=seen(state.leftovers),
        is_waiting=seat in state.waiting,
        **{name: getattr(state, name) for name in _PUBLIC},
    )


def deal(view: View[Facts], rng: random.Random) -> State:
    seen = view.facts
    state = scenes.empty_state(Setup(view.players, view.options, view.pack))
    for name in _PUBLIC:
        setattr(state, name, getattr(seen, name))
    if seen.is_waiting and view.seat is not None:
        state.waiting = frozenset({view.seat})
    state.cups = [odds.filled(cup, rng) for cup in seen.cups]
    _deal_cards(state, view, rng)
    for seat, (gold, wager) in enumerate(zip(seen.gold, seen.wagers, strict=True)):
        least = wager.gold if wager else 0
        gold = rng.randint(least, max(least, components.STARTING_GOLD)) if gold is None else gold
        if wager and not wager.side:
            side = seen.tied_side(seat) or rng.choice(SIDES)
            wager = wager._replace(side=side, gold=rng.choice(stakes(gold)))
        state.gold[seat], state.wagers[seat] = gold, wager
    state.treasury = components.STARTING_GOLD * view.players - sum(state.gold)
    return state


def _deal_cards(state: State, view: View[Facts], rng: random.Random) -> None:
    seen = view.facts
    left = Counter(components.deck(view.pack, view.players))
    left.subtract(card.face for card in seen.in_play())
    unseen = list(left.elements())
    rng.shuffle(unseen)

    def fill(card: Card) -> Card:
        if not card.face.is_back:
            return card
        place = next(place for place, face in enumerate(unseen) if face.back == card.face)
        return card._replace(face=unseen.pop(place))

    for seat, stash in enumerate(seen.stashes):
        state.restash(seat, tuple(map(fill, stash)))
    state.spoils = tuple(map(fill, seen.spoils))
    state.leftovers = tuple(map(fill, seen.leftovers))
    rng.shuffle(unseen)  # Filling took from the front, which would skew the next pile.
    scenes.stack_piles(state, unseen, seen.piles)
