"""The quick ways to list moves must agree with the plain statements of the rules."""

from itertools import islice, product

import pytest

from tests.support.games import random_play
from vikinglib import new_game
from vikinglib.vikings_gone_wild.module import Action, target_named, targets
from vikinglib.vikings_gone_wild.resources import can_pay, means, with_exchange
from vikinglib.vikings_gone_wild.setups import SETUPS
from vikinglib.vikings_gone_wild.steps import Turn


@pytest.mark.parametrize("setup", SETUPS)
def test_quick_listings_match_prices_and_obstacles(setup):
    game = new_game("vikings-gone-wild", 4, 1, setup=setup, scenario=True)
    turns = (it.state for it in random_play(game, 1, 400) if isinstance(it.state.decision, Turn))
    for state in islice(turns, 0, None, 4):
        seat = state.decision.seat
        funds = means(state, seat)
        for verb, action in state.variant.actions.items():
            if verb != "exchange":  # an exchange may not be paid for by exchanging
                plainly = Action.allowed(action, state, seat, funds)
                assert action.allowed(state, seat, funds) == plainly
        for name, target in targets(state, seat).items():
            assert target_named(state, seat, name) == target


def test_a_price_can_be_paid_if_its_exchange_can():
    for price, funds in product(product(range(7), repeat=2), repeat=2):
        beer, gold = with_exchange(price, funds)
        assert can_pay(price, funds) == (beer <= funds[0] and gold <= funds[1])
