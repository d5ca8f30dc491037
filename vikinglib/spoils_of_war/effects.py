"""What each artifact does once nobody has stopped it, and the questions that it asks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from vikinglib.engine.context import Context, who
from vikinglib.engine.piles import without
from vikinglib.engine.rules import Rule
from vikinglib.engine.text import listed
from vikinglib.spoils_of_war import rules, timing
from vikinglib.spoils_of_war.cards import NOBODY, Card, alone, choices, face_down, slug
from vikinglib.spoils_of_war.dice import FACES, dice_of, spelled
from vikinglib.spoils_of_war.scoring import LOKIS_GOLD, TYPE_OF
from vikinglib.spoils_of_war.state import CHALLENGER, DECLARER, Layout, Spell, State
from vikinglib.spoils_of_war.timing import CHALICE, ORB, STONES, Moment, Question

LYRE_FORFEIT = 5
MEGINGJORD_DICE = 6
ITEMS = {f"declare {slug(item)}": item for item in TYPE_OF}
_REROLLS = {
    dice: " ".join(("reroll", *map(str, dice)))
    for count in (1, 2)
    for dice in combinations_with_replacement(FACES, count)
}


class Use(NamedTuple):
    seat: int
    card: int
    moment: Moment


Effect = Callable[[State, Use, Context], None]


@dataclass(frozen=True)
class ArtifactQuestion(Question):
    card: int
    rule = rules.REVEAL

    def artifact(self, seen: Layout) -> Card:
        return seen.artifact(self.card, self.seat)

    def rules(self, state: State) -> Sequence[Rule]:
        return (rules.RULES[slug(self.artifact(state).power.name)],)


@dataclass(frozen=True)
class CardQuestion(ArtifactQuestion):
    def options(self, seen: Layout) -> dict[str, Card]:
        raise NotImplementedError

    def choose(self, state: State, card: Card, context: Context) -> None:
        raise NotImplementedError

    def moves(self, state: State) -> list[str]:
        return list(self.options(state))

    def apply(self, state: State, move: str, context: Context) -> None:
        self.choose(state, self.options(state)[move], context)


@dataclass(frozen=True)
class SeatQuestion(ArtifactQuestion):
    def seats(self, state: State) -> list[int]:
        return state.rivals(self.seat)

    def choose(self, state: State, target: int, context: Context) -> None:
        raise NotImplementedError

    def moves(self, state: State) -> list[str]:
        return [f"target {seat}" for seat in self.seats(state)]

    def apply(self, state: State, move: str, context: Context) -> None:
        self.choose(state, int(move.split()[1]), context)


def take(state: State, seat: int, card: Card, context: Context) -> None:
    """A card that has just left the table or the leftovers. Only an artifact stays face down."""
    if card.face.is_artifact and state.has_powers:
        state.gain(seat, card)
        context.say(f"{who(seat)} took {card}.")
        context.say(f"It was {card.face.name}.", only=(seat,))
    else:
        state.stashes[seat] += (Card(card.number, card.face, True, NOBODY, state.round),)
        context.say(f"{who(seat)} took {card.face.name}.")


@dataclass(frozen=True)
class TakeUnpicked(CardQuestion):
    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("take", seen.spoils, self.seat)

    def choose(self, state: State, card: Card, context: Context) -> None:
        state.spoils = without(state.spoils, card)
        take(state, self.seat, card, context)


@dataclass(frozen=True)
class TakeLeftover(TakeUnpicked):
    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("take", timing.diggable(seen, self.artifact(seen)), self.seat)

    def choose(self, state: State, card: Card, context: Context) -> None:
        state.leftovers = without(state.leftovers, card)
        take(state, self.seat, card, context)


@dataclass(frozen=True)
class Peek(CardQuestion):
    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("peek", timing.peekable(seen, self.seat), self.seat)

    def choose(self, state: State, card: Card, context: Context) -> None:
        seen = card.shown_to(self.seat)
        if card in state.spoils:
            state.spoils = tuple(seen if other is card else other for other in state.spoils)
            place = "on the table"
        else:
            state.alter(card.number, known_to=seen.known_to)
            place = f"in {who(state.find(card.number)[0])}'s stash"
        state.report(f"{who(self.seat)} peeked at an artifact {place}.", context)
        context.say(f"It was {card.face.name}.", only=(self.seat,))


@dataclass(frozen=True)
class SearchStash(SeatQuestion):
    def seats(self, state: State) -> list[int]:
        return timing.robbable(state, self.seat, self.artifact(state).power.name)

    def choose(self, state: State, target: int, context: Context) -> None:
        state.restash(target, tuple([card.shown_to(self.seat) for card in state.stashes[target]]))
        context.say(f"{who(self.seat)} searched {who(target)}'s stash.")
        state.push(Trade(self.seat, self.card, target))


@dataclass(frozen=True)
class Trade(CardQuestion):
    victim: int

    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("take", timing.stealable(seen, self.victim), self.seat)

    def choose(self, state: State, card: Card, context: Context) -> None:
        state.hand_over(card.number, self.seat)
        state.hand_over(self.card, self.victim)
        swap = f"swapped {self.artifact(state)} for {card} from {who(self.victim)}"
        state.report(f"{who(self.seat)} {swap}.", context)
        if not card.is_up:
            context.say(f"It was {card.face.name}.", only=(self.seat, self.victim))


@dataclass(frozen=True)
class SpyDice(SeatQuestion):
    def choose(self, state: State, target: int, context: Context) -> None:
        cup = state.cups[target]
        state.cups[target] = cup._replace(known_to=cup.known_to | {self.seat})
        state.report(f"{who(self.seat)} looked under {who(target)}'s cup.", context)
        context.say(f"That cup hid {spelled(cup.dice)}.", only=(self.seat,))


@dataclass(frozen=True)
class SpyBet(SeatQuestion):
    def seats(self, state: State) -> list[int]:
        return [seat for seat, wager in enumerate(state.wagers) if wager]

    def choose(self, state: State, target: int, context: Context) -> None:
        wager = state.wagers[target]
        assert wager
        state.wagers[target] = wager._replace(known_to=wager.known_to | {self.seat})
        state.report(f"{who(self.seat)} looked at {who(target)}'s bet.", context)
        context.say(f"It was {wager.gold} gold on the {wager.side.title()}.", only=(self.seat,))


@dataclass(frozen=True)
class GiveChalice(SeatQuestion):
    def seats(self, state: State) -> list[int]:
        return [seat for seat in range(state.players) if seat not in state.round_winners]

    def choose(self, state: State, target: int, context: Context) -> None:
        state.hand_over(self.card, target)
        state.report(f"{who(self.seat)} gave {self.artifact(state)} to {who(target)}.", context)


@dataclass(frozen=True)
class Reroll(ArtifactQuestion):
    def moves(self, state: State) -> list[str]:
        dice = state.cups[self.seat].dice
        return list(dict.fromkeys(map(_REROLLS.__getitem__, (*zip(dice), *combinations(dice, 2)))))

    def apply(self, state: State, move: str, context: Context) -> None:
        old = [int(die) for die in move.split()[1:]]
        new = context.roll(len(old))
        state.cups[self.seat] = state.cups[self.seat].swapping(old, new)
        count = "a die" if len(old) == 1 else "two dice"
        state.report(f"{who(self.seat)} rolled {count} again.", context)
        # Teachers' copies of the artifacts lesson look for these words.
        context.say(f"The {spelled(old)} became {spelled(new)}.", only=(self.seat,))


@dataclass(frozen=True)
class TurnDie(ArtifactQuestion):
    def moves(self, state: State) -> list[str]:
        held = dict.fromkeys(state.cups[self.seat].dice)
        return [f"turn {old} to {new}" for old in held for new in FACES if new != old]

    def apply(self, state: State, move: str, context: Context) -> None:
        _, old, _, new = move.split()
        state.cups[self.seat] = state.cups[self.seat].swapping([int(old)], [int(new)])
        state.report(f"{who(self.seat)} turned a {old} into a {new}.", context)


@dataclass(frozen=True)
class Declare(ArtifactQuestion):
    def moves(self, state: State) -> list[str]:
        return list(ITEMS)

    def apply(self, state: State, move: str, context: Context) -> None:
        state.alter(self.card, declared=ITEMS[move])
        state.report(f"{who(self.seat)}'s {self.artifact(state)} became {ITEMS[move]}.", context)


@dataclass(frozen=True)
class AnswerLyre(ArtifactQuestion):
    """Asked even of a bidder who can only pay, or not asking would give their dice away."""

    def moves(self, state: State) -> list[str]:
        assert state.bid
        dice = state.cups[self.seat].seen_by(self.seat).dice
        return ["show", "pay"] if dice.count(state.bid.face) >= 2 else ["pay"]

    def apply(self, state: State, move: str, context: Context) -> None:
        assert state.bid
        asker, lyre = state.find(self.card)
        face, name = state.bid.face, who(self.seat)
        if move == "show":
            state.cups[self.seat] = state.cups[self.seat].showing(face, face)
            state.hand_over(self.card, self.seat)
            state.report(f"{name} showed {dice_of(2, face)} and won {lyre}.", context)
        else:
            paid = min(LYRE_FORFEIT, state.gold[self.seat])
            state.gold[self.seat] -= paid
            state.gold[asker] += paid
            state.report(f"{name} showed no dice, and had to pay {who(asker)}.", context)
            context.say(f"The payment was {paid} gold.", only=(self.seat, asker))


def _asking(question: Callable[[int, int], Question]) -> Effect:
    return lambda state, use, context: state.push(question(use.seat, use.card))


def _casting(power: str) -> Effect:
    def cast(state: State, use: Use, context: Context) -> None:
        state.spells += (Spell(power, use.seat, use.card),)

    return cast


def _chalice(state: State, use: Use, context: Context) -> None:
    _casting(CHALICE)(state, use, context)
    state.push(TurnDie(use.seat, use.card))


def _jarnglofar(state: State, use: Use, context: Context) -> None:
    state.leftovers = face_down(state.leftovers, alone(use.seat))
    if timing.diggable(state, state.artifact(use.card, use.seat)):
        state.push(TakeLeftover(use.seat, use.card))
    else:
        state.report(f"{who(use.seat)} searched the leftovers, and could take none.", context)
        names = listed(card.face.name for card in state.leftovers)
        context.say(f"The leftovers held {names}.", only=(use.seat,))


def _orb(state: State, use: Use, context: Context) -> None:
    state.wagers[use.seat] = None
    state.push(SpyBet(use.seat, use.card))


def _mask(state: State, use: Use, context: Context) -> None:
    assert state.bid
    state.bids += ((use.seat, state.bid),)
    state.turn = state.left_of(use.seat)
    state.report(f"The bid of {state.bid} became {who(use.seat)}'s.", context)


def _mead(state: State, use: Use, context: Context) -> None:
    for seat in state.rivals(use.seat):
        if not state.is_under(STONES, seat):
            cup = state.cups[seat]
            span = cup.dice[0], cup.dice[-1]
            state.cups[seat] = cup.showing(*span)._replace(span=span)
            context.say(f"{who(seat)} showed {spelled(span)}.")


def _megingjord(state: State, use: Use, context: Context) -> None:
    dice = tuple(sorted(context.roll(MEGINGJORD_DICE)))
    state.extra_dice += dice
    state.report(f"The extra dice came up {spelled(dice)}.", context)


def _lyre(state: State, use: Use, context: Context) -> None:
    assert state.bidder is not None
    state.push(AnswerLyre(state.bidder, use.card))


def _tarnkappe(state: State, use: Use, context: Context) -> None:
    state.turn = state.left_of(use.seat)
    state.report(f"{who(use.seat)} skipped a turn.", context)


def _dagger(state: State, use: Use, context: Context) -> None:
    wager = state.wagers[use.seat]
    assert wager
    side = CHALLENGER if wager.side == DECLARER else DECLARER
    state.wagers[use.seat] = wager._replace(side=side)
    state.report(f"{who(use.seat)} went over to the {side.title()}.", context)


def _raven(state: State, use: Use, context: Context) -> None:
    """Being face up is all that it takes: the roll counts the ravens."""


# Freyja's Mirror and Sampo Talisman act on announcements, so they live in reactions.py.
EFFECTS: dict[str, Effect] = {
    "Dainsleif": _asking(SearchStash),
    "Draupnir": _asking(TakeUnpicked),
    "Heimdall's Spyglass": _asking(SpyDice),
    **dict.fromkeys(timing.RAVENS, _raven),
    "Idun's Gold Apple": _asking(SearchStash),
    "Jarnglofar": _jarnglofar,
    "Loki's Die": _asking(TurnDie),
    LOKIS_GOLD: _asking(Declare),
    "Loki's Mask": _mask,
    "Lucky Dragon's Tooth": _asking(Reroll),
    timing.MEAD: _mead,
    "Megingjord": _megingjord,
    ORB: _orb,
    CHALICE: _chalice,
    "Odin's Eye": _asking(Peek),
    "Singing Lyre": _lyre,
    STONES: _casting(STONES),
    "Tarnkappe": _tarnkappe,
    "Traitor's Dagger": _dagger,
}
