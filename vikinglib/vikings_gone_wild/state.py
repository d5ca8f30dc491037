"""The state of a game.

A module keeps its pieces in `decks`, `rows`, `private` and `counters`, which views cover.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from vikinglib.engine.context import Context, who
from vikinglib.engine.news import StateWithNews
from vikinglib.engine.piles import without
from vikinglib.engine.steps import clockwise
from vikinglib.vikings_gone_wild.cards import Card, Cards

if TYPE_CHECKING:
    from vikinglib.vikings_gone_wild.variant import Variant

HALLS = ("town-hall-1", "town-hall-2", "town-hall-3")
PATH_DISCARDS = "path-discards"
Names = tuple[str, ...]
TOP_MASTER = 3


class Building(NamedTuple):
    card: str
    stock: int = 0
    """The barrels or bars on it."""
    is_new: bool = False
    is_damaged: bool = False
    attacked_by: int | None = None
    guards: Names = ()
    """The defense cards on it this round, and any tokens while an attack on it lasts.

    The cards also count among their owner's played cards.
    """
    walls: int = 0
    curses: int = 0
    is_blessed: bool = False
    element: str = ""

    def rested(self) -> "Building":
        """As it begins a new round."""
        if not (self.is_new or self.is_damaged or self.guards) and self.attacked_by is None:
            return self
        return self._replace(is_new=False, is_damaged=False, attacked_by=None, guards=())


class Layer(NamedTuple):
    """Part of a face-down deck: the first `size` of `cards`. The rest stayed in the box, unseen."""

    size: int
    cards: Names


Deck = tuple[Layer, ...]


open_values = attrgetter(
    "vp", "missions", "completed", "turn_ended", "tokens", "master", "god", "artifacts"
)
"""The last fields of a clan, which are public and immutable: a copy or a view shares them."""


@dataclass(slots=True)
class Clan:
    """One player. A deck is drawn from its end, and the village begins with the town hall."""

    deck: list[str]
    hand: list[str] = field(default_factory=list)
    played: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    village: list[Building] = field(default_factory=lambda: [Building(HALLS[0])])
    purse: list[int] = field(default_factory=lambda: [0, 0])
    """Beer and gold that can be spent this round but never stored."""
    deeds: dict[str, int] = field(default_factory=dict)
    """What this player has done this round, for goals and once-a-round limits."""
    vp: int = 0
    missions: Names = ()
    completed: Names = ()
    turn_ended: int = 0
    """The number of this player's latest finished turn, counting everyone's."""
    tokens: Names = ()
    """Face-up things that are used like cards from the hand, and last for this round."""
    master: int = 0
    """The level of the Master of Elements, or of the God who takes that place."""
    god: str = ""
    artifacts: Names = ()

    def copy(self) -> "Clan":
        return Clan(
            self.deck.copy(),
            self.hand.copy(),
            self.played.copy(),
            self.discards.copy(),
            self.village.copy(),
            self.purse.copy(),
            self.deeds.copy(),
            *open_values(self),
        )

    @property
    def hall_level(self) -> int:
        return HALLS.index(self.village[0].card) + 1

    @property
    def owned(self) -> list[str]:
        """Every card of the deck, wherever it lies now."""
        return self.deck + self.hand + self.played + self.discards

    def note(self, deed: str, times: int = 1) -> None:
        self.deeds[deed] = self.deeds.get(deed, 0) + times

    def lay(self, card: str) -> None:
        if card in self.tokens:
            self.tokens = without(self.tokens, card)
        else:
            self.hand.remove(card)
            self.played.append(card)

    def restock(self, place: int, change: int) -> None:
        building = self.village[place]
        self.village[place] = building._replace(stock=building.stock + change)

    def draw(self, count: int, context: Context) -> int:
        """Draw up to `count` cards, and say how many there were."""
        for drawn in range(count):
            if not self.deck:
                if not self.discards:
                    return drawn
                self.deck, self.discards = context.shuffled(self.discards), []
            self.hand.append(self.deck.pop())
        return count

    def addresses(self) -> Names:
        """The buildings as moves name them: "town-hall", "brewery", "brewery 2"."""
        return _addresses(*[building.card for building in self.village[1:]])


@lru_cache(maxsize=1024)
def _addresses(*cards: str) -> Names:
    numbered = ((card, cards[: place + 1].count(card)) for place, card in enumerate(cards))
    return "town-hall", *(f"{card} {n}" if n > 1 else card for card, n in numbered)


@dataclass(slots=True)
class State(StateWithNews):
    variant: "Variant" = field(repr=False)
    clans: list[Clan]
    supply: dict[str, int]
    decks: dict[str, Deck] = field(default_factory=dict)
    rows: dict[str, Names] = field(default_factory=dict)
    """Face-up cards. An empty name is an empty space."""
    counters: dict[str, int] = field(default_factory=dict)
    round: int = 1
    first: int = 0
    muster: Names = ()
    """The cards picked for an attack or a loan. They stay put, unseen, until it is declared."""
    private: dict[str, Names] = field(default_factory=dict)
    """Face-down piles of one kind of card. A seat sees only those named by `private_pile`."""

    def copy(self) -> "State":
        return State(
            self.variant,
            [clan.copy() for clan in self.clans],
            self.supply.copy(),
            self.decks.copy(),
            self.rows.copy(),
            self.counters.copy(),
            self.round,
            self.first,
            self.muster,
            self.private.copy(),
            news=self.news,
            stack=self.stack.copy(),
            winners=self.winners,
        )

    @property
    def cards(self) -> Cards:
        return self.variant.cards

    @property
    def turn_order(self) -> tuple[int, ...]:
        return clockwise(self.first, len(self.clans))

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that share this one's score, beginning with itself."""
        return (seat, (seat + 2) % 4) if self.variant.recipe.has_teams else (seat,)

    @property
    def sides(self) -> list[tuple[int, ...]]:
        return list(map(self.side, range(2 if self.variant.recipe.has_teams else len(self.clans))))

    def built(self, seat: int) -> int:
        """How many buildings take up room in a village."""
        return sum(
            [self.variant.cards[b.card].kind == "building" for b in self.clans[seat].village]
        )

    def working(self, seat: int) -> list[tuple[int, Card]]:
        """The finished buildings of a village, with their places in it."""
        cards = self.variant.cards
        return [(n, cards[b.card]) for n, b in enumerate(self.clans[seat].village) if not b.is_new]

    def sites(self, seats: Iterable[int]) -> dict[str, tuple[int, int]]:
        """These players' buildings as moves name them, each with its owner and place."""
        return {
            f"{seat_word(seat)} {address}": (seat, place)
            for seat in seats
            for place, address in enumerate(self.clans[seat].addresses())
        }

    def site(self, name: str) -> tuple[int, int]:
        return self.sites([int(name[1]) - 1])[name]

    def site_name(self, name: str) -> str:
        owner, place = self.site(name)
        number = name.split()[2:]
        return " ".join(
            [f"{who(owner)}'s {self.cards[self.clans[owner].village[place].card]}", *number]
        )

    def power(self, seat: int, word: str) -> int:
        clan, cards = self.clans[seat], self.variant.cards
        total = cards[clan.god].amount(word) if clan.god and clan.master == TOP_MASTER else 0
        for building in clan.village:
            if not building.is_new:
                total += cards[building.card].amounts.get(word, 0)
        return total

    def left_in(self, deck: str) -> int:
        return sum([layer.size for layer in self.decks.get(deck, ())])

    def turn_up(self, deck: str, count: int = 1) -> Names:
        """Take cards off the top of a deck: fewer if it runs out."""
        if not count:
            return ()
        taken: Names = ()
        layers = []
        for size, cards in self.decks[deck]:
            some = min(size, count - len(taken))
            taken += cards[:some]
            if cards[some:]:
                layers.append(Layer(size - some, cards[some:]))
        self.decks[deck] = tuple(layers)
        return taken

    def add_to(self, row: str, *cards: str) -> None:
        self.rows[row] = self.rows.get(row, ()) + cards

    @property
    def now(self) -> int:
        """How many turns have ended."""
        return max([clan.turn_ended for clan in self.clans])

    def news_since_turn(self, seat: int) -> list[str]:
        return [line.sentence for line in self.news if line.when >= self.clans[seat].turn_ended]


def shuffled_layer(cards: Sequence[str], context: Context, size: int | None = None) -> Layer:
    size = len(cards) if size is None else min(size, len(cards))
    return Layer(size, tuple(context.shuffled(cards)))


@cache
def seat_word(seat: int) -> str:
    """A player as a move names them."""
    return f"p{seat + 1}"


def private_pile(name: str, seat: int | None) -> str:
    return f"{name}@{seat}"
