"""Refits the constants behind a game's winning chances, on games between normal bots.

python -m tools.fit_chances GAME [GAMES [SWEEPS]]

Starting from today's values, it nudges one constant at a time and keeps what lowers the log loss.
It prints them and changes no file. The bots of Mimir's Challenge and Viking Raiders choose by
these constants too. Vikings Gone Wild has `tools.fit_gone_wild`.
"""

import math
import sys
from statistics import fmean

from tools.check_chances import self_play
from vikinglib import registry
from vikinglib.coach.base import coach_for
from vikinglib.mimirs_challenge.bots import valuation as mimirs_valuation
from vikinglib.spoils_of_war.coach import chances as spoils_chances
from vikinglib.viking_raiders.bots import valuation as raiders_valuation
from vikinglib.vikingdoms.coach import chances as vikingdoms_chances

FITTED = {
    "vikingdoms": vikingdoms_chances,
    "spoils-of-war": spoils_chances,
    "mimirs-challenge": mimirs_valuation,
    "viking-raiders": raiders_valuation,
}
_FIRST_STEP, _LEAST_CHANCE = 0.2, 1e-4


def constants(module):
    """Each of the module's own fractions, alone or in a table: its name, its holder and its key."""
    for name, value in vars(module).items():
        if isinstance(value, float) and name != "DRAW":
            yield name, vars(module), name
        elif isinstance(value, dict) and name.startswith("_") and name.isupper():
            yield from ((f"{name}[{key!r}]", value, key) for key in value)


def log_loss(name, cases):
    for cached in vars(FITTED[name]).values():
        if hasattr(cached, "cache_clear"):
            cached.cache_clear()
    estimate = coach_for(name).estimate
    return -fmean(
        math.log(max(_LEAST_CHANCE, chance if seat in winners else 1 - chance))
        for state, winners in cases
        for seat, chance in enumerate(estimate(state))
    )


def fit(name, games=200, sweeps=4):
    counts = registry.ruleset(name).player_counts
    cases = [
        case for seed in range(games) for case in self_play(name, counts[seed % len(counts)], seed)
    ]
    best = first = log_loss(name, cases)
    for sweep in range(1, sweeps + 1):
        for _, holder, key in constants(FITTED[name]):
            kept = holder[key]
            for tried in (kept * (1 + _FIRST_STEP / sweep), kept / (1 + _FIRST_STEP / sweep)):
                holder[key] = tried
                if (loss := log_loss(name, cases)) < best:
                    best, kept = loss, tried
                    break
            holder[key] = kept
    for label, holder, key in constants(FITTED[name]):
        print(f"{label} = {holder[key]:.3g}")
    print(f"log loss on these {len(cases)} positions: {first:.4f} before, {best:.4f} after")


if __name__ == "__main__":
    fit(sys.argv[1], *map(int, sys.argv[2:]))
