"""Random playouts in this checkout against another, in moves a second of CPU time.

    python -m tools.against_release PATH [GAME ...] [--seconds 20]

Each checkout has a process of its own. They take turns to play the same seeds, so that a busy
machine slows both alike.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import vikinglib

HERE = Path(__file__).resolve().parents[1]
CASES = [
    *((game, {}) for game in vikinglib.GAMES),
    ("spoils-of-war", {"players": 10}),
    ("vikings-gone-wild", {"setup": "total-guild-war"}),
]
SERVE = "import runpy, sys; runpy.run_path(sys.argv[1])['serve']()"


def serve():
    """Play the game that each line of input asks for, and answer with its moves and seconds."""
    for line in sys.stdin:
        name, options, seed = json.loads(line)
        rng, start = random.Random(seed), time.process_time()
        game = vikinglib.new_game(name, seed=seed, **options)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        print(json.dumps([len(game.history), time.process_time() - start]), flush=True)


def player_in(checkout):
    return subprocess.Popen(
        [sys.executable, "-c", SERVE, __file__],
        cwd=checkout,
        env=os.environ | {"PYTHONPATH": str(checkout), "PYTHONHASHSEED": "0"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def play(player, name, options, seed):
    print(json.dumps([name, options, seed]), file=player.stdin, flush=True)
    answer = player.stdout.readline()
    return json.loads(answer or sys.exit(f"A checkout could not play {name}."))


def rates(players, name, options, seconds):
    """Each player's moves a second. The first game loads the rules, so it does not count."""
    games, deadline = [], float("inf")
    while len(games) < 2 or time.monotonic() < deadline:
        games.append([play(player, name, options, len(games)) for player in players])
        deadline = min(deadline, time.monotonic() + seconds)
    return [
        sum(moves for moves, _ in own) / sum(spent for _, spent in own)
        for own in zip(*games[1:], strict=True)
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("games", nargs="*", help="all five unless given")
    parser.add_argument("--seconds", type=float, default=20, help="for the whole run")
    given = parser.parse_args()
    if not (given.other / "vikinglib" / "__init__.py").is_file():
        parser.error(f"{given.other} is not a checkout: it has no vikinglib package")
    if unknown := set(given.games) - set(vikinglib.GAMES):
        parser.error(f"no game is called {min(unknown)}: choose from {', '.join(vikinglib.GAMES)}")
    cases = [case for case in CASES if case[0] in (given.games or vikinglib.GAMES)]
    print(f"{'moves a second':42}{'this':>9}{'other':>9}{'ratio':>7}")
    with player_in(HERE) as ours, player_in(given.other.resolve()) as theirs:
        for name, options in cases:
            this, other = rates((ours, theirs), name, options, given.seconds / len(cases))
            label = " ".join([name, *(f"{key}={value}" for key, value in options.items())])
            print(f"{label:42}{this:9,.0f}{other:9,.0f}{this / other:7.2f}", flush=True)


if __name__ == "__main__":
    main()
