"""A puzzle that is solved by trying every line in a copy of the game where nobody reacts.

The copy's Market is never refilled, so no answer depends on the supply.
"""

from abc import abstractmethod
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import AnyChance
from vikinglib.engine.steps import PASS, Decision
from vikinglib.engine.view import View
from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.buying import BY_HAND, CANCEL, REST, Pay, bill_for
from vikinglib.viking_raiders.cards import Cards
from vikinglib.viking_raiders.market import Refill
from vikinglib.viking_raiders.payment import Bill
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import END, Settle, parts_of
from vikinglib.viking_raiders.views import Facts

FAILED = -99
"""The worth of a line that breaks the task's terms, or misses its goal."""
LARGEST_HAND = 9
_MOST_TRIES = 900


class TooManyLinesError(Exception):
    """The position is too rich to solve between two clicks."""


def after(world: State, move: str) -> State:
    """Ending the turn empties the stack."""
    world = world.copy()
    if move == END:
        world.stack.clear()
        return world
    decision = world.decision
    world.stack.pop()
    decision.apply(world, move, AnyChance())
    while not isinstance(world.stack[-1], Decision):
        if not isinstance(step := world.stack.pop(), Settle | Refill):
            step.run(world, AnyChance())
    return world


def _payment(world: State, move: str) -> Cards | None:
    """The cards that a move pays with, or None if it completes no payment."""
    decision, (verb, what, by_hand) = world.decision, parts_of(move)
    hand = world.hands[decision.seat]
    if isinstance(decision, Pay) and move != CANCEL:
        basket = world.basket + (what,) * (move != REST)
        is_complete = move == REST or payment.covers(basket, decision.bill)
        return payment.proposal(hand, decision.bill, basket) if is_complete else None
    if verb == "buy" and not by_hand:
        return payment.proposal(hand, bill_for(world, decision.seat, what))
    return None


class SearchedProblem(Problem[State]):
    def __init__(self, view: View[Facts]) -> None:
        self.start: State = view.any_world()
        self.start.news = ()
        self.seat = self.start.decision.seat
        self._solved: dict[Hashable, int] = {}
        self._tries, self._is_posed = 0, False

    @abstractmethod
    def result(self, world: State) -> int | None:
        """What the solver has achieved in the copy, or None while the question is open."""

    @abstractmethod
    def payments(self, world: State, bill: Bill) -> Iterable[Cards]:
        """Payments with no card to spare, among which is a best one."""

    def may_pay(self, cards: Cards) -> bool:
        return True

    def solve(self) -> int:
        """The best result, or FAILED if there are too many lines to try."""
        try:
            best = self._best(self.start)
        except TooManyLinesError:
            return FAILED
        self._is_posed = True
        return best

    def replayed(self, line: Line) -> State | None:
        """The copy where the line was settled, or ends. None if it broke the terms."""
        world: State | None = self.start
        for move in line:
            if world is None or self.result(world) is not None:
                break
            world = self._after(world, move)
        return world

    def best_line(self) -> Line:
        line: Line = ()
        while (world := self.replayed(line)) and self.result(world) is None:
            line += (next(iter(self.worths(world, line))),)
        return line

    def outcome(self, state: State, line: Line) -> Worth | None:
        world = self.replayed(line)
        return FAILED if world is None else self.result(world)

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        world = self.replayed(line)
        assert world
        if state.decision.seat != self.seat:
            return {PASS: self._best(world)}
        moves = state.decision.moves(state)
        kept_to = {move: self._kept_to(world, move) for move in moves}
        # The first of equals is shown, so a move that gets on with it goes before a detour.
        moves.sort(key=lambda move: (-kept_to[move], move not in (END, PASS), move == CANCEL))
        return {move: self._best(self._after(world, move)) for move in moves}

    def spent(self, line: Line) -> list[Cards]:
        """The cards that each purchase of a line took, as far as the copy can follow it."""
        found, world = [], self.start
        for move in line:
            if self.result(world) is not None or move not in world.decision.moves(world):
                break
            if (cards := _payment(world, move)) is not None:
                found.append(cards)
            world = after(world, move)
        return found

    def _after(self, world: State, move: str) -> State | None:
        if move not in world.decision.moves(world) or not self.may_pay(_payment(world, move) or ()):
            return None
        return after(world, move)

    def _kept_to(self, world: State, move: str) -> int:
        """A move's worth if no payment that it leaves open is cancelled."""
        later = self._after(world, move)
        if later and later.stack and isinstance(later.decision, Pay):
            return self._paid(later, later.decision.bill)
        return self._best(later)

    def _paid(self, world: State, bill: Bill) -> int:
        best, basket = FAILED, Counter(world.basket)
        for cards in self.payments(world, bill):
            if not basket or basket <= Counter(cards):
                paying = world.copy()
                paying.basket = cards
                best = max(best, self._best(after(paying, REST)))
        return best

    def _best(self, world: State | None) -> int:
        if world is None:
            return FAILED
        if (result := self.result(world)) is not None:
            return result
        decision, seat = world.decision, self.seat
        if decision.seat != seat:
            return self._best(after(world, PASS))
        if isinstance(decision, Pay):  # any payment can be begun afresh
            return self._best(after(world, CANCEL))
        mine = (world.hands[seat], world.tables[seat], world.allowance)
        key = (*mine, world.market, world.raid, *world.stack)
        if key not in self._solved:
            self._solved[key] = max(self._tried(world, move) for move in decision.moves(world))
        return self._solved[key]

    def _tried(self, world: State, move: str) -> int:
        self._tries += 1
        if self._tries > _MOST_TRIES and not self._is_posed:
            raise TooManyLinesError
        later = after(world, move)
        if move.endswith(BY_HAND) and isinstance(later.decision, Pay):
            return self._paid(later, later.decision.bill)
        return self._best(later)
