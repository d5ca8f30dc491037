"""What moves lead to, as one seat can foresee it.

A world here is a State in which each card that the seat has not seen is UNSEEN. A move leads to a
few worlds with their exact odds, so nothing is sampled. The Market is not refilled.
"""

from collections import Counter

from vikinglib.engine.context import AnyChance
from vikinglib.engine.steps import clockwise
from vikinglib.viking_raiders import actions, market, raids
from vikinglib.viking_raiders.actions import Give, Resolve, Use
from vikinglib.viking_raiders.berserkers import Cancel, pending
from vikinglib.viking_raiders.bots.valuation import CHOSEN, UNSEEN, card_worths, strength
from vikinglib.viking_raiders.cards import ABILITIES, FENRIR, Cards, in_order, without
from vikinglib.viking_raiders.hands import known_hand
from vikinglib.viking_raiders.payment import BLACK_MARKET, Bill
from vikinglib.viking_raiders.state import Raid, State, items_of
from vikinglib.viking_raiders.vocabulary import RAIDS

Futures = list[tuple[float, State]]
"""Worlds, each with its chance."""

_CERTAIN = ("curse", "extra-purchase", "bargain", "destroy")
"""The engine's own effects serve for these."""


def as_known(state: State, seat: int) -> State:
    world = state.copy()
    for holder, hand in enumerate(state.hands):
        known = known_hand(state, seat, holder)
        world.hands[holder] = known + (UNSEEN,) * (len(hand) - len(known))
    world.supply, world.pile, world.known, world.news = tuple(sorted(state.supply)), (), (), ()
    return world


def give(world: State, seat: int, cards: Cards) -> None:
    hand = world.hands[seat] + cards
    unseen = tuple([card for card in hand if card in (UNSEEN, CHOSEN)])
    world.hands[seat] = in_order(without(hand, unseen)) + unseen


def part_with(world: State, seat: int, cards: Cards) -> None:
    """From the hand or the table."""
    for card in cards:
        if card in world.box.wares:
            world.lift(seat, card)
        else:
            world.hands[seat] = without(world.hands[seat], (card,))


def _by_worth(world: State, seat: int) -> list[str]:
    worths = card_worths(world.box)
    return sorted(world.hands[seat], key=lambda card: worths[card][0] / 2 + sum(worths[card][1:]))


