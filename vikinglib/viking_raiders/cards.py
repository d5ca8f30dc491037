"""The cards in the box. A card is its id in move text, such as "vors-vision"."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from vikinglib.engine.text import plain
from vikinglib.viking_raiders import scoring

Cards = tuple[str, ...]
Points = tuple[int, ...]
"""VP in Navy, Clan and Loot."""

NAMES: dict[str, str] = {}


def _named(*names: str) -> Cards:
    ids = tuple(plain(name).replace("'", "").replace(" ", "-") for name in names)
    NAMES.update(zip(ids, names, strict=True))
    return ids


RESOURCES = _named("Vikings", "Food", "Wood", "Stone", "Gold")
CORNUCOPIA, GIFT = _named("Cornucopia", "Gift of the Gods")
RESOURCE_CARDS = (*RESOURCES, CORNUCOPIA, GIFT)
_TWICE = _named("Dawn Raid", "Night Raid", "Spring Raid", "Winter Raid", "Plunder Raid", "Skirmish")
(_VISION,) = _named("Vör's Vision")
_ONCE = _named(
    "Curse of Valhalla",
    "Freyja's Fortunes",
    "Gefjon's Disguise",
    "Harvest Festival",
    "Jörmungandr",
    "Loki's Favour",
    "Market Fire",
    "Midsummer Madness",
    "Njord's Plunder",
    "Odin's Favour",
    "Thor's Revenge",
    "Trading Fair",
)
ACTIONS = (*_TWICE, _VISION, *_ONCE)
YGGDRASIL, FENRIR, BERSERKER = _named("Yggdrasil", "Fenrir", "Berserker")
HIDDEN = _named(*scoring.HIDDEN)
"""In the order of the categories."""
BERSERKERS = 4
VIKING_DECK: Cards = (
    *(GIFT,) * 12,
    *(*RESOURCES, CORNUCOPIA) * 8,
    *(BERSERKER,) * BERSERKERS,
    *(_VISION,) * 4,
    *_TWICE * 2,
    *_ONCE,
    *HIDDEN,
    FENRIR,
    YGGDRASIL,
)

ITEMS = (
    _named("Karvi", "Snekkja", "Drakkar", "Fleet"),
    _named("Longhouse", "Settlement", "Village", "Fortress"),
    _named("Cache", "Jewellery", "Armoury", "Throne"),
)
CATEGORY_OF = {item: category for category, items in enumerate(ITEMS) for item in items}
GUILE, EFFICIENCY, LEADERSHIP, SURGE = ABILITIES = _named(*scoring.ABILITIES)
EVENTS = _named("Ragnarok", "Stormy Seas")
MARKET_DECK: Cards = (
    *(item for items in ITEMS for item in (*items[:3] * 6, *items[3:] * 4)),
    *ABILITIES,
    *EVENTS,
)
"""Without the Raid Protection cards, which never leave their own pile for long."""
PROTECTION_CARDS = 12
CHIEFS = _named(*(f"Chief {number}" for number in range(1, 7)))

_PLACE_OF = {card: place for place, card in enumerate(NAMES)}.__getitem__


def in_order(cards: Iterable[str]) -> Cards:
    """Sorted, so that a hand's order says nothing of how it was gathered."""
    return tuple(sorted(cards, key=_PLACE_OF))


def without(cards: Cards, taken: Iterable[str]) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def spelled(cards: Iterable[str]) -> str:
    names = list(map(NAMES.__getitem__, cards))
    if len(names) > 2:
        return f"{', '.join(names[:-1])} and {names[-1]}"
    return " and ".join(names) or "nothing"


class Ware(NamedTuple):
    """An item or an Ability, as the Market sells it."""

    cost: Cards
    needs: Points
    vp: int


@dataclass(frozen=True, eq=False)
class Box:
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
