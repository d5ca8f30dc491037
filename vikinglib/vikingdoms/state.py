"""Everything on a Vikingdoms table. None of it is secret."""

from dataclasses import dataclass, field
from typing import Self

from vikinglib.engine.news import StateWithNews
from vikinglib.vikingdoms.board import COLOURS, SQUARES
from vikinglib.vikingdoms.components import Tile
from vikinglib.vikingdoms.scoring import VOLUND_COINS, Standing

VIKINGS = 12
Territory = tuple[Tile, ...]
Position = tuple[int, tuple[str, ...]]


@dataclass(slots=True)
class State(StateWithNews):
    territories: list[Territory]
    islands: tuple[Territory, ...]
    """From the upper end of the row. A raided island is empty."""
    marker: int = 0
    direction: int = 1
    board: list[str] = field(default_factory=lambda: [""] * len(SQUARES))
    camps: list[int] = field(default_factory=lambda: [VIKINGS, VIKINGS])
    lockups: list[int] = field(default_factory=lambda: [0, 0])
    """How many enemy Vikings each seat holds."""
    allies: tuple[tuple[str, str], ...] = ()
    """Each ally taken, and the name of the tile that it lies under."""
    raiders: str = ""
    leader: int | None = None
    last_move: str = ""
    seen: tuple[Position, ...] = ()
    """The positions that could still come round again."""
    builder: int | None = None
    """Who built the last raiding troop. That raid is `news` until they play again."""
    news_kept = 50  # a whole raid

    def copy(self) -> Self:
        return type(self)(
            self.territories.copy(),
            self.islands,
            self.marker,
            self.direction,
            self.board.copy(),
            self.camps.copy(),
            self.lockups.copy(),
            self.allies,
            self.raiders,
            self.leader,
            self.last_move,
            self.seen,
            self.builder,
            news=self.news,
            stack=self.stack.copy(),
            winners=self.winners,
        )

    def allies_of(self, seat: int) -> list[str]:
        tiles = self.territories[seat]
        return [ally for ally, home in self.allies if any(t.name == home for t in tiles)]

    def standing(self, seat: int) -> Standing:
        tiles = self.territories[seat]
        bonus = VOLUND_COINS if "volund" in self.allies_of(seat) else 0
        return Standing(tuple(t.building for t in tiles), sum(t.coins for t in tiles) + bonus)

    def capture(self, captor: int, wanted: int) -> int:
        """Lock up enemy Vikings, from their camp and then the raiding troop. Returns how many."""
        enemy = 1 - captor
        from_camp = min(wanted, self.camps[enemy])
        from_troop = min(wanted - from_camp, self.raiders.count(COLOURS[enemy]))
        self.camps[enemy] -= from_camp
        self.raiders = self.raiders.replace(COLOURS[enemy], "", from_troop)
        self.lockups[captor] += from_camp + from_troop
        return from_camp + from_troop
