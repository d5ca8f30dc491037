"""Moving Viking cards in and out of hands, and keeping track of who has seen which."""

from collections.abc import Collection, Iterable

from vikinglib.engine.context import Context, who
from vikinglib.engine.text import counted
from vikinglib.viking_raiders.cards import Cards, in_order, spelled, without
from vikinglib.viking_raiders.state import ONLOOKER, State


def everyone(state: State) -> range:
    return range(ONLOOKER, len(state.hands))


def known_hand(state: State, observer: int, holder: int) -> Cards:
    if observer == holder:
        return state.hands[holder]
    return in_order(card for by, at, card in state.known if by == observer and at == holder)


def show(state: State, holder: int, cards: Cards, observers: Iterable[int]) -> None:
    """Let observers see cards that stay in the hand."""
    for observer in observers:
        if observer == holder:
            continue
        fresh = list(cards)
        for by, at, card in state.known:
            if by == observer and at == holder and card in fresh:
                fresh.remove(card)
        state.known += tuple((observer, holder, card) for card in fresh)


def add(state: State, seat: int, cards: Cards, witnesses: Iterable[int] = ()) -> None:
    state.hands[seat] = in_order(state.hands[seat] + cards)
    if witnesses:
        state.known += tuple((by, seat, card) for by in witnesses if by != seat for card in cards)


def remove(state: State, seat: int, cards: Cards, witnesses: Collection[int]) -> None:
    """Whoever does not see a card leave can be sure of one fewer of every kind."""
    state.hands[seat] = without(state.hands[seat], cards)
    for card in cards if state.known else ():
        doubted = {
            (by, at, face)
            for by, at, face in state.known
            if at == seat and (face == card or by not in witnesses)
        }
        known = list(state.known)
        for entry in doubted:
            known.remove(entry)
        state.known = tuple(known)


def discard(state: State, seat: int, cards: Cards) -> None:
    for _, holder, card in state.known:
        if holder == seat and card in cards:
            remove(state, seat, cards, everyone(state))
            break
    else:
        state.hands[seat] = without(state.hands[seat], cards)
    state.discards += cards


def off_the_pile(state: State, count: int, context: Context) -> Cards:
    """The top cards, or as many as there are."""
    cards, state.pile = state.pile[:count], state.pile[count:]
    if len(cards) < count and state.discards:
        state.pile, state.discards = tuple(context.shuffled(state.discards)), ()
        context.say("The discards were shuffled into a new draw pile.")
        return cards + off_the_pile(state, count - len(cards), context)
    return cards


def draw(state: State, seat: int, count: int, context: Context) -> None:
    cards = off_the_pile(state, count, context)
    state.hands[seat] = in_order(state.hands[seat] + cards)
    state.report(f"{who(seat)} drew {spelled(cards)}.", context, (seat,))


def draw_extra(state: State, seat: int, count: int, context: Context) -> None:
    count = min(count, len(state.pile) + len(state.discards))
    state.report(f"{who(seat)} drew {counted(count, 'extra card')}.", context)
    draw(state, seat, count, context)


def at_random(state: State, seat: int, count: int, context: Context) -> Cards:
    return in_order(context.shuffled(state.hands[seat])[:count])


def hand_over(state: State, giver: int, taker: int, cards: Cards, context: Context) -> None:
    """Move cards that only these two seats see."""
    remove(state, giver, cards, (giver, taker))
    add(state, taker, cards, (giver,))
    count = counted(len(cards), "card")
    state.report(f"{who(taker)} took {count} from {who(giver)}'s hand.", context)
    if cards:
        state.report(f"That was {spelled(cards)}.", context, only=(giver, taker))


def swap(state: State, first: int, second: int) -> None:
    hands, other = state.hands, {first: second, second: first}
    hands[first], hands[second] = hands[second], hands[first]
    moved = ((by, other.get(at, at), card) for by, at, card in state.known)
    state.known = tuple(entry for entry in moved if entry[0] != entry[1])
    show(state, second, hands[second], (first,))
    show(state, first, hands[first], (second,))
