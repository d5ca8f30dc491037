"""Each level of bot against the one below, at each game's fewest players."""

from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

import vikinglib
from tools.peers.report import interval, table, verdict
from vikinglib import registry
from vikinglib.bots import LEVELS
from vikinglib.bots.arena import Series, confidence_interval

GAMES = 240
_SLOW = {("vikingdoms", "hard"): 100}


def measure(names=vikinglib.GAMES):
    rows = []
    for name in names:
        players = max(2, vikinglib.new_game(name).players)
        for weaker, stronger in pairwise(LEVELS):
            match = Series(name, [stronger, *[weaker] * (players - 1)])
            games = _SLOW.get((name, stronger), GAMES)
            with ProcessPoolExecutor() as pool:
                outcomes = list(pool.map(match.play, range(games)))
            # A win shared with a weaker bot counts only in part.
            wins = sum(1 / len(each.winners) for each in outcomes if 0 in each.winners)
            rows.append(
                (
                    registry.TITLES[name],
                    f"{stronger} against {f'{players - 1} ' * (players > 2)}{weaker}",
                    f"{wins:g} of {games}",
                    interval(wins, games),
                    f"{max(each.slowest[0] for each in outcomes):.2f} s",
                    verdict(f"over {1 / players:.0%}", _is_proved(wins, games, players)),
                )
            )
    return table(("Game", "Series", "Wins", "95% interval", "Slowest move", "Target"), rows)


def _is_proved(wins, games, players):
    return confidence_interval(wins, games)[0] > 1 / players
