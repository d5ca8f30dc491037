"""Puzzles about raids: the best one to lead, and the cheapest defence that is good enough."""

from collections.abc import Mapping
from fractions import Fraction

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.steps import PASS
from vikinglib.engine.text import counted, listed, percent
from vikinglib.engine.view import View
from vikinglib.viking_raiders import payment, raids
from vikinglib.viking_raiders.berserkers import MayCancel
from vikinglib.viking_raiders.buying import BY_HAND
from vikinglib.viking_raiders.cards import (
    BERSERKER,
    FENRIR,
    NAMES,
    SURGE,
    YGGDRASIL,
    Cards,
    spelled,
    without,
)
from vikinglib.viking_raiders.coach.puzzles.solver import (
    FAILED,
    LARGEST_HAND,
    SearchedProblem,
    after,
)
from vikinglib.viking_raiders.ending import lacks
from vikinglib.viking_raiders.payment import Bill
from vikinglib.viking_raiders.raids import Defend, Pick
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import Raid, State
from vikinglib.viking_raiders.steps import Turn, parts_of
from vikinglib.viking_raiders.views import Facts
from vikinglib.viking_raiders.vocabulary import RAIDS

_FEWEST_TARGETS = 3
_LIMITS = (Fraction(1, 4), Fraction(1, 3), Fraction(2, 5))
_FAIR_COSTS = range(2, 5)
_ONE_PLAIN_RAID_IN = 7
"""Most are passed over, or a Berserker against Fenrir would hardly ever come up."""


def _see_the_raid_out(state: State) -> str | None:
    if not state.raid:
        return None
    return "pick 1" if isinstance(state.decision, Pick) else PASS


class BestRaid(Problem[State]):
    focus = "raid"

    def __init__(self, view: View[Facts]) -> None:
        self.facts = facts = view.facts
        self.seat = facts.mover
        self.raids = {
            move: raids.aimed(facts, self.seat, card, aim)
            for move in view.moves
            for verb, card, aim in [parts_of(move)]
            if verb == "play" and facts.box.effects[card] in RAIDS
        }
        self.task = (
            f"You are {who(self.seat)}. Lead the raid that steals the most VP on average. "
            "VP beyond what you need in a category do not count, and nobody will react."
        )

    def useful(self, raid: Raid) -> list[int]:
        """What each prize would count for."""
        lack, wares = lacks(self.facts, self.seat)[raid.category], self.facts.box.wares
        return [min(lack, wares[card].vp) for card in raids.prizes(self.facts, raid)]

    def mean(self, move: str) -> Fraction:
        if (raid := self.raids.get(move)) is None:
            return Fraction(0)
        useful = self.useful(raid)
        return raids.odds(self.facts, raid) * Fraction(sum(useful), len(useful))

    def outcome(self, state: State, line: Line) -> Worth | None:
        return self.mean(line[0]) if line else None

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        return {move: self.mean(move) for move in state.decision.moves(state)}

    def encore(self, state: State, line: Line) -> str | None:
        return _see_the_raid_out(state)

    def explain(self, state: State, line: Line) -> str:
        best = max(self.raids, key=self.mean)
        if self.mean(line[0]) == self.mean(best):
            return f"{self._sum(line[0])} No raid steals more, however this pick fell."
        yours = self._sum(line[0]) if line[0] in self.raids else "That was not a raid."
        return f"{yours} Best: {self._sum(best)}"

    def _sum(self, move: str) -> str:
        raid = self.raids[move]
        card = NAMES[raid.card] + " with Fenrir" * (raid.fenrir is not None)
        goal = f"{who(raid.defender)}’s {CATEGORIES[raid.category].title()}"
        useful, odds = self.useful(raid), percent(raids.odds(self.facts, raid))
        prizes = "its prize counts" if len(useful) == 1 else "its prizes count"
        return (
            f"{card} on {goal} works {odds} of the time, and {prizes} for {listed(useful)} VP. "
            f"That is {float(self.mean(move)):.2f} VP a raid, on average."
        )


def best_raid(view: View[Facts]) -> BestRaid | None:
    facts = view.facts
    if not isinstance(view.decision, Turn) or facts.allowance.purchases:
        return None
    if YGGDRASIL in facts.hands[facts.mover]:
        return None
    problem = BestRaid(view)
    means = {raid: problem.mean(move) for move, raid in problem.raids.items()}
    means = {raid: mean for raid, mean in means.items() if mean}
    if len({(raid.defender, raid.category) for raid in means}) < _FEWEST_TARGETS:
        return None
    right = [raid for raid, mean in means.items() if mean == max(means.values())]
    if len({(raid.defender, raid.category) for raid in right}) > 1:
        return None
    richest = max(facts.points[raid.defender][raid.category] for raid in means)
    likeliest = max(raids.odds(facts, raid) for raid in means)
    is_richest = facts.points[right[0].defender][right[0].category] == richest
    is_likeliest = all(raid in right for raid in means if raids.odds(facts, raid) == likeliest)
    return None if is_richest or is_likeliest else problem


