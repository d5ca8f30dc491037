"""A quick model of the ring for bots: what each realm yields, and what an elite can change.

A realm's Vikings are packed into one number, a few bits for each seat, so that moving a piece
is a subtraction and a realm's worth is a look-up.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from vikinglib.engine.piles import without
from vikinglib.mimirs_challenge.bots.likely_picks import likely_order
from vikinglib.mimirs_challenge.components import RAVEN, STRENGTH, VALKYRIE, Treasure
from vikinglib.mimirs_challenge.elites import DONE, MOST_MOVED, OWNERS
from vikinglib.mimirs_challenge.majority import pickers
from vikinglib.mimirs_challenge.state import Piece, State

_BITS = 6  # a pack allows an army of 40
_NOTHING = 1e-9


def weight(seat: int, kind: str) -> int:
    return STRENGTH[kind] << _BITS * seat


class Plan(NamedTuple):
    gain: float
    move: str
    """The first move of it."""


class RingValuation:
    """The ring's worth to `seat`. `bonuses` has what each material is worth to each seat."""

    def __init__(self, state: State, seat: int, bonuses: Sequence[Mapping[str, float]]) -> None:
        self.seat, self.order, self.bonuses = seat, likely_order(state), bonuses
        self.near = {realm: state.setting.neighbours(realm) for realm in state.setting.ring}
        self.treasures: dict[str, tuple[Treasure, ...]] = {}
        self.pieces: dict[str, list[Piece]] = {}
        self.forces: dict[str, int] = {}
        self._known: dict[tuple[tuple[Treasure, ...], int], float] = {}

    def see(self, state: State) -> None:
        self.treasures = state.treasures
        self.pieces = {realm: [] for realm in self.near}
        self.forces = dict.fromkeys(self.near, 0)
        for realm, pieces in state.armies.items():
            for piece in pieces:
                self.add(realm, piece)

    def add(self, realm: str, piece: Piece) -> None:
        if force := weight(piece.seat, piece.kind):
            self.pieces[realm].append(piece)
            self.forces[realm] += force

    def total(self) -> float:
        return sum(self.worth(self.treasures[realm], force) for realm, force in self.forces.items())

    def worth(self, treasures: tuple[Treasure, ...], force: int) -> float:
        """Our pick, less the mean of the rivals', if everyone takes what suits them best."""
        found = self._known.get((treasures, force))
        if found is None:
            found, left, players = 0.0, list(treasures), len(self.order)
            counts = [force >> _BITS * seat & (1 << _BITS) - 1 for seat in range(players)]
            for seat in pickers(counts, self.order, len(left)):
                values = [points + self.bonuses[seat][material] for material, points in left]
                del left[values.index(max(values))]
                found += max(values) if seat == self.seat else -max(values) / (players - 1)
            self._known[treasures, force] = found
        return found

    def change(self, realm: str, added: int) -> float:
        treasures, force = self.treasures[realm], self.forces[realm]
        return self.worth(treasures, force + added) - self.worth(treasures, force)

    def plan(self, kind: str, realm: str, may_step: bool = True, left: int = MOST_MOVED) -> Plan:
        """The best use of our elite in `realm`."""
        if kind == RAVEN:
            return self._flight(realm)
        best = self._herding(kind, realm, left)
        for other in self.near[realm] if may_step else ():
            gain = self._herding(kind, other, left).gain
            if gain > best.gain + _NOTHING:
                best = Plan(gain, f"step {other}")
        return best

    def _flight(self, source: str) -> Plan:
        best, here = Plan(0.0, DONE), self.treasures[source]
        for treasure in here:
            force = self.forces[source]
            lifted = self.worth(without(here, treasure), force) - self.worth(here, force)
            for target, there in self.treasures.items():
                force = self.forces[target]
                gain = lifted + self.worth((*there, treasure), force) - self.worth(there, force)
                if target != source and gain > best.gain + _NOTHING:
                    best = Plan(gain, f"carry {treasure.id} {target}")
        return best

    def _herding(self, kind: str, realm: str, left: int) -> Plan:
        near = self.near[realm]
        if kind == VALKYRIE:
            ways = [
                (p, way, realm) for way in near for p in self.pieces[way] if p.seat == self.seat
            ]
        else:
            ways = [
                (p, realm, way) for p in self.pieces[realm] if p.seat != self.seat for way in near
            ]
        best = Plan(0.0, DONE)
        for piece, source, target in dict.fromkeys(ways):
            moved = weight(piece.seat, piece.kind)
            gain = self.change(source, -moved) + self.change(target, moved)
            if left > 1:
                self._shift(piece, source, target)
                gain += self._herding(kind, realm, left - 1).gain
                self._shift(piece, target, source)
            if gain > best.gain + _NOTHING:
                pull = f"pull {piece.kind} {source}"
                scare = f"scare {OWNERS[piece.seat]} {piece.kind} {target}"
                best = Plan(gain, pull if kind == VALKYRIE else scare)
        return best

    def _shift(self, piece: Piece, source: str, target: str) -> None:
        self.pieces[source].remove(piece)
        self.forces[source] -= weight(piece.seat, piece.kind)
        self.add(target, piece)
