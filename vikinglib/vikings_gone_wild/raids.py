"""Attacks between players: who may be attacked, and what it earns each side."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from vikinglib.engine.context import Context, who
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step, clockwise
from vikinglib.engine.text import counted
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.combat import (
    Assault,
    OfferDefense,
    breach,
    defense,
    fighters,
    flying_strength,
    strength,
    target_name,
    without_tokens,
)
from vikinglib.vikings_gone_wild.effects import effects
from vikinglib.vikings_gone_wild.module import Module, Target, award
from vikinglib.vikings_gone_wild.resources import loot
from vikinglib.vikings_gone_wild.scoring import attack_points
from vikinglib.vikings_gone_wild.state import Building, Names, State, seat_word
from vikinglib.vikings_gone_wild.vocabulary import RESOURCE_NAMES

VICTIM = "victim"
"""A counter: the seat attacked in this turn."""
RAIDED = "raided"
"""A deed: an earlier turn of this round attacked this player."""


def _closed(building: Building, seat: int) -> Rule | None:
    if building.is_new:
        return rules.CONSTRUCTION
    if building.is_damaged:
        return rules.DAMAGED
    return None if building.attacked_by in (None, seat) else rules.LEFTOVERS


class Raids(Module):
    def opponents(self, state: State, seat: int) -> Sequence[int]:
        others = clockwise(seat, len(state.clans))[1:]
        return others[::2] if state.variant.recipe.has_teams else others

    def protection(self, state: State, seat: int, other: int) -> Rule | None:
        """Why `seat` may not attack that player at all."""
        if state.variant.recipe.has_teams and other in state.side(seat):
            return rules.TEAMMATE
        if VICTIM in state.counters:
            return None if state.counters[VICTIM] == other else rules.ONE_VICTIM
        if RAIDED in state.clans[other].deeds:
            rivals = (state.clans[rival] for rival in self.opponents(state, seat))
            fresh = (clan for clan in rivals if RAIDED not in clan.deeds)
            if any(not building.is_new for clan in fresh for building in clan.village):
                return rules.PROTECTED
        return None

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        found: dict[str, Target] = {}
        for site, (other, place) in state.sites(clockwise(seat, len(state.clans))[1:]).items():
            found |= self._at(state, seat, site, other, place)
        return found

    def target(self, state: State, seat: int, name: str) -> Target | None:
        site = name.removesuffix(" wall")
        word, _, address = site.partition(" ")
        for other, clan in enumerate(state.clans):
            if seat_word(other) == word and address in (addresses := clan.addresses()):
                return self._at(state, seat, site, other, addresses.index(address)).get(name)
        return None

    def _at(self, state: State, seat: int, site: str, other: int, place: int) -> dict[str, Target]:
        """A building, and any wall around it."""
        building = state.clans[other].village[place]
        obstacle = self.protection(state, seat, other) or _closed(building, seat)
        card, walls = state.cards[building.card], building.walls
        total = defense(state.cards, building)
        found = {site: Target(self, card, total, obstacle, other, place, is_walled=walls > 0)}
        if walls:
            found[f"{site} wall"] = Target(self, card, walls, obstacle, other, place, is_wall=True)
        return found

    def beatable(self, state: State, seat: int, army: Names, might: int) -> list[str]:
        cards, found = state.variant.cards, []
        flying = None  # worked out at the first wall
        for other in self.opponents(state, seat):
            if self.protection(state, seat, other):
                continue
            clan = state.clans[other]
            for place, building in enumerate(clan.village):
                if building.walls and flying is None:
                    flying = flying_strength(state, seat)
                reaching = flying if building.walls else might
                can_damage = reaching and reaching >= defense(cards, building)
                can_break = building.walls and might + breach(cards, army) >= building.walls
                if (can_damage or can_break) and not _closed(building, seat):
                    site = f"{seat_word(other)} {clan.addresses()[place]}"
                    found += [site] * bool(can_damage) + [f"{site} wall"] * bool(can_break)
        return found

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        assert target.owner is not None
        state.counters[VICTIM] = target.owner
        village = state.clans[target.owner].village
        if target.is_wall:
            village[target.place] = village[target.place]._replace(walls=0)
            state.clans[seat].note("break-walls")
            state.report(f"{who(seat)} broke {target_name(target)}.", context)
            return
        village[target.place] = village[target.place]._replace(attacked_by=seat)
        assault = Assault(sent, strength(state.cards, sent), target.owner, target.place)
        state.push(OfferDefense(assault), SettleRaid(seat, assault))

    def end_turn(self, state: State, seat: int, context: Context) -> None:
        if VICTIM not in state.counters:
            return
        victim = state.counters.pop(VICTIM)
        clan = state.clans[victim]
        clan.note(RAIDED)
        if damaged := state.clans[seat].deeds.get("damage", 0):
            why = f"damaging {counted(damaged, 'building')}"
            award(state, seat, attack_points(damaged), why, context)
        else:
            clan.village[0] = clan.village[0]._replace(is_damaged=True)
            award(state, victim, 1, "a total defense, with every attack held off", context)


@dataclass(frozen=True)
class SettleRaid(Step[State]):
    seat: int
    assault: Assault

    def run(self, state: State, context: Context) -> None:
        self.judge(state, context)
        village, place = state.clans[self.assault.owner].village, self.assault.place
        if village[place].guards:
            village[place] = without_tokens(village[place])

    def judge(self, state: State, context: Context) -> None:
        seat, assault = self.seat, self.assault
        building = assault.building(state)
        card = state.cards[building.card]
        name, score = f"{who(assault.owner)}'s {card}", assault.score(state)
        if assault.is_repelled(state):
            state.report(f"{name} held off {who(seat)}, {score}.", context)
            units = fighters(state.cards, assault.cards)
            award(state, assault.owner, units, f"repelling {counted(units, 'attacker')}", context)
            return
        assault.damage(state)
        state.clans[seat].note("damage")
        if card.kind == "hall":
            state.clans[seat].note("damage-halls")
        state.report(f"{who(seat)} damaged {name}, {score}.", context)
        taken = min(dict(card.reward).get("plunder", 0), building.stock)
        if taken and card.resource is not None:
            state.clans[assault.owner].restock(assault.place, -taken)
            loot(state, seat, card.resource, taken)
            state.report(f"{who(seat)} looted {taken} {RESOURCE_NAMES[card.resource]}.", context)
        state.push(*effects(seat, card.reward, card.id))
