"""What a game declares for "What if?": `GUIDE`, in its widgets' what_if.py."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.engine.text import listed
from vikinglib.match.sitting import AnyGame
from widgets.what_if.form import Form


class Finding(NamedTuple):
    """What the referee says, and the rules behind it. A seat is written as `who(seat)`."""

    text: str
    rules: Sequence[Rule] = ()


def stand_ins_used(names: Iterable[str]) -> list[Finding]:
    """The last word of an outcome that rests on these cards' invented values, if it does."""
    cards = listed(dict.fromkeys(names))
    return [Finding(f"This rests on our stand-in values for {cards}.")] * bool(cards)


class Event(NamedTuple):
    """One of the engine's steps that had something to say."""

    step: Step[Any] | None
    """None for whatever happened by itself as the position was laid out."""
    move: str
    """Empty unless the step is a decision."""
    before: Any
    after: Any
    """The state on each side of it."""


@dataclass(frozen=True)
class Scene:
    arguments: Mapping[str, object]
    """Keywords for the game's `position`, as plain data."""
    move: Callable[[AnyGame], str | None] = lambda game: None
    """The move that the form has already given for this decision, such as a bet."""


@dataclass(frozen=True)
class Guide:
    position: Callable[..., AnyGame]
    """The game's own, which also takes `pack`."""
    ask: Callable[[Form], Scene]
    cite: Callable[[Event], Iterable[Rule]]
    """The rules at work. With none, a decision cites its own."""
    outcome: Callable[[AnyGame], Iterable[Finding]]
    """Nothing until the dispute is settled. Refereeing stops there."""
    faults: Callable[[AnyGame], Iterable[Finding]] = lambda game: ()
    """Why no real game could reach a position that `position` is willing to lay out."""
    stand_ins: str = "Card values"
    """What the pack may have invented."""
