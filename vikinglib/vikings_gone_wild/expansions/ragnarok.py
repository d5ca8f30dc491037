"""Ragnarok: one to four players together against an undead army and its boss."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild import rules, scoring
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.combat import Assault, OfferDefense
from vikinglib.vikings_gone_wild.goals import meets
from vikinglib.vikings_gone_wild.module import Action, Module, Phase, Target
from vikinglib.vikings_gone_wild.scoring import HANDICAPS, RAGNAROK
from vikinglib.vikings_gone_wild.state import Building, Names, State, shuffled_layer

ARMY, FALLEN, OBJECTIVES, MET = "army", "fallen", "objectives", "objectives-met"
TEAM, LOST, DOOM, PUSH_BACK, WOUNDS = "team", "lost", "doom", "push-back", "wounds"
TRACK = 5
HORNS = {4: 2, 3: 5}
"""The doom from which each place on the track is resolved. Places count from 0."""
_TEAM_VP = (28, 24, 20, 20)
_ARMY_SIZE = (18, 21, 24, 28)
_HANDICAP_STEP = 3


def handicap(state: State, name: str) -> int:
    """The scenario has its own army, objectives and VP, so it takes no handicaps."""
    return 0 if state.variant.options["scenario"] else int(state.variant.options[name] or 0)


def sounding(state: State) -> list[int]:
    return [place for place, doom in HORNS.items() if state.counters[DOOM] >= doom]


def is_boss_dead(state: State) -> bool:
    return any(state.cards[card].kind == "boss" for card in state.rows[FALLEN])


def _discard(state: State, place: int) -> None:
    row = state.rows[ARMY]
    state.add_to(FALLEN, row[place])
    state.rows[ARMY] = (*row[:place], "", *row[place + 1 :])


def _regroup(state: State) -> None:
    """The Push Back counter is the place that it blocks, or the track's length once it is gone."""
    room = state.counters[PUSH_BACK]
    cards = tuple(filter(None, state.rows[ARMY]))
    cards = state.turn_up(ARMY, room - len(cards))[::-1] + cards
    state.rows[ARMY] = ("",) * (room - len(cards)) + cards + ("",) * (TRACK - room)


def _lose_game(state: State, context: Context) -> None:
    team, doom = max(0, state.counters[TEAM]), state.counters[DOOM]
    state.report(
        f"Ragnarok came: doom, at {doom}, caught up with the team's {team} VP. The game is lost.",
        context,
    )
    state.finish(())


def _lose_vp(state: State, card: Card, cause: str, context: Context) -> None:
    state.counters[TEAM] -= card.fail
    state.counters[LOST] += card.fail
    state.report(f"{cause}: the team lost {card.fail} VP.", context)
    if state.counters[TEAM] < state.counters[DOOM]:
        _lose_game(state, context)


@dataclass(frozen=True)
class Encounter(Step[State]):
    place: int

    def run(self, state: State, context: Context) -> None:
        if self.place not in sounding(state) or not (name := state.rows[ARMY][self.place]):
            return
        card = state.cards[name]
        if card.kind in ("army", "boss"):
            state.push(*(Onslaught(name, seat) for seat in state.turn_order), Withdraw(self.place))
        else:
            _discard(state, self.place)
            _lose_vp(state, card, f"{card} was still on the track when its horn sounded", context)


@dataclass(frozen=True)
class Onslaught(Step[State]):
    card: str
    seat: int

    def seen_defense(self, state: State, building: Building) -> int:
        """What the attacker picks its target by: defense cards are left out."""
        return state.cards[building.card].defense

    def run(self, state: State, context: Context) -> None:
        card = state.cards[self.card]
        beatable = {
            place: total
            for place, building in enumerate(state.clans[self.seat].village)
            if not (building.is_new or building.is_damaged)
            and (total := self.seen_defense(state, building)) <= card.strength
        }
        if not beatable:
            _lose_vp(state, card, f"{who(self.seat)} had no building to meet {card}", context)
            return
        assault = Assault(
            (card.id,), card.strength, self.seat, max(beatable, key=beatable.__getitem__)
        )
        state.push(OfferDefense(assault), SettleOnslaught(assault))


@dataclass(frozen=True)
class SettleOnslaught(Step[State]):
    assault: Assault

    def run(self, state: State, context: Context) -> None:
        assault = self.assault
        card, score = state.cards[assault.cards[0]], assault.score(state)
        name = f"{who(assault.owner)}'s {state.cards[assault.building(state).card]}"
        if assault.is_repelled(state):
            state.report(f"{name} held off {card}, {score}.", context)
        else:
            assault.damage(state)
            _lose_vp(state, card, f"{card} damaged {name}, {score}", context)


@dataclass(frozen=True)
class Withdraw(Step[State]):
    place: int

    def run(self, state: State, context: Context) -> None:
        if state.cards[state.rows[ARMY][self.place]].kind != "boss":
            _discard(state, self.place)


