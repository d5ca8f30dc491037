"""A flat mutable state, and the stack of frozen steps that says what happens next.

Every seat sees the whole stack, so a step holds public facts only. Secrets live in the state.
A game with a private step, such as a payment that may yet be cancelled, overrides `Ruleset.view`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, ClassVar, Generic, Self, TypeVar

from vikinglib.engine.context import AnyChance, Context
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import listed, shown

PASS = "pass"
_EXAMPLES_SHOWN = 3


@dataclass(slots=True, kw_only=True)
class BaseState:
    """The part of a state that every game has. The game is over when the stack is empty."""

    stack: list["Step[Any]"] = field(default_factory=list)
    winners: tuple[int, ...] = ()

    def copy(self) -> Self:
        raise NotImplementedError

    def push(self, *steps: "Step[Any]") -> None:
        """Run these next, in the order given."""
        self.stack += steps[::-1]

    def finish(self, winners: Iterable[int]) -> None:
        self.stack.clear()
        self.winners = tuple(winners)

    @property
    def decision(self) -> "Decision[Any]":
        """The question that a live, settled state is waiting on."""
        top = self.stack[-1]
        assert isinstance(top, Decision)
        return top


S = TypeVar("S", bound=BaseState)


@dataclass(frozen=True)
class Step(Generic[S]):
    """Something that happens by itself."""

    is_automatic: ClassVar[bool] = True

    def run(self, state: S, context: Context) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Decision(Step[S]):
    """A question to one seat. A move is its text: lower-case ASCII with single spaces."""

    seat: int
    rule: ClassVar[Rule]
    is_automatic: ClassVar[bool] = False

    def moves(self, state: S) -> list[str]:
        raise NotImplementedError

    def apply(self, state: S, move: str, context: Context) -> None:
        """Make one of `moves`. This step is already off the stack."""
        raise NotImplementedError

    def rules(self, state: S) -> Sequence[Rule]:
        """What limits the choice right now: the answer to "why can't I?"."""
        return (self.rule,)

    def refusal(self, state: S, move: str) -> IllegalMove:
        """Why `move`, which may be any text at all, is not one of `moves`."""
        found = self.ill_timed(state, move) or self.objection(state, move)
        return found or self.not_a_move(state, move)

    def ill_timed(self, state: S, move: str) -> IllegalMove | None:
        """For a game's base question: the refusal of a move that belongs to another moment."""
        return None

    def objection(self, state: S, move: str) -> IllegalMove | None:
        """The particular rule that a wrong answer to this question breaks, if it can be told."""
        return None

    def not_a_move(self, state: S, move: str) -> IllegalMove:
        """The refusal when nothing more exact can be said."""
        examples = listed((f'"{legal}"' for legal in self.moves(state)[:_EXAMPLES_SHOWN]), "or")
        return IllegalMove(self.rule, f"{shown(move)} is not a move here; try {examples}.")


@dataclass(frozen=True)
class Window(Decision[S]):
    """A chance to react, offered to `seat` and then to each of `later` until one takes it.

    Its last move is `PASS`, which asks the next seat.
    Choose the seats from public facts alone, or being asked gives away who can react.
    """

    later: tuple[int, ...]


@dataclass(frozen=True)
class SealedChoice(Decision[S]):
    """One seat's part in a choice that several make at once, in secret.

    Push one for each seat, then the step that reveals them. `apply` only notes the answer in the
    state, where `facts` hides it. So those that lie together may be answered in any order; a seat
    that may look at an answer first is asked under the step that lets it look.
    """


def settle(state: BaseState, context: Context) -> None:
    """Run automatic steps until a seat must decide or the game is over."""
    while state.stack and state.stack[-1].is_automatic:
        state.stack.pop().run(state, context)


def advance(state: BaseState, move: str, context: Context) -> None:
    """Make a move that is known to be legal. `Game.play` is the checked way."""
    decision: Any = state.stack.pop()
    decision.apply(state, move, context)
    settle(state, context)


def preview(state: S, *moves: str) -> S:
    """A copy after legal moves, for a question whose answer no dice or shuffle can change."""
    state = state.copy()
    for move in moves:
        advance(state, move, AnyChance())
    return state


@cache
def clockwise(first: int, players: int) -> tuple[int, ...]:
    """Every seat once, beginning with `first`."""
    return tuple((first + offset) % players for offset in range(players))
