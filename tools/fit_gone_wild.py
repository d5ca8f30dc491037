"""Fits the constants of Vikings Gone Wild's chances on self-play, and prints them.

python -m tools.fit_gone_wild [GAMES]
"""

import random
import sys

import numpy as np

from vikinglib import new_game
from vikinglib.vikings_gone_wild import endgame
from vikinglib.vikings_gone_wild.bots.strategy import choose
from vikinglib.vikings_gone_wild.coach import features
from vikinglib.vikings_gone_wild.setups import SETUPS
from vikinglib.vikings_gone_wild.steps import Turn

_LAPSES, _MOMENTS = 0.06, 25
_RIDGE = 0.01


def self_play(seed, setup):
    """Bots with a few random purchases, or the fit would never see what a bad one costs."""
    rng, counts = random.Random(seed), SETUPS[setup].players
    players = rng.choice([counts[0], counts[0], *counts])
    is_short = setup == "ragnarok" and rng.random() < 0.15
    game = new_game("vikings-gone-wild", players, seed, setup=setup, scenario=is_short)
    while not game.is_over:
        moves = game.legal_moves()
        buys = [move for move in moves if move.startswith(("buy", "build", "upgrade"))]
        if buys and isinstance(game.state.decision, Turn) and rng.random() < _LAPSES:
            game.play(rng.choice([*buys, "end"]))
        else:
            game.play(choose("normal", game.state, moves, rng) if moves[1:] else moves[0])
    return game


def rival_games(count):
    others = [setup for setup in SETUPS if setup not in ("base", "ragnarok")]
    for seed in range(1, count + 1):
        yield self_play(seed, "base" if seed % 3 else others[seed // 3 % len(others)])


def moments(game):
    wanted = set(
        random.Random(0).sample(range(len(game.history)), min(_MOMENTS, len(game.history)))
    )
    return (state for number, state in enumerate(game.states()) if number in wanted)


def least_squares(x, y, weights, start=None):
    """Ridge regression with no weight below 0: every measure is written so that more is better."""
    gram, aim = x.T @ (x * weights[:, None]), x.T @ (y * weights)
    gram += _RIDGE * np.diag(np.diag(gram)) if start is None else 1e-3 * np.eye(len(aim))
    found = np.zeros(len(aim)) if start is None else start.copy()
    for _ in range(5000):
        for n in np.flatnonzero(np.diag(gram)):
            found[n] = max(0, found[n] + (aim[n] - gram[n] @ found) / gram[n, n])
    return found


def fit_rivalry(games):
    """Weights predict the final margin, which is less noisy than who won."""
    cases = []
    for game in games:
        final = np.array(endgame.totals(game.state), float)
        won = np.array([side[0] in game.winners for side in game.state.sides], float)
        for state in moments(game):
            named = features.rivalry(state)
            x = np.array([list(side.values()) for side in named], float)
            vp = np.array(features.banked(state))
            cases.append((x, vp, final, won / won.sum(), features.rounds_to_come(state)))
    weights = least_squares(
        np.vstack([x - x.mean(0) for x, *_ in cases]),
        np.hstack([final - vp - (final - vp).mean() for _, vp, final, _, _ in cases]),
        np.hstack([[1 / (1 + later)] * len(vp) for _, vp, _, _, later in cases]),
    )
    # Any more, and a met mission would be worth more in the hand than completed.
    mission = list(named[0]).index("missions")
    weights[mission] = min(1, weights[mission])
    scores, wins = np.full((len(cases), 5), -1e3), np.zeros((len(cases), 5))
    for row, (x, vp, _, won, _) in enumerate(cases):
        scores[row, : len(vp)], wins[row, : len(vp)] = vp + x @ weights, won
    roots = np.sqrt([[case[-1]] for case in cases])

    def loss(spread):
        odds = (scores - scores.max(1, keepdims=True)) / (spread[0] + spread[1] * roots)
        return -(wins * (odds - np.log(np.exp(odds).sum(1, keepdims=True)))).sum()

    spreads = [(a / 5, b / 5) for a in range(2, 16) for b in range(2, 20)]
    return dict(zip(named[0], weights.round(3).tolist(), strict=True)), min(spreads, key=loss)


def fit_cooperation(games):
    cases = [(features.cooperation(s), bool(game.winners)) for game in games for s in moments(game)]
    x = np.array([list(named.values()) for named, _ in cases], float)
    won, weights, mean = np.array([won for _, won in cases], float), np.zeros(x.shape[1]), x.mean(0)
    base = 0.0
    for _ in range(8):
        odds = base + (x - mean) @ weights
        chance = np.clip(1 / (1 + np.exp(-odds)), 1e-4, 1 - 1e-4)
        doubt = chance * (1 - chance)
        aim, mean = odds + (won - chance) / doubt, np.average(x, 0, doubt)
        base = np.average(aim, 0, doubt)
        weights = least_squares(x - mean, aim - base, doubt, weights)
    named = dict(zip(cases[0][0], weights.round(3).tolist(), strict=True))
    return named, round(base - mean @ weights, 2)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 1200
    print("rivalry, and its spread:", *fit_rivalry(rival_games(count)))
    ragnarok = (self_play(seed, "ragnarok") for seed in range(1, count // 2 + 1))
    print("cooperation, and its constant:", *fit_cooperation(ragnarok))