@dataclass(frozen=True)
class March(Step[State]):
    def run(self, state: State, context: Context) -> None:
        counters = state.counters
        counters[PUSH_BACK] = min(counters[PUSH_BACK] + 1, TRACK)
        _regroup(state)
        counters[DOOM] += 1
        horns = [place + 1 for place, doom in HORNS.items() if doom == counters[DOOM]]
        horn = f": from the next round a horn sounds over space {horns[0]}" if horns else ""
        state.report(f"Doom rose to {counters[DOOM]}{horn}.", context)
        if counters[DOOM] >= counters[TEAM]:
            _lose_game(state, context)


class MeetChallenge(Action):
    verb, rule = "complete", rules.CHALLENGE

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return [card for card in state.rows[ARMY] if card and state.cards[card].kind == "challenge"]

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        return None if meets(state, seat, state.cards[subject]) else self.rule

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        _discard(state, state.rows[ARMY].index(subject))
        state.report(f"{who(seat)} completed the challenge “{state.cards[subject]}”.", context)

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Complete “{state.cards[subject]}”"


class Ragnarok(Module):
    actions = (MeetChallenge(),)
    phase = Phase.PLAYERS

    def set_up(self, state: State, context: Context) -> None:
        variant, seats = state.variant, len(state.clans) - 1
        size = _ARMY_SIZE[seats] + _HANDICAP_STEP * handicap(state, "extra_army")
        state.decks[ARMY] = (
            shuffled_layer(variant.group("Army", "Army fort", "Challenge"), context, size),
            shuffled_layer(variant.group("Boss"), context, 1),
        )
        team = _TEAM_VP[seats] - _HANDICAP_STEP * handicap(state, "lower_start")
        state.counters |= {TEAM: team, LOST: 0, DOOM: 0, PUSH_BACK: 3, WOUNDS: 0}
        state.decks[OBJECTIVES] = (shuffled_layer(variant.group("Objective"), context),)
        objectives = state.turn_up(OBJECTIVES, 2 + handicap(state, "extra_objective"))
        state.rows |= {ARMY: (), FALLEN: (), OBJECTIVES: objectives, MET: ()}
        _regroup(state)

    def shorten(self, state: State, context: Context) -> None:
        state.add_to(FALLEN, *state.turn_up(ARMY, state.left_in(ARMY) - 2))
        state.rows[MET], state.rows[OBJECTIVES] = state.rows[OBJECTIVES], ()
        team = 10 + 3 * len(state.clans)
        lost = max(1, state.counters[TEAM] - team)
        state.counters |= {TEAM: team, LOST: lost, DOOM: 5, PUSH_BACK: TRACK}
        _regroup(state)
        context.say("The objectives are met and both horns sound. Destroy the boss.")

    def steps(self, state: State) -> Sequence[Step[State]]:
        return [*map(Encounter, HORNS), March()]

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        found = {}
        for place, name in enumerate(state.rows[ARMY]):
            if name:
                card = state.cards[name]
                obstacle = None if card.defense else rules.UNTOUCHABLE
                found[f"army {place + 1}"] = Target(self, card, card.defense, obstacle, place=place)
        # Listed so that an attack on a partner is refused with its rule.
        partners = (other for other in range(len(state.clans)) if other != seat)
        for site, (other, place) in state.sites(partners).items():
            card = state.cards[state.clans[other].village[place].card]
            found[site] = Target(self, card, card.defense, rules.NO_VP, other)
        return found

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        card = target.card
        if card.kind == "boss":
            state.counters[WOUNDS] += 1
            if left := card.lives - state.counters[WOUNDS]:
                lives = counted(left, "life", "lives")
                state.report(f"{who(seat)} wounded {card}: {lives} left.", context)
                return
        _discard(state, target.place)
        state.report(f"{who(seat)} destroyed {card}.", context)

    def review(self, state: State, context: Context) -> None:
        for name in state.rows[OBJECTIVES]:
            card = state.cards[name]
            if any(meets(state, seat, card) for seat in state.turn_order):
                state.rows[OBJECTIVES] = without(state.rows[OBJECTIVES], name)
                state.add_to(MET, name)
                state.report(f"The objective “{card}” was met.", context)
        if not state.rows[OBJECTIVES] and is_boss_dead(state):
            taken = sum(handicap(state, name) for name in HANDICAPS)
            glory = scoring.glory(True, not state.counters[LOST], taken)
            state.report(
                "The boss is destroyed and the objectives are met: "
                f"the team won with {glory} glory, and the rank of {scoring.rank(glory)}.",
                context,
            )
            state.finish(range(len(state.clans)))

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        outcome = {"won": bool(state.winners), "flawless": not state.counters[LOST]}
        handicaps = {name: handicap(state, name) for name in HANDICAPS}
        return {"mode": RAGNAROK, RAGNAROK: outcome | handicaps}
