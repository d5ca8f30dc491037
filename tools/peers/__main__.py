"""The engine, the bots and the review against their targets. It fails if one is missed.

python3 run.py benchmark [PART ...] [--game GAME]
"""

import argparse
import sys
from importlib import import_module
from importlib.metadata import version

from tools.peers.report import MISSED
from vikinglib import GAMES

PARTS = ("playouts", "copies", "reviews", "searchers", "ladder")
PEERS = ("chess", "open-spiel", "catanatron")


def main():
    parser = argparse.ArgumentParser("run.py benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--game", action="append", choices=GAMES)
    args = parser.parse_args()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part is called {min(unknown)}: choose from {', '.join(PARTS)}")
    print(f"Python {sys.version.split()[0]};", ", ".join(f"{p} {version(p)}" for p in PEERS), "\n")
    has_missed = False
    for part in args.parts or PARTS:
        report = import_module(f"tools.peers.{part}").measure(args.game or GAMES)
        print(report, flush=True)
        has_missed |= MISSED in report
    return int(has_missed)


if __name__ == "__main__":
    sys.exit(main())
