"""A raid: declaring it, Fenrir, the defence, the odds and the pick."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import compress

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Step
from vikinglib.engine.text import counted
from vikinglib.viking_raiders import buying, hands, payment, rules
from vikinglib.viking_raiders.berserkers import CHALLENGE, Challenge, Outcome, Question, plays
from vikinglib.viking_raiders.cards import FENRIR, LEADERSHIP, NAMES, SURGE
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.state import (
    Layout,
    Raid,
    Reveal,
    State,
    ability,
    clan_of,
    clan_word,
    items_of,
    power,
)

_MOST_DIGITS = 3


def protection(seen: Layout, raid: Raid) -> int:
    """The Raid Protection cards in the fan."""
    if raid.seized:
        return ability(seen, raid.defender, SURGE)
    box, count = seen.box, len(items_of(seen, raid.defender, raid.category))
    if LEADERSHIP in seen.tables[raid.raider]:
        count = _lowered(count, box.attacks[LEADERSHIP], box.amounts[LEADERSHIP])
    if raid.fenrir == raid.raider:
        count = _lowered(count, box.attacks[FENRIR], box.amounts[FENRIR])
    count -= power(seen, raid.raider, "attack")
    count = max(1, count - box.amounts[raid.card] * (box.effects[raid.card] == "raid-surprise"))
    if raid.fenrir == raid.defender:
        count += count if box.defence == "double" else box.amounts[FENRIR]
    return count + raid.mercenaries + power(seen, raid.defender, "defend")


def _lowered(count: int, word: str, amount: int) -> int:
    ways = {"fewer": count - amount, "halve": -(-count // 2), "halve-down": count // 2}
    return ways.get(word, 1)


def surge(seen: Layout, raid: Raid) -> str:
    """The word of a Surge of Strength that has yet to act in this raid, or ""."""
    holder = raid.raider if seen.box.surge == "second-try" else raid.defender
    is_due = SURGE in seen.tables[holder] and not (raid.seized or raid.is_repeated)
    return seen.box.surge if is_due else ""


def prizes(seen: Layout, raid: Raid) -> tuple[str, ...]:
    return (raid.seized,) if raid.seized else items_of(seen, raid.defender, raid.category)


def odds(seen: Layout, raid: Raid) -> Fraction:
    """The chance that the raider ends up with a card, unless more cards are played."""
    cards = len(prizes(seen, raid))
    chance = Fraction(cards, cards + protection(seen, raid))
    match surge(seen, raid):
        case "pick-again":
            return chance / (1 + seen.box.amounts[SURGE])
        case "raid-again":
            return chance * chance
        case "second-try":
            return chance * (2 - chance)
    return chance


def aims(state: State, seat: int) -> list[str]:
    found: list[str] = []
    for clan, (navy, homes, loot) in enumerate(state.points):
        if clan != seat:
            found += _aims_at(clan_word(state, clan), navy > 0, homes > 0, loot > 0)
    return found + [f"{aim} {FENRIR}" for aim in found] if FENRIR in state.hands[seat] else found


@cache
def _aims_at(clan: str, *has_cards: bool) -> tuple[str, ...]:
    return tuple(f"{clan} {name}" for name in compress(CATEGORIES, has_cards))


def aimed(seen: Layout, seat: int, card: str, aim: str) -> Raid:
    """The raid that an aim describes, supposing that any Fenrir in it stands."""
    clan, category, *wolf = aim.split()
    return Raid(
        card,
        seat,
        clan_of(len(seen.hands), clan),
        CATEGORIES.index(category),
        seat if wolf else None,
    )


def declare(state: State, seat: int, card: str, aim: str, context: Context) -> None:
    state.raid = raid = aimed(state, seat, card, aim)
    goal = f"{state.name(raid.defender)}'s {CATEGORIES[raid.category].title()}"
    state.report(f"{who(seat)} played {NAMES[card]} on {goal}.", context)
    state.push(CHALLENGE, _raid_outcome(seat, card))
    if raid.fenrir is not None:
        _play_fenrir(state, seat, context)


def _play_fenrir(state: State, seat: int, context: Context) -> None:
    hands.discard(state, seat, (FENRIR,))
    state.raid = _raid(state)._replace(fenrir=seat)
    state.report(f"{who(seat)} played Fenrir.", context)
    state.push(CHALLENGE, FenrirOutcome(seat, FENRIR))


def _raid(state: State) -> Raid:
    assert state.raid
    return state.raid


@dataclass(frozen=True)
class FenrirOutcome(Outcome):
    """Fenrir. While a raider's stands, the raid under him cannot be challenged."""

    def run(self, state: State, context: Context) -> None:
        if self.seat == _raid(state).raider:
            challenge = state.stack.pop()
            assert isinstance(challenge, Challenge)

    def cancel(self, state: State) -> None:
        state.raid = _raid(state)._replace(fenrir=None)


@dataclass(frozen=True)
class RaidOutcome(Outcome):
    """The raid itself. It can be challenged again once the defender has answered it."""

    is_defended: bool = False

    def run(self, state: State, context: Context) -> None:
        defender = _raid(state).defender
        if self.is_defended or defender == len(state.hands):
            state.push(_picking(self.seat))
        else:
            state.push(_ASK_DEFENDER)

    def cancel(self, state: State) -> None:
        state.raid = None


