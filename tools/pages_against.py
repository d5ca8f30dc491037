"""The first board and a move's repaint, in this checkout against another, in CPU time.

    python -m tools.pages_against PATH [--rounds 8]

Each visit is a new process with ipywidgets loaded, and the checkouts take turns, so that a busy
machine slows both alike. `first board` opens the app's page. `move` is a tap that makes a move
on the play page, is stored and is drawn. The browser's share is in `time_pages`.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

HERE = Path(__file__).resolve().parents[1]
VISIT = "import runpy, sys; runpy.run_path(sys.argv[1])['visit'](*sys.argv[2:])"
MOVES = 40
SETUPS = {
    "vikingdoms": 2,
    "spoils-of-war": 4,
    "mimirs-challenge": 3,
    "viking-raiders": 3,
    "vikings-gone-wild": 2,
}


def opened(screen, query=""):
    from widgets.ui.surface import Surface

    session = Surface(screen).session
    session.receive({"kind": "open", "query": query, "stored": {}, "profile": "0" * 32})
    return session, session.frame()


def first_board(game, page):
    import anywidget  # noqa: F401

    began = time.process_time()
    from widgets import App

    _, frame = opened(App(), f"?game={game}&page={page}")
    assert "vk-table" in frame["html"], frame["alert"]
    return time.process_time() - began


def move(game):
    from widgets import Play

    play, rng, spent = Play(game, SETUPS[game]), random.Random(0), []
    session, _ = opened(play)
    while len(spent) < MOVES:
        while session.is_busy:
            session.work()
        if play.game.is_over:
            break
        tap = {"kind": "act", "path": [], "action": "move", "edition": session.frame()["edition"]}
        made, chosen = len(play.game.history), rng.choice(play.game.legal_moves())
        began = time.process_time()
        session.receive({**tap, "args": [chosen]})
        json.dumps(session.frame())
        spent.append(time.process_time() - began)
        assert len(play.game.history) > made
    return mean(spent)


def visit(game, case):
    print(move(game) if case == "move" else first_board(game, case))


def seconds(checkout, game, case):
    with tempfile.TemporaryDirectory() as home:
        settings = {"PYTHONPATH": str(checkout), "PYTHONHASHSEED": "0", "VIKINGS_SEED": "1"}
        places = {"VIKINGS_DATA": home, "VIKINGS_NOTEBOOKS": home, "PYTHONDONTWRITEBYTECODE": ""}
        command = [sys.executable, "-c", VISIT, __file__, game, case]
        return float(subprocess.check_output(command, cwd=home, env=os.environ | settings | places))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, help="the checkout to compare with")
    parser.add_argument("--rounds", type=int, default=8)
    given = parser.parse_args()
    if not (given.other / "widgets" / "__init__.py").is_file():
        parser.error(f"{given.other} is not a checkout: it has no widgets package")
    cases = [("vikingdoms", "learn"), ("vikingdoms", "play"), *((game, "move") for game in SETUPS)]
    print(f"{'least ms':34}{'this':>8}{'other':>8}{'ratio':>7}")
    for game, case in cases:
        rounds = [
            [seconds(checkout, game, case) for checkout in (HERE, given.other.resolve())]
            for _ in range(given.rounds)
        ]
        this, other = map(min, zip(*rounds, strict=True))  # a busy machine only ever adds time
        label = f"{game}, {case if case == 'move' else f'first board of {case}'}"
        print(f"{label:34}{this * 1000:8.1f}{other * 1000:8.1f}{this / other:7.2f}", flush=True)


if __name__ == "__main__":
    main()
