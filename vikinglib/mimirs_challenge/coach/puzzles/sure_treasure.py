"""The round's last two pieces: where do they win the most, whatever lies face down?

With one rival, more rival Vikings never help, so the worst case is that each is a double.
"""

from collections.abc import Mapping

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.coach import odds
from vikinglib.mimirs_challenge.components import DOUBLE, PIECE_NAMES, STRENGTH
from vikinglib.mimirs_challenge.majority import pickers
from vikinglib.mimirs_challenge.placement import Place, Placing
from vikinglib.mimirs_challenge.state import State
from vikinglib.mimirs_challenge.views import Facts, Realm

_PIECES = 2
_LEAST_GAIN = 4
_MOST_RIGHT = 3


class SureTreasure(Problem[State]):
    focus = "bare"

    def __init__(self, view: View[Facts], seat: int) -> None:
        self.seat, self._facts, self._moves = seat, view.facts, view.moves
        self.task = (
            "Place your last 2 pieces to win the most treasure points. Count each face-down "
            f"piece of {who(1 - seat)}'s as a double. No elite acts, the turn order stays, and "
            "you both take the richest."
        )
        self._yields = {
            realm.name: [self._yield(realm, more) for more in range(_PIECES * STRENGTH[DOUBLE] + 1)]
            for realm in view.facts.realms
        }

    def outcome(self, state: State, line: Line) -> Worth | None:
        return self.total(line) if len(line) >= _PIECES else None

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        if line:
            return {move: self.total((*line, move)) for move in self._after(line[0])}
        return {move: self.total(self.best_pair(move)) for move in self._moves}

    def explain(self, state: State, line: Line) -> str:
        best = max(map(self.best_pair, self._moves), key=self.total)
        made = f"If every face-down rival had been a double, you would win {self._haul(line)}."
        if self.total(line) == self.total(best):
            return made
        way = listed(f"a {PIECE_NAMES[k]} in {r.title()}" for _, k, r in map(str.split, best))
        return f"{made} Placing {way} makes sure of {self._haul(best)}."

    def best_pair(self, first: str) -> Line:
        return max(((first, move) for move in self._after(first)), key=self.total)

    def total(self, line: Line) -> int:
        return sum(self._sure(line).values())

    def _after(self, first: str) -> list[str]:
        kind = first.split()[1]
        is_spent = self._facts.reserve.count(kind) == 1
        return [move for move in self._moves if not (is_spent and move.split()[1] == kind)]

    def _sure(self, line: Line) -> dict[str, int]:
        added = dict.fromkeys(self._yields, 0)
        for _, kind, realm in map(str.split, line):
            added[realm] += STRENGTH[kind]
        return {realm: self._yields[realm][more] for realm, more in added.items()}

    def _yield(self, realm: Realm, more: int) -> int:
        counts = [0, 0]
        counts[self.seat] = more
        for piece in realm.pieces:
            counts[piece.seat] += STRENGTH[piece.kind or DOUBLE]
        points = sorted((treasure.points for treasure in realm.treasures), reverse=True)
        seats = pickers(counts, self._facts.order, len(points))
        return points[seats.index(self.seat)] if self.seat in seats else 0

    def _haul(self, line: Line) -> str:
        parts = listed(f"{n} in {realm.title()}" for realm, n in self._sure(line).items() if n)
        return counted(self.total(line), "point") + f" ({parts})" * bool(parts)


def pose(view: View[Facts]) -> SureTreasure | None:
    place, facts = view.decision, view.facts
    if not isinstance(place, Place) or place.left != _PIECES or len(facts.reserve) < _PIECES:
        return None
    if any(isinstance(step, Placing) for step in view.steps):
        return None
    hidden = {realm.name: sum(not piece.kind for piece in realm.pieces) for realm in facts.realms}
    if max(hidden.values()) > odds.unseen(facts, 1 - place.seat)[STRENGTH[DOUBLE]]:
        return None  # counting the rival's doubles would rule the worst case out
    problem = SureTreasure(view, place.seat)
    totals = {move: problem.total(problem.best_pair(move)) for move in view.moves}
    best = max(totals.values())
    right = [move for move, total in totals.items() if total == best]
    if best - problem.total(()) < _LEAST_GAIN or len(right) > _MOST_RIGHT:
        return None
    richest = max(facts.realms, key=lambda realm: sum(t.points for t in realm.treasures))
    is_obvious = f"place {DOUBLE} {richest.name}" in right
    return None if is_obvious or not any(hidden[move.split()[2]] for move in right) else problem
