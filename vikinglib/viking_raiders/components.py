"""The component pack: how its cells are read, and the text that they give each card."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.packs import STAND_IN, Pack, PackConflictError, PackFormat, one_of, whole
from vikinglib.engine.text import key, listed, lookup, plain, shown, whole_number
from vikinglib.viking_raiders import cards
from vikinglib.viking_raiders.cards import (
    CATEGORY_OF,
    HIDDEN,
    ITEMS,
    NAMES,
    RESOURCES,
    Cards,
    Points,
)
from vikinglib.viking_raiders.scoring import CATEGORIES
from vikinglib.viking_raiders.vocabulary import ACTIONS, EVENTS, POWERS, RAIDS, TEXTS, worded

MOST_VP = 3
_NONE = "none"
_DEAREST = 8
_MOST_NEEDED = 9
_REPLACED = {f"raid-{result}-take": f"raid-{result}-bargain" for result in ("win", "lose")}
"""Words in older packs for raids that took from a hand, which no raid may."""
INVENTED = frozenset((cards.FENRIR, cards.SURGE))
"""What these do is our guess, and a pack can change only the amount."""

_FIXED_TEXTS = {
    cards.CORNUCOPIA: "Counts as any 1 resource.",
    cards.GIFT: "Counts as any 2 resources.",
    cards.BERSERKER: "Cancel any action, on anyone's turn, before its outcome is known.",
    cards.FENRIR: "Play with your raid for {n} fewer Raid Protection, or when raided for {n} more.",
    cards.GUILE: "You need 1 VP less in each category.",
    cards.EFFICIENCY: "Market cards cost you {n} less.",
    cards.LEADERSHIP: "Your raids meet {n} fewer Raid Protection.",
    cards.SURGE: "A raider who picks your card must pick it again, against {n} Raid Protection.",
    **dict.fromkeys(RESOURCES, "A resource, for buying from the Market."),
    **{
        card: f"1 {category.title()} VP while it is in your hand."
        for card, category in zip(HIDDEN, CATEGORIES, strict=True)
    },
}


def _words(cell: str) -> list[str]:
    return [] if key(cell) == _NONE else re.findall(r"\d+|[^\s\d,;+]+", plain(cell[:200]))


def _cost(cell: str) -> str:
    """Such as "gold wood food" or "2 wood, stone"."""
    cost: list[str] = []
    times = 0
    for word in _words(cell):
        if word.isdecimal() and not times:
            times = whole_number(word, 1, _DEAREST)
        else:
            cost += [lookup(word, RESOURCES, "resource")] * (times or 1)
            times = 0
    if times or not 1 <= len(cost) <= _DEAREST:
        form = f'1 to {_DEAREST} resources, such as "2 wood gold"'
        raise InputError(f"A cost is {form}, not {shown(cell)}.")
    return " ".join(cost)


def _needed(cell: str) -> Points:
    """From such as "1 clan", "2 navy 1 loot" or "none"."""
    words = [word for word in _words(cell) if word != "vp"]
    needs = {
        lookup(name, CATEGORIES, "category"): whole_number(count, 1, _MOST_NEEDED)
        for count, name in zip(words[::2], words[1::2], strict=False)
    }
    if 2 * len(needs) != len(words) or not cell.strip():
        raise InputError(f'Write a requirement as "1 clan" or "{_NONE}", not {shown(cell)}.')
    return tuple(needs.get(category, 0) for category in CATEGORIES)


def _needs(cell: str) -> str:
    parts = zip(_needed(cell), CATEGORIES, strict=True)
    return " ".join(f"{count} {category}" for count, category in parts if count) or _NONE


def _effect(cell: str) -> str:
    older = (word for word in _REPLACED if key(word) == key(cell))
    return next(older, None) or lookup(cell, (*RAIDS, *ACTIONS), "effect")


def _check(pack: Pack) -> None:
    name = NAMES[cards.YGGDRASIL]
    if pack.word(name, "effect") in RAIDS:
        raise PackConflictError([name], "effect", f"{name} is not an action, so it cannot raid.")


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "vp": whole(1, MOST_VP),
        "cost": _cost,
        "needs": _needs,
        "effect": _effect,
        "event": one_of("event", *EVENTS),
        "power": one_of("power", *POWERS),
        "amount": whole(1, 6),
    },
    _check,
    _REPLACED,
)


class Ware(NamedTuple):
    """An item or an Ability, as the Market sells it."""

    cost: Cards
    needs: Points
    vp: int


@dataclass(frozen=True, eq=False)
class Components:
    """What a component pack says about each card."""

    wares: Mapping[str, Ware]
    effects: Mapping[str, str]
    """A word of the pack's vocabulary, for each action, event and Chief."""
    amounts: Mapping[str, int]
    stand_ins: frozenset[str]
    """Cards with any value of our own."""
    stand_in_texts: frozenset[str]
    """Those in which more than the cost and requirement is ours."""

    @cached_property
    def one_vp_items(self) -> frozenset[str]:
        return frozenset(card for card, ware in self.wares.items() if ware.vp == 1)

    @cached_property
    def scores(self) -> tuple[Mapping[str, int], ...]:
        """For each category, the VP of each card that scores in it, the hidden one too."""
        return tuple(
            {hidden: 1, **{item: self.wares[item].vp for item in items}}
            for items, hidden in zip(ITEMS, HIDDEN, strict=True)
        )

    def points(self, table: Cards) -> Points:
        points = [0, 0, 0]
        for card in table:
            if card in CATEGORY_OF:
                points[CATEGORY_OF[card]] += self.wares[card].vp
        return tuple(points)


@lru_cache(maxsize=8)
def components(pack: Pack) -> Components:
    ids = {name: card for card, name in NAMES.items()}
    return Components(
        wares={
            ids[name]: Ware(
                tuple(pack.word(name, "cost").split()),
                _needed(pack.word(name, "needs")),
                pack.number(name, "vp") if ids[name] in CATEGORY_OF else 0,
            )
            for name in pack.components("cost")
        },
        effects={
            ids[entry.component]: pack.word(entry.component, entry.property)
            for entry in pack
            if entry.property in ("effect", "event", "power")
        },
        amounts={ids[name]: pack.number(name, "amount") for name in pack.components("amount")},
        stand_ins=INVENTED.union(ids[name] for name in pack.stand_ins),
        stand_in_texts=INVENTED.union(
            ids[entry.component]
            for entry in pack
            if entry.origin == STAND_IN and entry.property not in ("cost", "needs")
        ),
    )


def text_of(components: Components, card: str) -> str:
    """What a card does, in our words."""
    if card in CATEGORY_OF:
        return f"{components.wares[card].vp} VP in {CATEGORIES[CATEGORY_OF[card]].title()}."
    text = TEXTS[components.effects[card]] if card in components.effects else _FIXED_TEXTS[card]
    if card == cards.YGGDRASIL:
        text += " Our ruling: this does not use up your action."
    return worded(text, components.amounts.get(card, 0))


def title_of(components: Components, card: str) -> str:
    return POWERS[components.effects[card]][0] if card in cards.CHIEFS else NAMES[card]


def requirement(components: Components, card: str) -> str:
    needs = zip(components.wares[card].needs, CATEGORIES, strict=True)
    return listed(f"{count} {category.title()}" for count, category in needs if count)


def terms(components: Components, card: str) -> str:
    cost, needs = cards.spelled(components.wares[card].cost), requirement(components, card)
    return f"Costs {cost}." + f" Needs {needs} VP." * bool(needs)
