"""`vikings arena`: bots against bots, on every core."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from vikinglib import registry
from vikinglib.bots import LEVELS, Bot
from vikinglib.bots.arena import MAX_GAMES, Results, Series
from vikinglib.bots.files import BotFile
from vikinglib.bots.players import Player
from vikinglib.engine.errors import InputError
from vikinglib.engine.text import whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", default=registry.GAMES[0], help="default: %(default)s")
    parser.add_argument(
        "bots",
        nargs="*",
        help=f"for each seat, {', '.join(LEVELS)}, or a Python file that defines choose(view) "
        "(default: hard random)",
    )
    parser.add_argument("--games", type=int, default=100, help="default: %(default)s")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write a row for each game")


def run(args: argparse.Namespace) -> int:
    options = dict(map(_option, args.option))
    seats = registry.ruleset(args.game).player_counts[0]
    bots = [_bot(word) for word in args.bots] or ["hard", *["random"] * max(seats - 1, 1)]
    series = Series(args.game, bots, args.seed, options)
    series.deal(0)  # refuses a bad set-up before any process starts
    games = _count("--games", args.games, MAX_GAMES)
    jobs = None if args.jobs is None else _count("--jobs", args.jobs, 4 * (os.cpu_count() or 1))
    if args.csv:
        _check_csv(args.csv)
    with ProcessPoolExecutor(jobs) as pool:
        try:
            outcomes = list(tqdm(pool.map(series.play, range(games)), total=games, unit="game"))
        finally:
            pool.shutdown(cancel_futures=True)
    results = Results(series, outcomes)
    print(results)
    if args.csv:
        _write(args.csv, results.to_csv(), "w")
    return 0


def _bot(word: str) -> Player:
    path = Path(word)
    if path.suffix or len(path.parts) > 1:
        return BotFile(path)
    try:
        return Bot(word).level
    except InputError as error:
        raise InputError(f"{error} For your own bot, name its file, such as mine.py.") from error


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8", newline="") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f'--csv: "{path}" cannot be written. {error.strerror}.') from error


def _check_csv(path: Path) -> None:
    """Refuses before the games are played, and leaves the file as it is."""
    if path.suffix == ".py":
        raise InputError(f'--csv: "{path}" is a program. Name a file such as out.csv.')
    is_new = not os.path.lexists(path)
    _write(path, "", "a")
    if is_new:
        path.unlink()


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
