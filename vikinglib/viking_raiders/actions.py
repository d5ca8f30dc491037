"""Action cards: what each effect in the vocabulary may aim at, and does.

A move is "play CARD AIM". An aim is a clan ("p2", "arctic"), a card, both, or nothing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.steps import clockwise
from vikinglib.viking_raiders import hands, market, raids, rules
from vikinglib.viking_raiders.berserkers import CHALLENGE, Outcome, Question
from vikinglib.viking_raiders.cards import (
    CATEGORY_OF,
    NAMES,
    YGGDRASIL,
    Cards,
    in_order,
    spelled,
)
from vikinglib.viking_raiders.state import SEAT_WORDS, Layout, State, clan_of, clan_word, items_of
from vikinglib.viking_raiders.vocabulary import RAIDS


class Use(NamedTuple):
    """One playing of a card. `clan` is the player's own seat if the aim names no other."""

    seat: int
    amount: int
    clan: int
    card: str


def use_of(seen: Layout, seat: int, card: str, aim: str) -> Use:
    return _use(len(seen.hands), seat, seen.box.amounts[card], aim)


@lru_cache(maxsize=512)
def _use(players: int, seat: int, amount: int, aim: str) -> Use:
    clan, aimed = seat, ""
    for word in aim.split():
        if word in NAMES:
            aimed = word
        else:
            clan = clan_of(players, word)
    return Use(seat, amount, clan, aimed)


def _no_aim(state: State, seat: int, amount: int) -> list[str]:
    return [""]


def _players(state: State, seat: int, amount: int) -> list[str]:
    return [clan_word(state, other) for other in range(len(state.hands)) if other != seat]


def _hands(state: State, seat: int, amount: int) -> list[str]:
    return [SEAT_WORDS[s] for s, hand in enumerate(state.hands) if hand and s != seat]


def _hands_to_swap(state: State, seat: int, amount: int) -> list[str]:
    return _hands(state, seat, amount) if len(state.hands[seat]) > 1 else []


def _up_to(state: State, cards: Cards, most: int) -> list[str]:
    return [card for card in dict.fromkeys(cards) if card and state.box.wares[card].vp <= most]


def _in_market(state: State, seat: int, most: int) -> list[str]:
    return _up_to(state, state.market, most)


def _on_tables(state: State, seat: int, most: int) -> list[str]:
    found = []
    for clan, table in enumerate(state.tables):
        if table and clan != seat:
            owner = clan_word(state, clan)
            found += [f"{owner} {card}" for card in _up_to(state, table, most)]
    return found


def _swaps(aims: "Aims") -> "Aims":
    def items_only(state: State, seat: int, most: int) -> list[str]:
        found = aims(state, seat, most) if any(state.points[seat]) else []
        return [aim for aim in found if aim.split()[-1] in CATEGORY_OF]

    return items_only


def _discarded(state: State, seat: int, amount: int) -> list[str]:
    effects = state.box.effects
    return [card for card in in_order(set(state.discards)) if effects.get(card) != "salvage"]


def _draw(state: State, use: Use, context: Context) -> None:
    hands.draw_extra(state, use.seat, use.amount, context)


def _snatch(state: State, use: Use, context: Context) -> None:
    cards = hands.at_random(state, use.clan, use.amount, context)
    hands.hand_over(state, use.clan, use.seat, cards, context)


def _spy(state: State, use: Use, context: Context) -> None:
    if hand := state.hands[use.clan]:
        hands.show(state, use.clan, hand, (use.seat,))
        context.say(f"{who(use.seat)} saw {spelled(hand)}.", only=(use.seat, use.clan))
        state.push(Take(use.seat, use.clan, use.amount))


def _curse(state: State, use: Use, context: Context) -> None:
    state.curses = tuple(n + use.amount * (s == use.clan) for s, n in enumerate(state.curses))


def _all_discard(state: State, use: Use, context: Context) -> None:
    for seat in clockwise(use.seat, len(state.hands))[1:]:
        cards = hands.at_random(state, seat, use.amount, context)
        hands.discard(state, seat, cards)
        state.report(f"{who(seat)} discarded {spelled(cards)}.", context)


def _swap_hands(state: State, use: Use, context: Context) -> None:
    if state.hands[use.seat]:
        hands.swap(state, use.seat, use.clan)
        state.report(f"{who(use.seat)} and {who(use.clan)} swapped hands.", context)
    else:
        state.report(f"{who(use.seat)} had no card left to swap.", context)


def _redeal(state: State, use: Use, context: Context) -> None:
    cards = context.shuffled([card for hand in state.hands for card in hand])
    seats = clockwise(use.seat, len(state.hands))
    for place, seat in enumerate(seats):
        state.hands[seat] = in_order(cards[place :: len(seats)])
    state.known = ()
    state.report("All hands were shuffled together and dealt out again.", context)
    hands.draw_extra(state, use.seat, use.amount, context)


