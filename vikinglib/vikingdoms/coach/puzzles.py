"""Vikingdoms puzzles. Each is solved by trying every line of play."""

import random
from collections.abc import Mapping

from vikinglib.coach.problems import Line, Problem, Theme, Worth
from vikinglib.engine.context import who
from vikinglib.engine.steps import preview
from vikinglib.engine.text import counted
from vikinglib.engine.view import View
from vikinglib.vikingdoms import rules
from vikinglib.vikingdoms.board import raiding_moves
from vikinglib.vikingdoms.coach.reasons import route
from vikinglib.vikingdoms.coach.threats import (
    can_raid,
    defences,
    is_raid_over,
    is_turn_of,
    is_unstoppable,
    leader,
    telling_choices,
)
from vikinglib.vikingdoms.raids import Raid
from vikinglib.vikingdoms.state import State
from vikinglib.vikingdoms.steps import Turn, raids_open
from vikinglib.vikingdoms.views import Facts

_MOST_RIGHT = 0.2
"""A position is dull if more of its moves than this are right."""


class ForcedRaid(Problem[State]):
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.task = (
            f"You are {who(seat)}. Make a move that lets you lead a raid on your next turn, "
            f"whatever {who(1 - seat)} replies. Then lead it."
        )

    def outcome(self, state: State, line: Line) -> Worth | None:
        if leader(state) is not None:
            return int(leader(state) == self.seat)
        is_reply_due = len(line) == 1 and is_turn_of(state, 1 - self.seat)
        return None if not line or is_reply_due or can_raid(state, self.seat) else 0

    def worth(self, state: State, line: Line) -> Worth:
        return int(
            is_unstoppable(state, self.seat) if len(line) == 1 else can_raid(state, self.seat)
        )

    def explain(self, state: State, line: Line) -> str:
        other = who(1 - self.seat)
        if leader(state) == self.seat:
            return f"{other} had no reply that stopped every raid."
        if leader(state) is not None:
            return f"That gave {other} the raid, {route(line[-1])}."
        if len(line) > 2:
            return "You could have led a raid, and did not."
        return f"Now no move of yours makes a troop of 6 with you on top: {other} got away."


class StopTheRaid(Problem[State]):
    def __init__(self, seat: int, ways: int) -> None:
        self.seat, self.ways = seat, ways
        self.task = f"You are {who(seat)}. Stop {who(1 - seat)} from leading a raid next turn."

    def outcome(self, state: State, line: Line) -> Worth | None:
        if leader(state) is not None:
            return int(leader(state) == self.seat)
        return None if not line or (len(line) == 1 and can_raid(state, 1 - self.seat)) else 1

    def explain(self, state: State, line: Line) -> str:
        other, ways = who(1 - self.seat), f"Only {counted(self.ways, 'move')} would do."
        if leader(state) == 1 - self.seat:
            return f"{other} leads a raid, {route(line[-1])}. {ways}"
        if raiding_moves(state.board, 1 - self.seat):
            return f"{other}’s one raid would undo your move, which is not allowed. {ways}"
        return f"{other} has no raid left. {ways}"


class _WholeRaid(Problem[State]):
    focus = "lands"

    def worths(self, state: State, line: Line) -> Mapping[str, Worth]:
        first, *others = telling_choices(state)
        if others:
            return super().worths(state, line)
        worth = self.worth(preview(state, first), (*line, first))
        return dict.fromkeys([first, *state.decision.moves(state)], worth)


class WinningTile(_WholeRaid):
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.task = f"You are {who(seat)}, and lead this raid. Win the game with it."

    def outcome(self, state: State, line: Line) -> Worth | None:
        if state.winners:
            return 1 if self.seat in state.winners else -1
        return 0 if is_raid_over(state) else None

    def explain(self, state: State, line: Line) -> str:
        result = f"{who(state.winners[0])} wins." if state.winners else "Nobody has won yet."
        return f"{result} {_holdings(state, self.seat)} {rules.VICTORY}"


class RichestRaid(_WholeRaid):
    def __init__(self, state: State) -> None:
        self.seat = state.decision.seat
        self.task = (
            f"You are {who(self.seat)}, and lead this raid. End it as far ahead of "
            f"{who(1 - self.seat)} in coins as you can, or as little behind."
        )
        self.best = self.worth(state, ())

    def outcome(self, state: State, line: Line) -> Worth | None:
        if not is_raid_over(state):
            return None
        return state.standing(self.seat).coins - state.standing(1 - self.seat).coins

    def explain(self, state: State, line: Line) -> str:
        lost = self.best - (self.outcome(state, line) or 0)
        advice = "A riot or Völund can outweigh the richer tile."
        better = f"The best line does {counted(int(lost), 'coin')} better. " if lost else ""
        return f"{_holdings(state, self.seat)} {better}{advice}"


