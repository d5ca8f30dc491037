"""The time to copy a state halfway through a random game, beside catanatron's.

python -m tools.peers.copies [GAME ...]
"""

import random
import statistics
import sys
import time
import timeit

from catanatron import Color, Game, RandomPlayer

import vikinglib
from tests.support.games import played
from tools.peers.report import against, table
from vikinglib import registry

TARGET = 4
_GAMES, _ROUNDS, _COPIES = 5, 7, 200


def our_midgame(name, seed):
    counts = registry.ruleset(name).allowed_players(vikinglib.new_game(name).setup.options)
    length = len(played(vikinglib.new_game(name, counts[-1], seed), seed).history)
    return played(vikinglib.new_game(name, counts[-1], seed), seed, length // 2)


def catan_midgame(seed):
    game, rng, past = (
        Game([RandomPlayer(colour) for colour in Color], seed),
        random.Random(seed),
        [],
    )
    while game.winning_color() is None and game.state.num_turns < 1000:
        game.execute(rng.choice(game.state.playable_actions))
        past.append(game.copy())
    return past[len(past) // 2]


def measure(names=vikinglib.GAMES):
    seeds = range(1, _GAMES + 1)
    games = {"catanatron": [catan_midgame(seed) for seed in seeds]}
    games |= {registry.TITLES[name]: [our_midgame(name, seed) for seed in seeds] for name in names}
    rounds = [
        {
            name: (_micros([game.state.copy for game in each]), _micros([g.copy for g in each]))
            for name, each in games.items()
        }
        for _ in range(_ROUNDS)
    ]
    times = {
        name: [statistics.median(each[name][part] for each in rounds) for part in (0, 1)]
        for name in games
    }
    rows = []
    for name, (state, whole) in times.items():
        ratio = times["catanatron"][0] / state
        target = "" if name == "catanatron" else against(ratio, TARGET)
        rows.append((name, f"{state:.1f}", f"{ratio:.1f}", target, f"{whole:.1f}"))
    return table(("Copy", "State, µs", "Times faster", "Target", "Whole game, µs"), rows)


def _micros(copiers):
    seconds = sum(timeit.timeit(copy, timer=time.process_time, number=_COPIES) for copy in copiers)
    return seconds / len(copiers) / _COPIES * 1e6


if __name__ == "__main__":
    print(measure(sys.argv[1:] or vikinglib.GAMES))
