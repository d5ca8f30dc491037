"""How often a seat wins, against the chance that the review's chart gave it.

python -m tools.check_chances GAME [GAMES] [PLAYERS]: games between normal bots.
"""

import sys
from collections import defaultdict
from statistics import fmean

import vikinglib
from vikinglib.bots.arena import play_out
from vikinglib.coach.base import coach_for

_BANDS, _MOMENTS, _FIRST_SEED = 5, 20, 900_000


def self_play(name, players, seed):
    """Evenly spaced states of one game, each with the winners."""
    game = vikinglib.new_game(name, players, seed)
    list(play_out(game, [vikinglib.bot("normal", seed * 16 + s) for s in range(game.players)]))
    for moment in range(_MOMENTS):
        yield game.after(len(game.history) * moment // _MOMENTS).state, game.winners


def measure(name, games=100, players=None):
    pairs = [
        (chance, float(seat in winners))
        for seed in range(_FIRST_SEED, _FIRST_SEED + games)
        for state, winners in self_play(name, players, seed)
        for seat, chance in enumerate(coach_for(name).estimate(state))
    ]
    bands, usual = defaultdict(list), fmean(won for _, won in pairs)
    for chance, won in pairs:
        bands[min(int(chance * _BANDS), _BANDS - 1)].append((chance, won))
    for _, band in sorted(bands.items()):
        said, won = map(fmean, zip(*band, strict=True))
        print(f"said {said:.0%}, won {won:.0%} ({len(band)} forecasts)")
    brier = fmean((chance - won) ** 2 for chance, won in pairs)
    print(f"Brier score {brier:.3f}; knowing nothing scores {usual * (1 - usual):.3f}")


if __name__ == "__main__":
    measure(sys.argv[1], *map(int, sys.argv[2:]))
