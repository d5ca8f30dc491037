"""Puzzles about a turn's purchases: paying for the win, and making the most of a turn."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import product

from vikinglib.coach.problems import Line
from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import listed
from vikinglib.engine.view import View
from vikinglib.viking_raiders import payment
from vikinglib.viking_raiders.buying import BY_HAND
from vikinglib.viking_raiders.cards import (
    ABILITIES,
    EVENTS,
    HIDDEN,
    NAMES,
    RESOURCE_CARDS,
    Cards,
    spelled,
    without,
)
from vikinglib.viking_raiders.coach.puzzles.solver import LARGEST_HAND, SearchedProblem, after
from vikinglib.viking_raiders.components import MOST_VP
from vikinglib.viking_raiders.ending import goal, lacks
from vikinglib.viking_raiders.payment import Bill
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import State
from vikinglib.viking_raiders.steps import Turn, parts_of
from vikinglib.viking_raiders.views import Facts

GAINFUL = ("take-free", "steal", "swap-rival", "swap-market", "bargain", "extra-purchase")
"""Effects that can bring VP with no luck."""
_WITHOUT_LUCK = (*GAINFUL, "curse", "destroy")
_ANOTHER_PURCHASE = ("bargain", "extra-purchase")
_LEAST_GAIN = 2
_MOST_TAKEN = 2
"""The Market cards that a purchase and an action can take away between them."""


class WinningPayment(SearchedProblem):
    focus = "shopping"

    def __init__(self, view: View[Facts]) -> None:
        super().__init__(view)
        self.task = f"You are {who(self.seat)}. Win the game with this turn’s purchase."

    def result(self, world: State) -> int | None:
        if world.stack and (world.allowance.purchases or not isinstance(world.decision, Turn)):
            return None
        return int(not any(lacks(world, self.seat)))

    def payments(self, world: State, bill: Bill) -> Iterator[Cards]:
        """The whole hand, and then each category's smallest cards: no others leave more."""
        hand, owned = (
            payment.spare(world.hands[self.seat]),
            payment.possessions(world, self.seat, bill),
        )
        short = max(0, 2 * bill.price - payment.worth(hand, bill.cost))
        points, lots = payment.points_with_hidden(world, self.seat), []
        for scores, vp, needed in zip(world.box.scores, points, bill.needs, strict=True):
            cards = sorted([card for card in owned if card in scores], key=scores.__getitem__)
            smallest = [cards[:count] for count in range(min(len(cards), short) + 1)]
            lots.append([lot for lot in smallest if vp - sum(scores[c] for c in lot) >= needed])
        abilities: list[list[str]] = [[], *([card] for card in owned if card in ABILITIES)]
        for choice in product(*lots, abilities):
            if sum(map(len, choice)) == short:
                yield payment.trimmed((*hand, *(card for lot in choice for card in lot)), bill)

    def explain(self, state: State, line: Line) -> str:
        world = self.replayed(line) or self.start
        if self.result(world):
            needed = goal(world, self.seat)
            return f"{self._purchase(line)} leaves you {needed} VP or more in each category."
        lacking = _lacking(world, self.seat)
        return f"You still lack {lacking}. {self._purchase(self.best_line())} wins."

    def _purchase(self, line: Line) -> str:
        *_, card = (card for verb, card, _ in map(parts_of, line) if verb == "buy")
        (cards,) = self.spent(line)
        return f"Buying {NAMES[card]}, with {spelled(_precious(self.start, cards))} traded in,"


