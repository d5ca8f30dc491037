"""Once every piece is face up: try a move, and play the rest of the round out by habit."""

from collections.abc import Sequence

from vikinglib.bots.budget import Budget
from vikinglib.engine.context import AnyChance
from vikinglib.engine.steps import advance
from vikinglib.engine.work import Work
from vikinglib.mimirs_challenge.actions import Act
from vikinglib.mimirs_challenge.bots import valuation
from vikinglib.mimirs_challenge.bots.rules_of_thumb import Habits, taking
from vikinglib.mimirs_challenge.elites import Elite
from vikinglib.mimirs_challenge.sharing import Pick
from vikinglib.mimirs_challenge.state import State
from vikinglib.mimirs_challenge.steps import EndRound, NewCards

_LATER_PICKS_TRIED = 2
# In moves of the engine.
_WORK_PER_PLAN, _WORK_PER_CHOICE, _WORK_PER_FORECAST = 15, 5, 20


def endings(state: State, musts: Sequence[str], budget: Budget) -> Work[dict[str, State]]:
    """The table at the round's end, after each of `musts` and as many others as `budget` allows.

    The habitual move is always tried, and comes first.
    """
    state, decision, habits = state.copy(), state.decision, Habits(state)
    unknown = (EndRound, NewCards) if state.setting.is_easier else (EndRound,)
    moves = decision.moves(state)
    if isinstance(decision, Elite):
        promises = {}
        for move in moves:
            promises[move] = habits.promise(state, move)
            if budget.spend(_WORK_PER_PLAN):
                yield
        moves.sort(key=promises.__getitem__, reverse=True)
    state.stack = [step for step in state.stack if not isinstance(step, unknown)]
    needed = [habits.move(state), *musts]
    forks = _LATER_PICKS_TRIED if isinstance(decision, Pick) else 0
    found = {}
    for move in dict.fromkeys((*needed, *moves)):
        if move in needed or not budget.is_spent:
            found[move] = yield from _play_out(state, move, habits, forks, budget)
    return found


def played_on(state: State, habits: Habits, move: str = "", with_cards: bool = True) -> State:
    """The table at the round's end, after `move` and then every seat's habits."""
    state, skipped = state.copy(), (EndRound,) if with_cards else (EndRound, NewCards)
    state.stack = [step for step in state.stack if not isinstance(step, skipped)]
    if move:
        advance(state, move, AnyChance())
    while state.stack:
        advance(state, habits.move(state), AnyChance())
    return state


def lead(state: State, seat: int) -> float:
    """The seat's likely score, less the mean of its rivals'."""
    scores = valuation.scores(state)
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def _play_out(state: State, move: str, habits: Habits, forks: int, budget: Budget) -> Work[State]:
    """The mover tries every treasure at its next `forks` real choices."""
    seat, state = state.decision.seat, state.copy()
    advance(state, move, AnyChance())
    while state.stack:
        asked = state.decision
        if forks and isinstance(asked, Pick) and asked.seat == seat:
            here = sorted(set(state.treasures[asked.realm]))
            if len(here) > 1:
                ends = []
                for treasure in here:
                    take = taking(state, asked, treasure)
                    ends.append((yield from _play_out(state, take, habits, forks - 1, budget)))
                return max(ends, key=lambda end: lead(end, seat))
        advance(state, habits.move(state), AnyChance())
        if budget.spend(_WORK_PER_PLAN if isinstance(asked, Act | Elite) else _WORK_PER_CHOICE):
            yield
    if budget.spend(_WORK_PER_FORECAST):
        yield
    return state
