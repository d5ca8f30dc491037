"""Each seat's chance to win, for the review's chart."""

import math

from vikinglib.bots.shares import shares
from vikinglib.mimirs_challenge.bots import lookahead, valuation
from vikinglib.mimirs_challenge.bots.rules_of_thumb import Habits
from vikinglib.mimirs_challenge.elites import Elite
from vikinglib.mimirs_challenge.state import DRAFT, PLACEMENT, State

# Each elite but the last makes it less likely that the round goes by habit.
_SURPRISE_OF_AN_ELITE = 0.6
# In points: players stray from habit even when every piece is still.
_STRAYING = 0.7


def estimate(state: State) -> list[float]:
    """Once the pieces are shown it looks ahead, so a move that anyone can foresee is no jump."""
    if state.phase in (PLACEMENT, DRAFT):
        return shares(valuation.scores(state), valuation.spread(state))
    habits = Habits(state)
    if isinstance(state.decision, Elite):  # an action that has begun is as good as made
        _, state = habits.follow_up(state, habits.move(state))
    elites = sum(len(state.elites(seat)) for seat in state.order)
    trust = 1 / (1 + _SURPRISE_OF_AN_ELITE * max(0, elites - 1))
    ahead, now = valuation.scores(lookahead.played_on(state, habits)), valuation.scores(state)
    scores = [trust * a + (1 - trust) * b for a, b in zip(ahead, now, strict=True)]
    return shares(scores, math.hypot(valuation.spread(state, 1 - trust), _STRAYING))
