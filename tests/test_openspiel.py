import pickle
import random
import subprocess
import sys

import numpy
import pyspiel
import pytest
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import vikinglib
from tests.support.games import WITH_SECRETS
from tests.support.servers import ROOT
from vikinglib import GAMES
from vikinglib.engine.context import Recorder
from vikinglib.engine.game import Game
from vikinglib_openspiel import NAMES, VikingBot

OTHER_SETUPS = [
    "spoils_of_war(players=5,step_bidding=true,scenario=true)",
    "mimirs_challenge(players=4,essences=true,scenario=true)",
    "viking_raiders(players=3,scenario=true)",
    "vikings_gone_wild(players=1,setup=ragnarok)",
]


class Outcomes(Recorder):
    def order(self, count):
        """Shuffling an empty hand is no chance node."""
        return super().order(count) if count else []


def wander(state, rng, moves):
    """Random play to a decision, with the moves and the chance outcomes on the way."""
    made, outcomes = [], []
    while state.is_chance_node() or (len(made) < moves and not state.is_terminal()):
        action = rng.choice(state.legal_actions())
        if state.is_chance_node():
            outcomes.append((state.node.draw, action))
        else:
            made.append(state.action_to_string(action))
        state.apply_action(action)
    return made, outcomes


@pytest.mark.parametrize("name", [*NAMES.values(), *OTHER_SETUPS])
def test_random_sim_test_passes(name):
    game = pyspiel.load_game(name)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert str(pickle.loads(pickle.dumps(game))) == str(game)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_moves_and_chance_give_the_same_game_as_the_library(name):
    state = pyspiel.load_game(NAMES[name]).new_initial_state()
    made, outcomes = wander(state, random.Random(0), 10**6)
    results = [(*draw.made, last) for draw, last in outcomes if len(draw.made) + 1 == draw.size]
    fresh = vikinglib.new_game(name)
    game = Game(fresh.ruleset, fresh.setup, Outcomes(0, results))
    for move in made:
        game.play(move)
    assert game.is_over and game.view() == state.node.view(None)
    assert [seat for seat, won in enumerate(state.returns()) if won > 0] == game.winners


@pytest.mark.parametrize("name", WITH_SECRETS)
def test_a_resampled_state_differs_only_in_what_the_player_cannot_see(name):
    state, rng = pyspiel.load_game(NAMES[name]).new_initial_state(), random.Random(1)
    wander(state, rng, 12)
    seat = state.current_player()
    worlds = [state.resample_from_infostate(seat, rng.random) for _ in range(5)]
    assert len({repr(world.node.state) for world in worlds}) > 1
    for world in worlds:
        assert world.information_state_string(seat) == state.information_state_string(seat)
        assert world.legal_actions() == state.legal_actions()


@pytest.mark.parametrize("name", ["vikingdoms", "mimirs_challenge"])
def test_openspiels_searchers_play_our_bots_to_the_end(name):
    game, rng = pyspiel.load_game(name, {"scenario": True}), numpy.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    searcher = (
        mcts.MCTSBot(game, 2, 5, evaluator, random_state=rng)
        if name == "vikingdoms"
        else ismcts.ISMCTSBot(game, evaluator, 2, 5, random_state=rng)
    )
    state, bots = game.new_initial_state(), [searcher, VikingBot("easy", 0)]
    if name == "vikingdoms":
        evaluate_bots.evaluate_bots(state, bots, rng)
    while not state.is_terminal():
        wander(state, random.Random(0), 0)
        state.apply_action(bots[state.current_player()].step(state))
    assert set(state.returns()) <= {-1, 0, 1} and len(state.history()) > 2


def test_a_bad_setup_or_action_is_refused_with_its_cause():
    with pytest.raises(vikinglib.InputError, match="3 to 10 players"):
        pyspiel.load_game("spoils_of_war(players=2)")
    state = pyspiel.load_game("vikingdoms(scenario=true)").new_initial_state()
    with pytest.raises(vikinglib.InputError, match="999 is not a legal action"):
        state.apply_action(999)


def test_the_core_and_the_coach_need_only_the_standard_library():
    code = (
        "import vikinglib, vikinglib.coach.base as base\n"
        "for game in vikinglib.GAMES: vikinglib.new_game(game), base.coach_for(game)"
    )
    assert subprocess.run([sys.executable, "-S", "-E", "-c", code], cwd=ROOT).returncode == 0


def test_the_searchers_that_would_crash_refuse_our_games_and_still_play_others():
    def searchers(game):
        evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
        yield pyspiel.MCTSBot(game, evaluator, 2, 3, 100, False, 1, False)
        yield pyspiel.ISMCTSBot(1, evaluator, 2, 3)

    for name in ("spoils_of_war", "kuhn_poker"):
        state = (game := pyspiel.load_game(name)).new_initial_state()
        while state.is_chance_node():
            state.apply_action(state.legal_actions()[0])
        for bot in searchers(game):
            if name == "kuhn_poker":
                assert bot.step(state) in state.legal_actions()
            else:
                with pytest.raises(vikinglib.InputError, match=r"Use open_spiel\.python"):
                    bot.step(state)
