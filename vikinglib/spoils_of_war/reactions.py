"""Offering, announcing, interrupting and resolving artifacts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import PASS, Step, Window, clockwise
from vikinglib.spoils_of_war import rules, timing
from vikinglib.spoils_of_war.cards import NOBODY, Card, Face, choices, slug
from vikinglib.spoils_of_war.effects import EFFECTS, CardQuestion, Use
from vikinglib.spoils_of_war.scoring import MIRROR
from vikinglib.spoils_of_war.state import FACE_DOWN, Layout, State
from vikinglib.spoils_of_war.timing import (
    ARTIFACT_NAMES,
    FITTING_BITS,
    SAMPO,
    STONES,
    URGENT_BITS,
    Moment,
    Question,
)

WAIT = "wait"
UNUSED = " unused"
_END, _ANNOUNCED = Moment.END, Moment.ANNOUNCED  # an enum's members are slow to look up
_UNHINDERED = (SAMPO, *timing.RAVENS)
_WINDOW_RULES = {
    _END: (rules.LAST_CHANCE, rules.RULES["last-reveal"]),
    _ANNOUNCED: (rules.INTERRUPTED,),
    Moment.AFTER_BETS: (rules.RULES["orb-moment"],),
}


def artifact_moves(seen: Layout, seat: int, moment: Moment) -> dict[str, Card]:
    """Using what can work now, or merely turning up what cannot."""
    unspent = seen.unspent[seat]
    if unspent & FITTING_BITS[moment]:
        return moves_with(timing.usable(seen, seat, moment), seen, seat)
    return moves_with([], seen, seat) if unspent & FACE_DOWN else {}


def moves_with(ready: list[Card], seen: Layout, seat: int) -> dict[str, Card]:
    moves = choices("use", ready, seat) if ready else {}
    if seen.unspent[seat] & FACE_DOWN:
        idle = [card for card in seen.artifacts[seat] if not card.is_up and card not in ready]
        moves |= choices("reveal", idle, seat)
    return moves


def play_artifact(state: State, seat: int, move: str, moment: Moment, context: Context) -> None:
    """Make one of `artifact_moves`. Push whatever comes after it first."""
    name = ARTIFACT_NAMES[move.split()[1]]
    copies = [card for card in state.artifacts[seat] if card.face.name == name]
    card = copies[0] if len(copies) == 1 else artifact_moves(state, seat, moment)[move]
    is_used = move.startswith("use")
    # A window that is open to all opens again by itself, and an interruption is not over yet.
    if is_used and moment not in timing.OPEN_TO_ALL and moment is not _ANNOUNCED:
        state.stack.append(offer(Moment.RESOLVED))
    turn_up(state, Use(seat, card.number, moment), card, is_used, context)


def turn_up(state: State, use: Use, card: Card, is_used: bool, context: Context) -> None:
    seat = use.seat
    used = state.round if is_used else card.used
    state.exchange(
        seat, card, Card(card.number, card.face, True, NOBODY, card.gained, used, *card[6:])
    )
    if is_used:
        copy = f" as {card.copied.name}" if card.copied else ""
        state.report(f"{who(seat)} used {card.face.name}{copy}.", context)
        announce(state, use, card.power)
    else:
        waste = "" if card.face.is_continuous else ", and its ability was lost"
        state.report(f"{who(seat)} turned up {card.face.name}{waste}.", context)


def announce(state: State, use: Use, power: Face) -> None:
    state.announced += (use.card,)
    if power.name == SAMPO:
        state.push(Aim(use.seat, use.card, use.moment))
    else:
        state.stack += Resolve(use), offer(_ANNOUNCED, None, None, use.seat)


@dataclass(frozen=True)
class Offer(Step[State]):
    """Opens a window, clockwise from `first` or else the Chief, or for `only` one seat."""

    moment: Moment
    first: int | None = None
    only: int | None = None
    excluded: int | None = None

    def run(self, state: State, context: Context) -> None:
        if not any(state.unspent):
            return
        if self.only is not None:
            order: tuple[int, ...] = (self.only,)
        else:
            first = state.chief if self.first is None else self.first
            order = _asking_order(first, len(state.stashes), self.excluded)
        # Judged on public facts alone: any face-down artifact might be the right one.
        seats: tuple[int, ...] = ()
        unspent, telling = state.unspent, FITTING_BITS[self.moment] | FACE_DOWN
        for seat in order:
            if unspent[seat] & telling and (
                unspent[seat] & FACE_DOWN or timing.usable(state, seat, self.moment)
            ):
                seats += (seat,)
        # An announced artifact that has just been cancelled cannot be interrupted again.
        is_reopened = self.excluded is not None and self.first is not None
        if seats and not (is_reopened and state.find(state.announced[-1])[1].is_cancelled):
            state.stack.append(MayUse(seats[0], seats[1:], self))


offer = cache(Offer)
"""Steps never change, so they can be shared, and finding one is quicker than making it."""


@cache
def _asking_order(first: int, players: int, excluded: int | None) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(first, players) if seat != excluded)


@dataclass(frozen=True)
class MayUse(Window[State], Question):
    """A seat with nothing to use can only pass, so a table need not ask it."""

    offer: Offer
    rule = rules.ANY_TIME

    @property
    def when(self) -> Moment:
        return self.offer.moment

    def moves(self, state: State) -> list[str]:
        seat, moment = self.seat, self.offer.moment
        unspent = state.unspent[seat]
        if not unspent & FITTING_BITS[moment]:
            return [PASS]
        may_be_urgent = moment is _END or unspent & URGENT_BITS[moment]
        if seat in state.waiting and not may_be_urgent:
            return [PASS]
        ready = timing.usable(state, seat, moment)
        for card in ready if may_be_urgent else ():
            if moment is _END or timing.is_urgent(state, seat, card, moment):
                return [*moves_with(ready, state, seat), PASS]
        if not ready or seat in state.waiting:
            return [PASS]
        return [*moves_with(ready, state, seat), WAIT, PASS]

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == WAIT:
            state.waiting |= {self.seat}
        elif move != PASS:
            self.react(state, move, context)
            return
        if self.later:
            state.stack.append(MayUse(self.later[0], self.later[1:], self.offer))

    def react(self, state: State, move: str, context: Context) -> None:
        last = self.offer
        state.stack.append(offer(last.moment, state.left_of(self.seat), last.only, last.excluded))
        play_artifact(state, self.seat, move, self.when, context)

    def rules(self, state: State) -> Sequence[Rule]:
        ready = timing.usable(state, self.seat, self.when)
        texts = dict.fromkeys(rules.RULES[slug(card.power.name)] for card in ready)
        general = _WINDOW_RULES.get(self.when, (self.rule, rules.ARTIFACT_ORDER))
        return (*general, *texts, rules.ONE_TIME, rules.CONTINUOUS)


@dataclass(frozen=True)
class Resolve(Step[State]):
    use: Use
    target: int | None = None
    """The card that a Sampo Talisman was aimed at."""

    def run(self, state: State, context: Context) -> None:
        use = self.use
        card = state.artifact(use.card, use.seat)
        state.announced = state.announced[:-1]
        if card.is_cancelled:
            return
        # The card may have nothing left to work on. A Talisman has its target already, and a
        # raven only had to be turned up.
        name = card.power.name
        is_hindered = name not in _UNHINDERED and timing.TIMINGS[name].hindrance(
            state, use.seat, card
        )
        if is_hindered:
            state.report(f"{card} came to nothing.", context)
        elif self.target is not None:
            _cancel(state, self.target, context)
        elif name == MIRROR:
            state.push(Copy(use.seat, use.card, use.moment))
        else:
            EFFECTS[name](state, use, context)


@dataclass(frozen=True)
class Aim(CardQuestion):
    """A Sampo Talisman names its target first, so that rivals know what is at stake."""

    moment: Moment

    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("cancel", timing.cancellable(seen, self.artifact(seen)), self.seat)

    def choose(self, state: State, card: Card, context: Context) -> None:
        owner = state.find(card.number)[0]
        artifact = self.artifact(state)
        state.report(f"{who(self.seat)} aimed {artifact} at {who(owner)}'s {card}.", context)
        use = Use(self.seat, self.card, self.moment)
        state.push(offer(_ANNOUNCED, excluded=self.seat), Resolve(use, card.number))


def _cancel(state: State, number: int, context: Context) -> None:
    owner, card = state.find(number)
    state.alter(number, is_cancelled=True, declared=None)
    state.report(f"{who(owner)}'s {card} was cancelled.", context)
    for power, seat, source in state.spells:
        if source == number and power == STONES and (cup := state.cups[seat]).size:
            state.cups[seat] = cup._replace(known_to=cup.known_to | {seat})
    state.spells = tuple(spell for spell in state.spells if spell.card != number)


@dataclass(frozen=True)
class Copy(CardQuestion):
    moment: Moment

    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("copy", timing.copyable(seen, self.moment), self.seat)

    def moves(self, state: State) -> list[str]:
        options = self.options(state)
        return [*options, *(move + UNUSED for move in options if self.works(state, options[move]))]

    def apply(self, state: State, move: str, context: Context) -> None:
        if not move.endswith(UNUSED):
            super().apply(state, move, context)
            return
        power = self.options(state)[move.removesuffix(UNUSED)].power
        state.alter(self.card, copied=power)
        state.report(f"{who(self.seat)}'s Mirror copied {power.name}, and left it unused.", context)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        is_barred = move in choices("copy", timing.copyable(state, Moment.RESOLVED), self.seat)
        return IllegalMove(rules.INTERRUPTED, "That copy must wait.") if is_barred else None

    def wastes(self, seen: Layout, model: Card) -> bool:
        return timing.wastes_mirror(seen, self.seat, self.artifact(seen), model, self.moment)

    def works(self, seen: Layout, model: Card) -> bool:
        """Whether `model` has a one-time ability that can work at once."""
        return not (model.power.is_continuous or self.wastes(seen, model))

    def choose(self, state: State, card: Card, context: Context) -> None:
        is_wasted, is_announced = self.wastes(state, card), self.works(state, card)
        state.alter(self.card, copied=card.power, used=state.round if is_announced else 0)
        outcome = ", which could not work just then" if is_wasted else ""
        state.report(f"{who(self.seat)}'s Mirror copied {card.power.name}{outcome}.", context)
        if is_announced:
            announce(state, Use(self.seat, self.card, self.moment), card.power)
