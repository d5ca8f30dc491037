"""Self-play of Vikings Gone Wild: game length, each seat's wins, and what the bots buy.

python -m tools.play_gone_wild_balance GAMES LEVEL... [NAME=VALUE...]
"""

import sys
import time
from collections import Counter
from statistics import mean, quantiles

import vikinglib
from tests.support.games import played
from vikinglib.bots.arena import play_out
from vikinglib.vikings_gone_wild.endgame import ROUND_CAP


def report(games, levels, options):
    rounds, wins, owned, used = [], Counter(), Counter(), Counter()
    began = time.process_time()
    for seed in range(games):
        game = vikinglib.new_game("vikings-gone-wild", len(levels), seed, **options)
        bots = [vikinglib.bot(level, seed * 8 + seat) for seat, level in enumerate(levels)]
        if set(levels) == {"random"}:
            played(game, seed)  # needs no views, so it is much faster
        else:
            list(play_out(game, bots))
        assert game.is_over, f"seed {seed} did not end"
        rounds.append(game.state.round)
        wins.update({seat: 1 / len(game.winners) for seat in game.winners})
        for clan in game.state.clans:
            owned.update([*clan.owned, *(building.card for building in clan.village)])
        used.update(move.split()[0] for move in game.history)
    low, *_, high = quantiles(rounds, n=20)
    print(f"{' '.join(levels)} {options}: {games} games, {time.process_time() - began:.0f} CPU s")
    print(f"rounds: mean {mean(rounds):.1f}, 90% from {low:.0f} to {high:.0f}", end=", ")
    print(f"{rounds.count(ROUND_CAP)} at the cap")
    shares = ", ".join(f"{wins[seat] / games:.1%}" for seat in range(len(levels)))
    print(f"won: {wins.total() / games:.1%}; by seat: {shares}")
    print("bought a game:", ", ".join(f"{c} {owned[c] / games:.1f}" for c in game.state.supply))
    print(f"{used.total() / (time.process_time() - began):,.0f} moves/s")
    print("moves a game:", ", ".join(f"{verb} {n / games:.1f}" for verb, n in used.most_common()))


if __name__ == "__main__":
    count, *words = sys.argv[1:]
    pairs = [word.split("=") for word in words if "=" in word]
    options = {name: int(value) if value.isdecimal() else value for name, value in pairs}
    report(int(count), [word for word in words if "=" not in word], options)
