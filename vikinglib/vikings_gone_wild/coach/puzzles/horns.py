"""Ragnarok puzzles: what to destroy and what to defend against, before the horns sound."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from vikinglib.coach.problems import Line, Worth
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.coach.puzzles.solver import (
    Plan,
    Step,
    TurnProblem,
    open_turn,
    splits,
)
from vikinglib.vikings_gone_wild.combat import arsenal, card_list, strength
from vikinglib.vikings_gone_wild.expansions.ragnarok import ARMY, DOOM, HORNS, LOST, TEAM, sounding
from vikinglib.vikings_gone_wild.resources import can_pay, means
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.views import Facts
from vikinglib.vikings_gone_wild.village import DRACO, next_hall


class Threat(NamedTuple):
    strength: int
    """0 for a building, which cannot be defended against."""
    fail: int


@lru_cache(maxsize=1024)
def least_loss(
    threats: tuple[Threat, ...], village: tuple[tuple[int, int], ...], guards: tuple[int, ...]
) -> int:
    """The VP lost to these threats in turn, given the sorted defenses of buildings and cards.

    A building is its own defense, and that of the cards on it.
    """
    if not threats:
        return 0
    (might, fail), later = threats[0], threats[1:]
    beatable = [building for building in village if building[0] <= might]
    if not (might and beatable):
        return fail + least_loss(later, village, guards)
    others, (own, laid) = list(village), beatable[-1]
    others.remove(beatable[-1])
    losses = [fail + least_loss(later, tuple(others), guards)]
    for used, rest in splits(guards):
        if own + laid + sum(used) > might:
            losses.append(
                least_loss(later, tuple(sorted([*others, (own, laid + sum(used))])), rest)
            )
    return min(losses)


class HornsSound(TurnProblem):
    focus = "army hand village"
    task = "Both horns sound in this round. Play your turn and defend so as to lose the fewest VP."

    def _lost(self, state: State) -> int:
        return state.counters[LOST] - self.start.counters[LOST]

    def result(self, state: State, line: Line) -> int:
        return -self._lost(state)

    def is_closed(self, state: State, line: Line) -> bool:
        return not state.stack or state.counters[DOOM] > self.start.counters[DOOM]

    def outcome(self, state: State, line: Line) -> Worth | None:
        """The horns are always heard out."""
        return self.result(state, line) if self.is_closed(state, line) else None

    def _raids(
        self, state: State, army: Names, places: list[int]
    ) -> Iterator[tuple[tuple[Step, ...], Names, tuple[Threat, ...]]]:
        """Each way to attack the cards at these places, with the units and threats left."""
        if not places:
            yield (), army, ()
            return
        card = state.cards[state.rows[ARMY][places[0]]]
        for steps, left, threats in self._raids(state, army, places[1:]):
            yield steps, left, (Threat(card.strength, card.fail), *threats)
            for squad, rest in splits(left) if card.defense else ():
                if strength(state.cards, squad) >= card.defense:
                    yield (*steps, Step(f"attack army {places[0] + 1}", squad)), rest, threats

    def _villages(
        self, state: State, spare: Names
    ) -> Iterator[tuple[tuple[Step, ...], tuple[int, ...]]]:
        """Returning a building or raising the town hall changes what an attacker picks."""
        clan, actions = state.clans[self.seat], state.variant.actions
        open_ = {n: state.cards[b.card].defense for n, b in enumerate(clan.village) if not b.is_new}
        returns: dict[int, tuple[Step, ...]] = {-1: ()}
        for address in actions["demolish"].allowed(state, self.seat, (0, 0)):
            returns[clan.addresses().index(address)] = (Step(f"demolish {address}"),)
        upgrade = self._upgrade(state, spare)
        for gone, steps in returns.items():
            yield steps, tuple(sorted(d for n, d in open_.items() if n != gone))
            if upgrade:
                yield (
                    upgrade + steps,
                    tuple(sorted(d for n, d in open_.items() if n not in (0, gone))),
                )

    def _upgrade(self, state: State, spare: Names) -> tuple[Step, ...]:
        """The moves that raise the town hall, with Draco's help if need be."""
        if state.variant.actions["upgrade"].obstacle(state, self.seat, ""):
            return ()
        (beer, gold), price = means(state, self.seat), next_hall(state, self.seat).cost
        if can_pay(price, (beer, gold)):
            return (Step("upgrade"),)
        has_draco = spare and DRACO not in state.clans[self.seat].deeds
        if has_draco and (can_pay(price, (beer + 1, gold)) or can_pay(price, (beer, gold + 1))):
            return Step(f"attack {DRACO}", spare[:1]), Step("upgrade")
        return ()

    def plans(self, state: State) -> Iterator[Plan]:
        places = [place for place in sounding(state) if state.rows[ARMY][place]]
        hand = (state.cards[card] for card in state.clans[self.seat].hand)
        guards = tuple(sorted(card.defense for card in hand if card.defense))
        villages: dict[Names, list[tuple[tuple[Step, ...], tuple[int, ...]]]] = {}
        army = tuple(sorted(arsenal(state, self.seat)))
        for attacks, spare, threats in self._raids(state, army, places):
            if spare[:1] not in villages:
                villages[spare[:1]] = list(self._villages(state, spare))
            for steps, village in villages[spare[:1]]:
                bare = tuple((own, 0) for own in village)
                yield Plan(-least_loss(threats, bare, guards), attacks + steps)

    def plan(self, state: State, line: Line) -> Plan:
        return max(self.plans(state), key=_preference)

    def explain(self, state: State, line: Line) -> str:
        best, cards, row = self.plan(self.start, ()), self.start.cards, self.start.rows[ARMY]
        result = f"The team lost {self._lost(state) or 'no'} VP"
        if -self._lost(state) == best.worth:
            unchecked = sum(cards[row[place]].fail for place in HORNS)
            return f"{result}, of the {unchecked} at stake. No other play loses less."
        kills = (
            f"{cards[row[int(move[-1]) - 1]]} with {card_list(cards, squad)}"
            for move, squad in best.steps
        )
        told = [f"destroy {', and '.join(kills)}"]
        left = [row[place] for place in HORNS if f"attack army {place + 1}" not in dict(best.steps)]
        if sum(cards[card].fail for card in left) > -best.worth:
            told.append("then hold off the other with your defense cards")
        return f"{result}. You could lose {-best.worth or 'none'}: {'; '.join(told)}."


