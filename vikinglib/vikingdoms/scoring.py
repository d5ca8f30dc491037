"""Who has won. The game and the score calculator both ask here."""

from collections.abc import Sequence
from typing import NamedTuple

from vikinglib.engine.rules import Rule
from vikinglib.engine.text import counted
from vikinglib.vikingdoms import rules

BUILDINGS = {"village": 4, "port": 3, "fortress": 2, "workshop": 1, "farm": 1, "marketplace": 1}
TRIPLES = ("village", "port")
TRIPLE = 3
COINS_TO_WIN = 16
VOLUND_COINS = 3
ALLIES = {"freya": "Freya", "volund": "Völund", "gunnar": "Gunnar", "loke": "Löke"}


class Standing(NamedTuple):
    buildings: Sequence[str]
    coins: int

    @property
    def has_triple(self) -> bool:
        return any(self.buildings.count(building) >= TRIPLE for building in TRIPLES)

    @property
    def qualifies(self) -> bool:
        return self.has_triple or self.coins >= COINS_TO_WIN

    @property
    def claim(self) -> str:
        """What it would win with: "3 ports", or else "16 coins"."""
        triples = (kind for kind in TRIPLES if self.buildings.count(kind) >= TRIPLE)
        return next((f"{TRIPLE} {kind}s" for kind in triples), counted(self.coins, "coin"))


class Verdict(NamedTuple):
    winner: int | None
    """None when the last raid's leader wins, whoever that was."""
    rule: Rule


def verdict(first: Standing, second: Standing, all_raided: bool) -> Verdict | None:
    """The result at the end of a raid, or None if the game goes on."""
    if first.qualifies != second.qualifies:
        return Verdict(int(second.qualifies), rules.VICTORY)
    if first.has_triple != second.has_triple:
        return Verdict(int(second.has_triple), rules.TRIPLE_BEATS_COINS)
    if first.qualifies:
        return Verdict(None, rules.LEADER_WINS)
    if all_raided:
        richer = None if first.coins == second.coins else int(second.coins > first.coins)
        return Verdict(richer, rules.LAST_ISLAND)
    return None
