"""Random games for every player count and option.

python -m tools.play_random_games GAME [GAMES_EACH]
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor

from tests.support.games import played, variants
from vikinglib import registry


def measure(variant, games):
    began, lengths, unwon = time.process_time(), [], 0
    for seed in range(games):
        game = played(variant.new(seed), seed)
        assert game.is_over, f"{variant}, seed {seed}, did not end"
        lengths.append(len(game.history))
        unwon += not game.winners
    speed = sum(lengths) / (time.process_time() - began)
    return (
        f"{variant}: {games} ended, {unwon} with no winner, {sum(lengths) / games:.0f} moves a "
        f"game, longest {max(lengths)}, {speed:,.0f} moves/s"
    )


if __name__ == "__main__":
    every = list(variants(registry.ruleset(sys.argv[1])))
    counts = [int(sys.argv[2]) if sys.argv[2:] else 1000] * len(every)
    with ProcessPoolExecutor() as pool:
        for line in pool.map(measure, every, counts):
            print(line, flush=True)