def _extra_purchase(state: State, use: Use, context: Context) -> None:
    allowed = state.allowance.purchases + (0,) * use.amount
    state.allowance = state.allowance._replace(purchases=allowed)


def _bargain(state: State, use: Use, context: Context) -> None:
    state.allowance = state.allowance.with_bargain(use.amount)


def _take_free(state: State, use: Use, context: Context) -> None:
    market.replace_in_market(state, use.card)
    state.report(f"{who(use.seat)} took {NAMES[use.card]} from the Market.", context)
    market.gain(state, use.seat, use.card, context)


def _steal(state: State, use: Use, context: Context) -> None:
    state.lift(use.clan, use.card)
    state.report(f"{who(use.seat)} stole {NAMES[use.card]}.", context)
    market.gain(state, use.seat, use.card, context)


def _destroy(state: State, use: Use, context: Context) -> None:
    state.lift(use.clan, use.card)
    state.supply += (use.card,)
    state.report(f"{state.subject(use.clan)} lost {NAMES[use.card]}.", context)


def _swap(state: State, use: Use, context: Context) -> None:
    state.push(Give(use.seat, use.card, None if use.clan == use.seat else use.clan))


def _salvage(state: State, use: Use, context: Context) -> None:
    state.discards = without(state.discards, use.card)
    hands.add(state, use.seat, (use.card,), hands.everyone(state))


Aims = Callable[[State, int, int], list[str]]


class Effect(NamedTuple):
    aims: Aims
    resolve: Callable[[State, Use, Context], None]


EFFECTS = {
    "draw": Effect(_no_aim, _draw),
    "snatch": Effect(_hands, _snatch),
    "spy": Effect(_hands, _spy),
    "curse": Effect(_players, _curse),
    "all-discard": Effect(_no_aim, _all_discard),
    "swap-hands": Effect(_hands_to_swap, _swap_hands),
    "redeal": Effect(_no_aim, _redeal),
    "extra-purchase": Effect(_no_aim, _extra_purchase),
    "bargain": Effect(_no_aim, _bargain),
    "take-free": Effect(_in_market, _take_free),
    "steal": Effect(_on_tables, _steal),
    "destroy": Effect(_on_tables, _destroy),
    "swap-rival": Effect(_swaps(_on_tables), _swap),
    "swap-market": Effect(_swaps(_in_market), _swap),
    "salvage": Effect(_discarded, _salvage),
}


def aims_of(state: State, seat: int, card: str) -> list[str]:
    word = state.box.effects[card]
    if word in RAIDS:
        return raids.aims(state, seat)
    return EFFECTS[word].aims(state, seat, state.box.amounts[card])


def play(state: State, seat: int, card: str, aim: str, context: Context) -> None:
    hands.discard(state, seat, (card,))
    if state.box.effects[card] in RAIDS:
        raids.declare(state, seat, card, aim, context)
        return
    use = use_of(state, seat, card, aim)
    goal = NAMES[use.card] if use.card else ""
    if use.clan != seat:
        goal = f"{state.name(use.clan)}'s {goal}" if goal else state.name(use.clan)
    state.report(f"{who(seat)} played {NAMES[card]}{f' on {goal}' if goal else ''}.", context)
    state.stack.append(_resolving(seat, card, aim))
    if card != YGGDRASIL:
        state.stack.append(CHALLENGE)


@dataclass(frozen=True)
class Resolve(Outcome):
    aim: str

    def run(self, state: State, context: Context) -> None:
        use = use_of(state, self.seat, self.card, self.aim)
        EFFECTS[state.box.effects[self.card]].resolve(state, use, context)


_resolving = lru_cache(maxsize=512)(Resolve)


@dataclass(frozen=True)
class Take(Question):
    """Choose from a hand that has just been seen."""

    victim: int
    count: int
    rule = rules.FINISH_THE_CARD

    def moves(self, state: State) -> list[str]:
        return [f"take {card}" for card in dict.fromkeys(state.hands[self.victim])]

    def apply(self, state: State, move: str, context: Context) -> None:
        hands.hand_over(state, self.victim, self.seat, (move.removeprefix("take "),), context)
        if self.count > 1 and state.hands[self.victim]:
            state.push(Take(self.seat, self.victim, self.count - 1))


@dataclass(frozen=True)
class Give(Question):
    """Choose the item that goes the other way in a swap. A `source` of None is the Market."""

    wanted: str
    source: int | None
    rule = rules.FINISH_THE_CARD

    def moves(self, state: State) -> list[str]:
        return [f"give {card}" for card in dict.fromkeys(items_of(state, self.seat))]

    def apply(self, state: State, move: str, context: Context) -> None:
        given = move.removeprefix("give ")
        state.lift(self.seat, given)
        state.lay(self.seat, self.wanted)
        if self.source is None:
            market.replace_in_market(state, self.wanted, given)
        else:
            state.lift(self.source, self.wanted)
            state.lay(self.source, given)
        state.report(f"{who(self.seat)} swapped {NAMES[given]} for {NAMES[self.wanted]}.", context)
