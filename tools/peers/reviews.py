"""The time to review a game, and its longest stretch without a break for the page.

python -m tools.peers.reviews [GAME ...]
"""

import json
import sys
import time
from itertools import pairwise
from statistics import median

import vikinglib
from tools.peers.report import table, verdict
from vikinglib import registry
from vikinglib.bots.arena import play_out
from vikinglib.match.sitting import Sitting
from widgets.play.review import ReviewPage
from widgets.ui.session import Session

MOST_SECONDS = 15
_GAMES = 3
_QUICK_SECONDS, _RUNS_OF_A_QUICK_ONE = 0.5, 7  # one pause of the machine would decide a single run


def finished(name, players, seed):
    """An easy bot, whose game is reviewed, against normal ones."""
    game = vikinglib.new_game(name, players, seed)
    list(play_out(game, [vikinglib.bot("normal" if s else "easy", seed) for s in range(players)]))
    return game


def tenths(game):
    """The same positions and moves, as ten short games."""
    chance, moves = json.loads(game.save())["chance"], len(game.history)
    for first, last in pairwise(moves * tenth // 10 for tenth in range(11)):
        start = game.after(first)
        used = len(json.loads(start.save())["chance"])
        yield game.scene(start.state, chance[used:]).then(*game.history[first:last])


def timed(game):
    """The page's whole work, with its repaints. A click waits for one stretch at most."""
    began = last = time.perf_counter()
    session, longest = Session(ReviewPage(Sitting(game, ["easy"] * game.players), "", print)), 0.0
    session.receive({"kind": "open", "query": "", "stored": {}})
    while session.is_busy:
        if session.work() is not None:
            assert not session.frame()["alert"]
        longest = max(longest, time.perf_counter() - last)
        time.sleep(0.001)
        last = time.perf_counter()
    return last - began, longest


def measure(names=vikinglib.GAMES):
    rows = []
    for name in names:
        counts = registry.ruleset(name).allowed_players(vikinglib.new_game(name).setup.options)
        for players in sorted({counts[0], counts[-1]}):
            games = [finished(name, players, seed) for seed in range(_GAMES)]
            longest = max(games, key=lambda game: len(game.history))
            timed(longest.after(1))  # imports are not part of a move's cost
            times = {game: timed(game) for game in games}
            seconds, stretch = map(max, zip(*times.values(), strict=True))
            moves = len(longest.history)
            runs = range(_RUNS_OF_A_QUICK_ONE if times[longest][0] < _QUICK_SECONDS else 1)
            whole = median(timed(longest)[0] for _ in runs) / moves
            tenth = median(sum(timed(part)[0] for part in tenths(longest)) for _ in runs) / moves
            rows.append(
                (
                    f"{registry.TITLES[name]}, {players} players",
                    f"{seconds:.1f} s",
                    f"{stretch * 1000:.0f} ms",
                    f"{tenth * 1000:.2f} ms",
                    f"{whole * 1000:.2f} ms of {moves}",
                    verdict("both", seconds < MOST_SECONDS and whole <= tenth),
                )
            )
    headings = ("Review", "Slowest", "Longest stretch", "A move, in tenths", "A move, whole game")
    return table((*headings, "Targets"), rows)


if __name__ == "__main__":
    print(measure(sys.argv[1:] or vikinglib.GAMES))
