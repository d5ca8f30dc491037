"""Steps 3 and 4: bids, the challenge, and bets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from sys import intern

from vikinglib.engine.context import Context, who
from vikinglib.engine.errors import IllegalMove
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import SealedChoice, Step, clockwise
from vikinglib.spoils_of_war import components, rules
from vikinglib.spoils_of_war.cards import alone
from vikinglib.spoils_of_war.dice import FACES, Bid, read_bid
from vikinglib.spoils_of_war.reactions import Offer, artifact_moves, offer, play_artifact
from vikinglib.spoils_of_war.state import (
    CHALLENGER,
    DECLARER,
    FACE_DOWN,
    LEAST_BET,
    SIDES,
    State,
    Wager,
)
from vikinglib.spoils_of_war.timing import FITTING_BITS, Moment, Question, usable

CHALLENGE = "challenge"
_ORB_BITS = FITTING_BITS[Moment.AFTER_BETS]
_FIRSTS = [f"first {seat}" for seat in range(components.PLAYERS[-1])]


@dataclass(frozen=True)
class AskChief(Step[State]):
    def run(self, state: State, context: Context) -> None:
        state.push(ChooseFirst(state.chief))


@dataclass(frozen=True)
class ChooseFirst(Question):
    rule = rules.FIRST_BIDDER

    def moves(self, state: State) -> list[str]:
        return _FIRSTS[: state.players]

    def apply(self, state: State, move: str, context: Context) -> None:
        state.turn = int(move.split()[1])
        chosen = "" if state.turn == self.seat else f" {who(state.turn)}"
        context.say(f"{who(self.seat)}, the Chief, chose{chosen} to bid first.")


@dataclass(frozen=True)
class NextTurn(Step[State]):
    """Artifacts can move the turn, so it is read only when they are done."""

    def run(self, state: State, context: Context) -> None:
        state.stack.append(_turn(state.turn))


_NEXT_TURN, _AFTER_BID = NextTurn(), Offer(Moment.AFTER_BID)


@cache
def _spoken(move: str) -> tuple[Bid, str] | None:
    """Only legal moves come here, so the cache stays small."""
    bid = read_bid(move)
    return bid and (bid, f" bid {bid}.")


@cache
def _ladder(most: int) -> list[str]:
    return [Bid(quantity, face).move for quantity in range(1, most + 1) for face in FACES]


@dataclass(frozen=True)
class Turn(Question):
    rule = rules.TURN

    when = Moment.OWN_BID

    def moves(self, state: State) -> list[str]:
        bid, most = state.bid, state.dice_in_play
        if state.step_bidding:
            most = min(most, bid.quantity + 1 if bid else state.players)
        if bid:
            moves = _ladder(most)[(bid.quantity - 1) * len(FACES) + bid.face :]
            moves.append(CHALLENGE)
        else:
            moves = _ladder(most)[-len(FACES) if state.step_bidding else 0 :]
        if state.unspent[self.seat]:
            moves += artifact_moves(state, self.seat, self.when)
        return moves

    def apply(self, state: State, move: str, context: Context) -> None:
        if move == CHALLENGE:
            assert state.bidder is not None
            state.challenger = self.seat
            context.say(f"{who(self.seat)} challenged {who(state.bidder)}'s {state.bid}.")
        elif spoken := _spoken(move):
            bid, words = spoken
            state.bids += ((self.seat, bid),)
            state.turn = state.left_of(self.seat)
            context.say(who(self.seat) + words)
            state.stack.append(_NEXT_TURN)
            _AFTER_BID.run(state, context)
        else:
            state.push(_NEXT_TURN)
            play_artifact(state, self.seat, move, self.when, context)

    def rules(self, state: State) -> Sequence[Rule]:
        now = (rules.TURN, rules.HIGHER) if state.bid else (rules.BID, rules.CHALLENGE)
        return (*now, rules.MOST_DICE, *[rules.STEP_BIDDING] * state.step_bidding)

    def objection(self, state: State, move: str) -> IllegalMove | None:
        if move == CHALLENGE:
            return IllegalMove(rules.CHALLENGE, "Nobody has bid yet.")
        if not move.startswith("bid"):
            return None
        bid = read_bid(move)
        if bid is None or bid.quantity < 1 or bid.face not in FACES or bid.move != move:
            return IllegalMove(rules.BID, 'Write a bid like "bid 6x4", for six 4s.')
        if bid.quantity > state.dice_in_play:
            return IllegalMove(rules.MOST_DICE, f"Only {state.dice_in_play} dice are in play.")
        if state.bid is None:
            return IllegalMove(
                rules.STEP_BIDDING, f"The first bid must be for {state.players} dice."
            )
        if bid <= state.bid:
            return IllegalMove(rules.HIGHER, f"A bid of {bid} does not beat {state.bid}.")
        return IllegalMove(rules.STEP_BIDDING, f"You can go up to {state.bid.quantity + 1} dice.")


_turn = cache(Turn)


def stakes(gold: int) -> range:
    """What a Viking with this much gold may bet."""
    return range(min(gold, LEAST_BET), gold + 1)


@cache
def _bets(side: str, gold: int) -> list[str]:
    """On one side, or on either if `side` is empty."""
    if not side:
        return _bets(DECLARER, gold) + _bets(CHALLENGER, gold)
    return [intern(f"bet {side} {stake}") for stake in stakes(gold)]


@lru_cache(maxsize=1024)
def _wager(move: str, seat: int) -> Wager:
    _, side, gold = move.split()
    return Wager(side, int(gold), alone(seat))


@dataclass(frozen=True)
class PlaceBets(Step[State]):
    """Whoever might hold a Norn Orb, by public facts, is offered it once the others have bet."""

    def run(self, state: State, context: Context) -> None:
        assert state.challenger is not None
        order, unspent = clockwise(state.challenger, state.players), state.unspent
        shown = [seat for seat in order if unspent[seat] & _ORB_BITS and _shows_orb(state, seat)]
        holders = [seat for seat in order if unspent[seat] & FACE_DOWN and seat not in shown]
        holders += shown
        if not holders or state.players == components.PLAYERS[0]:  # three players have no Orb
            state.push(*map(_bet, order))
            return
        # Only one of them can bet last. Any other who uses an Orb bets afresh.
        last = holders.pop()
        state.push(
            *[_bet(seat) for seat in order if seat != last],
            offer(Moment.AFTER_BETS, None, last),
            _bet(last),
            *[_second_thoughts(seat) for seat in holders],
        )


def _shows_orb(state: State, seat: int) -> bool:
    return any(card.is_up for card in usable(state, seat, Moment.AFTER_BETS))


@dataclass(frozen=True)
class SecondThoughts(Step[State]):
    """Offers the Orb to a seat that has bet, and asks again for a bet that it took back."""

    bettor: int
    was_offered: bool = False

    def run(self, state: State, context: Context) -> None:
        if not self.was_offered:
            state.stack.append(_second_thoughts(self.bettor, True))
            offer(Moment.AFTER_BETS, None, self.bettor).run(state, context)
        elif state.wagers[self.bettor] is None:
            state.stack.append(_bet(self.bettor))


_second_thoughts = cache(SecondThoughts)


@dataclass(frozen=True)
class Bet(SealedChoice[State], Question):
    rule = rules.BET

    def moves(self, state: State) -> list[str]:
        tied = state.tied_side(self.seat)
        gold = state.gold[self.seat]
        return _bets(tied, gold).copy()

    def apply(self, state: State, move: str, context: Context) -> None:
        state.wagers[self.seat] = _wager(move, self.seat)

    def rules(self, state: State) -> Sequence[Rule]:
        limit = rules.STAKE if state.gold[self.seat] >= LEAST_BET else rules.BROKE
        return (self.rule, limit, *[rules.OWN_SIDE] * bool(state.tied_side(self.seat)))

    def objection(self, state: State, move: str) -> IllegalMove | None:
        match move.split():
            case ["bet", side, stake] if side in SIDES and _is_number(stake):
                gold, tied = state.gold[self.seat], state.tied_side(self.seat)
                if tied not in ("", side):
                    return IllegalMove(rules.OWN_SIDE, f"You are the {tied.title()}.")
                if gold < LEAST_BET:
                    return IllegalMove(rules.BROKE, f"You have {gold} gold, so that is your bet.")
                if int(stake) > gold:
                    return IllegalMove(rules.STAKE, f"You have only {gold} gold.")
                if int(stake) < LEAST_BET:
                    return IllegalMove(rules.STAKE, f"A bet of {int(stake)} is too small.")
        return None


_bet = cache(Bet)


def _is_number(text: str) -> bool:
    return text.isascii() and text.removeprefix("-").isdigit()
