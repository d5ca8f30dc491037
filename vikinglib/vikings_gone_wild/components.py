"""Every card, read from the component pack. A component is named "Group: Card"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

from vikinglib.engine.packs import Pack, PackConflictError, PackFormat, one_of, whole
from vikinglib.engine.text import plain
from vikinglib.vikings_gone_wild import vocabulary
from vikinglib.vikings_gone_wild.vocabulary import (
    BEER,
    GAINS,
    GOLD,
    RESOURCE_NAMES,
    Term,
    parse,
    terms_of,
)

Price = tuple[int, int]
"""Beer, then gold."""
Terms = tuple[Term, ...]
FREE: Price = (0, 0)

# These kinds reuse names (Brewer is a mission and a bonus), so their ids begin with the kind.
_GOAL_KINDS = ("mission", "bonus", "challenge", "objective", "god")
_DECK_KINDS = ("basic", "unit", "defense", "path", "favor", "spell")
_LEVELS = (1, 2, 3)
_DRAFTED = {2: 12, 3: 12, 4: 16}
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

    def __str__(self) -> str:
        return self.name

    @cached_property
    def amounts(self) -> Mapping[str, int]:
        return dict(self.effect)

    def amount(self, word: str) -> int:
        return self.amounts.get(word, 0)

    @cached_property
    def gains(self) -> tuple[Term, ...]:
        return tuple(term for term in self.effect if term.word in GAINS)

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


def _card(pack: Pack, component: str, values: Mapping[str, int | str]) -> Card:
    group, _, name = component.partition(": ")
    kind = group.split()[-1].lower()
    words = re.findall("[a-z0-9]+", plain(name).replace("'", ""))

    def terms(*properties: str) -> tuple[Term, ...]:
        return next((parse(str(values[p])) for p in properties if p in values), ())

    cost = dict(terms("cost"))
    element = str(values.get("element", ""))
    tiers = [(terms(f"cost-{n}"), terms(f"effect-{n}")) for n in _LEVELS if f"cost-{n}" in values]
    if charged := terms("charged"):
        tiers.append(((Term(element, 1),), charged))
    return Card(
        id="-".join([kind] * (kind in _GOAL_KINDS) + words),
        name=name,
        group=group,
        kind=kind,
        is_stand_in=component in pack.stand_ins,
        copies=int(values.get("copies", 1)),
        cost=(cost.get("beer", 0), cost.get("gold", 0)),
        effect=terms("effect", "power", "gift"),
        reward=terms("reward"),
        goal=terms("goal")[0] if "goal" in values else Term(str(values.get("most", "")), 1),
        strength=int(values.get("strength", 0)),
        defense=int(values.get("defense", 0)),
        vp=int(values.get("vp", 0)),
        fail=int(values.get("fail", 0)),
        lives=int(values.get("lives", 0)),
        players=int(values.get("players", 0)),
        element=element,
        tiers=tuple(tiers),
    )


def _by_component(pack: Pack) -> dict[str, Card]:
    values: dict[str, dict[str, int | str]] = {}
    for entry in pack:
        values.setdefault(entry.component, {})[entry.property] = entry.value
    return {component: _card(pack, component, given) for component, given in values.items()}


@lru_cache(maxsize=8)
def catalogue(pack: Pack) -> Cards:
    """By id. An expansion's second printing of a card has "-2" after its id."""
    cards: dict[str, Card] = {}
    for card in _by_component(pack).values():
        unique = replace(card, id=f"{card.id}-2") if card.id in cards else card
        cards[unique.id] = unique
    return cards


def _check(pack: Pack) -> None:
    artifacts = pack.components("cost-1")
    for players, needed in _DRAFTED.items():
        if sum(pack.number(card, "players") <= players for card in artifacts) < needed:
            cause = f"{players} players need {needed} artifacts for their draft."
            raise PackConflictError(artifacts, "players", cause)
    for component, card in _by_component(pack).items():
        if sum(map(bool, card.makes + card.stores)) > 1:
            cause = "A building can make or store one resource, and do only one of the two."
            raise PackConflictError([component], "power", cause)
        if card.kind == "boss" and not card.defense:
            raise PackConflictError([component], "defense", "A boss needs a defense of 1 or more.")


PACKS = PackFormat(
    Path(__file__).parent / "data" / "pack.csv",
    {
        "copies": whole(1, 20),
        "cost": terms_of(vocabulary.COSTS),
        "strength": whole(0, 30),
        "defense": whole(0, 30),
        "effect": terms_of(vocabulary.EFFECTS),
        "power": terms_of(vocabulary.POWERS),
        "reward": terms_of(vocabulary.REWARDS),
        "goal": terms_of(vocabulary.GOALS, single=True),
        "most": one_of("measure", *vocabulary.GOALS),
        "vp": whole(1, 9),
        "fail": whole(0, 20),
        "lives": whole(1, 20),
        "players": whole(2, 5),
        "element": one_of("element", *vocabulary.ELEMENTS),
        "charged": terms_of(vocabulary.EFFECTS),
        "gift": terms_of(vocabulary.GIFTS),
        **{f"cost-{n}": terms_of(vocabulary.BOOST_COSTS) for n in _LEVELS},
        **{f"effect-{n}": terms_of(vocabulary.EFFECTS) for n in _LEVELS},
    },
    _check,
)
