"""How a bot shares its units out among the targets, and when it defends."""

import math
import random
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from vikinglib.engine.piles import without
from vikinglib.vikings_gone_wild.bots.valuation import Valuation
from vikinglib.vikings_gone_wild.cards import Card
from vikinglib.vikings_gone_wild.combat import (
    Defend,
    Muster,
    arsenal,
    fighters,
    guard_value,
    is_sneaky,
    strength,
    strength_against,
)
from vikinglib.vikings_gone_wild.expansions import ragnarok
from vikinglib.vikings_gone_wild.module import Target, targets
from vikinglib.vikings_gone_wild.state import Names, State

# These bound the search, whatever the pack: at most 3 ** 7 splits for each of 14 targets.
_MOST_CARDS = 7
_MOST_TARGETS = 14
_HANDS_IMAGINED = 40
# A defense card stops one attack at most, so it is less of a threat to each of several.
_CAUTION = 0.6


class Plan(NamedTuple):
    value: float
    attacks: tuple[tuple[str, Names], ...] = ()


class Aim(NamedTuple):
    name: str
    target: Target
    wall: Target | None


def _prize(valuation: Valuation, target: Target) -> float:
    card, state = target.card, valuation.state
    if target.is_wall:
        return 0.1 * target.defense + valuation.wishes.get("break-walls", 0)
    if target.owner is not None:
        halls = valuation.wishes.get("damage-halls", 0) * (card.kind == "hall")
        return 2 + valuation.terms(card.reward) + valuation.wishes.get("damage", 0) + halls
    if card.kind == "egg":
        return 1.5
    if card.kind == "boss":
        return 6
    if card.kind in ("army", "fort"):
        threat = card.fail * (len(state.clans) if card.kind == "army" else 1)
        is_due = target.place in ragnarok.sounding(state)
        return 0.6 + threat * (1 if is_due else 0.45 if valuation.farsighted else 1)
    return valuation.terms(card.reward) + (card.kind == "undead")


def _side_gain(valuation: Valuation, card: Card) -> float:
    """What an artifact or an elemental effect brings besides strength, less what it costs."""
    if card.kind != "boost":
        return 0.0
    wishes = valuation.wishes.get("flip", 0) + valuation.wishes.get("use-artifacts", 0) * (
        not card.element
    )
    return valuation.terms(card.gains) + wishes - valuation.resource * sum(card.cost)


def _risk(state: State, owner: int) -> Callable[[int], float]:
    """The chance that this player holds more defense than a margin, from what anyone may know."""
    clan, rng = state.clans[owner], random.Random(0)
    unseen = sorted(state.cards[card].defense for card in clan.hand + clan.deck)
    tokens = sum(state.cards[token].defense for token in clan.tokens)
    if not (tokens or any(unseen)):
        return lambda margin: 0.0
    totals = [tokens + sum(rng.sample(unseen, len(clan.hand))) for _ in range(_HANDS_IMAGINED)]
    return cache(lambda margin: _CAUTION * sum(t > margin for t in totals) / len(totals))


