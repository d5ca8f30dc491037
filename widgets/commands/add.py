"""`vikings add FILE`: the only way to add a colleague's lesson, since no page may."""

import argparse
from pathlib import Path

from vikinglib import registry
from vikinglib.engine.text import shown
from widgets.content import parcel


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a file from `vikings share`")
    parser.add_argument("--yes", action="store_true", help="you trust it: do not ask")


def run(args: argparse.Namespace) -> int:
    received = parcel.receive(args.file)
    print(f"This is {shown(received.title)}, a lesson on {registry.TITLES[received.game]}.")
    print(parcel.WARNING, flush=True)
    if not (args.yes or _agrees()):
        print("It was not added, and none of it has run.")
        return 1
    path, is_new = parcel.add(received)
    print(f"Added as {path}. The app shows it." if is_new else f"You have it already, as {path}.")
    return 0


def _agrees() -> bool:
    try:
        return input("Add it? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False
