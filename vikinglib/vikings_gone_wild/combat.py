"""Declaring an attack, and defending a building."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Decision, Step
from vikinglib.engine.text import listed
from vikinglib.vikings_gone_wild import rules
from vikinglib.vikings_gone_wild.cards import Cards, Price
from vikinglib.vikings_gone_wild.effects import effects
from vikinglib.vikings_gone_wild.module import Action, Target, extras, target_named, targets, use
from vikinglib.vikings_gone_wild.resources import pay
from vikinglib.vikings_gone_wild.state import Building, Names, State

STRIKE, CANCEL = "strike", "cancel"
DEFENSE_TOKEN = "defense-token"


def fighters(cards: Cards, sent: Iterable[str]) -> int:
    """How many units and heroes there are among these cards."""
    return sum([cards[card].strength > 0 for card in sent])


def strength(cards: Cards, sent: Sequence[str]) -> int:
    units = total = rally = 0
    for name in sent:
        card = cards[name]
        units += card.strength > 0
        total += card.strength
        if card.effect:
            total += card.amount("boost")
            rally += card.amount("rally")
    return total + units * rally if units else 0


def _flyers(cards: Cards, sent: Sequence[str]) -> Names:
    """These cards, without the units that a wall stops."""
    if any(cards[card].amount("wings") for card in sent):
        return tuple(sent)
    return tuple(card for card in sent if not cards[card].strength or cards[card].amount("fly"))


def breach(cards: Cards, sent: Iterable[str]) -> int:
    """The strength that counts only against a wall."""
    return sum(cards[card].amount("breach") for card in sent)


def strength_against(cards: Cards, sent: Sequence[str], target: Target) -> int:
    if target.is_walled and len(_flyers(cards, sent)) < len(sent):
        return 0
    total = strength(cards, sent)
    if total and target.is_wall:
        total += breach(cards, sent)
    return total


def able(cards: Cards, army: Names, target: Target) -> Names:
    """The part of an army that can reach a target."""
    return _flyers(cards, army) if target.is_walled else army


def _sendable(state: State, cards: Iterable[str]) -> Names:
    return tuple(filter(state.variant.sendable.__contains__, cards))


def _own(state: State, seat: int) -> Names:
    return _sendable(state, (*state.clans[seat].hand, *state.clans[seat].tokens))


def arsenal(state: State, seat: int, flying: bool = False) -> Names:
    """All that could attack together. Of extras that shut each other out, it has the strongest."""
    cards, army = state.variant.cards, _own(state, seat)
    if not state.variant.modules_with["extras"]:
        return army

    def worth(extra: str) -> int:
        joined = (*army, extra)
        return strength(cards, _flyers(cards, joined) if flying else joined)

    while more := _sendable(state, extras(state, seat, army)):
        army += (max(more, key=worth),)
    return army


def flying_strength(state: State, seat: int) -> int:
    """The most that a player could send over a wall."""
    return strength(state.cards, _flyers(state.cards, arsenal(state, seat, flying=True)))


def guard_value(cards: Cards, guard: str, attackers: Names = ()) -> int:
    card = cards[guard]
    has_hero = any(cards[attacker].is_hero for attacker in attackers)
    has_flyer = any(cards[a].amount("fly") or cards[a].amount("wings") for a in attackers)
    return card.defense + card.amount("trap") * has_hero + card.amount("anti-air") * has_flyer


def defense(cards: Cards, building: Building, attackers: Names = ()) -> int:
    total = cards[building.card].defense
    if building.curses:
        total = max(total - building.curses, min(total, 1))
    for guard in building.guards:
        total += guard_value(cards, guard, attackers)
    return total


def without_tokens(building: Building) -> Building:
    """Defense tokens count for one attack. Cards stay, and Grendel is treated as one."""
    guards = tuple([card for card in building.guards if not card.endswith(DEFENSE_TOKEN)])
    return building._replace(guards=guards)


def is_sneaky(cards: Cards, sent: Names) -> bool:
    return len(sent) == 1 and cards[sent[0]].amount("sneak") > 0


def card_list(cards: Cards, names: Iterable[str]) -> str:
    shown = [cards[card].name for card in names]
    counts = {name: shown.count(name) for name in shown}
    return listed([f"{count} × {name}" if count > 1 else name for name, count in counts.items()])


def target_name(target: Target) -> str:
    name = target.card.name if target.owner is None else f"{who(target.owner)}'s {target.card}"
    return f"the wall of {name}" if target.is_wall else name


def obstacle_to(state: State, seat: int, target: Target, army: Names, might: int) -> Rule | None:
    """Why no part of an army, whose whole strength is `might`, can attack a target."""
    if target.obstacle or not might:
        return target.obstacle or rules.ATTACK
    if target.is_walled:
        return None if flying_strength(state, seat) >= max(1, target.defense) else rules.WALL
    if target.is_wall:
        might = strength_against(state.cards, army, target)
    return rules.STRENGTH if might < target.defense else None


class Attack(Action):
    verb, rule = "attack", rules.ATTACK

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        return targets(state, seat)

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        army = arsenal(state, seat)
        might = strength(state.cards, army)
        return obstacle_to(state, seat, target_named(state, seat, subject), army, might)

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        army = arsenal(state, seat)
        found: list[str] = []
        if might := strength(state.variant.cards, army):
            for module in state.variant.modules_with["targets"]:
                found += module.beatable(state, seat, army, might)
        return found

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        state.push(Muster(seat, subject))

    def describe(self, state: State, seat: int, subject: str) -> str:
        return f"Attack {target_name(target_named(state, seat, subject))}"


@dataclass(frozen=True)
class Muster(Decision[State]):
    """Picking the cards for one attack. Nothing is spent or shown until it is declared."""

    aim: str
    rule = rules.ATTACK

    def target(self, state: State) -> Target:
        return target_named(state, self.seat, self.aim)

    def spare(self, state: State) -> Names:
        """The cards that could still join."""
        own = _own(state, self.seat)
        for card in state.muster:
            own = without(own, card) if card in own else own
        return own + _sendable(state, extras(state, self.seat, state.muster))

    def total(self, state: State) -> int:
        return strength_against(state.cards, state.muster, self.target(state))

    def moves(self, state: State) -> list[str]:
        moves = [f"send {card}" for card in sorted(set(self.spare(state)))]
        if state.muster:
            target = self.target(state)
            if strength_against(state.variant.cards, state.muster, target) >= max(
                1, target.defense
            ):
                moves.append(STRIKE)
        return [*moves, CANCEL]

    def rules(self, state: State) -> Sequence[Rule]:
        return rules.STRENGTH, rules.ONE_TARGET, rules.NO_REINFORCING

    def objection(self, state: State, move: str) -> IllegalMove | None:
        if move == STRIKE:
            if not strength(state.cards, state.muster):
                return IllegalMove(rules.NEEDS_UNIT if state.muster else rules.ATTACK)
            if not (total := self.total(state)):
                return IllegalMove(rules.FLYING, "The wall stops a unit that does not fly.")
            needed = self.target(state).defense
            return IllegalMove(rules.STRENGTH, f"You have sent {total} against {needed}.")
        card = move.removeprefix("send ")
        if card in state.clans[self.seat].played and state.cards[card].can_be_sent:
            return IllegalMove(rules.BOUGHT, f"{state.cards[card]} is not in your hand.")
        if card in state.cards and state.cards[card].kind == "boost":
            return IllegalMove(
                rules.ELEMENTAL_UNIT if state.cards[card].element else rules.ARTIFACT
            )
        return None

    def apply(self, state: State, move: str, context: Context) -> None:
        if move not in (STRIKE, CANCEL):
            state.muster += (move.removeprefix("send "),)
            state.push(self)
            return
        sent, state.muster = state.muster, ()
        if move == STRIKE:
            self._declare(state, sent, context)

    def _declare(self, state: State, sent: Names, context: Context) -> None:
        clan, cards, target = state.clans[self.seat], state.cards, self.target(state)
        total = strength_against(cards, sent, target)
        clan.note("send-strength", total)
        costs = [cards[card].cost for card in sent if cards[card].kind == "boost"]
        if any(map(any, costs)):
            pay(state, self.seat, (sum(beer for beer, _ in costs), sum(gold for _, gold in costs)))
        for card in sent:
            use(state, self.seat, card)
            for sort in cards[card].sorts:
                clan.note(f"send-{sort}")
        context.say(
            f"{who(self.seat)} attacked {target_name(target)} with {card_list(cards, sent)}: "
            f"strength {total}."
        )
        state.push(*(step for c in sent for step in effects(self.seat, cards[c].gains, c)))
        target.module.attacked(state, self.seat, target, sent, context)


class Assault(NamedTuple):
    """A declared attack on a building."""

    cards: Names
    strength: int
    owner: int
    place: int
    cancelled: int = 0

    def cancels_left(self, state: State) -> int:
        return sum(state.cards[card].amount("cancel") for card in self.cards) - self.cancelled

    def building(self, state: State) -> Building:
        return state.clans[self.owner].village[self.place]

    def defense(self, state: State) -> int:
        return defense(state.cards, self.building(state), self.cards)

    def is_repelled(self, state: State) -> bool:
        return self.defense(state) > self.strength

    def score(self, state: State) -> str:
        return f"strength {self.strength} against defense {self.defense(state)}"

    def damage(self, state: State) -> None:
        village = state.clans[self.owner].village
        village[self.place] = village[self.place]._replace(is_damaged=True)


def _may_hold_an_effect(state: State, seat: int) -> bool:
    """Whether a defense card with an effect could be in a hand, for all that the others know."""
    clan, wanted = state.clans[seat], state.variant.guards_with_effects
    return bool(clan.hand) and not (wanted.isdisjoint(clan.hand) and wanted.isdisjoint(clan.deck))


@dataclass(frozen=True)
class OfferDefense(Step[State]):
    """Who is asked depends on public facts, so that the question gives nothing away."""

    assault: Assault

    def run(self, state: State, context: Context) -> None:
        assault = self.assault
        if is_sneaky(state.cards, assault.cards):
            return
        holds = assault.is_repelled(state)
        for seat in state.side(assault.owner):
            clan = state.clans[seat]
            if _may_hold_an_effect(state, seat) if holds else clan.hand or clan.tokens:
                state.push(Defend(assault.owner, assault))
                return


@dataclass(frozen=True)
class Defend(Decision[State]):
    assault: Assault
    rule = rules.DEFEND

    def guards(self, state: State) -> list[str]:
        clan = state.clans[self.seat]
        usable = (*clan.hand, *clan.tokens, *extras(state, self.seat))
        return [card for card in usable if state.cards[card].defense]

    def moves(self, state: State) -> list[str]:
        return [*(f"defend {card}" for card in sorted(set(self.guards(state)))), PASS]

    def rules(self, state: State) -> Sequence[Rule]:
        more = [rules.DEFEND_ON] * self.assault.is_repelled(state)
        return rules.DEFEND, rules.GUARDS_STAY, *more

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == PASS:
            return
        card, clan = move.removeprefix("defend "), state.clans[self.seat]
        building = self.assault.building(state)
        use(state, self.seat, card)
        if state.cards[card].kind == "spell" and self.assault.cancels_left(state):
            state.report(f"{who(self.seat)}'s {state.cards[card]} was cancelled.", context)
            state.push(OfferDefense(self.assault._replace(cancelled=self.assault.cancelled + 1)))
            return
        clan.village[self.assault.place] = building._replace(guards=(*building.guards, card))
        context.say(f"{who(self.seat)} defended with {state.cards[card]}.")
        state.push(*effects(self.seat, state.cards[card].gains, card), OfferDefense(self.assault))
