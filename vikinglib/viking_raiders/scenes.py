"""Setting up: a fresh deal, the short scenario, and hand-made positions for lessons and tests."""

import random
from collections import Counter
from collections.abc import Sequence

from vikinglib.engine.arguments import check_seats, checked
from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import InputError
from vikinglib.engine.ruleset import Setup
from vikinglib.engine.text import lookup
from vikinglib.viking_raiders import hands as hand_moves
from vikinglib.viking_raiders.cards import (
    CATEGORY_OF,
    CHIEFS,
    EVENTS,
    MARKET_DECK,
    NAMES,
    VIKING_DECK,
    Cards,
    in_order,
    spelled,
    without,
)
from vikinglib.viking_raiders.components import components, title_of
from vikinglib.viking_raiders.market import deal_market
from vikinglib.viking_raiders.scoring import target_for
from vikinglib.viking_raiders.state import MARKET_SIZE, State
from vikinglib.viking_raiders.steps import BeginTurn, Settle, Turn

HAND = 6
_SCENARIO_LACKS = 2
_USUAL_MARKET = "karvi longhouse cache snekkja village jewellery fleet fortress"


def _empty_state(setup: Setup) -> State:
    players, clans = setup.players, setup.players + bool(setup.options["arctic_clan"])
    return State(
        box=components(setup.pack),
        target=target_for(str(setup.options["length"]), players),
        hands=[()] * players,
        tables=[()] * clans,
        points=[(0, 0, 0)] * clans,
        chiefs=(),
        market=(),
        supply=MARKET_DECK,
        pile=VIKING_DECK,
        discards=(),
        past_events=(),
        curses=(0,) * players,
    )


def start(setup: Setup, context: Context) -> State:
    state = _empty_state(setup)
    context.say(f"The target is {state.target} VP in each of Navy, Clan and Loot.")
    if setup.options["scenario"]:
        _head_start(state, context)
    deal_market(state, context)
    if setup.options["chiefs"]:
        state.chiefs = tuple(context.shuffled(CHIEFS)[: len(state.tables)])
        for clan, chief in enumerate(state.chiefs):
            context.say(f"The {title_of(state.box, chief)} is Chief of {state.name(clan)}.")
    state.pile = tuple(context.shuffled(VIKING_DECK))
    for seat in range(setup.players):
        hand_moves.add(state, seat, hand_moves.off_the_pile(state, HAND, context))
        context.say(f"{who(seat)} was dealt {spelled(state.hands[seat])}.", only=(seat,))
    state.discards = hand_moves.off_the_pile(state, 1, context)
    context.say(f"{spelled(state.discards)} began the discard pile.")
    state.push(BeginTurn(0))
    return state


def _head_start(state: State, context: Context) -> None:
    """Share out items until each clan is a purchase or two short in every category."""
    for card in context.shuffled([card for card in MARKET_DECK if card in CATEGORY_OF]):
        category = CATEGORY_OF[card]
        clan = min(range(len(state.tables)), key=lambda clan: state.points[clan][category])
        reached = state.points[clan][category] + state.box.wares[card].vp
        if reached <= state.target - _SCENARIO_LACKS:
            state.lay(clan, card)
            state.supply = without(state.supply, (card,))
    context.say("The game is nearly over: every clan is close to the target.")


@checked
def lay_out(
    setup: Setup,
    *,
    hands: Sequence[str] = (),
    tables: Sequence[str] = (),
    market: str | None = None,
    supply: str = "",
    pile: str = "",
    discards: str = "",
    chiefs: str = "",
    to_move: int = 0,
    has_drawn: bool = True,
) -> State:
    """Each text lists card ids, such as "wood gold spring-raid"; `hands` and `tables` go by clan.

    `supply` and `pile` name the top cards. The other cards lie under them in a fixed order,
    events last, and fill up the Market. Unless `has_drawn`, the turn is about to begin.
    """
    check_seats(setup.players, to_move=[to_move])
    state, spare = _empty_state(setup), Counter(VIKING_DECK + MARKET_DECK + CHIEFS)
    if len(hands) > len(state.hands) or len(tables) > len(state.tables):
        raise InputError("There are more hands or tables than clans.")

    def take(text: str, deck: Cards) -> Cards:
        cards = tuple(lookup(word, NAMES, "card") for word in text.split())
        spare.subtract(cards)
        for card in cards:
            if card not in deck:
                raise InputError(f"{NAMES[card]} does not belong there.")
            if spare[card] < 0:
                raise InputError(f"The box has no more copies of {NAMES[card]}.")
        return cards

    def rest(deck: Cards) -> Cards:
        cards = [card for card in spare.elements() if card in deck]
        random.Random(0).shuffle(cards)
        return tuple(sorted(cards, key=lambda card: card in EVENTS))

    wares = without(MARKET_DECK, EVENTS)
    for seat, text in enumerate(hands):
        state.hands[seat] = in_order(take(text, VIKING_DECK))
    for clan, text in enumerate(tables):
        for card in take(text, wares):
            state.lay(clan, card)
    state.chiefs, state.discards = take(chiefs, CHIEFS), take(discards, VIKING_DECK)
    if len(state.chiefs) not in (0, len(state.tables)):
        raise InputError("Give every clan a Chief, or none.")
    state.pile = take(pile, VIKING_DECK) + rest(VIKING_DECK)
    if market is None:
        market = " ".join(
            card for card in _USUAL_MARKET.split() if spare[card] > supply.count(card)
        )
    shown, top = take(market, wares), take(supply, MARKET_DECK)
    others = shown + rest(MARKET_DECK)
    filled = min(MARKET_SIZE, sum(card not in EVENTS for card in others))
    state.market = others[:filled] + ("",) * (MARKET_SIZE - filled)
    state.supply, state.mover = top + others[filled:], to_move
    state.push(*((Settle(), Turn(to_move)) if has_drawn else (BeginTurn(to_move),)))
    return state
