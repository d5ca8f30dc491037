"""Treasure cards: what is printed on them, and what has happened to one in play."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import NamedTuple

from vikinglib.engine.text import key
from vikinglib.spoils_of_war.scoring import ARTIFACT, ARTIFACTS, TYPE_OF, Treasure

STAGES = (1, 2, 3)
UNKNOWN_ITEM = "Treasure"
NOBODY: frozenset[int] = frozenset()
NOT_YET = -1
"""The `used` of an artifact that the game's end turned up, which does not spend it."""
_BACKS = (ARTIFACT, UNKNOWN_ITEM)


class Face(NamedTuple):
    name: str
    stage: int
    gold: int = 0
    is_artifact: bool = False
    is_continuous: bool = False

    @property
    def back(self) -> "Face":
        """All that shows when the card is face down."""
        return _back(self.stage, self.is_artifact)

    @property
    def is_back(self) -> bool:
        return self.name in _BACKS

    @property
    def type(self) -> str:
        return TYPE_OF.get(self.name, ARTIFACT)


@cache
def _back(stage: int, is_artifact: bool) -> Face:
    return Face(ARTIFACT if is_artifact else UNKNOWN_ITEM, stage, 0, is_artifact)


class Card(NamedTuple):
    """A card that has left its pile. Everything but a face-down card's `face` is public."""

    number: int
    """Counts the cards as they were laid out, so it says nothing about the face."""
    face: Face
    is_up: bool
    known_to: frozenset[int] = NOBODY
    gained: int = 0
    """The round in which its owner got it."""
    used: int = 0
    """The last round in which its ability was announced."""
    is_cancelled: bool = False
    copied: Face | None = None
    declared: str | None = None

    @property
    def power(self) -> Face:
        """The artifact whose ability this card has."""
        return self.copied or self.face

    @property
    def is_unspent(self) -> bool:
        """Whether its owner has neither used it nor chosen to turn it up."""
        return not self.is_up or (self.used == NOT_YET and not self.is_cancelled)

    @property
    def treasure(self) -> Treasure:
        return Treasure(self.face.name, self.face.gold, self.declared)

    def shown_to(self, seat: int) -> "Card":
        if self.is_up or seat in self.known_to:
            return self
        return Card(self.number, self.face, False, self.known_to | {seat}, *self[4:])

    def seen_by(self, seat: int | None) -> "Card":
        if self.is_up or seat in self.known_to:
            return self
        return Card(self.number, self.face.back, False, self.known_to, self.gained)

    def __str__(self) -> str:
        """What anyone may call it."""
        return self.face.name if self.is_up else "a face-down artifact"


new_card: Callable[[tuple[object, ...]], Card] = partial(tuple.__new__, Card)
"""A card from all nine of its fields, in half the time: for those made by the pile."""


def face_down(cards: Iterable[Card], shown_to: frozenset[int] = NOBODY) -> tuple[Card, ...]:
    """Cards that nobody has owned, as they lie among the leftovers."""
    laid = []
    for card in cards:
        known_to = card.known_to | shown_to if card.known_to else shown_to
        laid.append(new_card((card.number, card.face, False, known_to, 0, 0, False, None, None)))
    return tuple(laid)


@cache
def alone(seat: int) -> frozenset[int]:
    """Who knows a secret of one seat's."""
    return frozenset({seat})


@cache
def slug(name: str) -> str:
    """A card's name in a move: "Odin's Eye" is "odins-eye"."""
    return "-".join(map(key, name.split()))


@cache
def _moves(verb: str) -> dict[str, str]:
    return {name: f"{verb} {slug(name)}" for name in (*TYPE_OF, *ARTIFACTS, *_BACKS)}


def choices(verb: str, cards: Iterable[Card], seat: int) -> dict[str, Card]:
    """A move for each card, named as `seat` knows it: "take ring", "take ring 2"."""
    found: dict[str, Card] = {}
    copies: dict[str, int] = {}
    moves = _moves(verb)
    for card in cards:
        if card.is_up or seat in card.known_to:
            move = moves[card.face.name]
        else:
            move = moves[ARTIFACT if card.face.is_artifact else UNKNOWN_ITEM]
        if move in found:
            copy = copies[move] = copies.get(move, 1) + 1
            move = f"{move} {copy}"
        found[move] = card
    return found
