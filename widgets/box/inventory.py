"""The cards that an owner has, in the order of checking, and how far the checking has got."""

from functools import cache, lru_cache
from typing import Any

from vikinglib.engine.box import Box, BoxCard
from vikinglib.engine.packs import BASE_GAME, Pack
from vikinglib.engine.ruleset import Ruleset
from vikinglib.engine.text import counted, listed
from widgets.content.pack_record import PackRecord


class Inventory:
    def __init__(self, ruleset: Ruleset[Any, Any], record: PackRecord) -> None:
        pack, every = record.pack, _in_order(ruleset, record.pack)
        self.expansions = [*dict.fromkeys(c.expansion for c in every if c.expansion != BASE_GAME)]
        chosen = record.expansions
        if chosen is None:
            entered = {entry.component for entry in pack.own}
            chosen = [card.expansion for card in every if card.component in entered]
        self.owned = [name for name in self.expansions if name in chosen]
        self.cards = [card for card in every if card.expansion in (BASE_GAME, *self.owned)]
        invented = ruleset.packs.standard.stand_ins
        self.to_check = [
            card
            for card in self.cards
            if card.stand_ins or card.is_added or card.component in invented
        ]
        self.left = [card for card in self.cards if card.stand_ins]

    def after(self, component: str) -> str:
        """The next card with a stand-in, going round to those skipped. Empty if there is none."""
        order = [card.component for card in self.cards]
        start = order.index(component) + 1 if component in order else 0
        onward = self.cards[start:] + self.cards[:start]
        return next((c.component for c in onward if c.stand_ins and c.component != component), "")

    def standing(self) -> str:
        where = listed(["the base game", *self.owned]) if self.expansions else "your box"
        if not (count := sum(card.stand_ins for card in self.left)):
            return f"No stand-in is left in {where}."
        verb = "is" if count == 1 else "are"
        return f"{counted(count, 'stand-in')} {verb} left in {where}."


@lru_cache(maxsize=4)
def _in_order(ruleset: Ruleset[Any, Any], pack: Pack) -> list[BoxCard]:
    """By our pack's copies, so that a correction does not shuffle the cards still to come."""
    copies, cards = _our_copies(ruleset), Box(ruleset, pack).cards()
    boxes = [*dict.fromkeys([BASE_GAME, *(card.expansion for card in cards)])]
    return sorted(
        cards, key=lambda c: (boxes.index(c.expansion), -copies.get(pack.model(c.component), 0))
    )


@cache
def _our_copies(ruleset: Ruleset[Any, Any]) -> dict[str, int]:
    return Box(ruleset, ruleset.packs.standard).most_copies()
