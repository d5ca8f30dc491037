"""The kinds of card. A card is its id in move text, such as "vors-vision"."""

from collections.abc import Iterable

from vikinglib.engine.text import listed, plain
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
GROUPS = {
    "Resources": RESOURCE_CARDS,
    "Actions": (*ACTIONS, FENRIR, BERSERKER),
    "Other Viking cards": (*HIDDEN, YGGDRASIL),
    "Items": tuple(CATEGORY_OF),
    "Abilities": ABILITIES,
    "Events": EVENTS,
    "Chiefs": CHIEFS,
}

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
    return listed(map(NAMES.__getitem__, cards)) or "nothing"
