"""How Viking Raiders was played in saves of version 1."""

from vikinglib.engine.context import Context, who
from vikinglib.engine.migration import Migration
from vikinglib.viking_raiders import hands, payment
from vikinglib.viking_raiders.cards import in_order, spelled
from vikinglib.viking_raiders.raids import Pick
from vikinglib.viking_raiders.state import Raid, World


class OldPick(Pick):
    """The raids that now earn a bargain took cards at random from the defender's hand."""

    def reward(self, state: World, raid: Raid, result: str, context: Context) -> None:
        seat, count = raid.defender, state.box.amounts[raid.card]
        if state.box.effects[raid.card] != f"raid-{result}-bargain":
            super().reward(state, raid, result, context)
        elif seat < len(state.hands):
            cards = in_order(context.shuffled(payment.spare(state.hands[seat]))[:count])
            hands.hand_over(state, seat, raid.raider, cards, context)
            if len(cards) < count and (hidden := state.hands[seat]):
                hands.show(state, seat, hidden, hands.everyone(state))
                shown = f"{who(seat)} showed {spelled(hidden)}"
                state.tell(context, f"{shown}, which no raid can take.")


MIGRATION: Migration[World] = Migration({Pick: OldPick})
