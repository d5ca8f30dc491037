"""A variant of the game: one set-up's modules, with a pack's cards and the chosen options."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from vikinglib.engine.options import Options
from vikinglib.vikings_gone_wild.cards import Cards, Price
from vikinglib.vikings_gone_wild.module import Action, Module
from vikinglib.vikings_gone_wild.resources import can_pay
from vikinglib.vikings_gone_wild.state import Names
from vikinglib.vikings_gone_wild.vocabulary import SORTS

SUPPLY = "supply"


class Pile(NamedTuple):
    """Every copy in some groups of the pack, with changes. "pigator*2" adds just two copies."""

    groups: Names
    add: str = ""
    remove: str = ""


class Recipe(NamedTuple):
    """One set-up of the rulebook."""

    title: str
    modules: Sequence[Module]
    piles: Mapping[str, Pile]
    """The supply, and each deck by its name."""
    players: range = range(2, 5)
    has_teams: bool = False


@dataclass(frozen=True)
class Variant:
    """All that stays the same through a game."""

    cards: Cards
    options: Options
    recipe: Recipe

    def __reduce__(self) -> tuple[object, ...]:
        """Leaves out the caches, which cannot all be pickled."""
        return Variant, (self.cards, self.options, self.recipe)

    @cached_property
    def modules_with(self) -> Mapping[str, Sequence[Module]]:
        """For each method of `Module`, the few modules that do something in it."""
        modules = self.recipe.modules
        return {
            method: [module for module in modules if getattr(type(module), method) is not idle]
            for method, idle in vars(Module).items()
            if callable(idle)
        }

    @cached_property
    def playable(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards.values() if card.can_be_played)

    @cached_property
    def sendable(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards.values() if card.can_be_sent)

    @cached_property
    def of_sort(self) -> Mapping[str, frozenset[str]]:
        cards = self.cards.values()
        return {sort: frozenset(c.id for c in cards if sort in c.sorts) for sort in SORTS}

    @cached_property
    def guards_with_effects(self) -> frozenset[str]:
        return frozenset(card.id for card in self.cards.values() if card.defense and card.gains)

    @cached_property
    def affordable(self) -> Callable[[bool, Price], Names]:
        """The supply's buildings, or else its cards, that these means can pay for."""
        piles = [self.cards[card] for card in dict.fromkeys(self.pile(SUPPLY))]

        @lru_cache(maxsize=256)
        def within(buildings: bool, means: Price) -> Names:
            offered = (card for card in piles if (card.kind == "building") == buildings)
            return tuple(card.id for card in offered if can_pay(card.cost, means))

        return within

    def copies(self, listing: str) -> list[str]:
        entries = (entry.partition("*") for entry in listing.split())
        return [c for c, _, times in entries for _ in range(int(times or self.cards[c].copies))]

    def pile(self, name: str) -> list[str]:
        groups, add, remove = self.recipe.piles.get(name, Pile(()))
        cards, removed = self.cards, remove.split()
        kept = [c for c in self.group(*groups) if (cards[c].model or c) not in removed]
        named = self.copies(add)
        alike = [c.id for c in cards.values() if c.model in named and not c.source]
        return kept + named + self.copies(" ".join(alike))

    @cached_property
    def actions(self) -> Mapping[str, Action]:
        return {action.verb: action for module in self.recipe.modules for action in module.actions}

    def group(self, *groups: str) -> list[str]:
        """Every copy of the cards in these groups of the pack."""
        cards = self.cards.values()
        return [card.id for card in cards if card.group in groups for _ in range(card.copies)]
