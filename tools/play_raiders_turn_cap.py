"""How many games of Viking Raiders reach the turn cap, for every player count and option.

python -m tools.play_raiders_turn_cap random|normal [GAMES_EACH]
"""

import random
import sys
import time

from tests.support.games import variants
from vikinglib.viking_raiders.bots.strategy import normal_move
from vikinglib.viking_raiders.game import RULESET

CHOOSERS = {
    "random": lambda game, rng: rng.choice(game.legal_moves()),
    "normal": lambda game, rng: normal_move(game.state, rng),
}


def measure(variant, choose, games):
    began, moves, turns, capped, arctic = time.process_time(), 0, 0, 0, 0
    for seed in range(games):
        game, rng = variant.new(seed), random.Random(seed)
        pieces = RULESET.pieces(game.state)
        while not game.is_over:
            game.play(choose(game, rng))
        assert RULESET.pieces(game.state) == pieces, f"{variant}, seed {seed}, lost a card"
        moves, turns = moves + len(game.history), turns + game.state.turn
        capped, arctic = capped + ("stopped" in game.sheet()), arctic + (not game.winners)
    return (
        f"{variant}: {games} ended, {capped} at the cap, {arctic} won by the Arctic Clan, "
        f"{turns / games:.0f} turns a game, {moves / (time.process_time() - began):,.0f} moves/s"
    )


if __name__ == "__main__":
    for variant in variants(RULESET):
        count = int(sys.argv[2]) if sys.argv[2:] else 1000
        print(measure(variant, CHOOSERS[sys.argv[1]], count), flush=True)
