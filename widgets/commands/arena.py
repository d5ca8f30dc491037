"""`vikings arena`: bots against bots, on every core."""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from vikinglib import registry
from vikinglib.bots import LEVELS, Bot
from vikinglib.bots.arena import Match, Outcome, confidence_interval
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number

MAX_GAMES = 100_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", default=registry.GAMES[0], help="default: %(default)s")
    parser.add_argument(
        "bots", nargs="*", help=f"a level for each seat: {', '.join(LEVELS)} (default: hard random)"
    )
    parser.add_argument("--games", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")


def run(args: argparse.Namespace) -> int:
    options = dict(map(_option, args.option))
    seats = registry.ruleset(args.game).player_counts[0]
    levels = [Bot(level).level for level in args.bots] or ["hard", *["random"] * max(seats - 1, 1)]
    match = Match(args.game, levels, args.seed, options)
    match.deal(0)  # refuses a bad set-up before any process starts
    games = _count("--games", args.games, MAX_GAMES)
    jobs = None if args.jobs is None else _count("--jobs", args.jobs, 4 * (os.cpu_count() or 1))
    with ProcessPoolExecutor(jobs) as pool:
        try:
            outcomes = list(tqdm(pool.map(match.play, range(games)), total=games, unit="game"))
        finally:
            pool.shutdown(cancel_futures=True)
    print(report(levels, outcomes))
    return 0


def report(levels: Sequence[str], outcomes: Sequence[Outcome]) -> str:
    games = len(outcomes)
    lines = [f"{'bot':<8}{'wins':>6}{'share':>8}{'95% interval':>16}{'slowest move':>15}"]
    for entrant, level in enumerate(levels):
        wins = sum(entrant in outcome.winners for outcome in outcomes)
        interval = "{:.0%} to {:.0%}".format(*confidence_interval(wins, games))
        slowest = max(outcome.slowest[entrant] for outcome in outcomes)
        lines.append(f"{level:<8}{wins:>6}{wins / games:>8.1%}{interval:>16}{slowest:>13.2f} s")
    unwon = sum(not outcome.winners for outcome in outcomes)
    length = sum(outcome.moves for outcome in outcomes) / games
    lines.append(
        f"{games} games, seats rotated; {unwon} with no winner; {length:.0f} moves a game."
    )
    return "\n".join(lines)


def _count(flag: str, value: int, most: int) -> int:
    try:
        return whole_number(value, 1, most)
    except InputError as error:
        raise InputError(f"{flag}: {error}") from error


def _option(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise InputError(f'Write an option as NAME=VALUE, not "{text}".')
    if value.isdecimal():
        return name, int(value)
    return name, {"true": True, "false": False}.get(value.lower(), value)
