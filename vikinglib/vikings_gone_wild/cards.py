"""A card: its printed values, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from vikinglib.vikings_gone_wild.vocabulary import BEER, GOLD, RESOURCE_NAMES, Term

Price = tuple[int, int]
"""Beer, then gold."""
Terms = tuple[Term, ...]
FREE: Price = (0, 0)

_DECK_KINDS = ("basic", "unit", "defense", "path", "favor", "spell")
_NAMED_SORTS = {
    "brewery": "breweries",
    "gold-factory": "gold-factories",
    "drakkar": "drakkars",
    "tavern": "taverns",
    "viking-warrior": "warriors",
    "pigator": "pigators",
    "wall-breaker": "wall-breakers",
    "forge": "forges",
    "dreki": "drekis",
    "sorceress": "sorceresses",
    "sorceress-tower": "sorceress-towers",
    "boost-tower": "boost-towers",
}


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    group: str
    kind: str
    """The group's last word, in lower case."""
    is_stand_in: bool
    copies: int
    cost: Price
    strength: int
    defense: int
    effect: tuple[Term, ...]
    """What it does when played. For a building, its lasting power."""
    reward: tuple[Term, ...]
    """For whoever beats it."""
    goal: Term
    vp: int
    fail: int
    lives: int
    players: int
    element: str = ""
    tiers: tuple[tuple[Terms, Terms], ...] = ()
    """The cost and effect of each level of an artifact, or of a unit's elemental effect."""
    elements: Terms = ()
    """The element tokens that it costs to use."""
    source: str = ""
    """The pack's card that this one was made from."""
    component: str = ""
    """Its name in the pack, which renaming leaves alone."""
    model: str = ""
    """For a card that an owner added, the id of ours that it is dealt with."""

    def __str__(self) -> str:
        return self.name

    @cached_property
    def amounts(self) -> Mapping[str, int]:
        return dict(self.effect)

    def amount(self, word: str) -> int:
        return self.amounts.get(word, 0)

    @cached_property
    def gains(self) -> tuple[Term, ...]:
        return tuple(term for term in self.effect if term.is_gain)

    @property
    def is_in_decks(self) -> bool:
        return self.kind in _DECK_KINDS

    @cached_property
    def is_hero(self) -> bool:
        return self.kind == "favor" and self.strength > 0

    @cached_property
    def can_be_sent(self) -> bool:
        """A unit, a hero, or a card that strengthens their attack."""
        helps = self.kind == "boost" or self.amounts.keys() & {"boost", "rally", "wings"}
        return bool(self.strength or helps)

    @cached_property
    def can_be_played(self) -> bool:
        """By itself, rather than in a battle."""
        return bool(self.gains) and not (self.can_be_sent or self.defense)

    @cached_property
    def worth(self) -> Price:
        """What it pays, if it is a plain resource card."""
        if self.can_be_played and all(word in RESOURCE_NAMES for word, _ in self.gains):
            return self.amount("beer"), self.amount("gold")
        return FREE

    @cached_property
    def makes(self) -> Price:
        return self.amount("make-beer"), self.amount("make-gold")

    @cached_property
    def stores(self) -> Price:
        return self.amount("store-beer"), self.amount("store-gold")

    @cached_property
    def resource(self) -> int | None:
        """What lies on this building, if anything can."""
        return next((r for r in (BEER, GOLD) if self.makes[r] or self.stores[r]), None)

    @cached_property
    def sorts(self) -> frozenset[str]:
        """What it counts as, for goals and bonuses."""
        in_deck = self.is_in_decks
        counts_as = {
            "buildings": self.kind == "building",
            "producers": any(self.makes),
            "containers": any(self.stores),
            "units": (in_deck or self.kind == "token") and self.strength and not self.is_hero,
            "defenses": in_deck and self.defense and not self.strength,
            f"{self.element}-units": self.element and self.strength,
            "path-cards": self.kind == "path",
            "spells": self.kind == "spell",
            "flyers": self.strength and self.amount("fly"),
        }
        name = self.source if self.is_in_decks and self.source else self.id
        named = [_NAMED_SORTS[name]] if name in _NAMED_SORTS else []
        return frozenset([*named, *(sort for sort, does in counts_as.items() if does)])


Cards = Mapping[str, Card]
