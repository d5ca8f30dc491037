"""How the Mimir's Challenge bots choose, and how much each level tries."""

import random

from vikinglib.bots.budget import Budget
from vikinglib.engine.ruleset import Thinking
from vikinglib.engine.view import View
from vikinglib.mimirs_challenge.bots import lookahead, placing
from vikinglib.mimirs_challenge.bots.rules_of_thumb import Habits
from vikinglib.mimirs_challenge.placement import Place, Show
from vikinglib.mimirs_challenge.sharing import Pick
from vikinglib.mimirs_challenge.views import Facts, as_known

_WORLDS = {"easy": 1, "normal": 3, "hard": 40}
_EASY_CARELESSNESS = 0.4
_LOOKAHEAD_WORK = 3000


def think(level: str, view: View[Facts], rng: random.Random) -> Thinking:
    decision, seat = view.decision, view.seat or 0
    if level == "easy" and isinstance(decision, Pick):
        return view.moves[0]
    if level == "easy" and rng.random() < _EASY_CARELESSNESS:
        return rng.choice(view.moves)
    state = as_known(view)
    if level == "hard" and not isinstance(decision, Place | Show):
        ends = yield from lookahead.endings(state, (), Budget(_LOOKAHEAD_WORK))
        return max(ends, key=lambda move: round(lookahead.lead(ends[move], seat), 6))
    habits = Habits(state, minds_cards=level != "easy")
    if not isinstance(decision, Place):
        return habits.move(state)
    budget = Budget(_WORLDS[level] * placing.WORK_PER_WORLD)
    gains = yield from placing.gains(view, habits.rings[seat], budget, rng)
    return max(rng.sample(view.moves, len(view.moves)), key=gains.__getitem__)
