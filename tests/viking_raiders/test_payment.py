"""The quick sums of a payment, against the slow and obvious ones."""

import random
from collections import Counter

import pytest

from tests.support.raiders import pack_with
from vikinglib import new_game
from vikinglib.viking_raiders import buying, payment
from vikinglib.viking_raiders.cards import (
    CORNUCOPIA,
    GIFT,
    HIDDEN,
    RESOURCES,
    VIKING_DECK,
    in_order,
    without,
)
from vikinglib.viking_raiders.steps import Turn


def matching(cards, cost):
    if not cost:
        return [card for card in cards if card in RESOURCES]
    return [kind for at, kind in enumerate(cost) if cost[:at].count(kind) < cards.count(kind)]


def covers(cards, bill):
    wild = cards.count(CORNUCOPIA) + 3 * cards.count(GIFT)
    return len(cards) + len(matching(cards, bill.cost)) + wild >= 2 * bill.price


def released_proposal(hand, bill, basket):
    """Saved games replay through these very choices."""
    left = (Counter(hand) - Counter(basket)).elements()
    left = in_order(card for card in left if card not in HIDDEN)
    first = list(without(matching(basket + left, bill.cost), matching(basket, bill.cost)))
    first += [card for card in left if card in (CORNUCOPIA, GIFT)]
    chosen = basket
    for card in (*first, *without(left, first)):
        chosen += () if covers(chosen, bill) else (card,)
    for place in reversed(range(len(chosen))):
        if covers(fewer := chosen[:place] + chosen[place + 1 :], bill):
            chosen = fewer
    return chosen if covers(chosen, bill) else None


def test_a_proposal_makes_the_released_choices():
    rng = random.Random(0)
    for _ in range(4000):
        hand = in_order(rng.sample(VIKING_DECK, rng.randint(0, 16)))
        cost = tuple(rng.choices(RESOURCES, k=rng.randint(0, 8)))
        bill = payment.Bill("karvi", rng.randint(0, len(cost) or 6), cost)
        owned = (*hand, "fleet", "guile", "cache")
        basket = tuple(rng.sample(owned, rng.randint(0, 3)))
        expected = released_proposal(hand, bill, basket)
        assert payment.proposal(hand, bill, basket) == expected
        assert payment.can_finish(hand, bill, basket) == (expected is not None)


@pytest.mark.parametrize("chiefs", [False, True])
def test_the_purchases_on_offer_are_those_that_each_bill_allows(chiefs):
    pack = pack_with(("Fleet", "needs", "2 navy 3 loot"), ("Cache", "cost", "3 gold wood"))
    game, rng, turns = (
        new_game("viking-raiders", 3, 1, pack=pack, chiefs=chiefs),
        random.Random(1),
        0,
    )
    while not game.is_over:
        state, seat = game.state, game.to_move
        if isinstance(state.decision, Turn) and state.allowance.purchases:
            bills = [buying.bill_for(state, seat, c) for c in dict.fromkeys(state.market) if c]
            assert [move for move in buying.purchases(state, seat) if "black" not in move] == [
                move
                for bill in bills
                if payment.meets(payment.points_with_hidden(state, seat), bill.needs)
                for move in buying.ways_to_pay(state, seat, bill, f"buy {bill.what}")
            ]
            turns += 1
        game.play(rng.choice(game.legal_moves()))
    assert turns > 50