def _best_split(
    valuation: Valuation, army: Names, aims: Sequence[Aim], begun: Muster | None
) -> Plan:
    """An attack that is `begun` is on the first aim, and is kept with the cards picked so far."""
    state, cards = valuation.state, valuation.state.cards
    owners = {aim.target.owner for aim in aims if aim.target.owner is not None}
    risks = {owner: _risk(state, owner) for owner in owners if valuation.farsighted}
    prizes = [_prize(valuation, aim.target) for aim in aims]
    side_gains = {card: _side_gain(valuation, cards[card]) for card in army}

    @cache
    def squads(left: Names) -> list[tuple[Names, int, Names]]:
        found = []
        for size in range(1, len(left) + 1):
            for squad in sorted(set(combinations(left, size))):
                rest = left
                for card in squad:
                    rest = without(rest, card)
                if all(
                    cards[c].source in squad
                    for c in squad
                    if cards[c].elements and cards[c].element
                ):
                    found.append((squad, strength(cards, squad), rest))
        return found

    @cache
    def best(index: int, left: Names, is_breached: bool = False) -> Plan:
        if index == len(aims) or not left:
            return Plan(0.0)
        name, target, wall = aims[index]
        bound = begun.aim if begun and not (index or is_breached) else ""
        plan = Plan(-math.inf) if bound else best(index + 1, left)
        for squad, total, rest in squads(left):
            if bound and not Counter(state.muster) <= Counter(squad):
                continue
            if wall and not is_breached:
                if bound != name and strength_against(cards, squad, wall) >= wall.defense:
                    later = best(index, rest, True)
                    value = later.value + _prize(valuation, wall)
                    is_followed = later.attacks and later.attacks[0][0] == name
                    if (is_followed or bound) and value > plan.value:
                        plan = Plan(value, ((f"{name} wall", squad), *later.attacks))
                total = strength_against(cards, squad, target)
            if total >= max(1, target.defense) and bound in ("", name):
                value = prizes[index] - 0.01 * total + sum(map(side_gains.__getitem__, squad))
                if target.owner in risks and not is_sneaky(cards, squad):
                    risk = risks[target.owner](total - target.defense)
                    value -= risk * (prizes[index] + fighters(cards, squad))
                later = best(index + 1, rest)
                if value + later.value > plan.value:
                    plan = Plan(value + later.value, ((name, squad), *later.attacks))
        return plan

    return best(0, army)


def plan_attacks(valuation: Valuation, begun: Muster | None = None) -> Plan:
    """The best use of the hand against one victim and any monsters, starting with `begun`."""
    state, seat = valuation.state, valuation.seat
    cards = state.cards
    army = sorted(arsenal(state, seat), key=lambda card: -cards[card].strength)
    might, every = strength(cards, army), targets(state, seat)
    aims = [
        Aim(name, target, every.get(f"{name} wall"))
        for name, target in every.items()
        if not (target.obstacle or target.is_wall) and target.defense <= might
        for _ in range(max(1, target.card.lives - state.counters.get(ragnarok.WOUNDS, 0)))
    ]
    aims.sort(key=lambda aim: aim.target.defense)
    victims = list(dict.fromkeys([None, *(aim.target.owner for aim in aims)]))
    plans = [Plan(0.0)]
    if begun:
        name = begun.aim.removesuffix(" wall")
        first = Aim(name, every[name], every.get(f"{name} wall"))
        if first in aims:
            aims.remove(first)
        aims.insert(0, first)
        victims, plans = victims if first.target.owner is None else [first.target.owner], []
    for victim in victims:
        chosen = [aim for aim in aims if aim.target.owner in (None, victim)][:_MOST_TARGETS]
        plan = _best_split(valuation, tuple(sorted(army[:_MOST_CARDS])), chosen, begun)
        # The first building of a turn earns 1 VP, not 2.
        is_first = victim is not None and "damage" not in valuation.clan.deeds
        plans.append(plan._replace(value=plan.value - is_first))
    return max(plans, key=lambda plan: plan.value)


def choose_guard(state: State, decision: Defend) -> str | None:
    """The card to defend with next: the least that will do, and none in a lost cause."""
    cards, assault = state.cards, decision.assault
    needed = assault.strength + 1 - assault.defense(state)
    held = sorted((guard_value(cards, c, assault.cards), c) for c in decision.guards(state))
    if needed <= 0:  # it holds: take an effect, but keep the last card for the next attack
        return next((card for _, card in held if cards[card].gains and held[1:]), None)
    spells = [guard for guard in held if cards[guard[1]].kind == "spell"]
    if decoys := spells[: assault.cancels_left(state)]:
        held = [guard for guard in held if guard not in spells]
        plain = sum(value for value, _ in held)
        if plain < needed:
            is_enough = plain + sum(value for value, _ in spells[len(decoys) :]) >= needed
            return decoys[0][1] if is_enough else None
    if sum(value for value, _ in held) < needed:
        return next((card for _, card in held if cards[card].gains), None)
    return next((card for value, card in held if value >= needed), held[-1][1])
