"""Change what a seat may not know, and nothing that it is told may change."""

import pytest

from tests.secrecy.checks import CHECKS
from tests.secrecy.worlds import kinds_of_decision, moments, moved_pairs, rulebook
from tests.support.games import WITH_SECRETS
from vikinglib import GAMES

every_game = pytest.mark.parametrize("name", GAMES)


@every_game
def test_the_games_reach_every_kind_of_decision(name):
    reached = {type(game.state.decision) for game, _ in moments(name)}
    assert reached >= kinds_of_decision(name) != set()


@every_game
def test_every_secret_is_put_to_the_test(name):
    untested = {secret.__name__ for secret in rulebook(name).SECRETS}
    assert bool(untested) == (name in WITH_SECRETS)
    untested |= {"the seed", *(["a hidden choice"] if untested else [])}
    for pair in moved_pairs(name):
        untested.discard(pair.secret)
        if not untested:
            break
    assert not untested


@pytest.mark.parametrize("check", CHECKS)
@every_game
def test_no_secret_gets_out(name, check):
    CHECKS[check](name)
