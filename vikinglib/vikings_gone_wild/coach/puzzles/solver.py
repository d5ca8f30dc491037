"""What the puzzles share: each is one turn, solved by a plan for what is left of it."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple, TypeVar

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.steps import PASS, preview
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.combat import CANCEL, STRIKE, Muster
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.steps import END, Turn
from vikinglib.vikings_gone_wild.views import Facts

T = TypeVar("T")


class Step(NamedTuple):
    """A move of a turn. An attack comes with its cards."""

    move: str
    squad: Names = ()


class Plan(NamedTuple):
    """The best outcome that is still open, and a way to it."""

    worth: int
    steps: tuple[Step, ...] = ()


class TurnProblem(Problem[State]):
    """Choosing a target and cards is free until the strike, so only a strike can be wrong."""

    def __init__(self, start: State) -> None:
        self.start, self.seat = start, start.decision.seat

    @abstractmethod
    def plan(self, state: State, line: Line) -> Plan:
        """For the solver's turn, taking no notice of an attack that is not yet declared."""

    @abstractmethod
    def result(self, state: State, line: Line) -> int:
        """What the line has achieved so far."""

    def is_closed(self, state: State, line: Line) -> bool:
        return END in line

    def is_planning(self, state: State) -> bool:
        return isinstance(state.decision, Turn | Muster) and state.decision.seat == self.seat

    def outcome(self, state: State, line: Line) -> Worth | None:
        """The turn need not be ended: the question is settled once no more can be gained."""
        if self.is_closed(state, line) or (
            self.is_planning(state) and not self.plan(state, line).steps
        ):
            return self.result(state, line)
        return None

    def worth(self, state: State, line: Line) -> Worth:
        if self.is_closed(state, line):
            return self.result(state, line)
        if self.is_planning(state):
            return self.plan(state, line).worth
        return max(self.worths(state, line).values())

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        decision = state.decision
        moves = decision.moves(state) if decision.seat == self.seat else [PASS]
        if not self.is_planning(state):
            return {move: self.worth(preview(state, move), (*line, move)) for move in moves}
        plan, found = self.plan(state, line), dict[str, Worth]()
        for move in dict.fromkeys([_next_move(state, plan), *moves]):
            is_free = move == CANCEL or move.startswith(("attack ", "send "))
            found[move] = plan.worth if is_free else self.worth(preview(state, move), (*line, move))
        return found


def _next_move(state: State, plan: Plan) -> str:
    """It comes first among equals, so that the line that is shown makes no detours."""
    move, squad = plan.steps[0] if plan.steps else Step(END)
    if not isinstance(state.decision, Muster):
        return move
    missing = list(squad)
    for card in state.muster:
        if card not in missing:
            return CANCEL
        missing.remove(card)
    if move != f"attack {state.decision.aim}":
        return CANCEL
    return f"send {missing[0]}" if missing else STRIKE


def splits(cards: tuple[T, ...]) -> list[tuple[tuple[T, ...], tuple[T, ...]]]:
    """Every different way to take some of these sorted cards, with the rest. The fewest first."""
    counts = {card: cards.count(card) for card in cards}
    found = []
    for taken in product(*(range(count + 1) for count in counts.values())):
        pairs = list(zip(counts, taken, strict=True))
        some = tuple(card for card, n in pairs for _ in range(n))
        found.append((some, tuple(card for card, n in pairs for _ in range(counts[card] - n))))
    return sorted(found, key=lambda split: len(split[0]))


def strikes(line: Line) -> Iterator[tuple[int, str]]:
    """The target of each declared attack, with the strike's place in the line."""
    aim = ""
    for number, move in enumerate(line):
        if move.startswith("attack "):
            aim = move.removeprefix("attack ")
        elif move == STRIKE:
            yield number, aim


def turned_up(line: Sequence[str]) -> int:
    """How many cards of Odin's path were face down at the start. They lie at its left end."""
    taken = {number: aim for number, aim in strikes(tuple(line)) if aim.startswith("path ")}
    count = 0
    for number, move in enumerate(line):
        if number in taken or move.startswith("buy-path "):
            count += int(taken.get(number, move).split()[1]) > count
    return count


def open_turn(view: View[Facts]) -> State | None:
    """A state for a turn in which no card of the hand can bring unknown cards into it."""
    if not isinstance(view.decision, Turn):
        return None
    state: State = view.any_world()
    hand = (state.cards[card] for card in state.clans[view.decision.seat].hand)
    return None if any(card.amount("draw") or card.amount("recall") for card in hand) else state
