"""All that one seat may know. Only views reach bots, drawings and the browser."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from vikinglib.engine import display
from vikinglib.engine.options import Options
from vikinglib.engine.packs import Pack
from vikinglib.engine.steps import Decision, SealedChoice, Step

if TYPE_CHECKING:
    from vikinglib.engine.game import Game
    from vikinglib.engine.ruleset import Ruleset

F = TypeVar("F")


@dataclass(frozen=True)
class View(Generic[F]):
    """`seat` is None for an onlooker. `moves` and `rules` are empty unless it is to move."""

    ruleset: "Ruleset[Any, F]" = field(repr=False)
    pack: Pack = field(repr=False, compare=False)
    players: int
    options: Options
    seat: int | None
    facts: F
    steps: tuple[Step[Any], ...]
    moves: tuple[str, ...]
    rules: tuple[str, ...]
    winners: tuple[int, ...]

    @property
    def game(self) -> str:
        return self.ruleset.name

    @property
    def is_over(self) -> bool:
        return not self.steps

    @property
    def decision(self) -> Decision[Any] | None:
        top = self.steps[-1] if self.steps else None
        return top if isinstance(top, Decision) else None

    @property
    def to_move(self) -> int | None:
        return self.decision.seat if self.decision else None

    @property
    def still_to_answer(self) -> tuple[int, ...]:
        """The seats that could answer a sealed choice now. Empty at any other decision."""
        seats = []
        for step in reversed(self.steps):
            if not isinstance(step, SealedChoice):
                break
            seats.append(step.seat)
        return tuple(seats)

    def sample(self, rng: random.Random) -> Any:
        """A whole state that this view could have come from."""
        state = self.ruleset.deal(self, rng)
        state.stack, state.winners = list(self.steps), self.winners
        return state

    def imagine(self, seed: int | None = None) -> "Game[Any, F]":
        """A game to play on from here, with its secrets and its luck dealt from this view alone.

        Without a seed, it takes one from the `random` module.
        """
        from vikinglib.engine.game import Game

        return Game.imagined(self, seed)

    @property
    def stand_in_share(self) -> str:
        """How many of this set-up's values are stand-ins: "Most", "Some", or blank for none."""
        return self.ruleset.stand_in_share(self.pack, self.players, tuple(self.options.items()))

    def any_world(self) -> Any:
        """Always the same sample, for a question that the view alone settles."""
        return self.sample(random.Random(0))

    def to_dict(self) -> dict[str, Any]:
        """The view as JSON-ready data."""
        data = {f.name: _plain_data(getattr(self, f.name)) for f in fields(self) if f.repr}
        return {"game": self.game, "to_move": self.to_move, **data}

    def _repr_html_(self) -> str | None:
        return display.portrait(self, "html")

    def _repr_svg_(self) -> str | None:
        return display.portrait(self, "svg")


def _plain_data(value: Any) -> Any:
    if is_dataclass(value):
        data = {f.name: _plain_data(getattr(value, f.name)) for f in fields(value) if f.repr}
        return {"step": type(value).__name__, **data} if isinstance(value, Step) else data
    if hasattr(value, "_asdict"):
        return _plain_data(value._asdict())
    if isinstance(value, Mapping):
        return {str(name): _plain_data(item) for name, item in value.items()}
    if isinstance(value, set | frozenset):
        return [_plain_data(item) for item in sorted(value)]
    if isinstance(value, tuple | list):
        return [_plain_data(item) for item in value]
    return value