def _holdings(state: State, seat: int) -> str:
    mine, theirs = state.standing(seat), state.standing(1 - seat)
    villages, ports = (counted(mine.buildings.count(kind), kind) for kind in ("village", "port"))
    coins = f"{counted(mine.coins, 'coin')} to {who(1 - seat)}’s {theirs.coins}"
    return f"You have {villages}, {ports} and {coins}."


def _free_turn(view: View[Facts]) -> State | None:
    """The state, if it is a turn on which the mover cannot raid at once."""
    state: State = view.any_world()
    is_free = isinstance(state.decision, Turn) and not raids_open(state, state.decision.seat)
    return state if is_free else None


def _forced_raid(view: View[Facts]) -> Problem[State] | None:
    if (state := _free_turn(view)) is None:
        return None
    seat = state.decision.seat
    right = sum(is_unstoppable(preview(state, move), seat) for move in view.moves)
    return ForcedRaid(seat) if 0 < right <= _MOST_RIGHT * len(view.moves) else None


def _stop_the_raid(view: View[Facts]) -> Problem[State] | None:
    state = _free_turn(view)
    if state is None or not raiding_moves(state.board, 1 - state.decision.seat):
        return None
    ways = len(defences(state))
    is_tight = 0 < ways <= _MOST_RIGHT * len(view.moves)
    return StopTheRaid(state.decision.seat, ways) if is_tight else None


def _is_greed_wrong(problem: Problem[State], state: State) -> bool:
    poorer, richer = sorted(state.islands[state.marker], key=lambda tile: tile.coins)
    worths = problem.worths(state, ())
    return worths[f"take {poorer.name}"] > worths[f"take {richer.name}"]


def _winning_tile(view: View[Facts]) -> Problem[State] | None:
    if not isinstance(view.decision, Raid):
        return None
    state, problem = view.any_world(), WinningTile(view.decision.seat)
    # Half may be won by the richer tile, or "take the poorer" would answer them all.
    is_open_to_greed = len(view.facts.raiders + "".join(view.facts.board)) % 2
    is_fit = problem.worth(state, ()) == 1 and (is_open_to_greed or _is_greed_wrong(problem, state))
    return problem if is_fit else None


def _richest_raid(view: View[Facts]) -> Problem[State] | None:
    if not isinstance(view.decision, Raid):
        return None
    state: State = view.any_world()
    problem, (first, second) = RichestRaid(state), state.islands[state.marker]
    worths = problem.worths(state, ())
    margin = worths[f"take {first.name}"] - worths[f"take {second.name}"]
    return None if margin == 2 * (first.coins - second.coins) else problem


def _spar(state: State, rng: random.Random) -> str:
    """Looks at a few moves, and makes the first that gives no raid away."""
    moves = state.decision.moves(state)
    tries = [rng.choice(moves) for _ in range(4)]
    other = 1 - state.decision.seat
    return next((move for move in tries if not can_raid(preview(state, move), other)), tries[0])


_MOVING = (rules.HEIGHT, *rules.PATTERNS.values(), rules.NO_JUMPING, rules.ONTO_A_TROOP)
THEMES = (
    Theme(
        "forced-raid",
        "Force a raid",
        (rules.GOLDEN_RULE, rules.RAID, *_MOVING),
        _forced_raid,
        _spar,
    ),
    Theme(
        "stop-the-raid",
        "Stop the raid",
        (rules.ANY_TROOP, rules.FROM_THE_TOP, rules.NO_REVERSAL, *_MOVING),
        _stop_the_raid,
        _spar,
    ),
    Theme(
        "winning-tile",
        "Take the winning tile",
        (rules.VICTORY, rules.TRIPLE_BEATS_COINS, rules.LEADER_WINS, rules.RAID_ORDER),
        _winning_tile,
        _spar,
    ),
    Theme(
        "richest-raid",
        "Count the coins",
        (rules.RAID_ORDER, rules.RIOT, rules.ALLY, rules.VOLUND),
        _richest_raid,
        _spar,
    ),
)
