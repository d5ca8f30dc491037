"""Everything on a Spoils of War table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple

from vikinglib.engine.news import StateWithNews
from vikinglib.engine.piles import without
from vikinglib.spoils_of_war.cards import NOT_YET, Card, Face
from vikinglib.spoils_of_war.dice import Bid, Cup
from vikinglib.spoils_of_war.scoring import ARTIFACT, ARTIFACTS

DECLARER, CHALLENGER = SIDES = ("declarer", "challenger")
LEAST_BET = 5
BITS = {name: 1 << place for place, name in enumerate((ARTIFACT, *ARTIFACTS))}
"""A set of abilities is kept as the sum of their bits."""
FACE_DOWN = BITS[ARTIFACT]
_size, _power_and_seat = attrgetter("size"), attrgetter("power", "seat")


class Wager(NamedTuple):
    side: str = ""
    """Empty in the view of a seat that has not seen it."""
    gold: int = 0
    known_to: frozenset[int] = frozenset()
    is_shown: bool = False

    def seen_by(self, seat: int | None) -> "Wager":
        return self if self.is_shown or seat in self.known_to else Wager(known_to=self.known_to)


class Spell(NamedTuple):
    """An ability that has been used, and has more to do later in the round."""

    power: str
    seat: int
    card: int


class Showdown(NamedTuple):
    """How a round's challenge came out."""

    round: int
    bid: Bid
    declarer: int
    challenger: int
    dice: tuple[tuple[int, ...], ...]
    extra_dice: tuple[int, ...]
    wagers: tuple[Wager, ...]
    found: int
    winners: tuple[int, ...]
    """In picking order, so the new Chief is first."""

    @property
    def holds(self) -> bool:
        return self.found >= self.bid.quantity


def _unspent(artifacts: tuple[Card, ...]) -> int:
    bits = 0
    for card in artifacts:
        if not card.is_up:
            bits |= BITS[card.face.name] | FACE_DOWN
        elif not card.is_cancelled:
            power = card.copied or card.face
            if power.is_continuous or card.used == NOT_YET:
                bits |= BITS[power.name]
    return bits


class Layout:
    """What can be asked of both a state and a seat's facts."""

    __slots__ = ()
    has_powers: bool
    round: int
    step: int
    stashes: Sequence[tuple[Card, ...]]
    spoils: tuple[Card, ...]
    leftovers: tuple[Card, ...]
    cups: Sequence[Cup]
    extra_dice: tuple[int, ...]
    bids: tuple[tuple[int, Bid], ...]
    challenger: int | None
    showdown: Showdown | None
    announced: tuple[int, ...]
    spells: tuple[Spell, ...]

    @property
    def artifacts(self) -> Sequence[tuple[Card, ...]]:
        """Each stash's artifacts, in a game where they have abilities."""
        return [self._artifacts_in(stash) for stash in self.stashes]

    @property
    def unspent(self) -> Sequence[int]:
        """The abilities that each seat has left, with `FACE_DOWN` if any is a secret."""
        return list(map(_unspent, self.artifacts))

    def _artifacts_in(self, stash: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple([card for card in stash if card.face.is_artifact]) if self.has_powers else ()

    @property
    def players(self) -> int:
        return len(self.stashes)

    @property
    def bid(self) -> Bid | None:
        return self.bids[-1][1] if self.bids else None

    @property
    def bidder(self) -> int | None:
        """Whose bid stands: the Declarer, once it is challenged."""
        return self.bids[-1][0] if self.bids else None

    @property
    def dice_in_play(self) -> int:
        return sum(map(_size, self.cups))

    @property
    def round_winners(self) -> tuple[int, ...]:
        return self.showdown.winners if self.showdown and self.showdown.round == self.round else ()

    @property
    def has_hidden_artifacts(self) -> bool:
        return any(unspent & FACE_DOWN for unspent in self.unspent)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % len(self.stashes)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(len(self.stashes)) if other != seat]

    def found(self, face: int) -> int:
        """How many of the dice that are known show `face`."""
        return sum([cup.dice.count(face) for cup in self.cups]) + self.extra_dice.count(face)

    def tied_side(self, seat: int) -> str:
        """The side that the Declarer or the Challenger must back. Empty for anyone else."""
        if self.challenger is None:
            return ""
        return (
            DECLARER if seat == self.bids[-1][0] else CHALLENGER if seat == self.challenger else ""
        )

    def in_play(self) -> Iterator[Card]:
        return chain(self.spoils, self.leftovers, *self.stashes)

    def owned(self) -> Iterator[tuple[int, Card]]:
        return ((seat, card) for seat, stash in enumerate(self.stashes) for card in stash)

    def find(self, number: int) -> tuple[int, Card]:
        """A card that is in some stash, and whose that is."""
        for holdings in (self.artifacts, self.stashes):  # it is nearly always an artifact
            for cards in holdings:
                for card in cards:
                    if card.number == number:
                        return holdings.index(cards), card
        raise LookupError(f"Card {number} is in no stash.")

    def artifact(self, number: int, likely_owner: int) -> Card:
        for card in self.artifacts[likely_owner]:
            if card.number == number:
                return card
        return self.find(number)[1]

    def is_under(self, power: str, seat: int) -> bool:
        return bool(self.spells) and (power, seat) in map(_power_and_seat, self.spells)


