"""Puzzles on sharing a hand among targets. Every way to share it is tried."""

from collections.abc import Iterator
from typing import NamedTuple

from vikinglib.coach.problems import Line
from vikinglib.engine.context import who
from vikinglib.engine.piles import without
from vikinglib.engine.text import listed
from vikinglib.engine.view import View
from vikinglib.vikings_gone_wild.coach.puzzles.solver import (
    Plan,
    Step,
    TurnProblem,
    open_turn,
    splits,
    strikes,
    turned_up,
)
from vikinglib.vikings_gone_wild.combat import arsenal, card_list, strength_against
from vikinglib.vikings_gone_wild.module import Target, target_named, targets
from vikinglib.vikings_gone_wild.raids import VICTIM
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.views import Facts

_FEWEST_CARDS, _MOST_CARDS = 3, 6
_ORDINALS = {"2": "second", "3": "third"}
_LEAST_VP = 3
_MOST_RIGHT = 0.4
"""A position is dull if more of its first attacks with no card to spare are right."""


class Aim(NamedTuple):
    name: str
    target: Target
    wall: Target | None


def _reward(target: Target) -> int:
    """The VP for beating it, besides attack points."""
    return dict(target.card.reward).get("vp", 0) + (target.card.kind == "undead")


class BestAttack(TurnProblem):
    def __init__(self, start: State) -> None:
        super().__init__(start)
        self.task = (
            f"You are {who(self.seat)}. Attack to earn the most VP in this turn. "
            "Nobody will defend. Missions do not count, nor do cards that turn up later."
        )
        has_undead = any(aim.target.owner is None for aim in self.aims(start, ()))
        self.focus = "hand rivals" + " path" * has_undead
        self._shares: dict[object, Plan] = {}
        self._squads: dict[object, list[tuple[Names, Names]]] = {}

    def _scored(self, line: Line) -> tuple[int, int]:
        """The buildings damaged, and the other VP. Every strike succeeds, as nobody defends."""
        damaged = rewards = 0
        for number, aim in strikes(line):
            if aim.startswith("path "):
                rewards += int(aim.split()[1]) > turned_up(line[:number])
            elif aim != "draco" and not aim.endswith(" wall"):
                damaged += 1
                rewards += _reward(target_named(self.start, self.seat, aim))
        return damaged, rewards

    def _earned(self, line: Line) -> int:
        damaged, rewards = self._scored(line)
        return attack_points(damaged) + rewards

    def aims(self, state: State, line: Line) -> list[Aim]:
        every, unknown = targets(state, self.seat), turned_up(line)
        return [
            Aim(name, it, every.get(f"{name} wall"))
            for name, it in every.items()
            if not (it.obstacle or it.is_wall)
            and (it.owner is not None or (it.card.kind == "undead" and it.place >= unknown))
        ]

    def squads(self, army: Names, target: Target) -> list[tuple[Names, Names]]:
        """The parts of an army that beat a target with no card to spare, each with the rest."""
        key = army, target.defense, target.is_wall, target.is_walled
        if key not in self._squads:

            def beats(squad: Names) -> bool:
                return strength_against(self.start.cards, squad, target) >= max(1, target.defense)

            self._squads[key] = [
                (squad, rest)
                for squad, rest in splits(army)
                if beats(squad) and not any(beats(without(squad, card)) for card in squad)
            ]
        return self._squads[key]

    def ways(self, army: Names, aim: Aim) -> Iterator[tuple[tuple[Step, ...], Names]]:
        """Each way to beat one target with no card to spare, and the cards that it leaves."""
        for squad, rest in self.squads(army, aim.target):
            yield (Step(f"attack {aim.name}", squad),), rest
        for breakers, others in self.squads(army, aim.wall) if aim.wall else ():
            breach = Step(f"attack {aim.name} wall", breakers)
            for squad, rest in self.squads(others, aim.target._replace(is_walled=False)):
                yield (breach, Step(f"attack {aim.name}", squad)), rest

    def _share(self, army: Names, aims: tuple[Aim, ...], is_first: bool) -> Plan:
        if not (army and aims):
            return Plan(0)
        key = army, is_first, *[(aim.name, aim.wall and aim.wall.defense) for aim in aims]
        if key not in self._shares:
            aim, is_building = aims[0], aims[0].target.owner is not None
            gain = _reward(aim.target) + is_building * (2 - is_first)
            plans = [self._share(army, aims[1:], is_first)]
            for steps, rest in self.ways(army, aim):
                later = self._share(rest, aims[1:], is_first and not is_building)
                plans.append(Plan(gain + later.worth, steps + later.steps))
            self._shares[key] = max(plans, key=lambda plan: (plan.worth, -len(plan.steps)))
        return self._shares[key]

    def plan(self, state: State, line: Line) -> Plan:
        army, aims = tuple(sorted(arsenal(state, self.seat))), self.aims(state, line)
        is_first = not self._scored(line)[0]
        plans = (
            self._share(army, tuple(a for a in aims if a.target.owner in (None, victim)), is_first)
            for victim in range(len(state.clans))
        )
        best = max(plans, key=lambda plan: (plan.worth, -len(plan.steps)))
        return Plan(self._earned(line) + best.worth, best.steps)

    def result(self, state: State, line: Line) -> int:
        return self._earned(line)

    def explain(self, state: State, line: Line) -> str:
        damaged, rewards = self._scored(line)
        parts = [f"{attack_points(damaged)} in attack points"] * bool(damaged)
        parts += [f"{rewards} from rewards and undead"] * bool(rewards)
        result = f"That earns {self._earned(line)} VP" + f": {listed(parts)}" * (len(parts) > 1)
        best = self.plan(self.start, ())
        if self._earned(line) == best.worth:
            return f"{result}. No other way to share your cards earns more."
        aims = [step.move.removeprefix("attack ") for step in best.steps]
        owners = (target_named(self.start, self.seat, aim).owner for aim in aims)
        victim = next((f" by raiding {who(seat)}" for seat in owners if seat is not None), "")
        told = (self._told(aim, it.squad, aims) for aim, it in zip(aims, best.steps, strict=True))
        return f"{result}. You could earn {best.worth}{victim}: {'; '.join(told)}."

    def _told(self, aim: str, squad: Names, aims: list[str]) -> str:
        target = target_named(self.start, self.seat, aim)
        _, _, *number = aim.removesuffix(" wall").split()
        name = " ".join(["the", *(_ORDINALS[n] for n in number), target.card.name])
        name = f"the wall of {name}" if target.is_wall else name
        flying = ", over its wall" * (target.is_walled and f"{aim} wall" not in aims)
        return f"{card_list(self.start.cards, squad)} against {name}{flying}"

    def greedy(self) -> int:
        """The VP for taking the biggest prize each time, with the fewest cards."""
        army, aims = tuple(sorted(arsenal(self.start, self.seat))), self.aims(self.start, ())
        aims.sort(key=lambda it: (it.target.owner is None, -_reward(it.target), it.target.defense))
        victim, damaged, rewards = None, 0, 0
        for aim in aims:
            owner = aim.target.owner
            if (owner is None or victim in (None, owner)) and (
                way := next(self.ways(army, aim), None)
            ):
                army, victim = way[1], victim if owner is None else owner
                damaged, rewards = damaged + (owner is not None), rewards + _reward(aim.target)
        return attack_points(damaged) + rewards

    def share_right(self) -> float:
        """Of first attacks with no card to spare, the share that keeps the best result open."""
        army, aims = tuple(sorted(arsenal(self.start, self.seat))), self.aims(self.start, ())
        best, verdicts = self.plan(self.start, ()).worth, []
        for aim in aims:
            owner, others = aim.target.owner, [it for it in aims if it is not aim]
            for _, rest in self.ways(army, aim):
                later = max(
                    self._share(
                        rest, tuple(a for a in others if a.target.owner in (None, v)), owner is None
                    ).worth
                    for v in (range(len(self.start.clans)) if owner is None else [owner])
                )
                verdicts.append(_reward(aim.target) + (owner is not None) + later == best)
        return sum(verdicts) / len(verdicts)


def pose_attack(view: View[Facts]) -> BestAttack | None:
    if VICTIM in view.facts.counters or not (state := open_turn(view)):
        return None
    if not _FEWEST_CARDS <= len(arsenal(state, state.decision.seat)) <= _MOST_CARDS:
        return None
    problem = BestAttack(state)
    best = problem.plan(state, ()).worth
    is_keen = best >= _LEAST_VP and problem.greedy() < best and problem.share_right() <= _MOST_RIGHT
    return problem if is_keen else None


def pose_siege(view: View[Facts]) -> BestAttack | None:
    """The best plan must get past a wall."""
    is_walled = any(building.walls for clan in view.facts.clans for building in clan.village)
    if not is_walled or not (problem := pose_attack(view)):
        return None
    state = problem.start
    aims = (step.move.removeprefix("attack ") for step in problem.plan(state, ()).steps)
    return problem if any(target_named(state, problem.seat, a).is_walled for a in aims) else None
