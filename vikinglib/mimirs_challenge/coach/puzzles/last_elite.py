"""Every rival has passed: which action of the last elite wins the most treasure?"""

from collections import Counter
from collections.abc import Mapping

from vikinglib.coach.problems import Line, Problem, Worth
from vikinglib.engine.context import who
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted, listed
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.bots import likely_picks
from vikinglib.mimirs_challenge.components import PIECE_NAMES, RAVEN
from vikinglib.mimirs_challenge.elites import DONE, OWNERS, Elite
from vikinglib.mimirs_challenge.majority import queue
from vikinglib.mimirs_challenge.state import ACTION, SHARING, Claim, State
from vikinglib.mimirs_challenge.views import Facts, as_known

_LEAST_GAIN = 2
_MOST_MOVES = 12
_ONE_RIGHT_IN = 3


class LastElite(Problem[State]):
    focus = "ring"

    def __init__(self, start: State, elite: Elite) -> None:
        self.seat, self._start = elite.seat, start
        self._hauls: dict[Line, int] = {}
        self.task = (
            f"Your rivals have passed. Use your {PIECE_NAMES[elite.kind]} to win the most treasure "
            "points this round. Everyone takes the richest treasure on offer."
        )

    def outcome(self, state: State, line: Line) -> Worth | None:
        if state.stack and isinstance(state.decision, Elite):
            return None
        return likely_picks.points(self._claims(state), self.seat)

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        found = {}
        for move in state.decision.moves(state):
            # The same pieces moved in the other order leave the same table.
            moved = tuple(sorted((*line, move)))
            if moved not in self._hauls:
                self._hauls[moved] = int(self.worth(preview(state, move), (*line, move)))
            found[move] = self._hauls[moved]
        return found

    def encore(self, state: State, line: Line) -> str | None:
        """The solver's pass, and then the picks."""
        return state.decision.moves(state)[0] if state.phase in (ACTION, SHARING) else None

    def explain(self, state: State, line: Line) -> str:
        best: list[str] = []
        end = self._start
        while self.outcome(end, ()) is None:
            worths = self.worths(end, tuple(best))
            best.append(max(reversed(list(worths)), key=worths.__getitem__))  # "done" if it can be
            end = preview(end, best[-1])
        if self.outcome(state, line) == self.outcome(end, ()):
            idle = likely_picks.points(likely_picks.to_come(self._start), self.seat)
            return f"You win {self._haul(state)}. Without your elite it was {idle}."
        deeds = Counter(_in_words(move) for move in best if move != DONE)
        way = ", then ".join(deed + " twice" * (times > 1) for deed, times in deeds.items())
        return f"That wins {self._haul(state)}. To win {self._haul(end)}, {way}."

    def _claims(self, state: State) -> list[Claim]:
        made = () if state.phase == ACTION else state.claims
        return [*made, *likely_picks.to_come(state)]

    def _haul(self, state: State) -> str:
        own = [claim for claim in self._claims(state) if claim.seat == self.seat]
        parts = listed(f"{claim.treasure.points} in {claim.realm.title()}" for claim in own)
        return counted(likely_picks.points(own, self.seat), "point") + f" ({parts})" * bool(own)


def _in_words(move: str) -> str:
    match move.split():
        case ["carry", treasure, realm]:
            return f"carry the {treasure.replace('-', ' worth ')} to {realm.title()}"
        case ["pull", kind, realm]:
            return f"pull a {PIECE_NAMES[kind]} from {realm.title()}"
        case ["scare", owner, kind, realm]:
            return f"scare {who(OWNERS.index(owner))}'s {PIECE_NAMES[kind]} to {realm.title()}"
    return f"step to {move.split()[1].title()}"


def pose(view: View[Facts]) -> LastElite | None:
    elite = view.decision
    if not isinstance(elite, Elite) or not getattr(elite, "may_step", True):
        return None
    if len(view.facts.passed) < view.players - 1 or len(view.moves) > _MOST_MOVES:
        return None
    state = as_known(view)
    if len(state.elites(elite.seat)) > 1:
        return None
    problem = LastElite(state, elite)
    worths = problem.worths(state, ())
    best = max(worths.values())
    right = [move for move, worth in worths.items() if worth == best]
    if best - worths[DONE] < _LEAST_GAIN or len(right) * _ONE_RIGHT_IN > len(worths):
        return None
    if elite.kind == RAVEN:
        # Flying treasure to where the solver already picks first needs no thought.
        queues = (queue(state.strengths(m.split()[-1]), state.order) for m in right)
        is_dull = any(groups[:1] == [(elite.seat,)] for groups in queues)
    else:
        at_once = (
            likely_picks.points(likely_picks.to_come(preview(state, m)), elite.seat) for m in worths
        )
        is_dull = max(at_once) == best
    return None if is_dull else problem
