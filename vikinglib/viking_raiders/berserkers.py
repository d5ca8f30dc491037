"""Berserkers: the chance to cancel an action, and to cancel the cancelling."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step, Window, clockwise
from vikinglib.viking_raiders import hands, rules
from vikinglib.viking_raiders.cards import BERSERKER, BERSERKERS, FENRIR, NAMES
from vikinglib.viking_raiders.state import State


def plays(move: str, card: str) -> bool:
    return move in (card, f"play {card}")


@dataclass(frozen=True)
class Question(Decision[State]):
    """A decision at which no Berserker can be played."""

    def ill_timed(self, state: State, move: str) -> IllegalMove | None:
        if plays(move, BERSERKER):
            late = "Everyone let this raid go ahead." if state.raid else "No action is waiting."
            return IllegalMove(rules.BERSERKER_TIMING, f"It is too late for a Berserker. {late}")
        if plays(move, FENRIR):
            return IllegalMove(rules.FENRIR_TIMING, "Fenrir cannot be played now.")
        return None


@dataclass(frozen=True)
class Outcome(Step[State]):
    """What a played card is about to do. A Berserker takes it off the stack."""

    seat: int
    card: str

    def cancel(self, state: State) -> None:
        """Undo whatever declaring it set up."""


@dataclass(frozen=True)
class Challenge(Step[State]):
    """Offers every other seat the chance to cancel the outcome that lies under this step."""

    def run(self, state: State, context: Context) -> None:
        outcome = state.stack[-1]
        assert isinstance(outcome, Outcome)
        # Hand sizes and the discard pile are public, so being asked gives nothing away.
        held = state.hands
        asked = [seat for seat in clockwise(outcome.seat, len(held))[1:] if held[seat]]
        if asked and state.discards.count(BERSERKER) < BERSERKERS:
            state.stack.append(_asking(*asked))


CHALLENGE = Challenge()


@dataclass(frozen=True)
class MayCancel(Window[State]):
    rule = rules.BERSERKER

    def moves(self, state: State) -> list[str]:
        return [BERSERKER, PASS] if BERSERKER in state.hands[self.seat] else [PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move != PASS:
            self.react(state, move, context)
        elif self.later:
            state.stack.append(_asking(*self.later))

    def react(self, state: State, move: str, context: Context) -> None:
        target = pending(state.stack)[0]
        hands.discard(state, self.seat, (BERSERKER,))
        against = f"{who(target.seat)}'s {NAMES[target.card]}"
        state.report(f"{who(self.seat)} played a Berserker against {against}.", context)
        # If this Berserker is cancelled in turn, its target can be challenged again.
        state.push(CHALLENGE, Cancel(self.seat, BERSERKER), CHALLENGE)

    def rules(self, state: State) -> Sequence[Rule]:
        on_fenrir = (rules.FENRIR_BERSERKER,) * (pending(state.stack)[0].card == FENRIR)
        return (rules.BERSERKER, rules.BERSERKER_TIMING, *on_fenrir)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        if move == BERSERKER:
            return IllegalMove(rules.BERSERKER, "You hold no Berserker.")
        if plays(move, FENRIR):
            return IllegalMove(rules.FENRIR_TIMING, "Berserkers are settled first.")
        return None


@cache
def _asking(seat: int, *later: int) -> MayCancel:
    return MayCancel(seat, later)


@dataclass(frozen=True)
class Cancel(Outcome):
    def run(self, state: State, context: Context) -> None:
        _, target = state.stack.pop(), state.stack.pop()
        assert isinstance(target, Outcome)
        target.cancel(state)
        state.report(f"{who(target.seat)}'s {NAMES[target.card]} was cancelled.", context)


def pending(steps: Sequence[Step[State]]) -> list[Outcome]:
    """The cards that are played but not yet settled, the latest first."""
    return [step for step in reversed(steps) if isinstance(step, Outcome)]