@dataclass(frozen=True)
class AskDefender(Step[State]):
    """Asks the defender, if the public facts leave room for a defence."""

    has_answered: bool

    def run(self, state: State, context: Context) -> None:
        raid = _raid(state)
        may_have_fenrir = state.hands[raid.defender] and FENRIR not in state.discards
        if not raid.mercenaries and (state.chiefs or may_have_fenrir):
            state.push(Defend(raid.defender, self.has_answered))
        else:
            _end_defence(state, self.has_answered)


_ASK_DEFENDER = AskDefender(has_answered=False)
_raid_outcome = cache(RaidOutcome)


def _end_defence(state: State, has_answered: bool) -> None:
    raid = _raid(state)
    if has_answered or raid.mercenaries:
        state.push(CHALLENGE, RaidOutcome(raid.raider, raid.card, is_defended=True))
        if raid.fenrir == raid.raider:
            state.push(CHALLENGE, FenrirOutcome(raid.raider, FENRIR))
    else:
        state.push(_picking(raid.raider))


@dataclass(frozen=True)
class Defend(Question):
    has_answered: bool
    rule = rules.DEFENCE

    def moves(self, state: State) -> list[str]:
        moves, count = [FENRIR] * (FENRIR in state.hands[self.seat]), 1
        while state.chiefs and (
            ways := buying.ways_to_pay(
                state, self.seat, payment.mercenary_bill(state, count), f"hire {count}"
            )
        ):
            moves, count = moves + ways, count + 1
        return [*moves, PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == PASS:
            _end_defence(state, self.has_answered)
        elif move == FENRIR:
            state.push(AskDefender(has_answered=True))
            _play_fenrir(state, self.seat, context)
        else:
            state.push(AskDefender(self.has_answered))
            bill = payment.mercenary_bill(state, int(move.split()[1]))
            buying.pay(state, self.seat, bill, move.endswith(buying.BY_HAND), context)

    def rules(self, state: State) -> Sequence[Rule]:
        return rules.DEFENCE, rules.FENRIR_TIMING, *(rules.MERCENARIES,) * bool(state.chiefs)

    def ill_timed(self, state: State, move: str) -> IllegalMove | None:
        if plays(move, FENRIR) and FENRIR not in state.hands[self.seat]:
            return IllegalMove(rules.FENRIR_TIMING, "You do not hold Fenrir.")
        return super().ill_timed(state, move)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        verb, _, count = move.removesuffix(buying.BY_HAND).partition(" ")
        if verb == "hire" and not state.chiefs:
            return IllegalMove(rules.MERCENARIES, "This game has no Chiefs.")
        if verb == "hire" and count.isdecimal() and len(count) <= _MOST_DIGITS:
            bill = payment.mercenary_bill(state, int(count))
            return buying.price_objection(state, self.seat, bill)
        return None


@dataclass(frozen=True)
class Pick(Question):
    """The fan is shuffled as the pick is made, so there is no order to keep secret."""

    rule = rules.RAID_PICK

    def moves(self, state: State) -> list[str]:
        raid = _raid(state)
        size = len(prizes(state, raid)) + protection(state, raid)
        return list(_picks(size))

    def apply(self, state: State, move: str, context: Context) -> None:
        raid, place = _raid(state), int(move.removeprefix("pick ")) - 1
        fan = tuple(context.shuffled(prizes(state, raid) + ("",) * protection(state, raid)))
        card, raider = fan[place], who(self.seat)
        state.reveal, state.raid = Reveal(raid, fan, place, state.turn), None
        if (word := surge(state, raid)) and bool(card) != (word == "second-try"):
            is_seized = word == "pick-again"
            state.raid = raid._replace(seized=card * is_seized, is_repeated=not is_seized)
            picked = NAMES[card] if card else "Raid Protection"
            again = f"but Surge of Strength {'forced' if card else 'gave'} a second pick"
            state.report(f"{raider} picked {picked}, {again}.", context)
            state.push(self)
            return
        if card:
            state.lift(raid.defender, card)
            state.lay(self.seat, card)
            state.report(f"{raider} picked {NAMES[card]} and took it: the raid succeeded.", context)
        else:
            state.report(f"{raider} picked Raid Protection: the raid failed.", context)
        self.reward(state, raid, "win" if card else "lose", context)

    def reward(self, state: State, raid: Raid, result: str, context: Context) -> None:
        effect, count = state.box.effects[raid.card], state.box.amounts[raid.card]
        if effect == f"raid-{result}-draw":
            hands.draw_extra(state, raid.raider, count, context)
        elif effect == f"raid-{result}-bargain":
            state.allowance = state.allowance.with_bargain(count)
            less = f"{counted(count, 'resource')} less"
            state.report(f"{who(raid.raider)} earned an extra purchase, for {less}.", context)

    def rules(self, state: State) -> Sequence[Rule]:
        return rules.RAID_PICK, rules.PROTECTION, rules.LEAST_PROTECTION


_picking = cache(Pick)


@cache
def _picks(size: int) -> tuple[str, ...]:
    return tuple(f"pick {place}" for place in range(1, size + 1))
