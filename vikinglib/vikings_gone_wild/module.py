"""How a game is put together: a box of modules, each adding cards, actions, targets and phases."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple

from vikinglib.engine.context import Context
from vikinglib.engine.options import Options
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.vikings_gone_wild.components import FREE, Card, Cards, Price
from vikinglib.vikings_gone_wild.state import Names, State
from vikinglib.vikings_gone_wild.vocabulary import SORTS

SUPPLY = "supply"


class Phase(Enum):
    """A module's steps for a phase come just after the phase's own."""

    PRODUCTION = auto()
    DRAWING = auto()
    PLAYERS = auto()
    STORAGE = auto()
    ROUND_END = auto()


class Action:
    """One thing to do on a turn. Its moves are the verb and one of its `subjects`."""

    verb: ClassVar[str]
    rule: ClassVar[Rule]

    def subjects(self, state: State, seat: int) -> Iterable[str]:
        """All that could be tried, allowed or not."""
        return ("",)

    def price(self, state: State, seat: int, subject: str) -> Price:
        return FREE

    def obstacle(self, state: State, seat: int, subject: str) -> Rule | None:
        """The rule that forbids it, the price apart."""
        return None

    def allowed(self, state: State, seat: int, means: Price) -> list[str]:
        """The subjects that can be paid for and meet no obstacle. An override is only quicker."""
        found = []
        for subject in self.subjects(state, seat):
            is_affordable = can_pay(self.price(state, seat, subject), means)
            if is_affordable and not self.obstacle(state, seat, subject):
                found.append(subject)
        return found

    def perform(self, state: State, seat: int, subject: str, context: Context) -> None:
        """The price has been paid."""
        raise NotImplementedError

    def describe(self, state: State, seat: int, subject: str) -> str:
        """An instruction, such as "Buy Cannon"."""
        raise NotImplementedError


def with_exchange(price: Price, means: Price) -> Price:
    """What a price takes of each resource, when a shortfall is exchanged for at 2 to 1."""
    beer, gold = price
    if beer > means[0]:
        return means[0], gold + 2 * (beer - means[0])
    if gold > means[1]:
        return beer + 2 * (gold - means[1]), means[1]
    return price


def can_pay(price: Price, funds: Price) -> bool:
    beer, gold = funds[0] - price[0], funds[1] - price[1]
    return gold + 2 * beer >= 0 if beer < 0 else beer + 2 * gold >= 0


class Target(NamedTuple):
    module: "Module"
    card: Card
    defense: int
    """With the defense cards that already lie on it."""
    obstacle: Rule | None = None
    owner: int | None = None
    place: int = 0
    is_wall: bool = False
    is_walled: bool = False


class Module:
    """A part of the game. It holds no state: that lives in the table."""

    actions: Sequence[Action] = ()

    def set_up(self, state: State, context: Context) -> None:
        """Lay out this module's cards."""

    def shorten(self, state: State, context: Context) -> None:
        """Move a game that is just set up on to its last rounds, for the short scenario."""

    def steps(self, state: State, phase: Phase) -> Sequence[Step[State]]:
        return ()

    def more_cards(self, cards: Cards) -> Iterable[Card]:
        """Cards that are made from the pack's."""
        return ()

    def extras(self, state: State, seat: int, chosen: Names) -> Iterable[str]:
        """What could be used like a card from the hand, on top of the cards `chosen` already."""
        return ()

    def use(self, state: State, seat: int, extra: str) -> bool:
        """Use up one of this module's `extras`. False if it is another's."""
        return False

    def opponents(self, state: State, seat: int) -> Sequence[int]:
        return ()

    def targets(self, state: State, seat: int) -> Mapping[str, Target]:
        """What could be attacked, allowed or not, by the name that a move gives it."""
        return {}

    def target(self, state: State, seat: int, name: str) -> Target | None:
        """One of `targets`, if it is this module's."""
        return self.targets(state, seat).get(name)

    def beatable(self, state: State, seat: int, army: Names, might: int) -> list[str]:
        """The `targets` that this army, of this strength, may attack."""
        found = []
        for name, target in self.targets(state, seat).items():
            if target.defense <= might and not target.obstacle:
                found.append(name)
        return found

    def attacked(
        self, state: State, seat: int, target: Target, sent: Names, context: Context
    ) -> None:
        """An attack that is strong enough has been declared on one of this module's targets."""

    def earned(self, state: State, seat: int, vp: int, why: str, context: Context) -> None:
        """Something has happened that is worth VP."""

    def review(self, state: State, context: Context) -> None:
        """Called after every action, and after the storage phase."""

    def begin_turn(self, state: State, seat: int, context: Context) -> None:
        """The player is about to act."""

    def end_turn(self, state: State, seat: int, context: Context) -> None:
        """The player has finished."""

    def sheet(self, state: State, names: Sequence[str]) -> dict[str, Any]:
        """This module's entries on the score sheet."""
        return {}


