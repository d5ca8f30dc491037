"""What every game's hints and reviews must do."""

import random

import pytest

from tests.support.games import moments, variants
from tests.support.own_boxes import OWN_BOXES
from vikinglib import GAMES, registry
from vikinglib.coach import hint
from vikinglib.coach.base import coach_for
from vikinglib.coach.hints import reason_for
from vikinglib.engine.work import finish

EVERY = [variant for game in GAMES for variant in variants(registry.ruleset(game))] + OWN_BOXES
every_variant = pytest.mark.parametrize("variant", EVERY, ids=str)
_LONGEST_REASON = 260


@every_variant
def test_any_move_has_a_reason(variant):
    rng = random.Random(0)
    for game in list(moments(variant, 12, 3))[:-1]:
        view = game.view(game.to_move)
        for move in rng.sample(view.moves, min(len(view.moves), 3)):
            reason = reason_for(view, move)
            assert reason[0].isupper() and reason.endswith(".") and "{" not in reason, reason
            assert len(view.moves) == 1 or len(reason) <= _LONGEST_REASON, reason


@every_variant
def test_chances_and_weights_are_chances(variant):
    coach = coach_for(variant.ruleset.name)
    for game in moments(variant, 13, 2):
        before = repr(game.state)
        chances = coach.chances(game.state, game.players)
        assert len(chances) == game.players and all(0 <= chance <= 1 for chance in chances)
        assert repr(game.state) == before
        if len(game.legal_moves()) > 1:
            view, move = game.view(game.to_move), game.legal_moves()[-1]
            weights = finish(coach.weigh(view, [move], 2, random.Random(2)))
            assert move in weights and set(weights) <= set(view.moves)
            assert all(0 <= chance <= 1 for chance in weights.values())


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_is_a_legal_move_with_its_reason(name):
    for game in list(moments(next(variants(registry.ruleset(name))), 14, 1))[:-1][:4]:
        view = game.view(game.to_move)
        move, reason = hint(view)
        assert move in view.moves and reason == reason_for(view, move)
