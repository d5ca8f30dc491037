"""`vikings rules GAME "question"`: ask the rules from the terminal."""

import argparse
import shutil
import sys
import textwrap

from vikinglib import registry
from vikinglib.reference import Hit, search

SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=", ".join(registry.GAMES))
    parser.add_argument("question", metavar="QUESTION", nargs="+", help="or a card's name")


def run(args: argparse.Namespace) -> int:
    hits = search(args.game, " ".join(args.question))[:SHOWN]
    title = registry.TITLES[registry.game_name(args.game)]
    text = "\n\n".join(map(_described, hits)) or f"No rule or card of {title} fits that question."
    encoding = sys.stdout.encoding or "utf-8"  # a Windows pipe cannot take every letter
    print(text.encode(encoding, "backslashreplace").decode(encoding))
    return 0


def _described(hit: Hit) -> str:
    labels, lines = [], []
    if card := hit.card:
        labels.append(card.group)
        lines.append(str(card))
    if rule := hit.rule:
        origin = "our ruling" if rule.origin == "ruling" else rule.origin
        labels = [rule.heading, f"{origin}: {rule.source}" if rule.source else origin]
        if not card or card.text != rule:
            lines.append(rule)
    width = min(shutil.get_terminal_size().columns, 100)
    body = (textwrap.fill(x, width, initial_indent="  ", subsequent_indent="  ") for x in lines)
    return "\n".join([f"{hit.id} ({'; '.join(labels)})", *body])