def _preference(plan: Plan) -> tuple[int, ...]:
    """Of equal plans, prefer one that only attacks, and then the shortest."""
    others = sum(not step.move.startswith("attack army") for step in plan.steps)
    return plan.worth, -others, -len(plan.steps), -sum(len(step.squad) for step in plan.steps)


def pose_horns(view: View[Facts]) -> HornsSound | None:
    """No boss is in sight and doom is far off, so the game goes on past this round."""
    counters, row = view.facts.counters, view.facts.rows[ARMY]
    if counters[DOOM] < max(HORNS.values()) or not all(row[place] for place in HORNS):
        return None
    if not (state := open_turn(view)):
        return None
    due = [state.cards[row[place]] for place in HORNS]
    is_plain = all(card.kind in ("army", "fort") for card in due)
    has_boss = any(state.cards[card].kind == "boss" for card in row if card)
    if has_boss or not is_plain or counters[TEAM] - counters[DOOM] <= 1 + sum(c.fail for c in due):
        return None
    problem = HornsSound(state)
    best, plans = problem.plan(state, ()), list(problem.plans(state))
    if not best.steps or not all(move.startswith("attack army") for move, _ in best.steps):
        return None
    # Most hands hold no useful defense, so in three rounds of four the puzzle waits for one.
    left = [p for p in HORNS if f"attack army {p + 1}" not in dict(best.steps)]
    if state.round % 4 and sum(state.cards[row[p]].fail for p in left) == -best.worth:
        return None
    # The choice must matter: some attack on a card under a horn has to be a mistake.
    worths: dict[Step, int] = {}
    for plan in plans:
        for step in plan.steps:
            if step.move.startswith("attack army"):
                worths[step] = max(plan.worth, worths.get(step, plan.worth))
    has_choice = len({step.move for step in worths}) > 1
    right = sum(worth == best.worth for worth in worths.values())
    return problem if has_choice and right <= len(worths) / 2 else None
