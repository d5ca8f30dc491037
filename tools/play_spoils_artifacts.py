"""Whole games of Spoils of War at each player count, and how often each artifact was used.

python -m tools.play_spoils_artifacts [GAMES_EACH [LEVEL]]
"""

import re
import sys
import time
from collections import Counter

import vikinglib
from tests.support.games import played
from vikinglib.bots.arena import play_out
from vikinglib.spoils_of_war import components
from vikinglib.spoils_of_war.scoring import ARTIFACTS

_USE = re.compile(f" used ({'|'.join(map(re.escape, ARTIFACTS))})")


def main(games=1000, level="random"):
    uses = Counter(dict.fromkeys(ARTIFACTS, 0))
    for players in components.PLAYERS:
        began, moves = time.process_time(), 0
        for seed in range(int(games)):
            game = vikinglib.new_game("spoils-of-war", players, seed)
            if level == "random":
                played(game, seed)
            else:
                list(play_out(game, [vikinglib.bot(level, seed)] * players))
            assert game.winners, f"{players} players, seed {seed}, did not end"
            moves += len(game.history)
            uses.update(_USE.findall("\n".join(game.log())))
        speed = moves / (time.process_time() - began)
        print(f"{players} players: {games} ended, {speed:,.0f} moves/s", flush=True)
    print(", ".join(f"{name} {count}" for name, count in uses.most_common()))
    assert all(uses.values()), "an artifact was never used: try more games"


if __name__ == "__main__":
    main(*sys.argv[1:])