def _lose_at_random(world: State, seat: int, count: int) -> Cards:
    """Middling cards stand for random ones."""
    ranked = _by_worth(world, seat)
    lost = tuple(ranked[max(0, (len(ranked) - count) // 2) :][:count])
    part_with(world, seat, lost)
    return lost


def gain(world: State, clan: int, card: str) -> None:
    """Lay a card, and keep the better of two Abilities."""
    world.lay(clan, card)
    if card in ABILITIES:
        keep_one_ability(world, clan)


def keep_one_ability(world: State, clan: int) -> None:
    held = [card for card in world.tables[clan] if card in ABILITIES]
    if len(held) > 1:
        world.lift(
            clan, max(held, key=lambda card: strength(without_card(world, clan, card), clan))
        )


def without_card(world: State, seat: int, card: str) -> State:
    world = world.copy()
    part_with(world, seat, (card,))
    return world


def bought(world: State, seat: int, bill: Bill, cards: Cards) -> Futures:
    world = world.copy()
    part_with(world, seat, cards)
    world.basket, left = (), list(world.allowance.purchases)
    left.remove(0 if bill.what == BLACK_MARKET else left[0])
    world.allowance = world.allowance._replace(purchases=tuple(left))
    if bill.what != BLACK_MARKET:
        market.replace_in_market(world, bill.what)
        gain(world, seat, bill.what)
        return [(1.0, world)]
    # The supply's order is secret, but anyone can count what it holds.
    wares, futures = Counter(card for card in world.supply if card in world.box.wares), []
    for card, copies in wares.items():
        after = world.copy()
        gain(after, seat, card)
        futures.append((copies / wares.total(), after))
    return futures or [(1.0, world)]


def raided(world: State, raid: Raid) -> Futures:
    prizes, odds = raids.prizes(world, raid), float(raids.odds(world, raid))
    effect, count = world.box.effects[raid.card], world.box.amounts[raid.card]
    futures = []
    for card in ("", *dict.fromkeys(prizes)):
        after, result = world.copy(), "win" if card else "lose"
        after.raid = None
        if card:
            after.lift(raid.defender, card)
            after.lay(raid.raider, card)
        if effect == f"raid-{result}-draw":
            after.hands[raid.raider] += (UNSEEN,) * count
        elif effect == f"raid-{result}-bargain":
            after.allowance = after.allowance.with_bargain(count)
        futures.append((odds * prizes.count(card) / len(prizes) if card else 1 - odds, after))
    return futures


def swapped(world: State, swap: Give, given: str) -> State:
    world = world.copy()
    swap.apply(world, f"give {given}", AnyChance())
    return world


def best_swap(world: State, swap: Give) -> State:
    def lead(after: State) -> float:
        return strength(after, swap.seat) - (
            swap.source is not None and strength(after, swap.source)
        )

    given = dict.fromkeys(items_of(world, swap.seat))
    return max([swapped(world, swap, card) for card in given], key=lead)


def take_best(world: State, taker: int, victim: int, count: int) -> None:
    for _ in range(min(count, len(world.hands[victim]))):
        unseen, card = world.hands[victim].count(UNSEEN), _by_worth(world, victim)[-1]
        part_with(world, victim, (card,))
        if card == UNSEEN and unseen > 1:
            card = CHOSEN
        give(world, taker, (card,))


def _move_cards(world: State, word: str, use: Use) -> None:
    seat, hands = use.seat, world.hands
    if word == "snatch":
        give(world, seat, _lose_at_random(world, use.clan, use.amount))
    elif word == "spy":
        take_best(world, seat, use.clan, use.amount)
    elif word == "all-discard":
        for other in clockwise(seat, len(hands))[1:]:
            _lose_at_random(world, other, use.amount)
    elif word == "swap-hands":
        if hands[seat]:
            hands[seat], hands[use.clan] = hands[use.clan], hands[seat]
    elif word == "salvage":
        world.discards = without(world.discards, (use.card,))
        give(world, seat, (use.card,))
    else:
        if word == "redeal":
            pool = (UNSEEN,) * sum(map(len, hands))
            for place, other in enumerate(clockwise(seat, len(hands))):
                hands[other] = pool[place :: len(hands)]
        hands[seat] += (UNSEEN,) * use.amount


def resolved(world: State, seat: int, card: str, aim: str) -> Futures:
    """The effect of a card that has left the hand, and that nobody cancels."""
    word = world.box.effects[card]
    if word in RAIDS:
        return raided(world, raids.aimed(world, seat, card, aim))
    use = actions.use_of(world, seat, card, aim)
    if word in ("swap-rival", "swap-market"):
        return [
            (1.0, best_swap(world, Give(seat, use.card, None if use.clan == seat else use.clan)))
        ]
    world = world.copy()
    if word in _CERTAIN:
        actions.EFFECTS[word].resolve(world, use, AnyChance())
    elif word == "take-free":
        market.replace_in_market(world, use.card)
        gain(world, seat, use.card)
    elif word == "steal":
        world.lift(use.clan, use.card)
        gain(world, seat, use.card)
    else:
        _move_cards(world, word, use)
    return [(1.0, world)]


def settled(world: State, more_berserkers: int = 0) -> Futures:
    """Where the cards now in play lead, if that many more Berserkers follow."""
    chain = pending(world.stack)
    depth = sum([isinstance(step, Cancel) for step in chain])
    top = chain[depth] if chain else None
    stands = (depth + more_berserkers) % 2 == 0
    if isinstance(top, Resolve) and stands:
        return resolved(world, top.seat, top.card, top.aim)
    if world.raid and stands:
        return raided(world, world.raid)
    if world.raid and top and top.card == FENRIR:
        return raided(world, world.raid._replace(fenrir=None))
    world = world.copy()
    if isinstance(swap := world.stack[-1], Give):
        return [(1.0, best_swap(world, swap))]
    world.raid = None
    return [(1.0, world)]
