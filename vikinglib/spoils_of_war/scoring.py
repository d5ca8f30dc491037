"""What a stash is worth, and who wins. The game and the calculator both ask here."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from vikinglib.scoring.ties import Decision, decide

SETS = {
    "Jewelry": ("Crown", "Armband", "Ring", "Pendant"),
    "Weapon": ("Battle Ax", "Broadsword", "Great Spear", "Longbow"),
    "Armor": ("Helmet", "Chain Mail", "Shield", "Bracers"),
    "Dragon Egg": ("Mountain Dragon", "Fire Dragon", "Storm Dragon", "Sea Dragon"),
}
ARTIFACT = "Artifact"
TYPE_OF = {item: kind for kind, items in SETS.items() for item in items}
LOKIS_GOLD = "Loki's Gold"
MIRROR = "Freyja's Mirror"
ARTIFACTS = (
    "Dainsleif",
    "Draupnir",
    MIRROR,
    "Heimdall's Spyglass",
    "Huginn",
    "Idun's Gold Apple",
    "Jarnglofar",
    "Loki's Die",
    LOKIS_GOLD,
    "Loki's Mask",
    "Lucky Dragon's Tooth",
    "Mead of Poetry",
    "Megingjord",
    "Muninn",
    "Norn Orb",
    "Odin's Chalice",
    "Odin's Eye",
    "Sampo Talisman",
    "Singing Lyre",
    "Stones of Fate",
    "Tarnkappe",
    "Traitor's Dagger",
)
PARTIAL_SET, COMPLETE_SET, HOARD = 6, 12, 8


class Treasure(NamedTuple):
    item: str
    """One of the 16 items; any other name is an artifact."""
    value: int
    declared: str | None = None
    """The item that Loki's Gold also counts as. None once it is cancelled."""


class Bonuses(NamedTuple):
    complete: dict[str, int]
    partial: dict[str, int]
    types: dict[str, int]
    """How many cards count as each of the five types."""

    @property
    def hoards(self) -> int:
        return min(self.types.values())

    @property
    def gold(self) -> int:
        complete, partial = sum(self.complete.values()), sum(self.partial.values())
        return COMPLETE_SET * complete + PARTIAL_SET * partial + HOARD * self.hoards


def counted_as(stash: Iterable[Treasure]) -> list[str]:
    """What the cards count as for bonuses. A declared artifact is in the list twice."""
    return [name for card in stash for name in (card.item, card.declared) if name]


def bonuses(items: Sequence[str]) -> Bonuses:
    complete, partial, types = {}, {}, {}
    for kind, names in SETS.items():
        # Complete sets first: breaking one up makes two partial sets at best, for the same gold.
        counts = sorted(map(items.count, names))
        complete[kind], partial[kind], types[kind] = counts[0], counts[1] - counts[0], sum(counts)
    types[ARTIFACT] = len(items) - sum(types.values())
    return Bonuses(complete, partial, types)


def worth(gold: int, stash: Sequence[Treasure]) -> int:
    """A player's total, from their gold before bonuses."""
    return gold + sum([card.value for card in stash]) + bonuses(counted_as(stash)).gold


def best_declarations(stash: Iterable[Treasure], cards: int = 1) -> tuple[tuple[str, ...], int]:
    """The best items for so many undeclared Loki's Golds in the stash, and the gold they add."""
    items = counted_as(stash)
    choices = combinations_with_replacement(TYPE_OF, cards)
    best = max(choices, key=lambda declared: bonuses([*items, *declared]).gold)
    return best, bonuses([*items, *best]).gold - bonuses(items).gold


def winners(golds: Sequence[int], stashes: Sequence[Sequence[Treasure]]) -> Decision:
    """Step 0 is the total, 1 the number of cards, 2 the highest card, 3 the next, and so on."""
    return winners_by(list(map(worth, golds, stashes)), stashes)


def winners_by(totals: Sequence[int], stashes: Sequence[Sequence[Treasure]]) -> Decision:
    if totals.count(top := max(totals)) == 1:
        return Decision((totals.index(top),), 0, tuple(range(len(totals))))
    keys = [
        (total, len(stash), *sorted([card.value for card in stash], reverse=True))
        for total, stash in zip(totals, stashes, strict=True)
    ]
    # The padding lets players with fewer cards be compared; step 1 has removed them by then.
    longest = max(map(len, keys))
    return decide([key + (0,) * (longest - len(key)) for key in keys])
