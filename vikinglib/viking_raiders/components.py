"""The component pack: how its cells are read, and the text that they give each card."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from vikinglib.engine.errors import InputError
from vikinglib.engine.fields import Field, choice, goods, whole
from vikinglib.engine.pack_format import PackFormat
from vikinglib.engine.packs import STAND_IN, Conflict, Label, Pack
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
from vikinglib.viking_raiders.vocabulary import (
    ACTIONS,
    ATTACKS,
    DEFENCES,
    EVENTS,
    POWERS,
    RAIDS,
    SURGES,
    TEXTS,
    worded,
)

MOST_VP = 3
_IDS = {name: card for card, name in NAMES.items()}
_NONE = "none"
_DEAREST = 8
_MOST_NEEDED = 9
_REPLACED = {f"raid-{result}-take": f"raid-{result}-bargain" for result in ("win", "lose")}
"""Words in older packs for raids that took from a hand, which no raid may."""

_FIXED_TEXTS = {
    cards.CORNUCOPIA: "Counts as any 1 resource.",
    cards.GIFT: "Counts as any 2 resources.",
    cards.BERSERKER: "Cancel any action, on anyone's turn, before its outcome is known.",
    cards.GUILE: "You need 1 VP less in each category.",
    cards.EFFICIENCY: "Market cards cost you {n} less.",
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


def _worded(what: str, texts: Mapping[str, str]) -> Field:
    """A choice whose sentence waits for the card's amount."""
    meanings = {
        word: text.format(n="N", cards="N cards", items="N items", turns="N turns")
        for word, text in texts.items()
    }
    return replace(choice(what, meanings), sentence=lambda word: texts[_REPLACED.get(word, word)])


def _objection(pack: Pack, name: str, property: str, word: str) -> str:
    return "it is not an action" if _IDS[name] == cards.YGGDRASIL and word in RAIDS else ""


def _check(pack: Pack) -> Iterator[Conflict]:
    name = NAMES[cards.YGGDRASIL]
    if pack.word(name, "effect") in RAIDS:
        yield Conflict([(name, "effect")], f"{name} is not an action, so it cannot raid.")


def _label(pack: Pack, name: str) -> Label:
    id = _IDS[name]
    group = next(group for group, ids in cards.GROUPS.items() if id in ids)
    return Label(title_of(components(pack), id), id, group)


def _with_amount(pack: Pack, name: str, text: str) -> str:
    return worded(text, components(pack).amounts.get(_IDS[name], 0))


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "vp": whole(1, MOST_VP),
        "cost": goods(_cost, RESOURCES, _DEAREST, lambda cost: [*Counter(cost.split()).items()]),
        "needs": goods(
            _needs,
            CATEGORIES,
            _MOST_NEEDED,
            lambda needs: [*zip(CATEGORIES, _needed(needs), strict=True)],
        ),
        "effect": replace(_worded("effect", RAIDS | ACTIONS), read=_effect),
        "event": _worded("event", EVENTS),
        "power": _worded("power", {word: text for word, (_, text) in POWERS.items()}),
        "attack": _worded("attack", ATTACKS),
        "defence": _worded("defence", DEFENCES),
        "surge": _worded("surge", SURGES),
        "amount": whole(1, 6),
    },
    _check,
    _REPLACED,
    label=_label,
    titles={
        "vp": "VP",
        "needs": "Requirement",
        "amount": "Amount (N)",
        "attack": "Your raid meets",
        "defence": "A raid on you meets",
        **dict.fromkeys(("event", "surge"), "Effect"),
    },
    may_rename=lambda name: _IDS[name] in cards.CHIEFS,
    objection=_objection,
    worded=_with_amount,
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
    attacks: Mapping[str, str]
    """How Fenrir and Leadership each lower the Raid Protection."""
    defence: str
    """How Fenrir raises it."""
    surge: str
    titles: Mapping[str, str]
    """Of the Chiefs."""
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
    return Components(
        wares={
            _IDS[name]: Ware(
                tuple(pack.word(name, "cost").split()),
                _needed(pack.word(name, "needs")),
                pack.number(name, "vp") if _IDS[name] in CATEGORY_OF else 0,
            )
            for name in pack.components("cost")
        },
        effects={
            _IDS[entry.component]: pack.word(entry.component, entry.property)
            for entry in pack
            if entry.property in ("effect", "event", "power")
        },
        amounts={_IDS[name]: pack.number(name, "amount") for name in pack.components("amount")},
        attacks={_IDS[name]: pack.word(name, "attack") for name in pack.components("attack")},
        defence=pack.word(NAMES[cards.FENRIR], "defence"),
        surge=pack.word(NAMES[cards.SURGE], "surge"),
        titles={
            _IDS[name]: pack.name(name, POWERS[pack.word(name, "power")][0])
            for name in pack.components("power")
        },
        stand_ins=frozenset(_IDS[name] for name in pack.stand_ins),
        stand_in_texts=frozenset(
            _IDS[entry.component]
            for entry in pack
            if entry.origin == STAND_IN and entry.property not in ("cost", "needs")
        ),
    )


def text_of(components: Components, card: str) -> str:
    """What a card does, in our words."""
    if card in CATEGORY_OF:
        return f"{components.wares[card].vp} VP in {CATEGORIES[CATEGORY_OF[card]].title()}."
    if card == cards.FENRIR:
        attack, defence = ATTACKS[components.attacks[card]], DEFENCES[components.defence]
        defence = defence.replace("more Raid Protection", "more")
        text = f"Play with your raid for {attack}, or when raided for {defence}."
    elif card == cards.LEADERSHIP:
        text = f"Your raids meet {ATTACKS[components.attacks[card]]}."
    elif card == cards.SURGE:
        text = SURGES[components.surge]
    else:
        text = TEXTS[components.effects[card]] if card in components.effects else _FIXED_TEXTS[card]
    if card == cards.YGGDRASIL:
        text += " Our ruling: this does not use up your action."
    return worded(text, components.amounts.get(card, 0))


def title_of(components: Components, card: str) -> str:
    return components.titles.get(card, NAMES[card])


def requirement(components: Components, card: str) -> str:
    needs = zip(components.wares[card].needs, CATEGORIES, strict=True)
    return listed(f"{count} {category.title()}" for count, category in needs if count)


def terms(components: Components, card: str) -> str:
    cost, needs = cards.spelled(components.wares[card].cost), requirement(components, card)
    return f"Costs {cost}." + f" Needs {needs} VP." * bool(needs)
