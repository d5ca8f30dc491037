"""How Viking Raiders was played in saves of version 1."""

from vikinglib.engine.context import Context, who
from vikinglib.engine.migration import Migration
from vikinglib.viking_raiders import hands, payment
from vikinglib.viking_raiders.cards import EVENTS, NAMES, in_order, spelled
from vikinglib.viking_raiders.market import (
    DISASTERS,
    Refill,
    TakeUnseen,
    pass_items,
    replace_in_market,
)
from vikinglib.viking_raiders.raids import Pick
from vikinglib.viking_raiders.state import GAP, Raid, State
from vikinglib.viking_raiders.steps import Settle


class OldPick(Pick):
    """The raids that now earn a bargain took cards at random from the defender's hand."""

    def reward(self, state: State, raid: Raid, result: str, context: Context) -> None:
        seat, count = raid.defender, state.box.amounts[raid.card]
        if state.box.effects[raid.card] != f"raid-{result}-bargain":
            super().reward(state, raid, result, context)
        elif seat < len(state.hands):
            cards = in_order(context.shuffled(payment.spare(state.hands[seat]))[:count])
            hands.hand_over(state, seat, raid.raider, cards, context)
            if len(cards) < count and (hidden := state.hands[seat]):
                hands.show(state, seat, hidden, hands.everyone(state))
                shown = f"{who(seat)} showed {spelled(hidden)}"
                state.report(f"{shown}, which no raid can take.", context)


def _backward_upheaval(state: State, count: int, context: Context) -> None:
    """In Ragnarok, each clan took from the next."""
    clans = len(state.tables)
    pass_items(state, [((taker + 1) % clans, taker) for taker in range(clans)], count, context)


def _strike_events_on_top(state: State, context: Context) -> None:
    while state.supply and (card := state.supply[0]) in EVENTS:
        state.supply, state.past_events = state.supply[1:], (*state.past_events, card)
        state.report(f"The event {NAMES[card]} struck.", context)
        word = state.box.effects[card]
        strike = _backward_upheaval if word == "upheaval" else DISASTERS[word]
        strike(state, state.box.amounts[card], context)


class OldSettle(Settle):
    def run(self, state: State, context: Context) -> None:
        while GAP in state.market and state.supply:
            _strike_events_on_top(state, context)
            if state.supply:
                replace_in_market(state, GAP, state.supply[0])
                state.supply = state.supply[1:]
        super().run(state, context)


class OldTakeUnseen(TakeUnseen):
    def run(self, state: State, context: Context) -> None:
        _strike_events_on_top(state, context)
        super().run(state, context)


class OldRefill(Refill):
    def run(self, state: State, context: Context) -> None:
        """The Market was refilled only after the choice between two Abilities."""


MIGRATION: Migration[State] = Migration(
    {Pick: OldPick, Settle: OldSettle, TakeUnseen: OldTakeUnseen, Refill: OldRefill}
)