class RichestTurn(SearchedProblem):
    focus = "shopping"

    def __init__(self, view: View[Facts]) -> None:
        super().__init__(view)
        self.lacking = sum(lacks(self.start, self.seat))
        self.task = (
            f"You are {who(self.seat)}, and {self.lacking} VP short of winning. Get as close as "
            "you can this turn. Take only cards that you can see now, and never pay with a VP "
            "card or an Ability. Nobody will react."
        )

    def gain(self, world: State) -> int:
        return self.lacking - sum(lacks(world, self.seat))

    def result(self, world: State) -> int | None:
        if world.stack and not isinstance(world.stack[-1], Turn):
            return None
        gain, left = self.gain(world), world.allowance
        is_open = world.stack and (left.purchases or left.action) and gain < self.lacking
        return None if is_open else gain

    def may_pay(self, cards: Cards) -> bool:
        return not _precious(self.start, cards)

    def payments(self, world: State, bill: Bill) -> Iterable[Cards]:
        """One payment for each lot of useful cards that it can leave in the hand."""
        hand, effects, left = (
            payment.spare(world.hands[self.seat]),
            world.box.effects,
            world.allowance,
        )
        useful = [card for card in hand if left.action and effects.get(card) in GAINFUL]
        if len(left.purchases) == 1 and not any(effects[c] in _ANOTHER_PURCHASE for c in useful):
            hands = (hand, *(without(hand, (card,)) for card in useful))
            return filter(None, dict.fromkeys(payment.proposal(each, bill) for each in hands))
        kinds = Counter(card for card in hand if card in RESOURCE_CARDS or card in useful)
        others, found = without(hand, kinds.elements()), []
        for counts in product(*(range(count + 1) for count in kinds.values())):
            cards = tuple(kind for kind, n in zip(kinds, counts, strict=True) for _ in range(n))
            cards += others[: max(0, 2 * bill.price - payment.worth(cards, bill.cost))]
            if payment.covers(cards, bill) and payment.trimmed(cards, bill) == cards:
                found.append(cards)
        return found

    def explain(self, state: State, line: Line) -> str:
        world, most = self.replayed(line), self.solve()
        best = f"The best line leaves you {self.lacking - most} VP short: {self._best_steps()}."
        if most == self.lacking:
            best = f"The best line wins: {self._best_steps()}."
        if world is None:
            return f"{self._breach(line)} {best}"
        gain = self.gain(world)
        left = self.lacking - gain
        yours = f"That leaves you {left} VP short." if left else "That wins the game."
        return f"{yours} {'No line does better.' if gain == most else best}"

    def _breach(self, line: Line) -> str:
        paid = [card for cards in self.spent(line) for card in _precious(self.start, cards)]
        if paid:
            return f"You paid with {spelled(paid)}, which the task rules out."
        card = line[-1].removesuffix(BY_HAND).split()[-1]
        return f"That {NAMES[card]} was not in the Market at the start, so the task rules it out."

    def _best_steps(self) -> str:
        line = self.best_line()
        payments, steps = iter(self.spent(line)), []
        for move in line:
            verb, *words = move.split()
            cards = " on ".join(NAMES[word] for word in words if word in NAMES)
            if verb == "buy":
                price = spelled(next(payments))
                steps.append(f"buy {cards}" + f" (paying {price})" * move.endswith(BY_HAND))
            elif verb in ("play", "give", "keep"):
                steps.append(f"{verb} {cards}")
        return ", then ".join(steps)


def _precious(world: State, cards: Cards) -> Cards:
    """The items, Abilities and hidden VP among them."""
    return tuple(card for card in cards if card in world.box.wares or card in HIDDEN)


def _lacking(world: State, seat: int) -> str:
    short = zip(lacks(world, seat), CATEGORIES, strict=True)
    return listed(f"{vp} VP in {name.title()}" for vp, name in short if vp)


def _is_calm_turn(view: View[Facts]) -> bool:
    """With both events gone, refilling the Market cannot touch a table."""
    facts = view.facts
    is_calm = len(facts.past_events) == len(EVENTS)
    return is_calm and isinstance(view.decision, Turn) and bool(facts.allowance.purchases)


def winning_payment(view: View[Facts]) -> WinningPayment | None:
    facts = view.facts
    if not _is_calm_turn(view) or len(facts.allowance.purchases) > 1:
        return None
    may_act = any(move.startswith("play") for move in view.moves)
    if may_act or sum(lacks(facts, facts.mover)) > MOST_VP:
        return None
    problem = WinningPayment(view)
    if problem.solve() != 1:
        return None
    proposed = [move for move in view.moves if not move.endswith(BY_HAND)]
    worths = problem.worths(problem.start, ())
    return None if any(worths[move] == 1 for move in proposed) else problem


def richest_turn(view: View[Facts]) -> RichestTurn | None:
    facts = view.facts
    if not _is_calm_turn(view) or not facts.allowance.action:
        return None
    hand = facts.hands[facts.mover]
    effects = [facts.box.effects[card] for card in hand if card in facts.box.effects]
    if len(hand) > LARGEST_HAND or not effects or any(e not in _WITHOUT_LUCK for e in effects):
        return None
    if sum(card in facts.box.one_vp_items for card in facts.market) <= _MOST_TAKEN:
        return None  # the Market might be dealt again
    rivals = [clan for clan in range(len(facts.tables)) if clan != facts.mover]
    if "swap-rival" in effects and any(sorted(lacks(facts, clan))[1] <= 1 for clan in rivals):
        return None  # a swap might hand a rival the game
    problem = RichestTurn(view)
    best = problem.solve()
    # Greed must gain something, or there is nothing to be tempted by.
    is_fit = best >= _LEAST_GAIN and 0 < _greedy_gain(problem, problem.start) < best
    return problem if is_fit else None


def _greedy_gain(problem: RichestTurn, world: State) -> int:
    """From always making a move that gains most at once, paid for as the table proposes."""
    if (result := problem.result(world)) is not None:
        return result
    moves = [move for move in world.decision.moves(world) if not move.endswith(BY_HAND)]
    worlds = [_finished(problem, after(world, move)) for move in moves]
    most = max(map(problem.gain, worlds))
    if most <= problem.gain(world):
        return most
    return max(_greedy_gain(problem, each) for each in worlds if problem.gain(each) == most)


def _finished(problem: RichestTurn, world: State) -> State:
    while world.stack and not isinstance(world.decision, Turn):
        moves = world.decision.moves(world) if world.decision.seat == problem.seat else [PASS]
        world = max([after(world, move) for move in moves], key=problem.gain)
    return world
