"""The hard bots against OpenSpiel's Python MCTSBot and ISMCTSBot, on a shared clock."""

import random
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean

import numpy
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import vikinglib
from tools.peers.report import interval, table, verdict
from vikinglib import registry
from vikinglib.engine.context import default_names
from vikinglib_openspiel import NAMES, VikingBot

GAMES = {"vikingdoms": 100, "spoils-of-war": 60, "mimirs-challenge": 60}
LEAST_SHARE = 0.75
_LEAST_SECONDS = 0.1
"""Where hard is quicker than this, equal time would leave its rival a playout or two."""
_EXPLORATION = 2  # as in OpenSpiel's own example


class Clock:
    def __init__(self):
        self.seconds, self.moves = 0.0, 0

    @property
    def mean(self):
        return self.seconds / max(self.moves, 1)

    def step(self, bot, state):
        began = time.process_time()
        action = bot.step(state)
        self.seconds, self.moves = self.seconds + time.process_time() - began, self.moves + 1
        return action


class Rival:
    """OpenSpiel's bots count playouts, so each move buys as many as its allowance will cover."""

    def __init__(self, game, seed):
        self.game, self.rng = game, numpy.random.RandomState(seed)
        self.clock, self.playouts, self._cost = Clock(), 0, 0.005

    def step(self, state, allowance):
        owed = allowance * (self.clock.moves + 1) - self.clock.seconds
        playouts = max(2, round(min(owed, 3 * allowance) / self._cost))
        before = self.clock.seconds
        action = self.clock.step(self._bot(playouts), state)
        self._cost = (self._cost + (self.clock.seconds - before) / playouts) / 2
        self.playouts += playouts
        return action

    def _bot(self, playouts):
        evaluator = mcts.RandomRolloutEvaluator(1, self.rng)
        if not registry.ruleset(self.game.game).has_secrets:
            return mcts.MCTSBot(self.game, _EXPLORATION, playouts, evaluator, random_state=self.rng)
        bot = ismcts.ISMCTSBot(self.game, evaluator, _EXPLORATION, playouts, random_state=self.rng)
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self.rng.rand))
        return bot


def play(name, number):
    """Hard sits in each seat of a deal in turn, and OpenSpiel's bot in all the others."""
    game = pyspiel.load_game(NAMES[name])
    players, state = game.num_players(), game.new_initial_state()
    luck, seat = random.Random(number // players), number % players
    hard, clock, rival = VikingBot("hard", number), Clock(), Rival(game, number)
    while not state.is_terminal():
        actions = state.legal_actions()
        if state.is_chance_node():
            state.apply_action(luck.choice(actions))
        elif len(actions) == 1:
            state.apply_action(actions[0])
        elif state.current_player() == seat:
            state.apply_action(clock.step(hard, state))
        else:
            state.apply_action(rival.step(state, max(clock.mean, _LEAST_SECONDS)))
    names = default_names(players)
    totals = vikinglib.score(name, registry.ruleset(name).sheet(state.node.state, names)).totals
    ours = totals.pop(names[seat])
    playouts = rival.playouts / rival.clock.moves
    won = state.returns()[seat] > 0
    return won, ours, fmean(totals.values()), clock.mean, rival.clock.mean, playouts


def measure(names=vikinglib.GAMES):
    rows = []
    for name in (name for name in names if name in GAMES):
        games, ruleset = GAMES[name], registry.ruleset(name)
        with ProcessPoolExecutor() as pool:
            results = list(pool.map(partial(play, name), range(games)))
        share, ours, theirs, our_time, their_time, playouts = map(fmean, zip(*results, strict=True))
        wins, rivals = round(share * games), ruleset.player_counts[0] - 1
        rows.append(
            (
                f"{registry.TITLES[name]}, {rivals} {'IS' * ruleset.has_secrets}MCTSBot",
                f"{wins} of {games}",
                interval(wins, games),
                f"{ours:.1f} to {theirs:.1f}",
                f"{our_time * 1000:.0f} and {their_time * 1000:.0f}",
                f"{playouts:.0f}",
                verdict("outscore", ours > theirs)
                if ruleset.has_secrets
                else verdict(f"{LEAST_SHARE:.0%}", share >= LEAST_SHARE),
            )
        )
    headings = ("Hard against", "Wins", "95% interval", "Mean score", "ms a move")
    return table((*headings, "Its playouts", "Target"), rows)
