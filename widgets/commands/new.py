"""`vikings new GAME [TITLE]`."""

import argparse

from widgets.learn.starter import new_lesson


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("title", metavar="TITLE", nargs="*", help='default: "My lesson"')


def run(args: argparse.Namespace) -> int:
    path = new_lesson(args.game, " ".join(args.title or ["My lesson"]))
    print(f"Your lesson is {path}.")
    print("Edit it with `vikings lab`. The app already shows it.")
    return 0
