"""The timing of artifacts in saves of version 1.

Any any-time artifact could interrupt, but none was offered after another had worked or after the
picks. The Norn Orb was announced before the bets, Jarnglofar needed a card to take, and the last
reveal ended the game.
"""

from dataclasses import replace

from vikinglib.engine.context import Context
from vikinglib.engine.migration import Migration
from vikinglib.engine.steps import PASS, Step, clockwise
from vikinglib.spoils_of_war import timing
from vikinglib.spoils_of_war.bidding import Bet, NextTurn, PlaceBets, Turn
from vikinglib.spoils_of_war.cards import Card, choices
from vikinglib.spoils_of_war.effects import SpyBet, Use
from vikinglib.spoils_of_war.reactions import (
    WAIT,
    Copy,
    MayUse,
    Offer,
    Resolve,
    moves_with,
    turn_up,
)
from vikinglib.spoils_of_war.scoring import MIRROR
from vikinglib.spoils_of_war.state import FACE_DOWN, Layout, Spell, State
from vikinglib.spoils_of_war.steps import Enter, NextPick, Pick, RevealAll, reveal_all
from vikinglib.spoils_of_war.timing import ORB, SAMPO, Moment

_ANY_TIME = timing.ANY_TIME - {Moment.AFTER_PICKS} | {Moment.ANNOUNCED}
_VERBS = ("use", "reveal")


def _own_moment(card: Card) -> Moment | None:
    name = card.power.name
    return Moment.BEFORE_BETS if name == ORB else timing.TIMINGS[name].moment


def _can_work(seen: Layout, seat: int, card: Card, moment: Moment) -> bool:
    name = card.power.name
    if _own_moment(card) not in (None, moment):
        return False
    if name == ORB:
        return not seen.is_under(ORB, seat)
    if name == "Jarnglofar":
        return bool(timing.diggable(seen, card))
    return not timing.TIMINGS[name].hindrance(seen, seat, card)


def _fits(seen: Layout, seat: int, card: Card, moment: Moment) -> bool:
    name = card.power.name
    if _own_moment(card) is None and moment not in _ANY_TIME:
        copies = (card._replace(copied=model.power) for model in timing.copyable(seen, moment))
        return name == MIRROR and any(
            _own_moment(copy) and _can_work(seen, seat, copy, moment) for copy in copies
        )
    if name == SAMPO and moment not in (Moment.OWN_BID, Moment.OWN_PICK):
        return timing.has_a_rival_to_cancel(seen, seat, card)
    return _can_work(seen, seat, card, moment)


def _usable(seen: Layout, seat: int, moment: Moment) -> list[Card]:
    charged = (card for card in seen.artifacts[seat] if timing.is_charged(seen, card))
    return [card for card in charged if _fits(seen, seat, card, moment)]


def _moves(seen: Layout, seat: int, moment: Moment) -> dict[str, Card]:
    return moves_with(_usable(seen, seat, moment), seen, seat)


def _play(state: State, seat: int, move: str, moment: Moment, context: Context) -> None:
    card = _moves(state, seat, moment)[move]
    turn_up(state, Use(seat, card.number, moment), card, move.startswith("use"), context)


def _with_old_artifacts(moves: list[str], state: State, seat: int, moment: Moment) -> list[str]:
    if not state.unspent[seat]:
        return moves
    return [*(move for move in moves if not move.startswith(_VERBS)), *_moves(state, seat, moment)]


class OldOffer(Offer):
    def run(self, state: State, context: Context) -> None:
        first = state.chief if self.first is None else self.first
        seats = [
            seat
            for seat in (clockwise(first, state.players) if self.only is None else [self.only])
            if seat != self.excluded
            and state.unspent[seat]
            and (state.unspent[seat] & FACE_DOWN or _usable(state, seat, self.moment))
        ]
        is_reopened = self.excluded is not None and self.first is not None
        if seats and not (is_reopened and state.find(state.announced[-1])[1].is_cancelled):
            offer = Offer(self.moment, self.first, self.only, self.excluded)
            state.push(MayUse(seats[0], tuple(seats[1:]), offer))


class OldMayUse(MayUse):
    def moves(self, state: State) -> list[str]:
        ready = _usable(state, self.seat, self.when)
        return [*moves_with(ready, state, self.seat), WAIT, PASS] if ready else [PASS]

    def react(self, state: State, move: str, context: Context) -> None:
        state.push(replace(self.offer, first=state.left_of(self.seat)))
        _play(state, self.seat, move, self.when, context)