@dataclass(slots=True)
class State(StateWithNews, Layout):
    has_powers: bool
    step_bidding: bool
    piles: tuple[tuple[Face, ...], ...]
    """Those still to come."""
    boxed: tuple[Face, ...]
    gold: list[int]
    """A bet stays part of this until it is lost."""
    stashes: list[tuple[Card, ...]]
    """An artifact comes, goes or changes only by the methods below, which update the next two."""
    artifacts: list[tuple[Card, ...]] = field()
    unspent: list[int] = field(repr=False)
    """These two are kept rather than worked out, as most moves consult every seat's."""
    cups: list[Cup]
    wagers: list[Wager | None]
    treasury: int = 0
    round: int = 0
    step: int = 1
    chief: int = 0
    turn: int = 0
    spoils: tuple[Card, ...] = ()
    leftovers: tuple[Card, ...] = ()
    extra_dice: tuple[int, ...] = ()
    bids: tuple[tuple[int, Bid], ...] = ()
    challenger: int | None = None
    showdown: Showdown | None = None
    announced: tuple[int, ...] = ()
    """The cards whose abilities are waiting to work."""
    spells: tuple[Spell, ...] = ()
    waiting: frozenset[int] = frozenset()
    """Seats that asked not to be offered their any-time artifacts again this round."""
    named: tuple[tuple[Card, ...], tuple[str, ...]] = field(
        default=((), ()), repr=False, compare=False
    )
    """Some spoils and the moves that take them, saved for the next pick."""
    news_kept = 6  # all of it public, and about artifacts

    @property
    def now(self) -> int:
        return self.round

    def copy(self) -> "State":
        twin = State(*_fields(self), stack=self.stack.copy(), winners=self.winners, news=self.news)
        twin.gold, twin.stashes = self.gold.copy(), self.stashes.copy()
        twin.cups, twin.wagers = self.cups.copy(), self.wagers.copy()
        twin.artifacts, twin.unspent = self.artifacts.copy(), self.unspent.copy()
        return twin

    def restash(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.stashes[seat], self.artifacts[seat] = cards, self._artifacts_in(cards)
        self.unspent[seat] = _unspent(self.artifacts[seat])

    def alter(self, number: int, **changes: Any) -> None:
        seat, old = self.find(number)
        self.exchange(seat, old, old._replace(**changes))

    def exchange(self, seat: int, old: Card, new: Card) -> None:
        """Put a changed artifact in its old place."""
        for holdings in (self.stashes, self.artifacts):
            cards = list(holdings[seat])
            cards[cards.index(old)] = new
            holdings[seat] = tuple(cards)
        self.unspent[seat] = _unspent(self.artifacts[seat])

    def gain(self, seat: int, card: Card) -> None:
        known_to = card.known_to if card.is_up else card.known_to | {seat}
        card = Card(card.number, card.face, card.is_up, known_to, self.round, *card[5:])
        self.stashes[seat] += (card,)
        if card.face.is_artifact and self.has_powers:
            self.artifacts[seat] += (card,)
            self.unspent[seat] = _unspent(self.artifacts[seat])

    def hand_over(self, number: int, to: int) -> None:
        owner, card = self.find(number)
        self.restash(owner, without(self.stashes[owner], card))
        self.gain(to, card)


_fields = attrgetter(*(each.name for each in fields(State) if not each.kw_only))
