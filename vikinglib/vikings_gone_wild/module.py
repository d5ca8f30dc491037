"""A game is put together from modules, each adding cards, actions, targets and steps."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple

from vikinglib.engine.context import Context
from vikinglib.engine.rules import Rule
from vikinglib.engine.steps import Step
from vikinglib.vikings_gone_wild.cards import FREE, Card, Cards, Price
from vikinglib.vikings_gone_wild.resources import can_pay
from vikinglib.vikings_gone_wild.state import Names, State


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
    phase: Phase | None = None
    """When in each round its `steps` come."""

    def set_up(self, state: State, context: Context) -> None:
        """Lay out this module's cards."""

    def shorten(self, state: State, context: Context) -> None:
        """Move a game that is just set up on to its last rounds, for the short scenario."""

    def steps(self, state: State) -> Sequence[Step[State]]:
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
        targets = self.targets(state, seat).items()
        return [name for name, it in targets if it.defense <= might and not it.obstacle]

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


def targets(state: State, seat: int) -> dict[str, Target]:
    found: dict[str, Target] = {}
    for module in state.variant.modules_with["targets"]:
        found.update(module.targets(state, seat))
    return found


def target_named(state: State, seat: int, name: str) -> Target:
    for module in state.variant.modules_with["targets"]:
        if target := module.target(state, seat, name):
            return target
    raise KeyError(name)


def extras(state: State, seat: int, chosen: Names = ()) -> list[str]:
    found: list[str] = []
    for module in state.variant.modules_with["extras"]:
        found += module.extras(state, seat, chosen)
    return found


def use(state: State, seat: int, card: str) -> None:
    """Use up a card from the hand, a token or an extra."""
    for module in state.variant.modules_with["extras"]:
        if module.use(state, seat, card):
            return
    state.clans[seat].lay(card)


def opponents(state: State, seat: int) -> list[int]:
    return [
        other
        for module in state.variant.modules_with["opponents"]
        for other in module.opponents(state, seat)
    ]


def award(state: State, seat: int, vp: int, why: str, context: Context) -> None:
    """`why` continues "earned 2 VP for"."""
    if vp:
        for module in state.variant.modules_with["earned"]:
            module.earned(state, seat, vp, why, context)
