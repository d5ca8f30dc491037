"""Everything on a Mimir's Challenge table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from vikinglib.engine.news import StateWithNews
from vikinglib.engine.piles import without
from vikinglib.mimirs_challenge.components import ELITES, STRENGTH, Card, Treasure

PLACEMENT, ACTION, SHARING, DRAFT, OVER = "placement", "action", "sharing", "draft", "over"
_NORMAL_TURNS = ((2, 2, 1), (2, 2, 2), (2, 2, 2, 1))
_EASIER_TURNS = (2, 2, 2)


class Piece(NamedTuple):
    seat: int
    kind: str
    """In a view, empty for a piece whose face the viewer cannot see."""
    face_down: bool = False


class Claim(NamedTuple):
    realm: str
    seat: int
    treasure: Treasure


class Setting(NamedTuple):
    """What set-up fixes for the whole game."""

    ring: tuple[str, ...]
    """The realms, clockwise."""
    essences: tuple[str, ...]
    """Of each realm in the ring. Empty unless the variant is played."""
    army: tuple[str, ...]
    is_easier: bool
    left_out: str
    """The material that is not in the game, if any."""
    renamed: tuple[tuple[str, str], ...] = ()
    """The realms that an owner has named, each with that name."""

    def name(self, realm: str) -> str:
        return dict(self.renamed).get(realm) or realm.title()

    def neighbours(self, realm: str) -> tuple[str, str]:
        at = self.ring.index(realm)
        return self.ring[at - 1], self.ring[(at + 1) % len(self.ring)]

    def essence(self, realm: str) -> str:
        return self.essences[self.ring.index(realm)] if self.essences else ""

    def clockwise_from(self, realm: str) -> tuple[str, ...]:
        at = self.ring.index(realm)
        return self.ring[at:] + self.ring[:at]

    def turns(self, round: int) -> tuple[int, ...]:
        """How many pieces a player places in each turn of that round."""
        return _EASIER_TURNS if self.is_easier else _NORMAL_TURNS[round - 1]


def strengths(pieces: Iterable[Piece], players: int) -> list[int]:
    """Each seat's Vikings. A piece whose face is unknown is taken for one Viking."""
    counts = [0] * players
    for piece in pieces:
        counts[piece.seat] += STRENGTH.get(piece.kind, 1)
    return counts


@dataclass(slots=True)
class State(StateWithNews):
    setting: Setting
    order: tuple[int, ...]
    start: str
    """The realm with the start marker."""
    treasures: dict[str, tuple[Treasure, ...]]
    armies: dict[str, tuple[Piece, ...]]
    reserves: list[tuple[str, ...]]
    """The pieces behind each screen."""
    loot: list[tuple[Treasure, ...]]
    hands: list[tuple[Card, ...]]
    deck: tuple[Card, ...]
    stacks: tuple[tuple[Treasure, ...], ...]
    """For the rounds to come. Each is shuffled as it is dealt."""
    boxed: tuple[Treasure, ...] = ()
    row: tuple[Card, ...] = ()
    round: int = 0
    phase: str = PLACEMENT
    passed: tuple[int, ...] = ()
    next_order: tuple[int | None, ...] = ()
    known: frozenset[str] = field(default_factory=frozenset)
    """The cards in hands that everyone has seen."""
    spent: frozenset[str] = field(default_factory=frozenset)
    """The cards that have been shown for their essence."""
    claims: tuple[Claim, ...] = ()
    """From the latest treasure phase."""

    def copy(self) -> Self:
        return type(self)(
            self.setting,
            self.order,
            self.start,
            self.treasures.copy(),
            self.armies.copy(),
            self.reserves.copy(),
            self.loot.copy(),
            self.hands.copy(),
            self.deck,
            self.stacks,
            self.boxed,
            self.row,
            self.round,
            self.phase,
            self.passed,
            self.next_order,
            self.known,
            self.spent,
            self.claims,
            news=self.news,
            stack=self.stack.copy(),
            winners=self.winners,
        )

    def strengths(self, realm: str) -> list[int]:
        return strengths(self.armies[realm], len(self.order))

    def vikings_left(self, seat: int) -> int:
        return sum(self.strengths(realm)[seat] for realm in self.armies)

    def elites(self, seat: int) -> dict[str, str]:
        """The realm of each elite that `seat` has out."""
        return {
            piece.kind: realm
            for realm, pieces in self.armies.items()
            for piece in pieces
            if piece.seat == seat and piece.kind in ELITES
        }

    def shift(self, piece: Piece, source: str, target: str) -> None:
        self.armies[source] = without(self.armies[source], piece)
        self.armies[target] += (piece,)

    def recall(self, piece: Piece, realm: str) -> None:
        self.armies[realm] = without(self.armies[realm], piece)
        self.reserves[piece.seat] += (piece.kind,)

    def draw(self, count: int) -> tuple[Card, ...]:
        drawn, self.deck = self.deck[:count], self.deck[count:]
        return drawn
