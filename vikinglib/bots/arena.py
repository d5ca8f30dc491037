"""Games between bots, with seats rotated, and their results."""

import math
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from vikinglib import registry
from vikinglib.bots import Bot
from vikinglib.bots.players import Player, name_of, think
from vikinglib.engine.errors import InputError
from vikinglib.engine.game import Game
from vikinglib.engine.history import LONG_GAME
from vikinglib.engine.tables import Table
from vikinglib.engine.text import counted, shown, whole_number
from vikinglib.engine.work import finish

if TYPE_CHECKING:
    import pandas

MAX_GAMES = 100_000
_Z_95 = 1.959964


class Outcome(NamedTuple):
    """One game. `winners` and `slowest` (seconds for a move) go by entrant, not by seat."""

    winners: tuple[int, ...]
    slowest: tuple[float, ...]
    moves: int
    is_finished: bool


@dataclass(frozen=True)
class Series:
    game: str
    bots: Sequence[Player]
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)

    def deal_seed(self, number: int) -> int:
        """Each deal is played once from every seat, so that its luck cancels out."""
        return self.seed * 1_000_003 + number // len(self.bots)

    def deal(self, number: int) -> Game[Any, Any]:
        ruleset = registry.ruleset(self.game)
        return Game.new(ruleset, len(self.bots), self.deal_seed(number), None, self.options)

    def entrants(self, number: int) -> list[int]:
        """By seat."""
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    def play(self, number: int) -> Outcome:
        """Stops at `LONG_GAME` moves, since a function may go round in circles."""
        game, entrant_at = self.deal(number), self.entrants(number)
        seed = (self.seed * 1_000_003 + number) * 16
        bots = [
            bot if callable(bot) else Bot(bot, seed + entrant)
            for entrant, bot in enumerate(self.bots)
        ]
        slowest, moves = [0.0] * game.players, 0
        with _random_seeded(seed + 15):
            while (seat := game.to_move) is not None and moves < LONG_GAME:
                entrant, began = entrant_at[seat], time.perf_counter()
                bot = bots[entrant]
                move = finish(think(bot, game)) if callable(bot) else bot.choose(game.view(seat))
                slowest[entrant] = max(slowest[entrant], time.perf_counter() - began)
                game.play(move)
                moves += 1
        winners = tuple(sorted(entrant_at[seat] for seat in game.winners))
        return Outcome(winners, tuple(slowest), moves, game.is_over)


@contextmanager
def _random_seeded(seed: int) -> Iterator[None]:
    """So that a function that uses the `random` module repeats itself."""
    before = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(before)


@dataclass(frozen=True, repr=False)
class Results:
    series: Series
    outcomes: Sequence[Outcome]

    @property
    def names(self) -> list[str]:
        """Of the entrants. Namesakes are numbered: "easy 1", "easy 2"."""
        names = [name_of(bot) for bot in self.series.bots]
        return [
            f"{name} {names[: place + 1].count(name)}" if names.count(name) > 1 else name
            for place, name in enumerate(names)
        ]

    @property
    def wins(self) -> dict[str, int]:
        """By name. A shared win counts for each winner."""
        return {
            name: sum(entrant in outcome.winners for outcome in self.outcomes)
            for entrant, name in enumerate(self.names)
        }

    def to_dataframe(self) -> "pandas.DataFrame":
        """A row a game."""
        import pandas

        return pandas.DataFrame(self._rows()).set_index("game")

    def to_csv(self) -> str:
        rows = self._rows()
        return Table(list(rows[0]), (list(row.values()) for row in rows)).to_csv()

    def _rows(self) -> list[dict[str, object]]:
        series, names = self.series, self.names
        return [
            {
                "game": number + 1,
                "seed": series.deal_seed(number),
                **{f"seat_{seat}": names[at] for seat, at in enumerate(series.entrants(number))},
                "winner": " & ".join(names[entrant] for entrant in outcome.winners) or None,
                "moves": outcome.moves,
                "finished": outcome.is_finished,
            }
            for number, outcome in enumerate(self.outcomes)
        ]

    def __repr__(self) -> str:
        outcomes, games, width = self.outcomes, len(self.outcomes), max(8, *map(len, self.names))
        lines = [f"{'bot':<{width}}{'wins':>6}{'share':>8}{'95% interval':>16}{'slowest move':>15}"]
        for entrant, (name, wins) in enumerate(self.wins.items()):
            interval = "{:.0%} to {:.0%}".format(*confidence_interval(wins, games))
            slowest = max(outcome.slowest[entrant] for outcome in outcomes)
            lines.append(
                f"{name:<{width}}{wins:>6}{wins / games:>8.1%}{interval:>16}{slowest:>13.2f} s"
            )
        unwon = sum(not outcome.winners for outcome in outcomes)
        length = sum(outcome.moves for outcome in outcomes) / games
        lines.append(
            f"{counted(games, 'game')}, seats rotated; {unwon} with no winner; "
            f"{length:.0f} moves a game."
        )
        if stopped := sum(not outcome.is_finished for outcome in outcomes):
            lines.append(
                f"{counted(stopped, 'game')} had not ended after {LONG_GAME:,} moves. "
                "A bot may be going round in circles."
            )
        return "\n".join(lines)


def play_games(
    game: str, bots: Sequence[Player], games: int = 100, seed: int = 0, **options: object
) -> Results:
    """Play in this process. `bots` has a level's name or a function for each seat."""
    if not isinstance(bots, list | tuple) or not bots:
        raise InputError('Give a list with a bot for each seat, such as [choose, "easy"].')
    if type(seed) is not int:
        raise InputError(f"A seed is a whole number, not {shown(seed)}.")
    try:
        games = whole_number(games, 1, MAX_GAMES)
    except InputError as error:
        raise InputError(f"games: {error}") from error
    series = Series(game, [bot if callable(bot) else Bot(bot).level for bot in bots], seed, options)
    return Results(series, [series.play(number) for number in range(games)])


def play_out(game: Game[Any, Any], bots: Sequence[Bot]) -> Iterator[tuple[int, float]]:
    """Play to the end, yielding each mover's seat and thinking time."""
    while (seat := game.to_move) is not None:
        began = time.perf_counter()
        move = bots[seat].choose(game.view(seat))
        seconds = time.perf_counter() - began
        game.play(move)
        yield seat, seconds


def confidence_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    if not 0 <= wins <= games or not games:
        raise InputError(f"Give the wins, then the games played: {wins} of {games} is no share.")
    centre = (wins + _Z_95**2 / 2) / (games + _Z_95**2)
    spread = _Z_95 * math.sqrt(wins * (games - wins) / games + _Z_95**2 / 4) / (games + _Z_95**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)
