"""Random games of Mimir's Challenge, for every combination of player count and options.

python -m tools.play_mimirs_options [GAMES_EACH]
"""

import sys
from itertools import product

from tests.support.games import Variant
from tools.play_random_games import measure
from vikinglib.mimirs_challenge.game import RULESET

if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    # The lot already leaves out each material in turn.
    options = [option for option in RULESET.options if option.name != "left_out"]
    names = [option.name for option in options]
    choices = [option.choices for option in options]
    for players, *chosen in product(RULESET.player_counts, *choices):
        variant = Variant(RULESET, players, dict(zip(names, chosen, strict=True)))
        print(measure(variant, games), flush=True)
