"""What the engine needs to be told about a game."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Generic

from vikinglib.engine.context import Context
from vikinglib.engine.errors import InputError
from vikinglib.engine.lazy import Lazy
from vikinglib.engine.migration import Migration
from vikinglib.engine.options import Choice, Option, Options
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import STAND_IN, Entry, Pack
from vikinglib.engine.rules import RuleList
from vikinglib.engine.steps import S
from vikinglib.engine.text import shown
from vikinglib.engine.view import F, View
from vikinglib.engine.work import Work

Thinking = Work[str]
"""Works towards a move."""
Measures = Mapping[str, int | Sequence[int | None]]
"""By name, a number for the table or one for each seat. None is a secret."""


@dataclass(frozen=True)
class Setup:
    players: int
    options: Options
    pack: Pack


class Ruleset(ABC, Generic[S, F]):
    """One game: `S` is its state, and `F` the frozen facts that a seat sees of it."""

    name: ClassVar[str]
    player_counts: ClassVar[range]
    rules: ClassVar[RuleList]
    packs: ClassVar[PackFormat]
    options: ClassVar[Sequence[Option]] = ()
    has_secrets: ClassVar[bool] = True
    no_winner: ClassVar[str] = "a draw"
    """What has happened when the game ends and no seat has won."""
    old_rules: ClassVar[Lazy[Migration[Any]] | None] = None
    """Those of save version 1, if any has since been corrected."""

    def allowed_players(self, options: Options) -> range:
        """Override where an option narrows the number of players."""
        return self.player_counts

    def read_players(self, players: object, options: Options) -> int:
        allowed = self.allowed_players(options)
        if players is None:
            return allowed[0]
        if type(players) is not int or players not in allowed:
            span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
            raise InputError(f"This game is for {span} players, not {shown(players)}.")
        return players

    @abstractmethod
    def start(self, setup: Setup, context: Context) -> S:
        """A new state, with its first steps pushed."""

    @abstractmethod
    def facts(self, state: S, seat: int | None) -> F:
        """What `seat` may know, built up from permitted facts. None is an onlooker."""

    @abstractmethod
    def deal(self, view: View[F], rng: random.Random) -> S:
        """A state that agrees with `view.facts`. The engine adds the steps."""

    @abstractmethod
    def pieces(self, state: S) -> Counter[Hashable]:
        """A count of the pieces, wherever they lie. No move may change it."""

    @abstractmethod
    def sheet(self, state: S, names: Sequence[str]) -> dict[str, Any]:
        """The score sheet of a finished game."""

    def passing_tells(self, public: View[F]) -> bool:
        """Could the seat to move do more than pass, for all that an onlooker can see?"""
        return True

    def measures(self, facts: F) -> Measures:
        """The numbers that tell how a game stands, for `Game.to_dataframe`."""
        return {}

    def copies_in_play(self, setup: Setup) -> Mapping[str, int]:
        """The pack's components that a set-up uses, and how many of each."""
        return dict.fromkeys(setup.pack.by_component, 1)

    def values_in_play(self, setup: Setup) -> list[Entry]:
        used = self.copies_in_play(setup)
        return [entry for entry in setup.pack if entry.component in used]

    def stand_in_share(
        self, pack: Pack, players: int, options: tuple[tuple[str, Choice], ...]
    ) -> str:
        return _stand_in_share(self, players, options, pack)

    def migration(self) -> Migration[S]:
        return self.old_rules.load() if self.old_rules else Migration()

    def view(self, state: S, setup: Setup, seat: int | None) -> View[F]:
        asked = state.decision if state.stack and state.decision.seat == seat else None
        return View(
            ruleset=self,
            pack=setup.pack,
            players=setup.players,
            options=dict(setup.options),
            seat=seat,
            facts=self.facts(state, seat),
            steps=tuple(state.stack),
            moves=tuple(asked.moves(state)) if asked else (),
            rules=tuple(rule.id for rule in asked.rules(state)) if asked else (),
            winners=state.winners,
        )


@lru_cache(maxsize=32)
def _stand_in_share(
    ruleset: Ruleset[Any, Any], players: int, options: tuple[tuple[str, Choice], ...], pack: Pack
) -> str:
    values = ruleset.values_in_play(Setup(players, dict(options), pack))
    count = sum(entry.origin == STAND_IN for entry in values)
    return "Most" if 2 * count > len(values) else "Some" if count else ""
