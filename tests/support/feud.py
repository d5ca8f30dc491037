"""Feud: a tiny game with what Vikingdoms lacks: hidden hands, reaction windows, sealed choices.

Each of three rounds, everyone draws a card and bids 0 to 2 in secret. The top bidder acts: a
strike rolls a die for points, and a spy sees the next seat's hand. Anyone may parry a card,
even a parry.
"""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.context import who
from vikinglib.engine.fields import whole
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.piles import shuffled_rest
from vikinglib.engine.rules import RuleList
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.steps import BaseState, Decision, SealedChoice, Step, Window, clockwise

RULES = RuleList()
BID = RULES.rule("bid", "Feud", "Bid 0, 1 or 2 points in secret.")
ACT = RULES.rule("act", "Feud", "The top bidder plays a strike or a spy, or rests.")
PARRY = RULES.rule("parry", "Feud", "A parry cancels the card just played.")


class Secret(NamedTuple):
    """A face-down card and the seats that have seen its face."""

    face: str | None
    known_to: frozenset = frozenset()

    def shown_to(self, seat):
        return Secret(self.face, self.known_to | {seat})

    def seen_by(self, seat):
        return self if seat in self.known_to else self._replace(face=None)


@dataclass(slots=True)
class Hall(BaseState):
    deck: list
    hands: list
    discards: tuple
    points: list
    bids: tuple = ()

    def copy(self):
        lists = {name: getattr(self, name).copy() for name in ("deck", "hands", "points", "stack")}
        return replace(self, **lists)

    def faces(self, seat):
        return [card.face for card in self.hands[seat]]

    def spend(self, seat, face, effect):
        hand, at = self.hands[seat], self.faces(seat).index(face)
        self.hands[seat], self.discards = hand[:at] + hand[at + 1 :], (*self.discards, face)
        # Everyone holding any card is asked: that much is public.
        asked = [other for other in clockwise(seat, len(self.hands))[1:] if self.hands[other]]
        self.push(*([MayParry(asked[0], tuple(asked[1:]))] if asked else []), effect)


@dataclass(frozen=True)
class Round(Step):
    def run(self, state, context):
        for seat in range(len(state.hands)):
            state.hands[seat] += (Secret(state.deck.pop()).shown_to(seat),)
            context.say(f"{who(seat)} drew a {state.hands[seat][-1].face}.", only=(seat,))
        state.push(*map(Bid, range(len(state.hands))), ShowBids())


@dataclass(frozen=True)
class Bid(SealedChoice):
    rule = BID

    def moves(self, state):
        return ["bid 0", "bid 1", "bid 2"]

    def apply(self, state, move, context):
        state.bids += ((self.seat, move),)


@dataclass(frozen=True)
class ShowBids(Step):
    def run(self, state, context):
        choices, state.bids = dict(sorted(state.bids)), ()
        top = max(choices, key=choices.get)
        state.points[top] -= int(choices[top][-1])
        context.say(", ".join(f"{who(seat)} {bid}" for seat, bid in choices.items()))
        state.push(Act(top))


@dataclass(frozen=True)
class Act(Decision):
    rule = ACT

    def moves(self, state):
        return [*sorted({"strike", "spy"} & set(state.faces(self.seat))), "rest"]

    def apply(self, state, move, context):
        if move != "rest":
            state.spend(self.seat, move, Effect(self.seat, move))


@dataclass(frozen=True)
class MayParry(Window):
    rule = PARRY

    def moves(self, state):
        return ["parry", "pass"] if "parry" in state.faces(self.seat) else ["pass"]

    def apply(self, state, move, context):
        if move == "parry":
            state.spend(self.seat, move, Effect(self.seat, move))
        elif self.later:
            state.push(MayParry(self.later[0], self.later[1:]))


@dataclass(frozen=True)
class Effect(Step):
    seat: int
    card: str

    def run(self, state, context):
        if self.card == "parry":
            state.stack.pop()
        elif self.card == "strike":
            state.points[self.seat] += context.roll(1)[0]
        else:
            victim = (self.seat + 1) % len(state.hands)
            state.hands[victim] = tuple(card.shown_to(self.seat) for card in state.hands[victim])


@dataclass(frozen=True)
class End(Step):
    def run(self, state, context):
        state.finish(
            seat for seat, points in enumerate(state.points) if points == max(state.points)
        )


@dataclass(frozen=True)
class Facts:
    hands: tuple
    discards: tuple
    points: tuple
    bids: tuple


def _cards(pack):
    return [card for card in pack.components("copies") for _ in range(pack.number(card, "copies"))]


class Feud(Ruleset):
    name = "feud"
    player_counts = range(2, 5)
    rules = RULES
    packs = PackFormat(Path(__file__).with_suffix(".csv"), {"copies": whole(4, 9)})

    def start(self, setup, context):
        state = Hall(
            context.shuffled(_cards(setup.pack)), [()] * setup.players, (), [0] * setup.players
        )
        state.push(Round(), Round(), Round(), End())
        return state

    def facts(self, state, seat):
        hands = tuple(tuple(card.seen_by(seat) for card in hand) for hand in state.hands)
        bids = tuple((by, bid if by == seat else None) for by, bid in state.bids)
        return Facts(hands, state.discards, tuple(state.points), bids)

    def deal(self, view, rng):
        facts = view.facts
        seen = [*facts.discards, *(card.face for hand in facts.hands for card in hand)]
        deck = shuffled_rest(_cards(view.pack), seen, rng)
        hands = [
            tuple(Secret(face or deck.pop(), seats) for face, seats in hand) for hand in facts.hands
        ]
        bids = tuple((by, bid or f"bid {rng.randrange(3)}") for by, bid in facts.bids)
        return Hall(deck, hands, facts.discards, list(facts.points), bids)

    def pieces(self, state):
        held = (card.face for hand in state.hands for card in hand)
        return Counter([*state.deck, *state.discards, *held])

    def sheet(self, state, names):
        return dict(zip(names, state.points, strict=True))


FEUD = Feud()
