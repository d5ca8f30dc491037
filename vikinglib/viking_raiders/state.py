"""Everything on a Viking Raiders table.

A clan is a seat, or the Arctic Clan, which comes after the seats and has no hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from vikinglib.engine.context import who
from vikinglib.engine.news import StateWithNews
from vikinglib.engine.piles import without
from vikinglib.viking_raiders.cards import CATEGORY_OF, Cards, Points, in_order
from vikinglib.viking_raiders.components import Components

ONLOOKER = -1
MARKET_SIZE = 8
SEAT_WORDS = ("p1", "p2", "p3", "p4", "p5")
GAP = ""
"""An empty place in the Market."""


class Raid(NamedTuple):
    card: str
    raider: int
    defender: int
    category: int
    fenrir: int | None = None
    """The seat that Fenrir fights for."""
    mercenaries: int = 0
    seized: str = ""
    """The card that Surge of Strength makes the raider pick for again."""
    is_repeated: bool = False
    """Whether Surge of Strength has called for another pick from the whole fan."""


class Reveal(NamedTuple):
    """A raid's fan, turned face up. Raid Protection is an empty string."""

    raid: Raid
    fan: Cards
    picked: int
    turn: int


class Allowance(NamedTuple):
    """What is left of the turn."""

    purchases: tuple[int, ...] = (0,)
    """The discount on each purchase still allowed, the next one first."""
    action: bool = True
    yggdrasil: bool = True

    def with_bargain(self, discount: int) -> Self:
        return self._replace(purchases=(discount, *self.purchases))


class Layout:
    """What can be asked of both a state and a seat's facts."""

    __slots__ = ()
    box: Components
    target: int
    hands: Sequence[Cards]
    tables: Sequence[Cards]
    points: Sequence[Points]
    chiefs: Cards
    mover: int
    allowance: Allowance
    raid: Raid | None
    basket: Cards


@dataclass(slots=True)
class State(StateWithNews, Layout):
    box: Components = field(repr=False)
    target: int
    hands: list[Cards]
    tables: list[Cards]
    points: list[Points]
    """Each clan's VP on the table. `lay` and `lift` keep it true."""
    chiefs: Cards
    market: Cards
    supply: Cards
    pile: Cards
    discards: Cards
    past_events: Cards
    curses: tuple[int, ...]
    """The turns that each seat is to miss."""
    turn: int = 0
    mover: int = 0
    allowance: Allowance = field(default_factory=Allowance)
    raid: Raid | None = None
    reveal: Reveal | None = None
    basket: Cards = ()
    """Cards picked for a payment. They stay where they are until it is complete."""
    offering: Cards = ()
    known: tuple[tuple[int, int, str], ...] = ()
    """(observer, holder, card) for each card that an observer knows to be in another hand."""
    news_kept = 1000  # a line goes once every seat has had a turn

    @property
    def now(self) -> int:
        return self.turn

    def copy(self) -> Self:
        return type(self)(
            self.box,
            self.target,
            self.hands.copy(),
            self.tables.copy(),
            self.points.copy(),
            self.chiefs,
            self.market,
            self.supply,
            self.pile,
            self.discards,
            self.past_events,
            self.curses,
            self.turn,
            self.mover,
            self.allowance,
            self.raid,
            self.reveal,
            self.basket,
            self.offering,
            self.known,
            news=self.news,
            stack=self.stack.copy(),
            winners=self.winners,
        )

    def name(self, clan: int) -> str:
        return who(clan) if clan < len(self.hands) else "the Arctic Clan"

    def subject(self, clan: int) -> str:
        """Its name, to begin a sentence."""
        return self.name(clan).replace("the", "The")

    def lay(self, clan: int, card: str) -> None:
        self.tables[clan] = in_order((*self.tables[clan], card))
        self._score(clan, card, 1)

    def lift(self, clan: int, card: str) -> None:
        self.tables[clan] = without(self.tables[clan], card)
        self._score(clan, card, -1)

    def _score(self, clan: int, card: str, sign: int) -> None:
        if card in CATEGORY_OF:
            points = list(self.points[clan])
            points[CATEGORY_OF[card]] += sign * self.box.wares[card].vp
            self.points[clan] = tuple(points)


def items_of(seen: Layout, clan: int, category: int | None = None) -> Cards:
    """A clan's Navy, Clan and Loot cards on the table, or those of one category."""
    if category is None:
        return tuple([card for card in seen.tables[clan] if card in CATEGORY_OF])
    return tuple([card for card in seen.tables[clan] if CATEGORY_OF.get(card) == category])


def ability(seen: Layout, clan: int, card: str) -> int:
    """How much this Ability does for the clan: 0 without it."""
    return seen.box.amounts[card] if card in seen.tables[clan] else 0


def power(seen: Layout, clan: int, word: str) -> int:
    """How much the clan's Chief has of this power."""
    if seen.chiefs and seen.box.effects[chief := seen.chiefs[clan]] == word:
        return seen.box.amounts[chief]
    return 0


def clan_word(seen: Layout, clan: int) -> str:
    """A clan in move text."""
    return SEAT_WORDS[clan] if clan < len(seen.hands) else "arctic"


def clan_of(players: int, word: str) -> int:
    return players if word == "arctic" else int(word[1:]) - 1