class OldEnter(Enter):
    def run(self, state: State, context: Context) -> None:
        state.step = self.number
        state.push(Offer(timing.STEP_STARTS[self.number - 1]))


class OldTurn(Turn):
    def moves(self, state: State) -> list[str]:
        return _with_old_artifacts(super().moves(state), state, self.seat, self.when)

    def apply(self, state: State, move: str, context: Context) -> None:
        if move.startswith(_VERBS):
            state.push(NextTurn())
            _play(state, self.seat, move, self.when, context)
            return
        depth = len(state.stack)
        super().apply(state, move, context)
        if move.startswith("bid"):
            state.stack[depth:] = NextTurn(), Offer(Moment.AFTER_BID)


class OldPick(Pick):
    def moves(self, state: State) -> list[str]:
        return _with_old_artifacts(super().moves(state), state, self.seat, self.when)

    def apply(self, state: State, move: str, context: Context) -> None:
        if move.startswith(_VERBS):
            state.push(NextPick(self.seat, self.taken))
            _play(state, self.seat, move, self.when, context)
        else:
            super().apply(state, move, context)


class OldResolve(Resolve):
    def run(self, state: State, context: Context) -> None:
        seat, number, moment = self.use
        card = state.artifact(number, seat)
        name = card.power.name
        if card.is_cancelled or name not in (ORB, "Jarnglofar"):
            super().run(state, context)
        elif not _can_work(state, seat, card, moment):
            state.announced = state.announced[:-1]
            state.report(f"{card} came to nothing.", context)
        elif name == ORB:
            state.announced = state.announced[:-1]
            state.spells += (Spell(ORB, seat, number),)
        else:
            super().run(state, context)


class OldCopy(Copy):
    def options(self, seen: Layout) -> dict[str, Card]:
        return choices("copy", timing.copyable(seen, Moment.RESOLVED), self.seat)

    def wastes(self, seen: Layout, model: Card) -> bool:
        copy = self.artifact(seen)._replace(copied=model.power)
        return not (model.power.is_continuous or _can_work(seen, self.seat, copy, self.moment))


def _bets(state: State, looks: dict[int, Step[State]]) -> list[Step[State]]:
    """The seats that announced an Orb bet last, each after its look."""
    assert state.challenger is not None
    order = clockwise(state.challenger, state.players)
    asked: list[Step[State]] = [Bet(seat) for seat in order if seat not in looks]
    for seat, look in looks.items():
        asked += [look, Bet(seat)] if asked else [Bet(seat)]
    return asked


def _promised_looks(state: State) -> dict[int, Step[State]]:
    return {seat: SpyBet(seat, card) for power, seat, card in state.spells if power == ORB}


class OldPlaceBets(PlaceBets):
    def run(self, state: State, context: Context) -> None:
        state.push(*_bets(state, _promised_looks(state)))


class OldRevealAll(RevealAll):
    def run(self, state: State, context: Context) -> None:
        reveal_all(state, 0, context)


def _repair(state: State, context: Context) -> None:
    looks = _promised_looks(state)
    for place, step in reversed(list(enumerate(state.stack))):
        # A Mirror that has interrupted may still copy anything.
        if isinstance(step, Copy) and step.moment is Moment.ANNOUNCED:
            state.stack[place] = replace(step, moment=Moment.RESOLVED)
        elif isinstance(step, Resolve) and step.use.moment is Moment.ANNOUNCED:
            state.stack[place] = replace(step, use=step.use._replace(moment=Moment.RESOLVED))
        # An Orb that was announced early works once the others have bet.
        elif isinstance(step, Resolve) and state.find(step.use.card)[1].power.name == ORB:
            looks[step.use.seat] = state.stack.pop(place)
        elif isinstance(step, PlaceBets) and looks:
            state.stack[place : place + 1] = reversed(_bets(state, looks))


MIGRATION: Migration[State] = Migration(
    {
        Offer: OldOffer,
        MayUse: OldMayUse,
        Enter: OldEnter,
        Turn: OldTurn,
        Pick: OldPick,
        Resolve: OldResolve,
        Copy: OldCopy,
        PlaceBets: OldPlaceBets,
        RevealAll: OldRevealAll,
    },
    _repair,
)