class Pile(NamedTuple):
    """Every copy in some groups of the pack, with changes. "pigator*2" adds just two copies."""

    groups: Names
    add: str = ""
    remove: str = ""


class Recipe(NamedTuple):
    """One set-up of the rulebook."""

    title: str
    players: range
    modules: Sequence[Module]
    piles: Mapping[str, Pile]
    """The supply, and each deck by its name."""
    has_teams: bool = False


@dataclass(frozen=True)
class Box:
    """All that stays the same through a game."""

    cards: Cards
    options: Options
    recipe: Recipe

    def __reduce__(self) -> tuple[object, ...]:
        """Leaves out the caches, which cannot all be pickled."""
        return Box, (self.cards, self.options, self.recipe)

    @cached_property
    def modules(self) -> Sequence[Module]:
        return self.recipe.modules

    def _overriding(self, hook: str) -> Sequence[Module]:
        return [m for m in self.modules if getattr(type(m), hook) is not getattr(Module, hook)]

    @cached_property
    def with_targets(self) -> Sequence[Module]:
        return self._overriding("targets")

    @cached_property
    def with_extras(self) -> Sequence[Module]:
        return self._overriding("extras")

    @cached_property
    def with_reviews(self) -> Sequence[Module]:
        return self._overriding("review")

    @cached_property
    def with_steps(self) -> Sequence[Module]:
        return self._overriding("steps")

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
        return [c for c in self.group(*groups) if c not in remove.split()] + self.copies(add)

    @cached_property
    def actions(self) -> Mapping[str, Action]:
        return {action.verb: action for module in self.modules for action in module.actions}

    @cached_property
    def listers(self) -> Sequence[tuple[str, Callable[[State, int, Price], list[str]]]]:
        """Each verb with its action's `allowed`, bound once rather than at every decision."""
        return [(verb, action.allowed) for verb, action in self.actions.items()]

    def group(self, *groups: str) -> list[str]:
        """Every copy of the cards in these groups of the pack."""
        cards = self.cards.values()
        return [card.id for card in cards if card.group in groups for _ in range(card.copies)]


def targets(state: State, seat: int) -> dict[str, Target]:
    found: dict[str, Target] = {}
    for module in state.box.with_targets:
        found.update(module.targets(state, seat))
    return found


def target_named(state: State, seat: int, name: str) -> Target:
    for module in state.box.with_targets:
        if target := module.target(state, seat, name):
            return target
    raise KeyError(name)


def extras(state: State, seat: int, chosen: Names = ()) -> list[str]:
    found: list[str] = []
    for module in state.box.with_extras:
        found += module.extras(state, seat, chosen)
    return found


def use(state: State, seat: int, card: str) -> None:
    """Use up a card from the hand, a token or an extra."""
    for module in state.box.with_extras:
        if module.use(state, seat, card):
            return
    state.clans[seat].lay(card)


def opponents(state: State, seat: int) -> list[int]:
    return [other for module in state.box.modules for other in module.opponents(state, seat)]


def award(state: State, seat: int, vp: int, why: str, context: Context) -> None:
    """`why` continues "earned 2 VP for"."""
    if vp:
        for module in state.box.modules:
            module.earned(state, seat, vp, why, context)