class CheapestDefence(SearchedProblem):
    focus = "raid"

    def __init__(self, view: View[Facts], limit: Fraction) -> None:
        super().__init__(view)
        self.limit = limit
        self.task = (
            f"You are {who(self.seat)}, and are being raided. Cut the raid’s odds to "
            f"{limit.numerator} in {limit.denominator} ({percent(limit)}) or less, giving up as "
            "few cards as you can. The raider will play no more cards."
        )

    def result(self, world: State) -> int | None:
        if world.raid and not isinstance(world.decision, Pick):
            return None
        return -len(self._given(world)) if _odds(world) <= self.limit else FAILED

    def payments(self, world: State, bill: Bill) -> list[Cards]:
        """The cards that pay most go first, and last whichever of two defences is to be kept."""
        owned, found = payment.possessions(world, self.seat, bill), []
        for kept in (BERSERKER, SURGE):
            ranked = sorted(
                owned,
                key=lambda c: (-payment.worth((c,), ()), c in (BERSERKER, SURGE), c == kept),
            )
            lots = (tuple(ranked[:count]) for count in range(1, len(ranked) + 1))
            found += [lot for lot in lots if payment.covers(lot, bill)][:1]
        return list(dict.fromkeys(found))

    def encore(self, state: State, line: Line) -> str | None:
        return _see_the_raid_out(state)

    def explain(self, state: State, line: Line) -> str:
        best_line = self.best_line()
        world, best = self.replayed(line), self.replayed(best_line)
        assert world and best
        yours = f"You gave up {self._cost(world)}, for odds of {percent(_odds(world))}"
        if self.result(world) == self.result(best):
            return f"{yours}. No fewer cards would do."
        yours += ", which is too high" * (_odds(world) > self.limit)
        steps = ", then ".join(filter(None, map(_defence_step, best_line)))
        cheapest = f"{self._cost(best)}, for {percent(_odds(best))}"
        return f"{yours}. The cheapest way takes {cheapest}: {steps}."

    def is_sensible(self) -> bool:
        """Whether the best line keeps every card that scores."""
        world = self.replayed(self.best_line())
        assert world
        given = self._given(world)
        return payment.spare(given) == given and world.tables == self.start.tables

    def _given(self, world: State) -> Cards:
        before, now = (
            each.hands[self.seat] + each.tables[self.seat] for each in (self.start, world)
        )
        return without(before, now)

    def _cost(self, world: State) -> str:
        given = self._given(world)
        return f"{counted(len(given), 'card')} ({spelled(given)})" if given else "nothing"


def _defence_step(move: str) -> str:
    verb, count, _ = parts_of(move)
    if verb == "hire":
        return f"hire {counted(int(count), 'Mercenary', 'Mercenaries')}"
    return {BERSERKER: "play a Berserker", FENRIR: "play Fenrir"}.get(move, "")


def _odds(world: State) -> Fraction:
    return raids.odds(world, world.raid) if world.raid else Fraction(0)


def cheapest_defence(view: View[Facts]) -> CheapestDefence | None:
    raid = view.facts.raid
    if not raid or raid.defender != view.seat or raid.mercenaries or raid.fenrir == view.seat:
        return None
    # With a Berserker, only Fenrir makes it a puzzle, and only while he can be cancelled.
    has_berserker = BERSERKER in view.facts.hands[raid.defender]
    if not isinstance(view.decision, MayCancel if has_berserker else Defend):
        return None
    if raid.fenrir is None if has_berserker else view.facts.turn % _ONE_PLAIN_RAID_IN:
        return None
    if view.facts.hand_sizes[raid.defender] > LARGEST_HAND:
        return None
    first = len(view.facts.discards) % len(_LIMITS)
    for limit in _LIMITS[first:] + _LIMITS[:first]:
        problem = CheapestDefence(view, limit)
        best = problem.solve()
        if -best in _FAIR_COSTS and best > _by_hiring_alone(problem) and problem.is_sensible():
            return problem
    return None


def _by_hiring_alone(problem: CheapestDefence) -> int:
    """The best result of hiring as the table proposes, with no Berserker or Fenrir."""
    world = problem.start
    while not isinstance(world.decision, Defend):
        world = after(world, PASS)
    results = [FAILED]
    for move in world.decision.moves(world):
        if move != FENRIR and not move.endswith(BY_HAND):
            later = after(world, move)
            while (result := problem.result(later)) is None:
                later = after(later, PASS)
            results.append(result)
    return max(results)
