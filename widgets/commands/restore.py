"""`vikings restore FILE`."""

import argparse

from widgets.content import copies


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="such as vikingdoms/learn.ipynb")


def run(args: argparse.Namespace) -> int:
    kept = copies.restore(copies.find(args.file))
    print(f"The original is back. Your edited copy is kept as {kept}.")
    return 0
