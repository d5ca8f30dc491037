"""The Market and its supply: dealing, refilling, events, and gaining a card."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from vikinglib.engine.context import Context
from vikinglib.engine.steps import Step
from vikinglib.viking_raiders import rules
from vikinglib.viking_raiders.berserkers import Question
from vikinglib.viking_raiders.cards import ABILITIES, EVENTS, NAMES, Cards, spelled
from vikinglib.viking_raiders.components import text_of
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import GAP, MARKET_SIZE, State, items_of


def _has_one_vp(state: State, cards: Cards) -> bool:
    return not state.box.one_vp_items.isdisjoint(cards)


def deal_market(state: State, context: Context) -> None:
    """Deal from the Market and supply together, until a 1-VP card shows if one can."""
    cards = tuple(filter(None, state.market + state.supply))
    wares = [card for card in cards if card not in EVENTS]
    while True:
        dealt = tuple(context.shuffled(wares))
        if _has_one_vp(state, dealt[:MARKET_SIZE]) or not _has_one_vp(state, cards):
            break
    state.market = (dealt + (GAP,) * MARKET_SIZE)[:MARKET_SIZE]
    events = tuple([card for card in cards if card in EVENTS])
    state.supply = tuple(context.shuffled(dealt[MARKET_SIZE:] + events))


def replace_in_market(state: State, card: str, other: str = GAP) -> None:
    market = list(state.market)
    market[market.index(card)] = other
    state.market = tuple(market)


def restock(state: State, context: Context) -> None:
    while GAP in state.market and (card := off_the_supply(state, context)):
        replace_in_market(state, GAP, card)
    if state.box.one_vp_items.isdisjoint(state.market) and _has_one_vp(state, state.supply):
        deal_market(state, context)
        state.report("The Market had no 1-VP card, so it was dealt again.", context)


def off_the_supply(state: State, context: Context) -> str:
    """The top card, or GAP if there is none. An event on the way strikes at once."""
    while state.supply:
        card, state.supply = state.supply[0], state.supply[1:]
        if card not in EVENTS:
            return card
        state.past_events += (card,)
        mark = " (stand-in text)" * (card in state.box.stand_in_texts)
        state.report(f"The event {NAMES[card]} struck{mark}. {text_of(state.box, card)}", context)
        DISASTERS[state.box.effects[card]](state, state.box.amounts[card], context)
    return GAP


def gain(state: State, clan: int, card: str, context: Context) -> None:
    """Put a card on a clan's table, however it came."""
    held = (
        [other for other in state.tables[clan] if other in ABILITIES] if card in ABILITIES else []
    )
    state.lay(clan, card)
    if held:
        if clan < len(state.hands):
            state.push(Refill(), KeepAbility(clan))
        else:
            _shuffle_back(state, clan, held[0], context)


def _shuffle_back(state: State, clan: int, card: str, context: Context) -> None:
    state.lift(clan, card)
    state.supply = tuple(context.shuffled((*state.supply, card)))
    state.report(f"{state.subject(clan)} shuffled {NAMES[card]} back into the supply.", context)


@dataclass(frozen=True)
class Refill(Step[State]):
    """A gap in the Market is filled at once, before a second Ability goes into the supply."""

    def run(self, state: State, context: Context) -> None:
        restock(state, context)


@dataclass(frozen=True)
class KeepAbility(Question):
    rule = rules.ONE_ABILITY

    def moves(self, state: State) -> list[str]:
        return [f"keep {card}" for card in state.tables[self.seat] if card in ABILITIES]

    def apply(self, state: State, move: str, context: Context) -> None:
        (other,) = (text for text in self.moves(state) if text != move)
        _shuffle_back(state, self.seat, other.removeprefix("keep "), context)


@dataclass(frozen=True)
class TakeUnseen(Step[State]):
    """The top of the supply goes to a Black Market buyer, or to the Arctic Clan."""

    clan: int

    def run(self, state: State, context: Context) -> None:
        card = off_the_supply(state, context)
        got = NAMES[card] if card else "nothing"
        state.report(f"{state.subject(self.clan)} got {got} from the supply.", context)
        if card:
            gain(state, self.clan, card, context)


def _upheaval(state: State, count: int, context: Context) -> None:
    clans = len(state.tables)
    pass_items(state, [(giver, (giver + 1) % clans) for giver in range(clans)], count, context)


def pass_items(state: State, pairs: list[tuple[int, int]], count: int, context: Context) -> None:
    """From giver to taker. All are picked before any moves, so that none is passed on twice."""
    lost = [context.shuffled(items_of(state, clan))[:count] for clan in range(len(state.tables))]
    for giver, taker in pairs:
        for card in lost[giver]:
            state.lift(giver, card)
            state.lay(taker, card)
        if lost[giver]:
            cards = spelled(lost[giver])
            state.report(f"{state.subject(taker)} got {cards} from {state.name(giver)}.", context)


def _ruin(category: int, state: State, count: int, context: Context) -> None:
    for clan in range(len(state.tables)):
        held = sorted(items_of(state, clan, category), key=lambda card: state.box.wares[card].vp)
        for card in held[:count]:
            state.lift(clan, card)
            state.supply += (card,)
            state.report(f"{state.subject(clan)} lost {NAMES[card]}.", context)


DISASTERS: dict[str, Callable[[State, int, Context], None]] = {
    "upheaval": _upheaval,
    **{f"lose-{name}": partial(_ruin, category) for category, name in enumerate(CATEGORIES)},
}
